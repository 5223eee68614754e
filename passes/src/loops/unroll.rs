//! Full unrolling. A loop is peeled as many times as it can run, and the simplifier then finds the rest of it dead.
//!
//! So a wrong count could cost size, but never change what the function does.

use ptxc_ir::{Block, EntityRef, Flags, Function, Op, Value};

use super::find::{Loop, Loops};
use super::trips::Simulation;
use crate::analysis::alias::is_on_stack;
use crate::control_flow::duplicate::{Duplicator, can_duplicate};

/// The most instructions that a loop may have.
const MAX_LOOP_SIZE: usize = 2048;
/// The most instructions that a loop may be unrolled to, before those on its counter have folded away.
const MAX_COPIED: usize = 16_384;
/// The most that may be left of any loop after that.
const SHORT: usize = 300;
/// The same, for a loop that keeps an array on the stack.
const FREEING: usize = 2048;
/// The same, for a loop that the source asks to have unrolled.
const REQUESTED: usize = MAX_COPIED;
/// How many instructions a branch that stays counts for, as threads that part there must meet again.
const BRANCH_COST: usize = 6;
/// How many times its own size a function may grow by in one round, past [`MAX_COPIED`].
const MAX_GROWTH: usize = 8;
/// The size past which a function grows no further, as the rounds would otherwise multiply.
const MAX_FUNCTION_SIZE: usize = 1 << 17;
/// How many times the size that may be copied may be simulated, in loops that turn out to be too long.
const MAX_WASTE: usize = 16;

/// In instructions.
struct Budget {
    to_copy: usize,
    to_waste: usize,
}

struct Plan {
    of: Loop,
    blocks: Vec<Block>,
    turns: usize,
}

/// Unrolls the innermost of the loops that are worth it. Returns whether there were any.
pub(super) fn unroll(function: &mut Function) -> bool {
    let may_be_counted = |Loop { header, latch }| {
        let starts_known = |&value: &Value| function.op(value) == Op::Const || is_on_stack(function, value);
        let may_count = |&phi: &Value| function.operands(phi).iter().take(2).any(starts_known);
        !function[function.terminator(latch)].flags.contains(Flags::NO_UNROLL)
            && function.phis(header).iter().take(MAX_LOOP_SIZE).any(may_count)
    };
    let Some(loops) = Loops::find(function, may_be_counted) else { return false };
    let size = function.instruction_count();
    let to_copy = (MAX_COPIED + MAX_GROWTH * size).min(MAX_FUNCTION_SIZE.saturating_sub(size));
    let mut budget = Budget { to_copy, to_waste: MAX_WASTE * to_copy };
    let mut is_taken = vec![false; function.block_count()];
    let mut plans = Vec::new();
    for &of in loops.all.iter().rev() {
        let blocks = loops
            .blocks(function, of, MAX_LOOP_SIZE)
            .filter(|blocks| !blocks.iter().any(|block| is_taken[block.index()]));
        if let Some(plan) = blocks.and_then(|blocks| plan(function, &loops, of, blocks, &mut budget)) {
            plan.blocks.iter().for_each(|block| is_taken[block.index()] = true);
            plans.push(plan);
        }
    }
    if plans.is_empty() {
        return false;
    }

    let mut duplicator = Duplicator::new(function, plans.iter().map(|plan| &*plan.blocks));
    // The plans are last first: one loop may lead to the next, and its copies must then lead to the copy of that.
    for plan in &plans {
        duplicator.copy(&plan.blocks, loops.entries(plan.of));
        for _ in 1..plan.turns {
            duplicator.copy(&plan.blocks, &[duplicator.copy_of(plan.of.latch)]);
        }
    }
    duplicator.finish();
    true
}

fn plan(function: &Function, loops: &Loops, of: Loop, blocks: Vec<Block>, budget: &mut Budget) -> Option<Plan> {
    let instructions = || blocks.iter().flat_map(|&block| function.instructions(block)).copied();
    // Even if assembly without effects is a shuffle, the threads of one turn all run the same copy of it.
    if !instructions().all(|inst| can_duplicate(function, inst) || !function[inst].has_effects()) {
        return None;
    }
    let simulation = Simulation::start(function, loops, of, &blocks)?;
    let indexes_stack = |inst| {
        let is_indexed =
            |[base, offset]: [Value; 2]| is_on_stack(function, base) && simulation.depends_on_counter(offset);
        function.matches(inst, Op::PtrAdd).is_some_and(|operands| simulation.is_counted(inst) || is_indexed(operands))
    };
    let limit = if function[function.terminator(of.latch)].flags.contains(Flags::UNROLL) {
        REQUESTED
    } else if instructions().any(indexes_stack) {
        FREEING
    } else {
        SHORT
    };
    // A constant offset from an address costs nothing either.
    let folds = |&inst: &Value| match *function.operands(inst) {
        [_, offset] if function.op(inst) == Op::PtrAdd => simulation.is_counted(offset),
        _ => simulation.is_counted(inst) || matches!(function.op(inst), Op::Phi | Op::Jump),
    };
    let is_open_branch = |inst| function.matches(inst, Op::Branch).is_some_and(|[test]| !simulation.is_counted(test));
    let cost = |inst| if is_open_branch(inst) { BRANCH_COST } else { 1 };
    let (size, left) = (instructions().count(), instructions().filter(|inst| !folds(inst)).map(cost).sum::<usize>());
    let most = (MAX_COPIED.min(budget.to_copy).min(budget.to_waste) / size).min(limit / left.max(1));
    let Some(turns) = simulation.count_turns(most) else {
        budget.to_waste -= most * size;
        return None;
    };
    budget.to_copy -= turns * size;
    Some(Plan { of, blocks, turns })
}

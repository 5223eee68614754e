//! Full unrolling. A loop is peeled as many times as it can run, and the simplifier then finds the rest of it dead.
//!
//! So a wrong count could cost size, but never change what the function does.

use ptxc_ir::{Block, EntityRef, Function, Op, Value};

use super::find::{Loop, Loops};
use super::trips::Simulation;
use crate::alias::derivation;
use crate::duplicate::{Duplicator, can_duplicate};

/// The most instructions that a loop may have.
const MAX_LOOP_SIZE: usize = 1024;
/// The most instructions that a loop may have once unrolled.
const MAX_UNROLLED_SIZE: usize = 4096;
/// How many times its own size a function may grow by, past [`MAX_UNROLLED_SIZE`].
const MAX_GROWTH: usize = 8;

struct Plan {
    of: Loop,
    blocks: Vec<Block>,
    turns: usize,
}

/// Unrolls the innermost of the loops that are worth it. Returns whether there were any.
pub(super) fn unroll(function: &mut Function) -> bool {
    let Some(loops) = Loops::find(function, |_| true) else { return false };
    let mut budget = MAX_UNROLLED_SIZE + MAX_GROWTH * function.instruction_count();
    let mut is_taken = vec![false; function.block_count()];
    let mut plans = Vec::new();
    for &of in loops.all.iter().rev() {
        let blocks = loops.blocks(function, of, MAX_LOOP_SIZE);
        let Some(blocks) = blocks.filter(|blocks| !blocks.iter().any(|block| is_taken[block.index()])) else {
            continue;
        };
        let instructions = || blocks.iter().flat_map(|&block| function.instructions(block)).copied();
        let simulation = Simulation::start(function, of, &blocks);
        if !instructions().any(|inst| indexes_stack(function, inst, &simulation))
            || !instructions().all(|inst| can_duplicate(function, inst))
        {
            continue;
        }
        let size = instructions().count();
        let Some(turns) = simulation.count_turns(&loops, &blocks, budget.min(MAX_UNROLLED_SIZE) / size) else {
            continue;
        };
        budget -= turns * size;
        blocks.iter().for_each(|block| is_taken[block.index()] = true);
        plans.push(Plan { of, blocks, turns });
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

/// Whether `inst` is an address on the stack that the loop's counter goes into.
fn indexes_stack(function: &Function, inst: Value, simulation: &Simulation) -> bool {
    function.matches(inst, Op::PtrAdd).is_some_and(|[base, offset]| {
        let is_on_stack = || derivation(function, base).any(|source| function.op(source) == Op::Alloca);
        simulation.is_counted(inst) || simulation.depends_on_counter(offset) && is_on_stack()
    })
}

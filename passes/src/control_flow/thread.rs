//! Jump threading. A block that does nothing but test a value gets a copy for each way in that decides the test, and
//! the simplifier then folds the copy's branch.
//!
//! A block that does other work is left alone: it is where divergent threads meet, and they would each run a copy.
//! So is a test that guards anything convergent, as threads that take the same way must reach that together.

use ptxc_ir::{Block, EntityRef, Function, Op, Predecessors, Value};

use super::duplicate::{Duplicator, can_redirect};
use super::straighten::jump_target;
use crate::analysis::convergence::Convergence;

/// The most instructions that a test may take.
const MAX_TEST_SIZE: usize = 4;
/// The most cases of a switch that is copied, and the most phis and entries that are searched in a following block.
const MAX_WIDTH: usize = 16;
/// The most phis that a following block may have.
const MAX_PHIS: usize = 64;

/// Returns whether any edge was threaded.
pub(super) fn thread_jumps(function: &mut Function, predecessors: &Predecessors) -> bool {
    let mut edges: Vec<(Block, Block)> = Vec::new();
    let mut convergence = None;
    for &block in function.layout.iter().filter(|&&block| predecessors.of(block).len() > 1) {
        let Some(tested) = tested_value(function, block).or_else(|| passed_value(function, block)) else { continue };
        // Each copy would add an entry to each of their phis.
        let is_crowded =
            |&next: &Block| function.instructions(next).get(MAX_PHIS).is_some_and(|&inst| function.op(inst) == Op::Phi);
        if function.successors(block).iter().any(is_crowded) {
            continue;
        }
        let (sources, start) = (predecessors.of(block), edges.len());
        let mut thread = |from: Block| {
            if can_redirect(function, from) {
                edges.push((from, block));
            }
        };
        if function.phis(block).contains(&tested) {
            let constants = function.incoming(tested).filter(|&(_, value)| function.op(value) == Op::Const);
            constants.for_each(|(from, _)| thread(from));
        } else {
            let tests_it = |block: Block| function.matches(function.terminator(block), Op::Branch) == Some([tested]);
            let knows_it = |&from: &Block| tests_it(from) || matches!(*predecessors.of(from), [only] if tests_it(only));
            sources.iter().copied().filter(knows_it).for_each(thread);
        }
        // A way past the start of a loop would give the loop a second entry.
        if edges.len() > start {
            let convergence = convergence.get_or_insert_with(|| Convergence::new(function));
            let position = |block: &Block| convergence.positions[block.index()];
            let test = jump_target(function, block).unwrap_or(block);
            if sources.iter().any(|from| position(from) >= position(&block))
                || convergence.depends_on_branch(function, test)
            {
                edges.truncate(start);
            }
        }
    }
    if edges.is_empty() {
        return false;
    }
    let mut duplicator = Duplicator::new(function, edges.iter().map(|(_, block)| std::slice::from_ref(block)));
    edges.iter().for_each(|&(from, block)| duplicator.copy(&[block], &[from]));
    duplicator.finish();
    true
}

/// The value that decides where control goes, if `block` only compares it with constants, in one or more steps.
fn tested_value(function: &Function, block: Block) -> Option<Value> {
    let (&terminator, body) = function.instructions(block).split_last()?;
    if !matches!(function.op(terminator), Op::Branch | Op::Switch) || function.targets(terminator).len() > MAX_WIDTH {
        return None;
    }
    let steps = body.iter().rev().take_while(|&&inst| function.op(inst) != Op::Phi);
    steps.zip(0..).try_fold(function.operand(terminator, 0), |tested, (&inst, count)| match *function.operands(inst) {
        _ if inst != tested || count == MAX_TEST_SIZE || !function.op(inst).is_arithmetic() => None,
        [inner] => Some(inner),
        [inner, constant] if function.op(constant) == Op::Const => Some(inner),
        _ => None,
    })
}

/// The value that the next block tests, if `block` only passes its phis on to that.
fn passed_value(function: &Function, block: Block) -> Option<Value> {
    let next = jump_target(function, block).filter(|&next| function.instructions(next).len() <= MAX_WIDTH)?;
    let only_passes = function.instructions(block).len() == function.phis(block).len() + 1;
    let phi = tested_value(function, next).filter(|phi| only_passes && function.phis(next).contains(phi))?;
    let (_, value) = function.incoming(phi).take(MAX_WIDTH).find(|&(from, _)| from == block)?;
    function.phis(block).contains(&value).then_some(value)
}

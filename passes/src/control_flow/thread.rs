//! Jump threading. A small block whose branch is decided by the way in gets a copy for each such way in, and the
//! simplifier then folds the copy's branch.

use ptxc_ir::{Block, EntityRef, Function, Op, Predecessors, Value};

use super::straighten::jump_target;
use crate::duplicate::{Duplicator, can_duplicate, can_redirect};

/// The most instructions that are copied, besides phis and the branch.
const MAX_SIZE: usize = 4;
/// The most cases of a switch that is copied, and the most phis and entries that are searched in the next block.
const MAX_WIDTH: usize = 16;

/// Returns whether any edge was threaded.
pub(super) fn thread_jumps(function: &mut Function, predecessors: &Predecessors) -> bool {
    let mut edges: Vec<(Block, Block)> = Vec::new();
    let mut positions = None;
    for &block in function.layout.iter().filter(|&&block| predecessors.of(block).len() > 1) {
        let sources = predecessors.of(block);
        let body = &function.instructions(block)[function.phis(block).len()..];
        if body.len() > MAX_SIZE + 1 || !body.iter().all(|&inst| can_duplicate(function, inst)) {
            continue;
        }
        let start = edges.len();
        let mut thread = |from: Block| edges.extend(can_redirect(function, from).then_some((from, block)));
        let Some(condition) = deciding_value(function, block) else { continue };
        if function.phis(block).contains(&condition) {
            let constants = function.incoming(condition).filter(|&(_, value)| function.op(value) == Op::Const);
            constants.for_each(|(from, _)| thread(from));
        } else if let Some([condition]) = function.matches(function.terminator(block), Op::Branch) {
            let tests_it = |block: Block| function.matches(function.terminator(block), Op::Branch) == Some([condition]);
            let knows_it = |&from: &Block| tests_it(from) || matches!(*predecessors.of(from), [only] if tests_it(only));
            sources.iter().copied().filter(knows_it).for_each(thread);
        }
        // A way past the start of a loop would give the loop a second entry.
        if edges.len() > start {
            let positions = positions.get_or_insert_with(|| function.block_positions());
            let position = |block: Block| positions[block.index()];
            if sources.iter().any(|&from| position(from) >= position(block)) {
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

/// The one value that is not constant among those that decide where control goes from `block`. If the block only passes
/// phis on to another, it is the one that decides there.
fn deciding_value(function: &Function, block: Block) -> Option<Value> {
    let Some(next) = jump_target(function, block) else { return tested_value(function, block) };
    let is_small =
        |block: Block, size: usize| function.instructions(block).len() <= function.phis(block).len() + size + 1;
    if function.instructions(next).len() > MAX_WIDTH || !is_small(block, 0) || !is_small(next, MAX_SIZE) {
        return None;
    }
    let phi = tested_value(function, next).filter(|phi| function.phis(next).contains(phi))?;
    function.incoming(phi).take(MAX_WIDTH).find(|&(from, _)| from == block).map(|(_, value)| value)
}

fn tested_value(function: &Function, block: Block) -> Option<Value> {
    let terminator = function.terminator(block);
    if !matches!(function.op(terminator), Op::Branch | Op::Switch) || function.targets(terminator).len() > MAX_WIDTH {
        return None;
    }
    let mut value = function.operand(terminator, 0);
    for _ in 0..MAX_SIZE {
        match *function.operands(value) {
            _ if !function.op(value).is_arithmetic() => break,
            [inner] => value = inner,
            [inner, constant] if function.op(constant) == Op::Const => value = inner,
            _ => break,
        }
    }
    Some(value)
}

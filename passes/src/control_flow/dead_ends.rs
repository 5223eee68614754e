//! Gives checks that fail in the same way one block to fail in. Safe languages have such a check at every index.

use cranelift_entity::EntityRef;
use ptxc_ir::{Block, Function, Op};
use rustc_hash::FxHashMap;

use super::straighten::redirect_edges;

/// Merges the blocks that only call the same function with the same arguments, and never go on.
pub(crate) fn merge_dead_ends(function: &mut Function) {
    let (mut first_of_kind, mut merges) = (FxHashMap::default(), Vec::new());
    for &block in &function.layout[1..] {
        if let [call, end] = *function.instructions(block)
            && (function.op(call), function.op(end)) == (Op::Call, Op::Unreachable)
        {
            let kind = (function[call].data, function[call].flags.bits(), function.operands(call));
            let first = *first_of_kind.entry(kind).or_insert(block);
            if first != block {
                merges.push((block, first));
            }
        }
    }
    if merges.is_empty() {
        return;
    }
    let mut destinations: Vec<Block> = (0..function.block_count()).map(Block::new).collect();
    merges.into_iter().for_each(|(block, first)| destinations[block.index()] = first);
    redirect_edges(function, &destinations);
}

//! Gives a fixed place in the frame to the stack objects of constant size that are made outside the entry block.
//!
//! Front ends rely on that, as llc does it to all of them. It is wrong only for one that is made again while its earlier
//! address is still about, so one that is in a loop and lets its address escape stays dynamic.

use cranelift_entity::EntityRef;

use crate::function::{Block, Function, Value};
use crate::op::Op;

pub(super) fn hoist(function: &mut Function) {
    let (is_in_loop, escapes) = (loop_positions(function), escaping_objects(function));
    let mut entry = Vec::new();
    for (&block, is_in_loop) in function.layout.iter().zip(is_in_loop).skip(1) {
        let is_fixed = |&&inst: &&Value| {
            function.matches(inst, Op::DynamicAlloca).is_some_and(|[bytes]| function.op(bytes) == Op::Const)
                && !(is_in_loop && escapes[inst.index()])
        };
        entry.extend(function.instructions(block).iter().filter(is_fixed));
    }
    entry.iter().for_each(|&object: &Value| function[object].op = Op::Alloca);
    let old_entry = function.instructions(Block::ENTRY).to_vec();
    function.retain(|function, inst| function.op(inst) != Op::Alloca);
    entry.extend(old_entry);
    function.set_instructions(Block::ENTRY, &entry);
}

/// For each position in the layout, whether an edge leads back over it, as one does over each block of a loop.
fn loop_positions(function: &Function) -> Vec<bool> {
    let positions = function.block_positions();
    let mut earliest = u32::MAX;
    let is_spanned = |&block: &Block| {
        earliest = function.successors(block).iter().map(|next| positions[next.index()]).fold(earliest, u32::min);
        earliest <= positions[block.index()]
    };
    let mut spanned: Vec<bool> = function.layout.iter().rev().map(is_spanned).collect();
    spanned.reverse();
    spanned
}

/// By value, whether more is done with an address than to step from it and access it.
fn escaping_objects(function: &Function) -> Vec<bool> {
    let mut escapes = vec![false; function.value_count()];
    // Only a phi comes before its operands, and those escape whatever is done with the phi.
    for pass_phis in [true, false] {
        for inst in function.backwards().filter(|&inst| (function.op(inst) == Op::Phi) == pass_phis) {
            let op = function.op(inst);
            let passes_on = matches!(op, Op::PtrAdd | Op::Addrspacecast) && !escapes[inst.index()];
            for (position, operand) in function.operands(inst).iter().enumerate() {
                escapes[operand.index()] |= !passes_on && !op.address_operands().contains(&position);
            }
        }
    }
    escapes
}

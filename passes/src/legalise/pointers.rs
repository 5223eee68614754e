//! Stack objects, which are in local memory, and casts between address spaces, which go through the generic one.

use ptxc_intrinsics::space;
use ptxc_ir::{Block, Function, Node, Op, Type};

use super::code::{Code, Val, Vals};

/// Whether one instruction casts from one of these pointer types to the other.
pub fn is_direct_cast(from: Type, to: Type) -> bool {
    (from.space() == Some(space::GENERIC)) != (to.space() == Some(space::GENERIC))
        || (from.space(), to.space()) == (Some(space::PARAM), Some(space::LOCAL))
}

/// If no address is in both spaces, the result is poison, and so may be anything.
pub fn cast<'l>(node: Node, pointer: Val<'l>) -> Val<'l> {
    let code = pointer.code;
    if is_direct_cast(pointer.ty, node.ty) {
        return code.append(node, &[pointer]);
    }
    if pointer.ty.space() == node.ty.space() {
        return pointer.convert(Op::Ptrtoint, pointer.ty.to_int()).to(node.ty.to_int()).convert(Op::Inttoptr, node.ty);
    }
    pointer.convert(node.op, code.pointer(space::GENERIC)).convert(node.op, node.ty)
}

/// An allocation on the stack, or a saved stack pointer.
pub fn on_the_stack<'l>(code: &'l Code<'l>, node: Node, operands: &[Val<'l>]) -> Val<'l> {
    let local = code.pointer(space::LOCAL);
    let convert = |&operand: &Val<'l>| match node.op {
        Op::Alloca => operand,
        Op::Stackrestore => operand.convert(Op::Addrspacecast, local),
        _ => operand.to(local.to_int()),
    };
    let operands: Vals = operands.iter().map(convert).collect();
    if node.op == Op::Stackrestore {
        return code.append(node, &operands);
    }
    code.append(node.with_type(local), &operands).convert(Op::Addrspacecast, node.ty)
}

/// Moves the static allocations to the front, so that they stay in the entry block when an expansion splits it.
pub fn hoist_allocas(function: &mut Function) {
    let is_other = |&inst: &_| function.op(inst) != Op::Alloca;
    if !function.instructions(Block::ENTRY).iter().is_sorted_by_key(is_other) {
        let mut entry = function.instructions(Block::ENTRY).to_vec();
        entry.sort_by_key(is_other);
        function.set_instructions(Block::ENTRY, &entry);
    }
}

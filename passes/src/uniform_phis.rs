//! Replaces a phi by the computation that all its predecessors have made.
//!
//! LLVM leaves such phis where it has copied code into both arms of a branch. They hide the constants in addresses.

use ptxc_ir::{Builder, Function, Op, Rewrite, Value};
use smallvec::SmallVec;

/// How deep a computation may be.
const MAX_DEPTH: u32 = 4;

pub(crate) fn recompute_uniform_phis(function: &mut Function) {
    if !function.layout.iter().flat_map(|&block| function.phis(block)).any(|&phi| is_uniform(function, phi)) {
        return;
    }
    let mut waiting = Vec::new();
    function.rewrite(|builder, inst| {
        if builder.op(inst) == Op::Phi {
            let is_uniform = is_uniform(builder, inst);
            waiting.extend(is_uniform.then_some(inst));
            return if is_uniform { Rewrite::Remove } else { Rewrite::Keep };
        }
        for phi in waiting.drain(..) {
            let incoming: SmallVec<[Value; 2]> = builder.operands(phi).into();
            let value = recompute(builder, &incoming);
            builder.replace(phi, value);
        }
        builder.resolve_operands(inst);
        Rewrite::Keep
    });
}

fn is_uniform(function: &Function, phi: Value) -> bool {
    let [first, others @ ..] = function.operands(phi) else { return false };
    !others.is_empty() && others.iter().all(|&other| are_alike(function, *first, other, MAX_DEPTH))
}

/// Whether the two are the same cheap operations on the same values.
fn are_alike(function: &Function, a: Value, b: Value, depth: u32) -> bool {
    use Op::*;
    let (first, second) = (&function[a], &function[b]);
    let mut operands = function.operands(a).iter().zip(function.operands(b));
    a == b
        || depth > 0
            && matches!(first.op, Add | Sub | Mul | And | Or | Xor | Shl | Lshr | Ashr | Trunc | Zext | Sext | PtrAdd)
            && (first.op, first.ty, first.flags) == (second.op, second.ty, second.flags)
            && operands.all(|(&a, &b)| are_alike(function, a, b, depth - 1))
}

/// What reaches a block from all its predecessors dominates it, so only the rest is computed again.
fn recompute(builder: &mut Builder, alike: &[Value]) -> Value {
    if alike.iter().all(|&value| value == alike[0]) {
        return builder.resolve(alike[0]);
    }
    let operands: SmallVec<[Value; 2]> = (0..builder.operands(alike[0]).len())
        .map(|index| {
            let column: SmallVec<[Value; 2]> = alike.iter().map(|&value| builder.operand(value, index)).collect();
            recompute(builder, &column)
        })
        .collect();
    let node = builder[alike[0]];
    builder.emit(node, &operands)
}

//! Removes the two kinds of needless phi that LLVM's optimiser leaves to its back end.
//!
//! Where it has copied code into both arms of a branch, a phi joins equal computations, and hides the constants in
//! addresses. Where it has unrolled a loop, a new counter runs beside an equal one.

use ptxc_ir::{Builder, Function, Op, Rewrite, Value};
use smallvec::SmallVec;

use crate::analysis::counter::Counter;

/// How deep a computation may be.
const MAX_DEPTH: u32 = 4;

/// How many counters of one loop are compared.
const MAX_COUNTERS: usize = 8;

pub(crate) fn remove_redundant_phis(function: &mut Function) {
    merge_counters(function);
    recompute_uniform_phis(function);
}

/// The simplifier then finds the two additions equal.
fn merge_counters(function: &mut Function) {
    let mut pairs = Vec::new();
    for &block in &function.layout {
        let mut counters: SmallVec<[Counter; MAX_COUNTERS]> = SmallVec::new();
        for counter in function.phis(block).iter().filter_map(|&phi| Counter::of(function, phi)).take(MAX_COUNTERS) {
            let key = |counter: &Counter| (counter.start, counter.step, counter.latch);
            pairs.extend(counters.iter().find(|earlier| key(earlier) == key(&counter)).map(|&kept| (kept, counter)));
            counters.push(counter);
        }
    }
    for &(kept, dropped) in &pairs {
        // The loop may go on, by the one counter, after the other has overflowed.
        let promises = function[dropped.next].flags;
        function[kept.next].flags &= promises;
        function.replace(dropped.phi, kept.phi);
    }
    if !pairs.is_empty() {
        function.resolve_all();
    }
}

fn recompute_uniform_phis(function: &mut Function) {
    if !function.layout.iter().flat_map(|&block| function.phis(block)).any(|&phi| is_uniform(function, phi)) {
        return;
    }
    let mut waiting = Vec::new();
    function.rewrite(|builder, inst| {
        if builder.op(inst) == Op::Phi {
            let is_uniform = is_uniform(builder, inst);
            if is_uniform {
                waiting.push(inst);
            }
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

//! Computes a remainder from its quotient, where a function needs both. A division is dozens of machine instructions.

use ptxc_ir::{Function, Op, Rewrite, Value};
use rustc_hash::FxHashSet;

use crate::environment::Environment;
use crate::simplify::simplify;

pub(crate) fn share_divisions(function: &mut Function, env: Environment) {
    // The legaliser's own expansion serves for a constant divisor.
    let is_division =
        |&inst: &Value| function.op(inst).is_division() && function.op(function.operand(inst, 1)) != Op::Const;
    let key = |inst: Value| (function.op(inst), function.operand(inst, 0), function.operand(inst, 1));
    let divisions: FxHashSet<_> = function.all_instructions().filter(is_division).map(key).collect();
    let quotient_of = |(op, a, b)| {
        let quotient = match op {
            Op::Urem => Op::Udiv,
            Op::Srem => Op::Sdiv,
            _ => return None,
        };
        divisions.contains(&(quotient, a, b)).then_some(quotient)
    };
    if !divisions.iter().any(|&division| quotient_of(division).is_some()) {
        return;
    }
    function.rewrite(|builder, inst| {
        let &[a, b] = builder.operands(inst) else { return Rewrite::Keep };
        let Some(op) = quotient_of((builder.op(inst), a, b)) else { return Rewrite::Keep };
        let quotient = builder.binary(op, a, b);
        let product = builder.binary(Op::Mul, quotient, b);
        Rewrite::Replace(builder.binary(Op::Sub, a, product))
    });
    simplify(function, env);
}

//! Rules for float arithmetic. Without fast-math flags, each gives the same bits for every input but NaN.

use ptxc_ir::{Flags, Node, Op, Type, Value};

use super::state::Simplifier;
use crate::fold::{self, Scalar};

impl Simplifier<'_> {
    pub(super) fn simplify_float(&mut self, inst: Value) -> Option<Value> {
        let node = self.ir[inst];
        match (node.op, self.ir.operands(inst)) {
            (Op::Fneg, &[a]) => self.ir.matches(a, Op::Fneg).map(|[negated]| negated),
            (Op::Fabs, &[a]) if matches!(self.ir.op(a), Op::Fneg | Op::Fabs) => {
                self.make(node, &[self.ir.operand(a, 0)])
            }
            (Op::Fadd | Op::Fsub | Op::Fmul | Op::Fdiv, &[a, b]) => {
                let (a, b) = self.put_constant_last(inst, a, b);
                self.simplify_float_binary(node, a, b)
            }
            _ => None,
        }
    }

    fn simplify_float_binary(&mut self, node: Node, a: Value, b: Value) -> Option<Value> {
        let number = |value| Scalar::of(&self.ir, value).and_then(fold::to_f64);
        let is_zero = |number: f64, negative: bool| {
            number == 0.0 && (number.is_sign_negative() == negative || node.flags.contains(Flags::NSZ))
        };
        match (node.op, number(a), number(b)) {
            (Op::Fadd | Op::Fsub, _, Some(zero)) if is_zero(zero, node.op == Op::Fadd) => Some(a),
            (Op::Fsub, Some(zero), _) if is_zero(zero, true) => {
                self.make(Node::new(Op::Fneg, node.ty).with_flags(node.flags), &[b])
            }
            (Op::Fmul | Op::Fdiv, _, Some(1.0)) => Some(a),
            (Op::Fmul, _, Some(0.0)) if node.flags.contains(Flags::NNAN | Flags::NSZ) || self.is_whole_number(a) => {
                Some(b)
            }
            (Op::Fdiv, _, Some(_)) => {
                let (reciprocal, is_exact) = fold::reciprocal(Scalar::of(&self.ir, b)?)?;
                let reciprocal = reciprocal.to_value(&mut self.ir, node.ty);
                let is_allowed = is_exact || node.flags.contains(Flags::ARCP);
                if is_allowed { self.make_binary(Op::Fmul, node.flags - Flags::TWO_ULP, a, reciprocal) } else { None }
            }
            _ => None,
        }
    }

    /// Whether a float is finite and has no sign, as it was converted from such an integer.
    fn is_whole_number(&self, value: Value) -> bool {
        matches!(self.ir.ty(value), Type::F32 | Type::F64)
            && matches!(self.ir.op(value), Op::Sitofp | Op::Uitofp)
            && self.is_non_negative(self.ir.operand(value, 0))
    }

    /// Rounding to `double` and then to `float` equals rounding once, for one operation on `float`s.
    pub(super) fn compute_in_single(&mut self, double: Value) -> Option<Value> {
        let node = self.ir[double];
        let &[a, b] = self.ir.operands(double) else { return None };
        // Flags and options may make a `float` division less exact than the `double` one.
        if !matches!(node.op, Op::Fadd | Op::Fsub | Op::Fmul) || self.env.flushes_f32(&self.ir) {
            return None;
        }
        let (a, b) = (self.as_single(a)?, self.as_single(b)?);
        self.make_binary(node.op, node.flags - Flags::NINF, a, b)
    }

    /// The `float` that has the same value as a `double`.
    fn as_single(&mut self, double: Value) -> Option<Value> {
        if let Some([single]) = self.ir.matches(double, Op::Fpext) {
            return (self.ir.ty(single) == Type::F32).then_some(single);
        }
        let number = f64::from_bits(self.ir.as_constant(double)?);
        (f64::from(number as f32) == number).then(|| self.ir.constant(Type::F32, (number as f32).to_bits().into()))
    }
}

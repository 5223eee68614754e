//! Rules for comparisons of integers and addresses of at most 64 bits. A constant operand comes last.

use ptxc_intrinsics::space;
use ptxc_ir::{Flags, Node, Op, Type, Value};

use super::assumptions::is_equality;
use super::known_bits::{all_bits, sign_bit};
use super::state::Simplifier;
use crate::analysis::alias::split_offset;

const NONE: Flags = Flags::empty();

impl Simplifier<'_> {
    pub(super) fn simplify_compare(&mut self, node: Node, a: Value, b: Value) -> Option<Value> {
        let op = node.op;
        if let Some(holds) = self.known_comparison(op, a, b).or_else(|| self.compare_addresses(op, a, b)) {
            return Some(self.truth(holds));
        }
        let constant = self.ir.as_constant(b);
        match (self.ir.op(a), self.ir.operands(a), constant) {
            // The comparison is not constant, so it holds for exactly one of the two values.
            (_, _, Some(_)) if self.ir.ty(a) == Type::I1 => {
                let one = self.truth(true);
                if self.known_comparison(op, one, b)? { Some(a) } else { self.make_not(a) }
            }
            (Op::Zext | Op::Sext, &[narrow], _) => self.compare_narrow(op, self.ir.op(a), narrow, b),
            (Op::Sub | Op::Xor, &[x, y], Some(0)) if is_equality(op) => self.make_binary(op, NONE, x, y),
            (Op::Ptrtoint, &[pointer], Some(0))
                if is_equality(op) && self.ir.ty(pointer).bits() == self.ir.ty(a).bits() =>
            {
                let null = self.constant_like(pointer, 0);
                self.make_binary(op, NONE, pointer, null)
            }
            (Op::Xor, &[x, y], Some(0)) if op == Op::IcmpSlt && self.is_non_negative(y) => {
                self.make_binary(op, NONE, x, b)
            }
            // Python asks of each index whether it is negative, which `x - 1` is not after a test of `x > 0`.
            (Op::Add, &[x, y], Some(0)) if op == Op::IcmpSlt && self.ir[a].flags.contains(Flags::NSW) => {
                let step = self.ir.as_constant(y).filter(|&step| step != sign_bit(self.ir.ty(a)))?;
                let is_below = self.make_with(op, NONE, x, step.wrapping_neg())?;
                (self.ir.op(is_below) == Op::Const).then_some(is_below)
            }
            (Op::Srem, &[x, y], Some(0)) if is_equality(op) => {
                let divisor = self.ir.as_constant(y).filter(|divisor| divisor.is_power_of_two())?;
                let low_bits = self.make_with(Op::And, NONE, x, divisor - 1)?;
                self.make_binary(op, NONE, low_bits, b)
            }
            (Op::Select, &[condition, x, y], Some(_)) if self.is_cheap_choice(x) && self.is_cheap_choice(y) => {
                let (if_true, if_false) = (self.make_binary(op, NONE, x, b)?, self.make_binary(op, NONE, y, b)?);
                self.make(Node::new(Op::Select, Type::I1), &[condition, if_true, if_false])
            }
            // The test that follows a checked addition.
            (Op::Add, &[x, y], _)
                if matches!(op, Op::IcmpUlt | Op::IcmpUge)
                    && (x == b || y == b)
                    && self.ir[a].flags.contains(Flags::NUW) =>
            {
                Some(self.truth(op == Op::IcmpUge))
            }
            _ => None,
        }
    }

    /// Whether comparing `value` with a constant leaves no comparison.
    pub(super) fn is_cheap_choice(&self, value: Value) -> bool {
        self.ir.op(value) == Op::Const
            || self.ir.matches(value, Op::Zext).is_some_and(|[bit]| self.ir.ty(bit) == Type::I1)
    }

    fn compare_addresses(&self, op: Op, a: Value, b: Value) -> Option<bool> {
        if !is_equality(op) || self.ir.ty(a).space() != Some(space::GENERIC) {
            return None;
        }
        let ((first, first_offset), (second, second_offset)) = (split_offset(&self.ir, a), split_offset(&self.ir, b));
        let size = self.ir.matches(first, Op::Alloca).and_then(|[size]| self.ir.as_constant(size));
        let is_in_object = size.is_some_and(|size| u64::try_from(first_offset).is_ok_and(|offset| offset <= size));
        let is_object_and_null = is_in_object && self.ir.as_constant(b) == Some(0);
        let are_equal = first == second && first_offset == second_offset;
        (first == second || is_object_and_null).then_some(are_equal == (op == Op::IcmpEq))
    }

    /// Compares `narrow` with `wide` before its `extension`, if `wide` is such an extension too.
    fn compare_narrow(&mut self, op: Op, extension: Op, narrow: Value, wide: Value) -> Option<Value> {
        let ty = self.ir.ty(narrow);
        // A compare of less than a register would only extend its operands again.
        if ty != Type::I1 && ty.bits() < 16 {
            return None;
        }
        let other = match (self.ir.matches(wide, extension), self.ir.as_constant(wide)) {
            (Some([other]), _) if self.ir.ty(other) == ty => other,
            (_, Some(bits)) => {
                let is_negative = extension == Op::Sext && bits & sign_bit(ty) != 0;
                let high = if is_negative { all_bits(self.ir.ty(wide)) & !all_bits(ty) } else { 0 };
                (bits & !all_bits(ty) == high).then(|| self.ir.constant(ty, bits))?
            }
            _ => return None,
        };
        let op = if extension == Op::Sext { op } else { op.unsigned() };
        self.make_binary(op, NONE, narrow, other)
    }
}

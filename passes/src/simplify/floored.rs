//! Python's `//` and `%` round down, so Numba corrects each signed division. By a power of two, they are a shift and a mask.

use ptxc_ir::{Flags, Op, Value};

use super::known_bits::sign_bit;
use super::state::Simplifier;

impl Simplifier<'_> {
    /// A select between a `corrected` and a `plain` quotient or remainder.
    pub(super) fn select_floored(&mut self, condition: Value, corrected: Value, plain: Value) -> Option<Value> {
        let (_, correction) = self.with_constant(corrected, Op::Add).filter(|&(sum, _)| sum == plain)?;
        let op = Some(self.ir.op(plain)).filter(|op| matches!(op, Op::Sdiv | Op::Srem))?;
        let (dividend, divisor) = self.with_constant(plain, op)?;
        let is_shift = divisor.is_power_of_two() && divisor != sign_bit(self.ir.ty(plain));
        match op {
            _ if !is_shift || !self.tests_negative_remainder(condition, dividend, divisor) => None,
            Op::Srem if correction == divisor => self.make_with(Op::And, Flags::empty(), dividend, divisor - 1),
            Op::Sdiv if self.ir.as_signed(self.ir.operand(corrected, 1)) == Some(-1) => {
                self.make_with(Op::Ashr, Flags::empty(), dividend, divisor.ilog2().into())
            }
            _ => None,
        }
    }

    /// Whether `condition` holds exactly when the remainder is negative. It may first test that there is one.
    fn tests_negative_remainder(&self, condition: Value, dividend: Value, divisor: u64) -> bool {
        let compares = |test, comparison, op, constant| {
            self.with_constant(test, comparison)
                .is_some_and(|(value, zero)| zero == 0 && self.with_constant(value, op) == Some((dividend, constant)))
        };
        let is_negative = |test| compares(test, Op::IcmpSlt, Op::Srem, divisor);
        let is_inexact = |test| compares(test, Op::IcmpNe, Op::And, divisor - 1);
        match self.ir.matches(condition, Op::And) {
            Some([a, b]) => is_inexact(a) && is_negative(b) || is_inexact(b) && is_negative(a),
            None => is_negative(condition),
        }
    }
}

//! Which bits of an integer can be set. Read as a number, that mask is also the integer's upper bound.

use ptxc_intrinsics::Intrinsic;
use ptxc_ir::{Flags, Op, Type, Value};

use super::state::Simplifier;

/// How many instructions that leave the demanded bits alone are looked through.
const MAX_SKIPPED: usize = 4;

/// All the bits of a scalar of at most 64.
#[inline]
pub(super) fn all_bits(ty: Type) -> u64 {
    u64::MAX.unbounded_shr(64u32.saturating_sub(ty.element_bits()))
}

pub(super) fn sign_bit(ty: Type) -> u64 {
    all_bits(ty) ^ all_bits(ty) >> 1
}

/// The bits that a number up to `max` can have.
fn up_to(max: u64) -> u64 {
    u64::MAX.unbounded_shr(max.leading_zeros())
}

fn is_tracked(ty: Type) -> bool {
    ty.is_int() && ty.element_bits() <= 64
}

impl Simplifier<'_> {
    /// The bits of `value` that may be set in the current block. It is a scalar of at most 64 bits.
    #[inline]
    pub(super) fn possible_bits(&self, value: Value) -> u64 {
        let facts = &self.facts[value];
        let assumed = || if facts.assumption == 0 { u64::MAX } else { up_to(self.assumed_maximum(value)) };
        self.ir.as_constant(value).unwrap_or_else(|| all_bits(self.ir.ty(value)) & !facts.zeros & assumed())
    }

    pub(super) fn is_non_negative(&self, value: Value) -> bool {
        is_tracked(self.ir.ty(value)) && self.possible_bits(value) & sign_bit(self.ir.ty(value)) == 0
    }

    /// Works out the bits of `inst`, and gives it the flags that they prove. Returns zero if that is all it can be.
    pub(super) fn find_known_bits(&mut self, inst: Value) -> Option<Value> {
        let ty = self.ir.ty(inst);
        if !is_tracked(ty) || ty == Type::I1 {
            return None;
        }
        let (possible, proven) = match (self.ir.op(inst), self.ir.operands(inst)) {
            (Op::Phi, _) => (self.bits_of_phi(inst), Flags::empty()),
            (Op::Select, &[_, a, b]) => (self.possible_bits(a) | self.possible_bits(b), Flags::empty()),
            (Op::Intrinsic, _) => (
                Intrinsic(self.ir[inst].data).result_bits().map_or(!0, |bits| all_bits(Type::int(bits))),
                Flags::empty(),
            ),
            (op, &[a]) if is_tracked(self.ir.ty(a)) => self.bits_of_unary(op, a),
            (_, &[a, b]) if self.ir.ty(a) == ty && self.ir.ty(b) == ty => self.bits_of_binary(inst, a, b),
            _ => return None,
        };
        self.ir[inst].flags |= proven;
        self.facts[inst].zeros = !possible & all_bits(ty);
        (possible & all_bits(ty) == 0).then(|| self.ir.constant(ty, 0))
    }

    fn bits_of_unary(&self, op: Op, a: Value) -> (u64, Flags) {
        let (ty, bits) = (self.ir.ty(a), self.possible_bits(a));
        match op {
            Op::Zext if self.is_non_negative(a) => (bits, Flags::NNEG),
            Op::Sext if !self.is_non_negative(a) => (bits | !all_bits(ty), Flags::empty()),
            Op::Zext | Op::Sext | Op::Trunc => (bits, Flags::empty()),
            Op::Ctlz | Op::Cttz | Op::Ctpop => (up_to(ty.bits().into()), Flags::empty()),
            _ => (!0, Flags::empty()),
        }
    }

    fn bits_of_binary(&self, inst: Value, a: Value, b: Value) -> (u64, Flags) {
        let node = &self.ir[inst];
        let (all, sign) = (all_bits(node.ty), sign_bit(node.ty));
        let (left, right) = (self.possible_bits(a), self.possible_bits(b));
        let amount =
            self.ir.as_constant(b).filter(|&amount| amount < node.ty.bits().into()).map(|amount| amount as u32);
        // A result of at most `max` with `low_zeros` clear bits, unless it wraps.
        let bounded = |max: Option<u64>, low_zeros: u32| {
            let keeps_sign = node.flags.contains(Flags::NSW) && (left | right) & sign == 0;
            let (high, flags) = match max {
                Some(max) if max < sign => (up_to(max), Flags::NUW | Flags::NSW),
                _ if keeps_sign => (all >> 1, Flags::NUW),
                Some(max) if max <= all => (all, Flags::NUW),
                _ => (all, Flags::empty()),
            };
            (high & u64::MAX.unbounded_shl(low_zeros), flags)
        };
        let bits = match (node.op, amount) {
            (Op::Add, _) => {
                let (bits, flags) = bounded(left.checked_add(right), (left | right).trailing_zeros());
                let cannot_wrap = self.ir.as_constant(b) == Some(1) && self.assumed_maximum(a) < all;
                let flags = if cannot_wrap { flags | Flags::NUW } else { flags };
                return (if left & right == 0 { left | right } else { bits }, flags);
            }
            (Op::Mul, _) => return bounded(left.checked_mul(right), left.trailing_zeros() + right.trailing_zeros()),
            (Op::Shl, Some(amount)) => {
                let (bits, flags) = bounded(left.checked_mul(1 << amount), 0);
                return (bits & left << amount, flags);
            }
            (Op::Or, _) if left & right == 0 => return (left | right, Flags::DISJOINT),
            (Op::Or | Op::Xor | Op::Smin | Op::Umax, _) => left | right,
            (Op::Smax, _) => (left | right) & (!sign | left & right),
            (Op::And, _) => left & right,
            (Op::Sub, _) => u64::MAX.unbounded_shl((left | right).trailing_zeros()),
            (Op::Shl, None) => u64::MAX.unbounded_shl(left.trailing_zeros()),
            (Op::Lshr, Some(amount)) => left >> amount,
            (Op::Udiv, _) => up_to(left / self.ir.as_constant(b).unwrap_or(1).max(1)),
            (Op::Lshr, None) => up_to(left),
            (Op::Urem, _) => up_to(left.min(right.wrapping_sub(1))),
            (Op::Umin, _) => up_to(left.min(right)),
            _ => all,
        };
        (bits, Flags::empty())
    }

    /// The sweep has not seen what comes round a loop, but it can tell a counter by its shape.
    fn bits_of_phi(&self, phi: Value) -> u64 {
        let (mut starts, mut steps, mut may_wrap) = (0, 0, false);
        for &value in self.ir.operands(phi) {
            match self.ir.matches(value, Op::Add) {
                Some([counter, step]) if counter == phi => {
                    steps |= self.possible_bits(step);
                    may_wrap |= !self.ir[value].flags.contains(Flags::NSW);
                }
                _ => starts |= self.possible_bits(value),
            }
        }
        let sign = sign_bit(self.ir.ty(phi));
        let multiples = u64::MAX.unbounded_shl((starts | steps).trailing_zeros());
        match steps {
            0 => starts,
            _ if may_wrap || (starts | steps) & sign != 0 => multiples,
            _ => multiples & !sign,
        }
    }

    /// A value that equals `value` in the `demanded` bits, and takes less to compute if it can.
    pub(super) fn only_bits(&self, mut value: Value, demanded: u64) -> Value {
        for _ in 0..MAX_SKIPPED {
            value = match (self.ir.op(value), self.ir.operands(value)) {
                (Op::Or | Op::Xor, &[a, b]) if self.possible_bits(b) & demanded == 0 => a,
                (Op::Or | Op::Xor, &[a, b]) if self.possible_bits(a) & demanded == 0 => b,
                (Op::And, &[a, b]) if self.ir.as_constant(b).is_some_and(|mask| demanded & !mask == 0) => a,
                _ => break,
            };
        }
        value
    }
}

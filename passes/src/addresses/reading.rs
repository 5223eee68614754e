//! When the arithmetic inside an index is exact, so that it can be rearranged in the width of the address.

use ptxc_ir::{Builder, Flags, Function, Op, Value};

/// How the bits of a value stand for a number.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reading {
    /// It is at least as wide as the address, so wrapping does no harm.
    Modular,
    Signed,
    Unsigned,
    /// Either way, as the top bit is clear.
    NonNegative,
}

impl Reading {
    /// Whether a sign extension keeps the number.
    pub fn is_signed(self) -> bool {
        matches!(self, Reading::Signed | Reading::NonNegative)
    }

    /// The number that `value` stands for, if it is a constant.
    pub fn number(self, function: &Function, value: Value) -> Option<i64> {
        match self {
            Reading::Unsigned => function.as_constant(value).map(u64::cast_signed),
            _ => function.as_signed(value),
        }
    }

    /// The constant that `product`, a multiplication or a shift, scales its first operand by.
    pub fn factor(self, function: &Function, product: Value) -> Option<i64> {
        let (node, second) = (&function[product], function.operand(product, 1));
        match node.op {
            Op::Mul => self.number(function, second).filter(|&factor| factor != 0),
            _ => Some(1 << function.as_constant(second).filter(|&amount| amount < node.ty.bits().into())?),
        }
    }

    /// The reading of its operands under which `value` is exactly their sum, difference or product, or is the same
    /// number as the one that it converts. Addresses have `bits` bits.
    pub fn of_operands(self, function: &Function, value: Value, bits: u32) -> Option<Reading> {
        use Reading::*;
        let node = &function[value];
        let has = |flag| node.flags.contains(flag);
        match (node.op, self) {
            (Op::Trunc | Op::Zext | Op::Sext, _) => {
                match (function.ty(function.operand(value, 0)).bits(), node.op, self) {
                    (65.., ..) => None,
                    (from, _, Modular) if from >= bits => Some(Modular),
                    (_, Op::Trunc, _) | (_, Op::Sext, Unsigned) => None,
                    (_, Op::Sext, NonNegative) => Some(NonNegative),
                    (_, Op::Sext, _) => Some(Signed),
                    _ => Some(if has(Flags::NNEG) { NonNegative } else { Unsigned }),
                }
            }
            (Op::Or, _) => has(Flags::DISJOINT).then_some(self),
            (op, _) if !matches!(op, Op::Add | Op::Sub | Op::Mul | Op::Shl) => None,
            (_, Modular) => Some(Modular),
            (Op::Add | Op::Shl, NonNegative) if has(Flags::NUW) => Some(NonNegative),
            (_, Signed | NonNegative) if has(Flags::NSW) => Some(Signed),
            (_, Unsigned | NonNegative) if has(Flags::NUW) => Some(Unsigned),
            _ => None,
        }
    }
}

/// `value * factor`, as a shift where that serves.
pub fn multiply(builder: &mut Builder, value: Value, factor: i64) -> Value {
    match factor.trailing_zeros() {
        _ if factor == 1 => value,
        log if factor.count_ones() == 1 && log < builder.ty(value).bits() => {
            builder.binary_with(Op::Shl, value, log.into())
        }
        _ => builder.binary_with(Op::Mul, value, factor),
    }
}

/// The address `bytes` from `pointer`, with no promise that either is inside an object.
pub fn displace(builder: &mut Builder, pointer: Value, bytes: i64) -> Value {
    if bytes == 0 {
        return pointer;
    }
    let ty = builder.ty(pointer).to_int();
    let bytes = builder.signed_constant(ty, bytes);
    builder.binary(Op::PtrAdd, pointer, bytes)
}

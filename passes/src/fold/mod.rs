//! Constant folding: what an operation yields on constant scalars of up to 128 bits.
//!
//! An operation is left alone where its result would be poison, or would depend on the host or on the GPU's modes.

mod float;
mod integer;

use ptxc_ir::{Function, Op, Type, Value};

pub(crate) use integer::{mask, signed};

/// An integer, float or pointer, as its bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Scalar {
    pub ty: Type,
    pub bits: u128,
}

impl Scalar {
    /// The value of a constant: of each lane, for a vector.
    pub fn of(function: &Function, value: Value) -> Option<Scalar> {
        let bits = match *function.as_words(value)? {
            [low] => low.into(),
            [low, high] => u128::from(high) << 64 | u128::from(low),
            _ => return None,
        };
        let ty = function.ty(value).element();
        (ty.element_bits() > 0).then_some(Scalar { ty, bits })
    }

    /// The constant of type `ty` that has these bits in each lane.
    pub fn to_value(self, function: &mut Function, ty: Type) -> Value {
        match (self.bits as u64, (self.bits >> 64) as u64) {
            (low, 0) => function.constant(ty, low),
            (low, high) => function.wide_constant(ty, &[low, high]),
        }
    }
}

/// Applies `op`, whose payload is `data` and whose result has the scalar type `ty`. With `flush_f32`, the GPU may take
/// a single-precision subnormal for zero.
pub(crate) fn evaluate(op: Op, data: u32, ty: Type, operands: &[Scalar], flush_f32: bool) -> Option<Scalar> {
    let width = Some(ty.element_bits()).filter(|width| (1..=128).contains(width))?;
    let first = operands.first()?;
    let operand = |index: usize| operands.get(index).map_or(0, |operand| operand.bits);
    let bits = match op {
        Op::Bitcast | Op::Freeze | Op::Ptrtoint | Op::Inttoptr => first.bits,
        Op::Select => operand(if first.bits != 0 { 1 } else { 2 }),
        _ if first.ty.is_float() || ty.is_float() => float::evaluate(op, data, ty, operands, flush_f32)?,
        _ => integer::evaluate(op, first.ty.element_bits(), first.bits, operand(1), operand(2))?,
    };
    Some(Scalar { ty, bits: bits & mask(width) })
}

/// The reciprocal of a float, and whether it is exact. `None` unless both are normal.
pub(crate) fn reciprocal(divisor: Scalar) -> Option<(Scalar, bool)> {
    float::reciprocal(divisor)
}

/// The value of a float, unless its type is wider than `double`.
pub(crate) fn to_f64(float: Scalar) -> Option<f64> {
    float::decode(float)
}

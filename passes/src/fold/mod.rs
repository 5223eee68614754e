//! Constant folding: what an operation yields on constant scalars of up to 128 bits.
//!
//! An operation is left alone where its result would be poison, or would depend on the host or on the GPU's modes.

mod float;
mod integer;
mod scalar;

use ptxc_ir::{Op, Type};

pub(crate) use float::{reciprocal, to_f64};
pub(crate) use integer::{mask, signed};
pub(crate) use scalar::Scalar;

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

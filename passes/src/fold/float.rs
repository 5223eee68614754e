//! Float operations on constants.
//!
//! Everything is computed in `double` and then rounded to its own type. That has more than twice the precision of any
//! narrower type, so the two roundings of a sum, product, quotient or square root equal a single one.

use std::cmp::Ordering;

use ptxc_ir::{Op, Type};
use rustc_apfloat::ieee::{BFloat, Double, Half};
use rustc_apfloat::{Float, FloatConvert};

use super::integer::{mask, signed};
use super::scalar::Scalar;

/// The value of a float, unless its type is wider than `double`.
pub(crate) fn to_f64(float: Scalar) -> Option<f64> {
    let widen = |wide: Double| f64::from_bits(wide.to_bits() as u64);
    Some(match float.ty {
        Type::F16 => widen(Half::from_bits(float.bits).convert(&mut false).value),
        Type::BF16 => f32::from_bits((float.bits as u32) << 16).into(),
        Type::F32 => f32::from_bits(float.bits as u32).into(),
        Type::F64 => f64::from_bits(float.bits as u64),
        _ => return None,
    })
}

/// Rounds to nearest. Every NaN becomes the same one, as hosts differ in the NaNs that they make.
fn from_f64(value: f64, ty: Type) -> Option<Scalar> {
    let wide = Double::from_bits(value.to_bits().into());
    let bits = match ty {
        Type::F16 | Type::BF16 | Type::F32 | Type::F64 if value.is_nan() => {
            mask(ty.bits() - 1) & !mask(ty.fraction_bits() - 1)
        }
        Type::F16 => FloatConvert::<Half>::convert(wide, &mut false).value.to_bits(),
        Type::BF16 => FloatConvert::<BFloat>::convert(wide, &mut false).value.to_bits(),
        Type::F32 => (value as f32).to_bits().into(),
        Type::F64 => value.to_bits().into(),
        _ => return None,
    };
    Some(Scalar { ty, bits })
}

// Classes of either sign, as masks of `llvm.is.fpclass`.
const NORMAL: u32 = 1 << 3 | 1 << 8;
const SUBNORMAL: u32 = 1 << 4 | 1 << 7;

/// The float's bit in the mask of `llvm.is.fpclass`.
fn class(float: Scalar) -> u32 {
    let (width, fraction_bits) = (float.ty.bits(), float.ty.fraction_bits());
    let (exponent, fraction) = ((float.bits & mask(width - 1)) >> fraction_bits, float.bits & mask(fraction_bits));
    let distance_from_zero = match (exponent, exponent == mask(width - 1 - fraction_bits)) {
        (_, true) if fraction != 0 => return 1 << (fraction >> (fraction_bits - 1)),
        (_, true) => 3,
        (0, _) => u32::from(fraction != 0),
        _ => 2,
    };
    // Bits 5 and 6 are the two zeros, and the classes spread out from there.
    1 << if float.bits >> (width - 1) == 0 { 6 + distance_from_zero } else { 5 - distance_from_zero }
}

/// The reciprocal of a float, and whether it is exact. `None` unless both are normal.
pub(crate) fn reciprocal(divisor: Scalar) -> Option<(Scalar, bool)> {
    let result = from_f64(1.0 / to_f64(divisor)?, divisor.ty)?;
    let is_power_of_two = divisor.bits & mask(divisor.ty.fraction_bits()) == 0;
    (class(divisor) & NORMAL != 0 && class(result) & NORMAL != 0).then_some((result, is_power_of_two))
}

pub(super) fn evaluate(op: Op, data: u32, ty: Type, operands: &[Scalar], flush_f32: bool) -> Option<u128> {
    let first = operands[0];
    let sign = 1 << (first.ty.bits() - 1);
    let may_flush = |float: &Scalar| flush_f32 && float.ty == Type::F32 && class(*float) & SUBNORMAL != 0;
    let float = |index: usize| to_f64(operands[index]);
    let value = match op {
        Op::Fneg => return Some(first.bits ^ sign),
        Op::Fabs => return Some(first.bits & !sign),
        Op::Copysign => return Some(first.bits & !sign | operands[1].bits & sign),
        Op::IsFpclass => return Some((class(first) & data != 0).into()),
        _ if operands.iter().any(may_flush) => return None,
        _ if op.is_float_compare() => return Some(compare(op, float(0)?, float(1)?).into()),
        Op::Fptoui | Op::FptouiSat => return Some((float(0)? as u128).min(mask(ty.bits()))),
        Op::Fptosi | Op::FptosiSat => {
            let max = (mask(ty.bits()) >> 1) as i128;
            return Some((float(0)? as i128).clamp(!max, max) as u128);
        }
        Op::FrexpExponent => return Some(frexp(float(0)?)?.1 as u128),
        Op::FrexpFraction => frexp(float(0)?)?.0,
        Op::Uitofp => from_integer(first.bits, ty)?,
        Op::Sitofp => {
            let integer = signed(first.bits, first.ty.bits());
            from_integer(integer.unsigned_abs(), ty)?.copysign(integer as f64)
        }
        Op::Ldexp => {
            let exponent = signed(operands[1].bits, operands[1].ty.bits()).clamp(-4096, 4096) as i32;
            f64::from_bits(Double::from_bits(float(0)?.to_bits().into()).scalbn(exponent).to_bits() as u64)
        }
        Op::Fma | Op::Fmuladd => multiply_add(op, ty, float(0)?, float(1)?, float(2)?)?,
        _ if operands.len() == 2 => binary(op, float(0)?, float(1)?)?,
        _ => unary(op, float(0)?)?,
    };
    let result = from_f64(value, ty)?;
    let underflows = flush_f32 && ty == Type::F32 && value != 0.0 && value.abs() <= f32::MIN_POSITIVE.into();
    (!underflows).then_some(result.bits)
}

fn compare(op: Op, a: f64, b: f64) -> bool {
    // In LLVM's order, a predicate's number is the set of outcomes that it accepts.
    let accepted = op as u8 - Op::FcmpOeq as u8 + 1;
    let outcome = match a.partial_cmp(&b) {
        Some(Ordering::Equal) => 1,
        Some(Ordering::Greater) => 2,
        Some(Ordering::Less) => 4,
        None => 8,
    };
    accepted & outcome != 0
}

/// A `double` that rounds to the same value of type `ty` as `integer` does.
fn from_integer(integer: u128, ty: Type) -> Option<f64> {
    match ty {
        Type::F64 => Some(integer as f64),
        Type::F32 => Some((integer as f32).into()),
        _ => (integer < 1 << f64::MANTISSA_DIGITS).then_some(integer as f64),
    }
}

fn frexp(value: f64) -> Option<(f64, i32)> {
    let mut exponent = 0;
    let fraction = Double::from_bits(value.to_bits().into()).frexp(&mut exponent);
    value.is_finite().then(|| (f64::from_bits(fraction.to_bits() as u64), exponent))
}

fn multiply_add(op: Op, ty: Type, a: f64, b: f64, c: f64) -> Option<f64> {
    let fused = match ty {
        Type::F64 => a.mul_add(b, c),
        Type::F32 => (a as f32).mul_add(b as f32, c as f32).into(),
        _ => return None,
    };
    // Options decide whether `fmuladd` is fused, so it folds only where that makes no difference.
    let separate = || from_f64(to_f64(from_f64(a * b, ty)?)? + c, ty);
    (op == Op::Fma || separate() == from_f64(fused, ty)).then_some(fused)
}

fn binary(op: Op, a: f64, b: f64) -> Option<f64> {
    let is_unordered = a.is_nan() || b.is_nan();
    Some(match op {
        Op::Fadd => a + b,
        Op::Fsub => a - b,
        Op::Fmul => a * b,
        Op::Fdiv => a / b,
        Op::Frem => a % b,
        Op::Minimum | Op::Maximum if is_unordered => f64::NAN,
        Op::Minnum | Op::Maxnum | Op::Minimumnum | Op::Maximumnum if is_unordered => {
            if a.is_nan() {
                b
            } else {
                a
            }
        }
        Op::Minnum | Op::Minimum | Op::Minimumnum => std::cmp::min_by(a, b, f64::total_cmp),
        Op::Maxnum | Op::Maximum | Op::Maximumnum => std::cmp::max_by(a, b, f64::total_cmp),
        _ => return None,
    })
}

fn unary(op: Op, a: f64) -> Option<f64> {
    Some(match op {
        Op::Fptrunc | Op::Fpext | Op::Canonicalize => a,
        Op::Sqrt => a.sqrt(),
        Op::Floor => a.floor(),
        Op::Ceil => a.ceil(),
        Op::Ftrunc => a.trunc(),
        Op::Round => a.round(),
        Op::Roundeven => a.round_ties_even(),
        _ => return None,
    })
}

//! Float operations, computed on the host's doubles and rounded to the result's format.
//!
//! A double has over twice the precision of the other formats, so for a sum, product, quotient or square root the second
//! rounding changes nothing. `fma` takes more care.

use num_traits::ToPrimitive;
use rustc_apfloat::Float;
use rustc_apfloat::ieee::Double;

use super::scalar::{Scalar, ScalarType};

/// Applies an operation whose first operand is a float. No operand is poison.
pub fn evaluate(name: &str, operands: &[Scalar], result: ScalarType) -> Option<Scalar> {
    let reals: Vec<f64> = operands.iter().map(Scalar::real).collect();
    let value = match (name, &reals[..]) {
        ("fadd", [a, b]) => a + b,
        ("fsub", [a, b]) => a - b,
        ("fmul", [a, b]) => a * b,
        ("fdiv", [a, b]) => a / b,
        ("frem", [a, b]) => a % b,
        ("fneg", [a]) => -a,
        ("fabs", [a]) => a.abs(),
        ("sqrt", [a]) => a.sqrt(),
        ("floor", [a]) => a.floor(),
        ("ceil", [a]) => a.ceil(),
        ("trunc", [a]) => a.trunc(),
        ("round", [a]) => a.round(),
        ("rint" | "nearbyint" | "roundeven", [a]) => a.round_ties_even(),
        ("canonicalize", [a]) => *a,
        ("ldexp", [a, _]) => scale(*a, operands[1].signed().to_i32()?),
        // The result's type chooses between the fraction and the exponent.
        ("frexp", [a]) if !a.is_finite() && !result.is_float() => return Some(Scalar::poison(result)),
        ("frexp", [a]) => {
            let mut exponent = 0;
            let fraction = Double::from_bits(a.to_bits().into()).frexp(&mut exponent);
            if !result.is_float() {
                return Some(Scalar::new(result, exponent));
            }
            f64::from_bits(fraction.to_bits() as u64)
        }
        ("fma", [a, b, c]) if result == ScalarType::Double => a.mul_add(*b, *c),
        ("fma", [a, b, c]) => sum_rounded_to_odd(a * b, *c),
        ("copysign", _) if operands[1].bits().is_none() => return Some(Scalar::poison(result)),
        ("copysign", [a, _]) => a.copysign(if operands[1].sign_bit() { -1.0 } else { 1.0 }),
        ("minimum" | "maximum", [a, b]) if a.is_nan() || b.is_nan() => f64::NAN,
        // `minnum` and `maxnum` may ignore a signalling NaN as they do a quiet one, and a GPU does.
        ("minnum" | "maxnum" | "minimumnum" | "maximumnum", [a, b]) if a.is_nan() || b.is_nan() => {
            if a.is_nan() {
                *b
            } else {
                *a
            }
        }
        ("minnum" | "minimum" | "minimumnum", [a, b]) => std::cmp::min_by(*a, *b, f64::total_cmp),
        ("maxnum" | "maximum" | "maximumnum", [a, b]) => std::cmp::max_by(*a, *b, f64::total_cmp),
        ("is.fpclass", _) => return Some(is_in_classes(&operands[0], operands[1].unsigned().to_u32()?)),
        (_, [a, b]) => return compare(name.strip_prefix("fcmp ")?, *a, *b).map(Scalar::from),
        _ => return None,
    };
    Some(Scalar::rounded(result, value))
}

fn scale(value: f64, exponent: i32) -> f64 {
    f64::from_bits(Double::from_bits(value.to_bits().into()).scalbn(exponent.clamp(-4000, 4000)).to_bits() as u64)
}

/// Adds, and makes the last bit odd if the sum is inexact, so that it rounds to a narrower format as the exact sum would.
fn sum_rounded_to_odd(a: f64, b: f64) -> f64 {
    let sum = a + b;
    let part_of_b = sum - a;
    let error = (a - (sum - part_of_b)) + (b - part_of_b);
    match sum.is_finite() && sum.to_bits() & 1 == 0 {
        true if error > 0.0 => sum.next_up(),
        true if error < 0.0 => sum.next_down(),
        _ => sum,
    }
}

fn compare(predicate: &str, a: f64, b: f64) -> Option<bool> {
    let unordered = a.is_nan() || b.is_nan();
    let relation = match predicate {
        "false" | "uno" => false,
        "true" => return Some(true),
        "ord" => true,
        "oeq" | "ueq" => a == b,
        "one" | "une" => a != b,
        "olt" | "ult" => a < b,
        "ole" | "ule" => a <= b,
        "ogt" | "ugt" => a > b,
        "oge" | "uge" => a >= b,
        _ => return None,
    };
    Some(if unordered { predicate.starts_with('u') } else { relation })
}

/// The mask's bits are the signalling NaNs, the quiet NaNs, and then eight classes from minus to plus infinity.
fn is_in_classes(value: &Scalar, mask: u32) -> Scalar {
    let Some(bits) = value.bits().and_then(ToPrimitive::to_u64) else {
        return if mask & 1 == mask >> 1 & 1 { (mask & 1 == 1).into() } else { Scalar::poison(ScalarType::Int(1)) };
    };
    let fraction_bits = value.ty.fraction_bits();
    let magnitude = bits & !(1 << (value.ty.bits() - 1));
    let steps_from_zero = [magnitude > 0, magnitude >> fraction_bits > 0, value.real().is_infinite()];
    let steps_from_zero = steps_from_zero.into_iter().map(u64::from).sum::<u64>();
    let class = match value.sign_bit() {
        _ if value.real().is_nan() => bits >> (fraction_bits - 1) & 1,
        true => 5 - steps_from_zero,
        false => 6 + steps_from_zero,
    };
    (mask >> class & 1 == 1).into()
}

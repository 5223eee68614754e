//! Conversions between scalar types.

use num_bigint::BigInt;
use num_traits::{FromPrimitive, Signed, ToPrimitive};

use super::integer::{clamp, fits, read};
use super::scalar::{Scalar, ScalarType};

/// Applies a conversion to a value that isn't poison, or gives `None` if the name is not a conversion's.
pub fn evaluate(name: &str, value: &Scalar, result: ScalarType) -> Option<Scalar> {
    let integer = match name {
        // With a float operand, `trunc` is the intrinsic that rounds.
        "trunc" if value.ty.is_float() => return None,
        "trunc" | "zext" | "bitcast" => value.bits().cloned(),
        "sext" => Some(value.signed()),
        "fptrunc" | "fpext" => return Some(Scalar::rounded(result, value.real())),
        "uitofp" | "sitofp" => return Some(to_float(read(value, name == "sitofp"), result)),
        "fptoui" | "fptosi" => BigInt::from_f64(value.real()).filter(|whole| fits(whole, result, name == "fptosi")),
        "lround" | "llround" => BigInt::from_f64(value.real().round()).filter(|whole| fits(whole, result, true)),
        "lrint" | "llrint" => {
            BigInt::from_f64(value.real().round_ties_even()).filter(|whole| fits(whole, result, true))
        }
        "fptoui.sat" | "fptosi.sat" => {
            let whole = BigInt::from_f64(value.real().clamp(f64::MIN, f64::MAX)).unwrap_or_default();
            Some(clamp(whole, result, name == "fptosi.sat"))
        }
        _ => return None,
    };
    Some(integer.map_or(Scalar::poison(result), |bits| Scalar::new(result, bits)))
}

/// Keeps a few more bits than the format does, the last of them sticky, so that only one rounding counts.
fn to_float(value: BigInt, result: ScalarType) -> Scalar {
    let magnitude = value.abs();
    let dropped = magnitude.bits().saturating_sub(u64::from(result.fraction_bits()) + 4);
    let sticky = magnitude.trailing_zeros().is_some_and(|zeros| zeros < dropped);
    let kept = (magnitude >> dropped).to_u64().expect("at most 56 bits are kept") | u64::from(sticky);
    let real = kept as f64 * 2f64.powi(dropped as i32);
    Scalar::rounded(result, if value.is_negative() { -real } else { real })
}

//! The promises that an instruction's flags make about its operands.

use num_traits::Zero;

use super::integer::{fits, read, unbounded};
use super::scalar::Scalar;

/// Whether a flag such as `nsw` is true of the operation `name` that gave `result`. If not, the flag makes it poison.
pub fn flag_holds(flag: &str, name: &str, operands: &[Scalar], result: &Scalar) -> bool {
    if result.is_poison() || operands.iter().any(Scalar::is_poison) {
        return true;
    }
    let signed = flag == "nsw";
    let mut floats = operands.iter().chain([result]).filter(|value| value.ty.is_float()).map(Scalar::real);
    match (flag, name, operands) {
        ("nuw" | "nsw", "trunc", [a]) => fits(&read(a, signed), result.ty, signed),
        ("nuw" | "nsw", _, [a, b]) => unbounded(name, a, b, signed).is_some_and(|exact| fits(&exact, a.ty, signed)),
        ("exact", "udiv" | "sdiv", [a, b]) => (read(a, name == "sdiv") % read(b, name == "sdiv")).is_zero(),
        ("exact", _, [a, b]) => a.unsigned().trailing_zeros().is_none_or(|zeros| b.unsigned() <= zeros.into()),
        ("disjoint", _, [a, b]) => (a.unsigned() & b.unsigned()).is_zero(),
        ("samesign", _, [a, b]) => a.sign_bit() == b.sign_bit(),
        ("nneg", _, [a]) => !a.sign_bit(),
        ("nnan", ..) => !floats.any(f64::is_nan),
        ("ninf", ..) => !floats.any(f64::is_infinite),
        _ => false,
    }
}

//! What LLVM's scalar operations mean, written from the language reference. It shares nothing with the compiler.
//!
//! ```
//! use ptxc_tests::reference::{Scalar, ScalarType, evaluate};
//!
//! let i8 = ScalarType::Int(8);
//! let sum = evaluate("llvm.sadd.sat", &[Scalar::new(i8, 100), Scalar::new(i8, 100)], i8);
//! assert_eq!(sum, Some(Scalar::new(i8, 127)));
//! ```

mod convert;
mod edges;
mod flags;
mod float;
mod integer;
mod scalar;

pub use edges::edge_values;
pub use flags::flag_holds;
pub use integer::with_overflow;
pub use scalar::{Content, Scalar, ScalarType};

/// Applies an operation, or gives `None` if it has no such name.
///
/// The name is an instruction's (`add`, `icmp slt`, `fptoui`) or an intrinsic's without its type suffix (`llvm.fshl`,
/// or just `fshl`). An intrinsic's constant arguments are operands too. Division by zero gives poison.
pub fn evaluate(name: &str, operands: &[Scalar], result: ScalarType) -> Option<Scalar> {
    let name = name.strip_prefix("llvm.").unwrap_or(name);
    match (name, operands) {
        ("select", [condition, yes, no]) if !condition.is_poison() => {
            Some(if condition.is_true() { yes } else { no }.clone())
        }
        _ if operands.iter().any(Scalar::is_poison) => Some(Scalar::poison(result)),
        ("freeze", [value]) => Some(value.clone()),
        (_, [first, ..]) => convert::evaluate(name, first, result).or_else(|| match first.ty {
            ScalarType::Int(_) => integer::evaluate(name, operands, result),
            _ => float::evaluate(name, operands, result),
        }),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::ScalarType::{BFloat, Double, Float, Half, Int};
    use super::*;

    fn result(name: &str, ty: ScalarType, operands: &[i128], result: ScalarType) -> Scalar {
        let operands: Vec<_> = operands.iter().map(|&bits| Scalar::new(ty, bits)).collect();
        evaluate(name, &operands, result).unwrap()
    }

    #[test]
    fn results_match_known_values() {
        #[rustfmt::skip]
        let cases: &[(&str, ScalarType, &[i128], ScalarType, i128)] = &[
            ("srem",            Int(5),   &[-7, 3],                    Int(5),   -1),
            ("ashr",            Int(100), &[-8, 99],                   Int(100), -1),
            ("llvm.fshl",       Int(8),   &[0x0f, 0x0f, 11],           Int(8),   0x78),
            ("llvm.fshr",       Int(8),   &[0xff, 0, 15],              Int(8),   0xfe),
            ("llvm.ushl.sat",   Int(4),   &[3, 3],                     Int(4),   15),
            ("llvm.bswap",      Int(48),  &[0x0102_0304_0506],         Int(48),  0x0605_0403_0201),
            ("llvm.scmp",       Int(8),   &[-1, 1],                    Int(2),   -1),
            ("llvm.fptosi.sat", Half,     &[0xfc00],                   Int(7),   -64),
            ("llvm.minimum",    Float,    &[0, 0x8000_0000],           Float,    0x8000_0000),
            ("frem",            Double,   &[0x7fe << 52, 0x4008 << 48], Double,  0x400 << 52),
            // Each of these is just above a tie, which rounding twice would lose.
            ("uitofp",          Int(128), &[(1 << 100) + (1 << 76) + 1], Float,  0x7180_0001),
            ("llvm.fma",        BFloat,   &[0x3f88, 0x3f88, 1],        BFloat,   0x3f91),
        ];
        for &(name, ty, operands, result_type, expected) in cases {
            assert_eq!(result(name, ty, operands, result_type), Scalar::new(result_type, expected), "{name}");
        }
    }

    #[test]
    fn undefined_results_are_poison() {
        assert!(result("shl", Int(8), &[1, 8], Int(8)).is_poison());
        assert!(result("sdiv", Int(8), &[-128, -1], Int(8)).is_poison());
        assert!(result("fptoui", Half, &[0xbc00], Int(32)).is_poison());
    }
}

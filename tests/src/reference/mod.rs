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

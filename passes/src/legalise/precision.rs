//! Turns the options on float precision into flags, which are all that the patterns look at.

use ptxc_ir::{Flags, Node, Op, Type};

use crate::settings::{Contraction, Division, Precision};

/// Applies the options to a piece of float arithmetic.
pub fn apply(precision: Precision, node: &mut Node) {
    match precision.contraction {
        Contraction::Off => node.flags -= Flags::CONTRACT,
        Contraction::Always => node.flags |= Flags::CONTRACT,
        Contraction::Flagged => {}
    }
    node.flags |= match node.op {
        // The 16-bit types have no other logarithm than that of `float`.
        Op::Log2 if precision.approximate_log2 && node.ty.element_bits() <= 32 => Flags::AFN,
        _ if node.ty.element() != Type::F32 => return,
        Op::Fdiv if precision.division == Division::Approximate => Flags::AFN,
        Op::Fdiv if precision.division == Division::Full => Flags::TWO_ULP,
        Op::Sqrt if precision.approximate_sqrt => Flags::AFN,
        _ => return,
    };
}

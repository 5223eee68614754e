//! How much a function may grow when its values are taken apart.

use ptxc_ir::{Error, Function, Position};

/// The [`Function::value_count`] at which a pass gives up, so that a few lines on huge types can't exhaust memory.
pub fn value_limit(function: &Function) -> usize {
    (1 << 22) + 32 * function.value_count()
}

/// The error for a function that has reached its [`value_limit`] at an instruction on the type `ty`.
pub fn too_large(position: Position, ty: impl std::fmt::Display) -> Error {
    Error::new(position, format!("splitting values of type `{ty}` into registers makes the function too large"))
        .with_help("keep large values in memory, and work on them in loops")
}

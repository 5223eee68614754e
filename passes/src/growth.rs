//! How much work a pass may spend on taking the values of one function apart.

use std::cell::Cell;

use ptxc_ir::{Error, Function, Position};

/// A number of steps, each an instruction or a member. It keeps a few lines on huge types from exhausting the machine.
pub struct Budget(Cell<u64>);

impl Budget {
    pub fn new(function: &Function) -> Budget {
        Budget(Cell::new((1 << 23) + 256 * function.value_count() as u64))
    }

    /// Takes `steps` from the budget, and tells whether it had them.
    pub fn spend(&self, steps: u64) -> bool {
        self.0.set(self.0.get().saturating_sub(steps));
        self.0.get() > 0
    }
}

/// The error for a function whose [`Budget`] has run out at an instruction on the type `ty`.
pub fn too_large(position: Position, ty: impl std::fmt::Display) -> Error {
    Error::new(position, format!("splitting values of type `{ty}` into registers makes the function too large"))
        .with_help("keep large values in memory, and work on them in loops")
}

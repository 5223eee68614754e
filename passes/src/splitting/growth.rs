//! How much work may go into taking values apart. These limits keep a few lines on huge types from exhausting the machine.

use std::cell::Cell;
use std::sync::atomic::{AtomicUsize, Ordering};

use ptxc_ir::{Error, Function, Position, Result};

/// How many times its own size a function may always become.
const MAX_FACTOR: usize = 256;
/// What one pass may spend on a function beyond that, and how many values all of a module's may gain beyond it.
const FREE_STEPS: usize = 1 << 21;
const FREE_VALUES: usize = 1 << 20;

const HELP: &str = "keep large values in memory, and work on them in loops";

/// The steps that a pass has left for one function, each an instruction or a member.
pub struct Budget(Cell<u64>);

impl Budget {
    pub fn new(function: &Function) -> Budget {
        Budget(Cell::new((FREE_STEPS + MAX_FACTOR * function.value_count()) as u64))
    }

    /// Takes `steps` from the budget, and tells whether it had them.
    pub fn spend(&self, steps: u64) -> bool {
        self.0.set(self.0.get().saturating_sub(steps));
        self.0.get() > 0
    }
}

/// How many values the functions of one module have gained beyond their own shares.
#[derive(Debug, Default)]
pub struct Excess(AtomicUsize);

impl Excess {
    /// Notes that a function has gone from one count of values to another. The error names no function, as which one
    /// crosses the limit depends on the threads.
    pub(crate) fn add(&self, before: usize, after: usize) -> Result<()> {
        let excess = after.saturating_sub(MAX_FACTOR * before);
        if excess == 0 || self.0.fetch_add(excess, Ordering::Relaxed) + excess <= FREE_VALUES {
            return Ok(());
        }
        Err(Error::new(Position::UNKNOWN, "splitting values into registers makes the module too large").with_help(HELP))
    }
}

/// The error for a function whose [`Budget`] has run out at an instruction on the type `ty`.
pub fn too_large(position: Position, ty: impl std::fmt::Display) -> Error {
    Error::new(position, format!("splitting values of type `{ty}` into registers makes the function too large"))
        .with_help(HELP)
}

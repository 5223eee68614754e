//! The calling convention.

mod slot;

pub use slot::Slot;

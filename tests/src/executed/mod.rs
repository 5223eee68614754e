//! Tests that compile a kernel, run it on a [`Device`](crate::device::Device) and check what it leaves in memory.

pub mod annotated;
pub mod check;
mod values;

pub use values::FILLER;

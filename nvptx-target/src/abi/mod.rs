//! The calling convention, which is llc's wherever another module or the host can see it.
//!
//! Every parameter and result has a `Slot` in the parameter space. `layout` gives each its size and alignment, and
//! `lower` turns the IR's parameters, calls and returns into loads and stores of slots.

mod layout;
mod lower;
mod received;
mod slot;
mod transfer;
mod variadic;

pub use layout::Abi;
pub(crate) use layout::called_function;
pub(crate) use slot::Slot;

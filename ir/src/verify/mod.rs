//! Checks that IR is well formed, so that no later stage has to.

mod globals;
mod structure;
mod typing;

pub use globals::verify_globals;
pub use structure::verify_function;
pub(crate) use typing::Typing;

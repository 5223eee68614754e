//! Prints the IR as text that LLVM reads back with the same meaning.
//!
//! Values and blocks keep their numbers here, as `%v7` and `b2`. An operation that LLVM lacks becomes equivalent
//! code, whose temporaries are named `%v7.1` and so on, or else a call to a `ptxc.` function.

mod function;
mod initializer;
mod metadata;
mod module;
mod printer;
mod spelling;

pub use module::{print_function, print_module};

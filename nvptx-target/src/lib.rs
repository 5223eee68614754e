//! ptxc's instruction selector and PTX printer.
//!
//! [`abi`] applies the calling convention, and [`Selector`] tells the passes what is legal. [`module`] then prints the
//! module, and has `select` plan and `body` print each function.

pub mod abi;
mod annotations;
mod body;
mod constraints;
pub mod module;
mod names;
mod select;
mod text;

pub use select::Selector;

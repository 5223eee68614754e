//! ptxc's instruction selector and PTX printer.

pub mod abi;
mod annotations;
mod body;
mod constraints;
pub mod module;
mod names;
mod select;
mod text;

pub use select::Selector;

//! ptxc's instruction selector and PTX printer.

pub mod abi;
pub mod body;
pub mod names;
mod select;

pub use select::Selector;

//! ptxc's instruction selector and PTX printer.

pub mod abi;
pub mod names;

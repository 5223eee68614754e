//! Executed tests whose expected results are computed in Rust.

pub mod classic;
mod data;
pub mod images;
pub mod libdevice;
pub mod tiles;

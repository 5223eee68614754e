//! Joins modules, and takes from a library what a module needs.

mod library;
mod merge;
mod translation;

pub use library::Library;
pub use merge::link;

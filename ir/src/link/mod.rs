//! Joins modules, and takes from a library what a module needs.

mod library;
mod merge;

pub use library::Library;
pub use merge::link;

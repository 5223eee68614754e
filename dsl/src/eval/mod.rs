//! The evaluator: it substitutes values for variables, folds operators, and builds records.
//!
//! TableGen binds late. A class or a loop body is checked once, into terms that still hold variables, and each use
//! substitutes into those terms and folds whatever has become known.

mod dags;
mod define;
pub mod evaluator;
pub mod expand;
mod fold;
pub mod lists;
mod queries;
mod records;
mod regex;
mod resolve;
mod strings;
pub mod substitution;

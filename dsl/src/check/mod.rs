//! The checker: it walks each statement once, binds names, checks types, and hands the result to the evaluator.

mod bang;
pub mod checker;
mod classes;
mod references;
mod statements;
mod suffixes;
mod values;

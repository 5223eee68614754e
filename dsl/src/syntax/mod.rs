//! From files to syntax trees: the preprocessor, the grammar and the parser.

pub mod ast;
mod cursor;
mod grammar;
mod nesting;
pub mod parser;
pub mod preprocess;
mod tree;

//! The reader of LLVM IR as text, from LLVM 3's spellings on.
//!
//! A quick skim finds where each top-level entity starts. The globals are then read, and then each body, straight
//! from the bytes. Named types, attribute groups and metadata nodes are read when something needs them.

mod attributes;
mod calls;
mod cursor;
mod function;
mod globals;
mod instructions;
mod literals;
mod metadata;
mod names;
mod operands;
mod operations;
mod outline;
mod parser;
mod reader;
mod types;

pub use reader::TextModule;

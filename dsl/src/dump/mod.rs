//! Writes out all records in llvm-tblgen's two formats.

mod json;
mod listing;

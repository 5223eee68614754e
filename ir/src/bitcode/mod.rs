//! The reader of LLVM bitcode, from LLVM 3.8, which libdevice still uses, on.
//!
//! Opening a module reads its types, attributes and globals, and notes where each body starts. Constants and
//! metadata stay as records until something uses them.

mod attributes;
mod codes;
mod constants;
mod decoder;
mod fields;
mod function;
mod globals;
mod instructions;
mod metadata;
mod outline;
mod reader;
mod stream;
mod types;

pub use outline::is_bitcode;
pub use reader::BitcodeModule;

//! The way in: reads a module from text or bitcode.

use crate::error::Result;
use crate::import::ReadOptions;
use crate::module::Module;
use crate::text::TextModule;

/// Reads LLVM IR, as text or as bitcode. The result is not verified yet.
pub fn read(bytes: &[u8], options: &ReadOptions) -> Result<Module> {
    TextModule::read(bytes, options)
}

//! The way in: reads a module from text or bitcode, which its first bytes tell apart.

use crate::bitcode::{BitcodeModule, is_bitcode};
use crate::error::Result;
use crate::import::{LazyModule, ReadOptions};
use crate::module::Module;
use crate::text::TextModule;

/// Reads LLVM IR, as text or as bitcode. The result is not verified yet.
pub fn read(bytes: &[u8], options: &ReadOptions) -> Result<Module> {
    if is_bitcode(bytes) {
        BitcodeModule::open(bytes, options)?.into_module()
    } else {
        TextModule::read(bytes, options)
    }
}

/// Reads all but the bodies of a module.
pub fn open<'a>(bytes: &'a [u8], options: &ReadOptions) -> Result<Box<dyn LazyModule + Send + 'a>> {
    Ok(if is_bitcode(bytes) {
        Box::new(BitcodeModule::open(bytes, options)?)
    } else {
        Box::new(TextModule::open(bytes, options)?)
    })
}

//! The way in: reads a module from text or bitcode, which its first bytes tell apart.

use crate::bitcode::{BitcodeModule, is_bitcode};
use crate::error::Result;
use crate::import::{LazyModule, ReadOptions, with_bodies};
use crate::module::Module;
use crate::text::TextModule;

/// Reads LLVM IR, as text or as bitcode. The result is not verified yet.
pub fn read(bytes: &[u8], options: &ReadOptions) -> Result<Module> {
    if is_bitcode(bytes) {
        with_bodies(BitcodeModule::open(bytes, options)?, options.threads)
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

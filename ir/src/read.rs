//! The way in: reads a module from text or bitcode.

use crate::{Error, Module, PointerWidths, Position, Result};

/// What a reader must know besides the bytes.
#[derive(Clone, Copy)]
pub struct ReadOptions<'a> {
    /// Is added to byte offsets to make [`Position`]s.
    pub first_offset: usize,
    /// Gives the pointer widths for the module's triple. As in llc, the module's `datalayout` is ignored.
    pub pointers_for: &'a dyn Fn(Option<&str>) -> Result<PointerWidths>,
}

/// 64-bit pointers, whatever the triple.
impl Default for ReadOptions<'_> {
    fn default() -> Self {
        ReadOptions { first_offset: 0, pointers_for: &|_| Ok(PointerWidths::default()) }
    }
}

/// Reads LLVM IR, as text or as bitcode. The result is not verified yet.
pub fn read(_bytes: &[u8], _options: &ReadOptions) -> Result<Module> {
    Err(Error::new(Position::UNKNOWN, "the reader is not written yet"))
}

//! What the caller of a reader decides.

use crate::error::Result;
use crate::types::PointerWidths;

/// What a reader must know besides the bytes.
#[derive(Clone, Copy)]
pub struct ReadOptions<'a> {
    /// Is added to byte offsets to make [`Position`](crate::Position)s.
    pub first_offset: usize,
    /// Gives the pointer widths for the module's triple. As in llc, the module's `datalayout` is ignored.
    pub pointers_for: &'a dyn Fn(Option<&str>) -> Result<PointerWidths>,
    /// The most threads to read on. It is asked only about a large module, and the answer does not change the result.
    pub threads: &'a dyn Fn() -> usize,
}

/// 64-bit pointers, whatever the triple, and one thread.
impl Default for ReadOptions<'_> {
    fn default() -> Self {
        ReadOptions { first_offset: 0, pointers_for: &|_| Ok(PointerWidths::default()), threads: &|| 1 }
    }
}

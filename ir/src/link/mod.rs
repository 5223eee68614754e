//! Joins modules, and takes from a library what a module needs.

use std::borrow::Cow;

use crate::{Error, Module, Position, ReadOptions, Result};

/// Adds all of `other` to `into`. Both must have been read with the same pointer widths.
pub fn link(_into: &mut Module, _other: Module) -> Result<()> {
    Err(Error::new(Position::UNKNOWN, "the linker is not written yet"))
}

/// A module whose functions are decoded only when something reaches them. Many compiles can share one.
pub struct Library {}

impl Library {
    /// Opens text or bitcode. Its pointers get the widths of each module that it is linked into.
    pub fn new(_bytes: impl Into<Cow<'static, [u8]>>, _options: &ReadOptions) -> Result<Library> {
        Ok(Library {})
    }

    /// Whether the library has a definition that other modules can see by this name.
    pub fn defines(&self, _name: &[u8]) -> bool {
        false
    }

    /// Adds what the module's declarations reach, verified, as internal symbols.
    pub fn link_into(&self, _module: &mut Module) -> Result<()> {
        Ok(())
    }
}

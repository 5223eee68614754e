//! Prints line tables.

use ptxc_ir::Value;

use super::writer::Body;

impl Body<'_> {
    /// Says where in the source program `inst` came from.
    pub fn write_location(&mut self, _inst: Value) {}
}

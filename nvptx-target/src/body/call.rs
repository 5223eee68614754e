//! Prints calls.

use ptxc_ir::{Result, Value};

use super::writer::Body;

impl Body<'_> {
    /// Prints a `CallStart`, a `Call` or a `CallEnd`.
    pub fn write_call_part(&mut self, inst: Value) -> Result<()> {
        Err(self.error(inst, "calls are not supported".into()))
    }
}

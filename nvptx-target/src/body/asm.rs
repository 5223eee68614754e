//! Prints inline assembly.

use ptxc_ir::{Result, Value};

use super::writer::Body;

impl Body<'_> {
    pub fn write_asm(&mut self, inst: Value) -> Result<()> {
        Err(self.error(inst, "inline assembly is not supported".into()))
    }
}

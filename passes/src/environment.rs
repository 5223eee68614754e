//! What a pass over one function may look at.

use ptxc_ir::{Context, Function, FunctionFlags};

use crate::machine::Machine;
use crate::settings::Settings;

#[derive(Clone, Copy)]
pub(crate) struct Environment<'a> {
    pub context: &'a Context,
    pub settings: &'a Settings,
    pub machine: &'a dyn Machine,
}

impl Environment<'_> {
    /// False at `-O0`, and for a function that is marked `optnone`.
    pub fn optimises(&self, function: &Function) -> bool {
        self.settings.optimise && !self.context.attributes_of(function).flags.contains(FunctionFlags::OPT_NONE)
    }

    /// Whether the function's single-precision subnormals are flushed to zero.
    pub fn flushes_f32(&self, function: &Function) -> bool {
        self.settings.precision.flush_f32
            || self.context.attributes_of(function).flags.contains(FunctionFlags::FLUSH_F32)
    }
}

//! The passes, in order.

use ptxc_ir::{Context, Function, Module, Result};

use crate::machine::Machine;
use crate::settings::Settings;

/// Runs the passes that need the whole module.
pub fn prepare(_module: &mut Module, _settings: &Settings, _machine: &dyn Machine) -> Result<()> {
    Ok(())
}

/// Takes one function of a prepared module to legal IR. Functions are independent here, so threads may share them out.
pub fn finish(function: &mut Function, context: &Context, _settings: &Settings, machine: &dyn Machine) -> Result<()> {
    machine.lower_calls(function, context)
}

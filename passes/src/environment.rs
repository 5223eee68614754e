//! What a pass over one function may look at.

use ptxc_ir::Context;

use crate::machine::Machine;
use crate::settings::Settings;

#[derive(Clone, Copy)]
pub(crate) struct Environment<'a> {
    pub context: &'a Context,
    pub settings: &'a Settings,
    pub machine: &'a dyn Machine,
}

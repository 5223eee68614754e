//! Makes the control-flow graph smaller. The simplifier has already folded the branches on constants.

mod flatten;
mod straighten;
mod thread;

use ptxc_ir::{Function, Predecessors};

use crate::environment::Environment;
use crate::simplify::simplify;

use straighten::straighten;

/// Each round takes one level off a nest of small conditionals.
const MAX_ROUNDS: usize = 5;

pub(crate) fn simplify_control_flow(function: &mut Function, env: Environment) {
    for _ in 0..MAX_ROUNDS {
        if function.layout.len() == 1 {
            return;
        }
        straighten(function);
        let predecessors = Predecessors::new(function);
        if !thread::thread_jumps(function, &predecessors) && !flatten::flatten(function, &predecessors) {
            return;
        }
        straighten(function);
        simplify(function, env);
    }
    straighten(function);
}

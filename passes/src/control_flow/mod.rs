//! Makes the control-flow graph smaller. Folding the branches on constants is the simplifier's job.

mod dead_ends;
pub mod duplicate;
mod flatten;
mod straighten;
mod thread;

use ptxc_ir::{Function, Predecessors};

use crate::environment::Environment;
use crate::simplify::simplify;

pub(crate) use dead_ends::merge_dead_ends;
use straighten::straighten;

/// Each round takes one level off a nest of small conditionals.
const MAX_ROUNDS: usize = 4;

/// Reshapes and simplifies in turn, while the one makes work for the other.
pub(crate) fn simplify_control_flow(function: &mut Function, env: Environment) {
    for _ in 0..MAX_ROUNDS {
        if !reshape(function) {
            return;
        }
        simplify(function, env);
    }
    straighten(function);
}

/// Returns whether that has left work for the simplifier.
pub(crate) fn reshape(function: &mut Function) -> bool {
    for round in 0..MAX_ROUNDS {
        straighten(function);
        if function.layout.len() == 1 {
            return round > 0;
        }
        let predecessors = Predecessors::new(function);
        if thread::thread_jumps(function, &predecessors) {
            break;
        }
        if !flatten::flatten(function, &predecessors) {
            return round > 0;
        }
    }
    straighten(function);
    true
}

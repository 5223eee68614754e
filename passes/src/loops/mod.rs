//! The changes to loops that ptxas cannot make for us.

mod exits;
mod find;
mod rotate;
mod trips;
mod unroll;

use ptxc_ir::Function;

use crate::control_flow::simplify_control_flow;
use crate::environment::Environment;
use crate::promote_again::promote_again;
use crate::simplify::simplify;

pub(crate) use exits::advance_loop_tests;

/// Each round unrolls one level of a nest.
const MAX_ROUNDS: usize = 4;

/// Unrolls the loops with a constant count that are short, or that keep arrays on the stack.
pub(crate) fn unroll_loops(function: &mut Function, env: Environment) {
    for _ in 0..MAX_ROUNDS {
        if function.layout.len() == 1 || !unroll::unroll(function) {
            return;
        }
        simplify(function, env);
        simplify_control_flow(function, env);
        promote_again(function, env);
    }
}

/// Moves the test of each loop from its top to its bottom.
pub(crate) fn rotate_loops(function: &mut Function, env: Environment) {
    if function.layout.len() > 1 && rotate::rotate(function) {
        simplify(function, env);
        simplify_control_flow(function, env);
    }
}

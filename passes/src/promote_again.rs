//! Gives stack objects a second chance: simplifying a function may make the offsets into them constant.

use ptxc_ir::Function;

use crate::control_flow::simplify_control_flow;
use crate::environment::Environment;
use crate::simplify::simplify;
use crate::stack;

const MAX_ROUNDS: usize = 3;

pub(crate) fn promote_again(function: &mut Function, env: Environment) {
    for _ in 0..MAX_ROUNDS {
        if !stack::free_objects(function, env) {
            return;
        }
        simplify(function, env);
        simplify_control_flow(function, env);
    }
}

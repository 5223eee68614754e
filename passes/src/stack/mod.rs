//! Moves stack objects into registers, as local memory is slow.

mod copies;
mod frontiers;
mod phis;
mod pieces;
mod promote;
mod split;

use ptxc_ir::{Access, Block, Context, Function, Op, Parameter};

use crate::environment::Environment;
use crate::simplify::simplify;

pub(crate) use promote::promote;

/// How often freeing some objects may free others: those whose addresses they held.
const MAX_ROUNDS: usize = 8;

pub(crate) fn has_objects(function: &Function) -> bool {
    function.instructions(Block::ENTRY).iter().any(|&inst| function.op(inst) == Op::Alloca)
}

/// The alignments with which a `byval` parameter is copied to the stack.
pub(crate) fn by_value_copy(parameter: &Parameter, context: &Context) -> Access {
    let natural = parameter.by_value.map(|ty| context.types.align(ty)).unwrap_or_default();
    let source_align = parameter.align.unwrap_or(natural);
    Access { source_align, ..Access::aligned(source_align.max(natural)) }
}

/// Promotes every stack object that can be, whole or in pieces. Returns whether any was.
pub(crate) fn free_objects(function: &mut Function, env: Environment) -> bool {
    for round in 0..MAX_ROUNDS {
        let promoted = promote(function);
        let bypassed = has_objects(function) && copies::read_through_copies(function, env.context);
        let split = has_objects(function) && split::split(function) && promote(function);
        if !promoted && !bypassed && !split {
            return round > 0;
        }
        if !has_objects(function) {
            break;
        }
        simplify(function, env);
    }
    true
}

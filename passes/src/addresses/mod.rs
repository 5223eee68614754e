//! The arithmetic of addresses, and the width of the accesses through them.

mod alignment;
mod narrow;
mod neighbours;
mod objects;
mod polynomial;
mod reading;
mod share;
mod split;
mod strides;
mod vectorise;

use ptxc_ir::{Dominators, Function, Op, Predecessors};

pub use objects::{align_accesses, align_variables};
pub use vectorise::vectorise_accesses;

/// Rewrites addresses as few bases as will do, plus constants.
pub fn simplify_addresses(function: &mut Function) {
    let is_indexed =
        |inst| function.matches(inst, Op::PtrAdd).is_some_and(|[_, bytes]| function.op(bytes) != Op::Const);
    if !function.all_instructions().any(is_indexed) {
        return;
    }
    let dominators = Dominators::new(function, &Predecessors::new(function));
    if narrow::narrow_addresses(function) | strides::step_from_earlier_accesses(function, &dominators) {
        function.remove_dead_code();
    }
    if share::share_bases(function, &dominators) {
        function.remove_dead_code();
    }
}

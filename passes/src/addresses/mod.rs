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

use ptxc_ir::{Dominators, Function, Op, Predecessors, Rewrite};

use narrow::Narrower;
use strides::Families;

pub use objects::{align_accesses, align_variables};
pub use vectorise::vectorise_accesses;

/// Rewrites addresses as few bases as will do, plus constants.
pub fn simplify_addresses(function: &mut Function) {
    let is_indexed =
        |inst| function.matches(inst, Op::PtrAdd).is_some_and(|[_, bytes]| function.op(bytes) != Op::Const);
    let indexed = function.all_instructions().filter(|&inst| is_indexed(inst)).count();
    if indexed == 0 {
        return;
    }
    let dominators = Dominators::new(function, &Predecessors::new(function));
    let (mut narrower, mut families) = (Narrower::new(function), Families::with_room_for(indexed));
    function.rewrite(|builder, inst| {
        if let Some(narrower) = &mut narrower {
            narrower.visit(builder, inst);
        }
        families.visit(builder, &dominators, inst);
        Rewrite::Keep
    });
    if narrower.is_some() || families.has_changed {
        function.remove_dead_code();
    }
    if share::share_bases(function, &dominators, indexed) {
        function.remove_dead_code();
    }
}

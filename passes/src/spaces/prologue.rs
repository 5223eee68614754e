//! Gives a function new values for some of its leaves.

use ptxc_ir::{Block, Builder, EntityRef, Function, Value};

/// Runs `make` for each of `leaves` at the start of the function, and gives its result to the leaf's other users.
pub fn substitute_leaves(
    function: &mut Function,
    leaves: &[Value],
    mut make: impl FnMut(&mut Builder, Value) -> Value,
) {
    if leaves.is_empty() {
        return;
    }
    let mut substitutes: Vec<Value> = (0..function.value_count()).map(Value::new).collect();
    let first = function[function.instructions(Block::ENTRY)[0]];
    function.build_at_entry(|builder| {
        builder.origin.position = first.origin.position;
        for &leaf in leaves {
            substitutes[leaf.index()] = make(builder, leaf);
        }
    });
    function.update_each(|function, inst| {
        // The instructions that `make` added keep the leaves themselves.
        if inst.index() < substitutes.len() {
            function.operands_mut(inst).iter_mut().for_each(|operand| *operand = substitutes[operand.index()]);
        }
    });
}

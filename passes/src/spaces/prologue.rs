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
    let entry = function.instructions(Block::ENTRY).to_vec();
    let mut builder = Builder::new(function, Block::ENTRY);
    builder.origin.position = builder[entry[0]].origin.position;
    for &leaf in leaves {
        substitutes[leaf.index()] = make(&mut builder, leaf);
    }
    entry.iter().for_each(|&inst| builder.place(inst));
    drop(builder);
    function.retain(|function, inst| {
        if inst.index() < substitutes.len() {
            function.operands_mut(inst).iter_mut().for_each(|operand| *operand = substitutes[operand.index()]);
        }
        true
    });
}

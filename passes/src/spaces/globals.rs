//! Moves the variables that are declared in the generic space to global memory, as PTX has no generic variables.

use ptxc_intrinsics::space;
use ptxc_ir::{EntityRef, Module, Op, Result, Value};

use super::prologue::substitute_leaves;

/// Code and initialisers go on seeing generic addresses: the one through a cast, the other by its relocations' types.
pub fn place_generic_globals(module: &mut Module) -> Result<()> {
    let global = module.context.pointers.pointer(space::GLOBAL);
    let mut moved = vec![false; module.context.globals.len()];
    for (symbol, variable) in module.context.globals.iter_mut() {
        if variable.as_variable().is_some() && variable.pointer.space() == Some(space::GENERIC) {
            variable.pointer = global;
            moved[symbol.index()] = true;
        }
    }
    if !moved.contains(&true) {
        return Ok(());
    }
    for function in &mut module.functions {
        let is_moved = |&value: &Value| function.as_symbol(value).is_some_and(|symbol| moved[symbol.index()]);
        let mut leaves: Vec<Value> =
            function.all_instructions().flat_map(|inst| function.operands(inst)).copied().filter(is_moved).collect();
        leaves.sort_unstable();
        leaves.dedup();
        substitute_leaves(function, &leaves, |builder, leaf| {
            let generic = builder[leaf];
            let address = builder.leaf(Op::Symbol, global, generic.data);
            builder.build(Op::Addrspacecast, generic.ty, &[address])
        });
    }
    Ok(())
}

//! Defines the functions that C++ puts in a vtable for a pure or deleted method. ptxas can't take their address.

use ptxc_ir::{Block, Builder, Function, GlobalKind, Linkage, Module, Op, Result, Type};

/// Calling one is an error in the program, so its body is a trap.
pub(crate) fn define_pure_virtuals(Module { context, functions }: &mut Module) -> Result<()> {
    for symbol in context.globals.keys() {
        let global = &context.globals[symbol];
        let is_placeholder = matches!(&*global.name, b"__cxa_pure_virtual" | b"__cxa_deleted_virtual");
        let Some(callable) = global.as_function().filter(|callable| is_placeholder && !callable.is_defined) else {
            continue;
        };
        let parameters = &context.signature(callable.signature).parameters;
        let mut function = Function::new(symbol, parameters.iter().map(|parameter| parameter.ty));
        let mut builder = Builder::new(&mut function, Block::ENTRY);
        builder.build(Op::Trap, Type::VOID, &[]);
        builder.build(Op::Unreachable, Type::VOID, &[]);
        drop(builder);
        functions.push(function);

        let global = &mut context.globals[symbol];
        global.linkage = Linkage::Internal;
        if let GlobalKind::Function(callable) = &mut global.kind {
            callable.is_defined = true;
        }
    }
    Ok(())
}

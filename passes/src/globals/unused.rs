//! Removes the functions and variables that nothing can reach, inside the module or from outside it.

use cranelift_entity::EntityRef;
use ptxc_ir::{Context, Function, Global, GlobalKind, Linkage, Module, Result, Symbol};

use crate::analysis::references::{symbols_in, words_in_assembly};

pub(crate) fn remove_unused_globals(module: &mut Module) -> Result<()> {
    let context = &mut module.context;
    let mut bodies: Vec<Option<&Function>> = vec![None; context.globals.len()];
    for function in &module.functions {
        // Another module emits such a function. Its body was here only to be inlined.
        let global = &mut context.globals[function.symbol];
        match &mut global.kind {
            GlobalKind::Function(callable) if global.linkage == Linkage::AvailableExternally => {
                (callable.is_defined, global.linkage) = (false, Linkage::External);
            }
            _ => bodies[function.symbol.index()] = Some(function),
        }
    }

    let mut is_used = vec![false; context.globals.len()];
    let roots = context.globals.iter().filter(|(_, global)| is_visible(global)).map(|(symbol, _)| symbol);
    mark(roots.collect(), &mut is_used, &bodies, context);
    mark(named_in_assembly(context, &is_used), &mut is_used, &bodies, context);

    for (symbol, global) in context.globals.iter_mut() {
        if !is_used[symbol.index()] {
            global.kind = GlobalKind::Removed;
        }
    }
    context.annotations.retain(|annotation| is_used[annotation.symbol.index()]);
    module.functions.retain(|function| context.globals[function.symbol].is_defined());
    Ok(())
}

/// Whether another module or the host may refer to it.
fn is_visible(global: &Global) -> bool {
    let is_exported = global.linkage != Linkage::Internal;
    match &global.kind {
        GlobalKind::Function(callable) => callable.is_defined && (is_exported || callable.is_kernel),
        GlobalKind::Variable(variable) => is_exported || variable.is_externally_initialized,
        // llc keeps even an internal one.
        GlobalKind::Alias(_) => true,
        GlobalKind::Removed => false,
    }
}

/// Marks the symbols in `work`, and all that they refer to.
fn mark(mut work: Vec<Symbol>, is_used: &mut [bool], bodies: &[Option<&Function>], context: &Context) {
    work.iter().for_each(|symbol| is_used[symbol.index()] = true);
    while let Some(user) = work.pop() {
        let mut reach = |symbol: Symbol| {
            if !std::mem::replace(&mut is_used[symbol.index()], true) {
                work.push(symbol);
            }
        };
        context.globals[user].addresses().for_each(|address| reach(address.symbol));
        bodies[user.index()].into_iter().flat_map(symbols_in).for_each(reach);
    }
}

/// The definitions that are unused so far, but whose names are spelled in inline assembly.
fn named_in_assembly(context: &Context, is_used: &[bool]) -> Vec<Symbol> {
    let mut unused =
        context.globals.iter().filter(|(symbol, global)| !is_used[symbol.index()] && global.is_defined()).peekable();
    if unused.peek().is_none() {
        return Vec::new();
    }
    let words = words_in_assembly(context);
    unused.filter(|(_, global)| words.contains(&*global.name)).map(|(symbol, _)| symbol).collect()
}

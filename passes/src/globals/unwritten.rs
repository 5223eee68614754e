//! Marks as constant the internal variables that are only ever read, so that loads from them fold.
//!
//! libdevice's tables are such variables.

use ptxc_ir::{Context, EntityRef, Function, Global, GlobalKind, Linkage, Module, Op, Result, Symbol, Value};

use crate::analysis::references::words_in_assembly;
use crate::settings::Settings;

pub(crate) fn mark_unwritten_globals(module: &mut Module, settings: &Settings) -> Result<()> {
    let context = &mut module.context;
    let is_private = |global: &Global| {
        global.linkage == Linkage::Internal
            && global.as_variable().is_some_and(|variable| {
                let has_value = variable.initializer.as_ref().is_some_and(|initializer| !initializer.is_undefined);
                has_value && !variable.is_constant && !variable.is_externally_initialized
            })
    };
    if !settings.optimise || !context.globals.values().any(is_private) {
        return Ok(());
    }
    let mut is_unwritten: Vec<bool> = context.globals.values().map(is_private).collect();
    rule_out_named(context, &mut is_unwritten);
    module.functions.iter().for_each(|function| rule_out_written(function, &mut is_unwritten));
    for (global, is_unwritten) in context.globals.values_mut().zip(is_unwritten) {
        if let GlobalKind::Variable(variable) = &mut global.kind {
            variable.is_constant |= is_unwritten;
        }
    }
    Ok(())
}

/// Rules out the variables that an initialiser, an alias, an annotation or inline assembly names.
fn rule_out_named(context: &Context, is_unwritten: &mut [bool]) {
    let words = words_in_assembly(context);
    let mut rule_out = |symbol: Symbol| is_unwritten[symbol.index()] = false;
    context.annotations.iter().for_each(|annotation| rule_out(annotation.symbol));
    for (symbol, global) in context.globals.iter() {
        global.addresses().for_each(|address| rule_out(address.symbol));
        if words.contains(&*global.name) {
            rule_out(symbol);
        }
    }
}

/// Rules out the variables whose address goes anywhere in `function` but to a load.
fn rule_out_written(function: &Function, is_unwritten: &mut [bool]) {
    if !function.nodes().any(|(value, _)| function.as_symbol(value).is_some_and(|symbol| is_unwritten[symbol.index()]))
    {
        return;
    }
    let is_derived = |inst: Value| matches!(function.op(inst), Op::PtrAdd | Op::Addrspacecast);
    let mut roots: Vec<Option<Symbol>> = function.nodes().map(|(value, _)| function.as_symbol(value)).collect();
    for inst in function.all_instructions().filter(|&inst| is_derived(inst)) {
        roots[inst.index()] = roots[function.operand(inst, 0).index()];
    }
    for inst in function.all_instructions().filter(|&inst| !is_derived(inst)) {
        for (index, operand) in function.operands(inst).iter().enumerate() {
            let only_reads = || {
                matches!((function.op(inst), index), (Op::Load, 0) | (Op::Memcpy, 1))
                    && function[inst].is_plain_access()
            };
            if let Some(symbol) = roots[operand.index()].filter(|_| !only_reads()) {
                is_unwritten[symbol.index()] = false;
            }
        }
    }
}

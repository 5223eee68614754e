//! Marks as constant the tables that only this module can reach and that it only reads, such as those of libdevice.

use ptxc_ir::{Context, EntityRef, Global, GlobalKind, Linkage, Module, Op, Result, Value};

use crate::provenance::{Provenance, Sources, source};
use crate::settings::Settings;
use crate::unused_globals::named_in_assembly;

pub(crate) fn find_constant_variables(module: &mut Module, settings: &Settings) -> Result<()> {
    if !settings.optimise || !module.context.globals.values().any(is_private_table) {
        return Ok(());
    }
    let bits = number_tables(&module.context);
    let mut changeable = 0;
    for function in &module.functions {
        let root = |value: Value| function.as_symbol(value).and_then(|symbol| bits[symbol.index()]);
        if function.nodes().any(|(value, node)| node.op == Op::Symbol && root(value).is_some()) {
            let usage = Provenance::trace(function, root).usage(function, &module.context);
            changeable |= usage.written | usage.escaped | usage.inspected;
        }
    }
    for (global, bit) in module.context.globals.values_mut().zip(bits) {
        if let (GlobalKind::Variable(variable), Some(bit)) = (&mut global.kind, bit) {
            variable.is_constant = changeable & bit == 0;
        }
    }
    Ok(())
}

fn is_private_table(global: &Global) -> bool {
    global.linkage == Linkage::Internal
        && global.as_variable().is_some_and(|variable| {
            let has_contents = variable.initializer.as_ref().is_some_and(|data| !data.bytes.is_empty());
            has_contents && !variable.is_constant && !variable.is_externally_initialized
        })
}

/// By symbol, a source for each table that nothing but instructions refers to.
fn number_tables(context: &Context) -> Vec<Option<Sources>> {
    let mut numbers = 0..;
    let mut bits: Vec<_> =
        context.globals.values().map(|global| is_private_table(global).then(|| numbers.next().map(source))?).collect();
    let annotated = context.annotations.iter().map(|annotation| annotation.symbol);
    let in_data = context.globals.values().flat_map(Global::addresses).map(|address| address.symbol);
    let in_text = named_in_assembly(context, &vec![false; bits.len()]);
    annotated.chain(in_data).chain(in_text).for_each(|symbol| bits[symbol.index()] = None);
    bits
}

//! Aliases. PTX's `.alias` only names a device function that is not weak, so every other alias is taken out.

use ptxc_intrinsics::{Target, feature};
use ptxc_ir::{Address, Annotation, Context, Error, Function, GlobalKind, Linkage, Module, Op, Result, Symbol};
use rustc_hash::FxHashMap;

/// The limit on the size of all the copies together.
const MAX_COPIED_VALUES: usize = 1 << 21;

/// Leaves only aliases that PTX can spell, each of which refers straight to its function.
pub(super) fn lower(module: &mut Module, target: Target) -> Result<()> {
    let mut resolved = FxHashMap::default();
    for alias in flatten(&mut module.context)? {
        let globals = &module.context.globals;
        let GlobalKind::Alias(address) = globals[alias].kind else { continue };
        let aliasee = &globals[address.symbol];
        let function = aliasee.as_function().filter(|function| function.is_defined && address.addend == 0);
        let is_strong = matches!(aliasee.linkage, Linkage::External | Linkage::Internal);
        if function.is_some_and(|function| !function.is_kernel) && is_strong && target.allows(feature::ALIASES) {
            continue;
        } else if function.is_none() && globals[alias].linkage != Linkage::Internal {
            let name = String::from_utf8_lossy(&globals[alias].name);
            let message = format!("the alias `{name}` is visible, and PTX can only give a function a second name");
            return Err(Error::new(globals[alias].position, message));
        }
        resolved.insert(alias, address);
    }
    if !resolved.is_empty() {
        redirect(module, &resolved);
        export(module, resolved)?;
    }
    Ok(())
}

/// Points each alias past other aliases, and lists them all.
fn flatten(context: &mut Context) -> Result<Vec<Symbol>> {
    let globals = &mut context.globals;
    let is_alias = |kind: &GlobalKind| matches!(kind, GlobalKind::Alias(_));
    let aliases: Vec<Symbol> = globals.keys().filter(|&symbol| is_alias(&globals[symbol].kind)).collect();
    let mut chain = Vec::new();
    for &alias in &aliases {
        let mut end = alias;
        while let GlobalKind::Alias(address) = globals[end].kind {
            if chain.len() == aliases.len() {
                return Err(Error::new(globals[alias].position, "an alias refers to itself"));
            }
            chain.push(end);
            end = address.symbol;
        }
        let mut addend = 0i64;
        while let Some(link) = chain.pop() {
            if let GlobalKind::Alias(address) = &mut globals[link].kind {
                addend = addend.wrapping_add(address.addend);
                (address.symbol, address.addend) = (end, addend);
            }
        }
    }
    Ok(aliases)
}

/// Makes every use of these aliases a use of what they stand for.
fn redirect(module: &mut Module, resolved: &FxHashMap<Symbol, Address>) {
    for global in module.context.globals.values_mut() {
        let GlobalKind::Variable(variable) = &mut global.kind else { continue };
        for relocation in variable.initializer.iter_mut().flat_map(|initializer| &mut initializer.relocations) {
            if let Some(address) = resolved.get(&relocation.address.symbol) {
                relocation.address.symbol = address.symbol;
                relocation.address.addend = relocation.address.addend.wrapping_add(address.addend);
            }
        }
    }
    for function in &mut module.functions {
        redirect_in(function, &module.context, resolved);
    }
}

fn redirect_in(function: &mut Function, context: &Context, resolved: &FxHashMap<Symbol, Address>) {
    let uses: Vec<_> =
        function.nodes().filter_map(|(leaf, _)| Some((leaf, *resolved.get(&function.as_symbol(leaf)?)?))).collect();
    if uses.is_empty() {
        return;
    }
    function.build_at_entry(|builder| {
        for (leaf, address) in uses {
            let base = builder.address_of(address.symbol, context.globals[address.symbol].pointer);
            let offset = builder.offset(base, address.addend as u64);
            let pointer = builder.convert(Op::Addrspacecast, offset, builder.ty(leaf));
            builder.replace(leaf, pointer);
        }
    });
    function.resolve_all();
}

/// Takes the aliases out. A visible one lends its name to its function if that is internal, and else to a copy.
fn export(module: &mut Module, resolved: FxHashMap<Symbol, Address>) -> Result<()> {
    let Module { context, functions } = module;
    let bodies: FxHashMap<Symbol, usize> = functions.iter().map(|function| function.symbol).zip(0..).collect();
    let mut resolved: Vec<_> = resolved.into_iter().map(|(alias, address)| (alias, address.symbol)).collect();
    resolved.sort_unstable();
    let mut copies: FxHashMap<Symbol, Vec<Symbol>> = FxHashMap::default();
    let mut copied_values = 0;
    for (alias, aliasee) in resolved {
        let Ok([second, first]) = context.globals.get_disjoint_mut([alias, aliasee]) else { continue };
        second.kind = GlobalKind::Removed;
        if second.linkage == Linkage::Internal {
            continue;
        } else if first.linkage == Linkage::Internal {
            std::mem::swap(&mut first.name, &mut second.name);
            first.linkage = second.linkage;
        } else {
            second.kind = first.kind.clone();
            let mut copy = functions[bodies[&aliasee]].clone();
            copied_values += copy.value_count();
            if copied_values > MAX_COPIED_VALUES {
                return Err(Error::new(
                    second.position,
                    "the aliases of kernels and weak functions need too many copies",
                ));
            }
            copy.symbol = alias;
            functions.push(copy);
            copies.entry(aliasee).or_default().push(alias);
        }
    }
    for index in 0..context.annotations.len() {
        for &symbol in copies.get(&context.annotations[index].symbol).into_iter().flatten() {
            context.annotations.push(Annotation { symbol, ..context.annotations[index].clone() });
        }
    }
    Ok(())
}

//! The order of the variables. ptxas wants each declared before an initialiser names it.

use std::hash::BuildHasher;

use ptxc_ir::{Context, EntityRef, Global, Linkage, Relocation, Symbol};
use rustc_hash::FxBuildHasher;

#[derive(Default)]
pub(super) struct VariableOrder {
    /// Those that close a cycle, and so are declared ahead of their definitions.
    pub forward: Vec<Symbol>,
    /// Each comes after those that it refers to, but for the forward ones.
    pub variables: Vec<Symbol>,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Waiting,
    Open,
    Declared,
}

fn is_emitted_variable(global: &Global) -> bool {
    global.as_variable().is_some() && !global.is_note()
}

pub(super) fn relocations(global: &Global) -> &[Relocation] {
    let initializer = global.as_variable().and_then(|variable| variable.initializer.as_ref());
    initializer.map_or(&[], |initializer| &initializer.relocations)
}

impl VariableOrder {
    /// Only a visible variable can be declared ahead, so an internal one that closes a cycle becomes visible, under a
    /// name that is particular to the module.
    pub fn new(context: &mut Context) -> VariableOrder {
        let order = Self::search(context);
        let mut tag = None;
        for &symbol in &order.forward {
            if context.globals[symbol].linkage == Linkage::Internal {
                let names = || context.globals.values().map(|global| &global.name).collect::<Vec<_>>();
                let tag = *tag.get_or_insert_with(|| FxBuildHasher.hash_one((&context.source_name, names())));
                let global = &mut context.globals[symbol];
                global.name = [&global.name, format!("${tag:x}").as_bytes()].concat().into();
                global.linkage = Linkage::External;
            }
        }
        order
    }

    fn search(context: &Context) -> VariableOrder {
        let globals = &context.globals;
        let initial = |global| if is_emitted_variable(global) { State::Waiting } else { State::Declared };
        let mut states: Vec<State> = globals.values().map(initial).collect();
        let mut order = VariableOrder::default();
        let mut path: Vec<(Symbol, std::slice::Iter<Relocation>)> = Vec::new();
        let mut roots = globals.keys();
        loop {
            let next = match path.last_mut() {
                Some((_, references)) => references.next().map(|relocation| relocation.address.symbol),
                None => roots.next(),
            };
            match next.map(|symbol| (symbol, states[symbol.index()])) {
                Some((symbol, State::Waiting)) => {
                    states[symbol.index()] = State::Open;
                    path.push((symbol, relocations(&globals[symbol]).iter()));
                }
                Some((symbol, State::Open)) => {
                    states[symbol.index()] = State::Declared;
                    order.forward.push(symbol);
                }
                Some((_, State::Declared)) => {}
                None => {
                    let Some((symbol, _)) = path.pop() else { return order };
                    states[symbol.index()] = State::Declared;
                    order.variables.push(symbol);
                }
            }
        }
    }
}

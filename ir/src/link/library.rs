//! Libraries, of which a module gets only what it reaches.

use std::borrow::Cow;
use std::sync::Mutex;

use cranelift_entity::SecondaryMap;
use rustc_hash::{FxHashMap, FxHashSet};
use self_cell::self_cell;

use super::merge::merge;
use crate::error::Result;
use crate::global::{Global, GlobalKind, Linkage, Symbol};
use crate::import::{LazyModule, ReadOptions};
use crate::module::Module;
use crate::read::open;
use crate::verify::{verify_function, verify_globals};

/// A module whose functions are decoded only when something reaches them. Many compiles can share one.
pub struct Library {
    source: Source,
    /// The definitions that other modules can see.
    exports: FxHashMap<Box<[u8]>, Symbol>,
    first_offset: usize,
}

self_cell!(
    struct Source {
        owner: Bytes,
        #[not_covariant]
        dependent: Opened,
    }
);

type Bytes = Cow<'static, [u8]>;

/// The globals, as they were read to find the exports. Decoding changes them, so they serve only the first link.
type Opened<'a> = Mutex<Option<Box<dyn LazyModule + Send + 'a>>>;

/// Whether other modules can refer to a global, and it is one thing rather than a list that they add to.
fn is_visible(global: &Global) -> bool {
    !matches!(global.linkage, Linkage::Internal | Linkage::Appending) && !matches!(global.kind, GlobalKind::Removed)
}

impl Library {
    /// Opens text or bitcode. Its pointers get the widths of each module that it is linked into.
    pub fn new(bytes: impl Into<Cow<'static, [u8]>>, options: &ReadOptions) -> Result<Library> {
        let mut exports = FxHashMap::default();
        let source = Source::try_new(bytes.into(), |bytes| {
            let mut module = open(bytes, options)?;
            let globals = &module.importer().context.globals;
            exports.reserve(globals.len());
            let exported = globals.iter().filter(|(_, global)| is_visible(global) && global.is_defined());
            exports.extend(exported.map(|(symbol, global)| (global.name.clone(), symbol)));
            Ok(Mutex::new(Some(module)))
        })?;
        Ok(Library { source, exports, first_offset: options.first_offset })
    }

    /// Whether the library has a definition that other modules can see by this name.
    pub fn defines(&self, name: &[u8]) -> bool {
        self.exports.contains_key(name)
    }

    /// Adds what the module's declarations reach, verified, as internal symbols.
    pub fn link_into(&self, module: &mut Module) -> Result<()> {
        let visible = || module.context.globals.values().filter(|global| is_visible(global));
        let exported = |global: &Global| self.exports.get(&global.name).copied();
        let roots: Vec<Symbol> = visible().filter(|global| !global.is_defined()).filter_map(exported).collect();
        if roots.is_empty() {
            return Ok(());
        }
        let overridden = visible().filter(|global| global.is_defined()).filter_map(exported).collect();
        let part = self.source.with_dependent(|bytes, opened| {
            // Every type depends on the widths of pointers, and reading the globals anew costs less than mapping them.
            let pointers = module.context.pointers;
            let options = ReadOptions {
                first_offset: self.first_offset,
                pointers_for: &|_| Ok(pointers),
                ..ReadOptions::default()
            };
            let unused = opened
                .lock()
                .ok()
                .and_then(|mut opened| opened.take_if(|source| source.importer().context.pointers == pointers));
            extract(&mut *unused.map_or_else(|| open(bytes, &options), Ok)?, roots, &overridden)
        })?;
        merge(module, part, true)
    }
}

/// The part of a library that `work` leads to. What the module defines itself is only declared in it.
fn extract(source: &mut dyn LazyModule, mut work: Vec<Symbol>, overridden: &FxHashSet<Symbol>) -> Result<Module> {
    let (mut is_reached, mut functions) = (SecondaryMap::new(), Vec::new());
    while let Some(symbol) = work.pop() {
        if std::mem::replace(&mut is_reached[symbol], true) {
            continue;
        }
        let global = &mut source.importer().context.globals[symbol];
        if overridden.contains(&symbol) {
            yield_to_module(global);
        }
        work.extend(global.addresses().map(|address| address.symbol));
        if let Some(function) = source.body(symbol)? {
            verify_function(&function, &source.importer().context)?;
            work.extend(function.nodes().filter_map(|(value, _)| function.as_symbol(value)));
            functions.push(function);
        }
    }
    let mut context = std::mem::take(&mut source.importer().context);
    context
        .globals
        .iter_mut()
        .filter(|&(symbol, _)| !is_reached[symbol])
        .for_each(|(_, global)| global.kind = GlobalKind::Removed);
    verify_globals(&context)?;
    functions.sort_by_key(|function| function.symbol);
    Ok(Module { context, functions })
}

/// Makes a definition give way to the module's own.
fn yield_to_module(global: &mut Global) {
    global.linkage = Linkage::External;
    match &mut global.kind {
        GlobalKind::Function(callable) => callable.is_defined = false,
        GlobalKind::Variable(variable) => variable.initializer = None,
        GlobalKind::Alias(_) | GlobalKind::Removed => global.linkage = Linkage::AvailableExternally,
    }
}

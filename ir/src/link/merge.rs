//! Merges one module into another, by the rules of linkage.

use cranelift_entity::SecondaryMap;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::debug::Position;
use crate::error::{Error, Result};
use crate::global::{Global, GlobalKind, Linkage, Relocation, Symbol};
use crate::module::{Annotation, Context, Module};
use crate::translation::Translation;
use crate::types::Aggregate;

/// Adds all of `other` to `into`. Of two module flags with one key, that of `into` stays. After a failure, `into`
/// is unusable.
pub fn link(into: &mut Module, mut other: Module) -> Result<()> {
    let (context, flags) = (&mut into.context, std::mem::take(&mut other.context.flags));
    if context.pointers != other.context.pointers {
        return Err(Error::new(Position::UNKNOWN, "the modules are for targets with pointers of different widths"));
    }
    context.triple = context.triple.take().or(other.context.triple.take());
    let known: FxHashSet<Box<str>> = context.flags.iter().map(|(key, _)| key.clone()).collect();
    context.flags.extend(flags.into_iter().filter(|(key, _)| !known.contains(key)));
    merge(into, other, false)
}

/// What becomes of an incoming global.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Fate {
    /// It is new, or takes the place of a weaker one.
    Wins,
    Yields,
    Appends,
}

/// Adds the globals of `other` to `into`. If `internalize`, the definitions that it brings become internal.
pub fn merge(into: &mut Module, other: Module, internalize: bool) -> Result<()> {
    let (from, context) = (&other.context, &mut into.context);
    let (mut translation, mut names) = (Translation::new(from, context), Names::new(context));
    let mut fates = Vec::new();
    for (symbol, global) in from.globals.iter().filter(|&(symbol, _)| from.is_live(symbol)) {
        let (place, fate) = match names.claim(context, global) {
            Claim::Taken(place) => (place, contest(context, place, from, global)?),
            Claim::Free(name) => {
                let reserved = Global { name, kind: GlobalKind::Removed, ..*global };
                (context.globals.push(reserved), Fate::Wins)
            }
        };
        translation.symbols[symbol] = place.into();
        fates.push((symbol, place, fate));
    }

    let (mut is_replaced, mut has_yielded) = (SecondaryMap::new(), SecondaryMap::new());
    for (symbol, place, fate) in fates {
        let global = &from.globals[symbol];
        let kind = translation.global(global.kind.clone(), context);
        let is_kernel = [global, &context.globals[place]]
            .iter()
            .any(|global| global.as_function().is_some_and(|callable| callable.is_kernel));
        match fate {
            Fate::Wins => {
                let linkage = if internalize && global.is_defined() { Linkage::Internal } else { global.linkage };
                let old = &mut context.globals[place];
                is_replaced[place] = old.is_defined();
                (old.kind, old.linkage, old.position) = (kind, linkage, global.position);
            }
            Fate::Yields => has_yielded[symbol] = global.is_defined(),
            Fate::Appends => append(context, place, kind)?,
        }
        if let GlobalKind::Function(callable) = &mut context.globals[place].kind {
            callable.is_kernel = is_kernel;
        }
    }

    into.functions.retain(|function| !is_replaced[function.symbol]);
    for mut function in other.functions.into_iter().filter(|function| !has_yielded[function.symbol]) {
        translation.body(&mut function, context);
        into.functions.push(function);
    }
    context.annotations.retain(|annotation| !is_replaced[annotation.symbol]);
    context.annotations.extend(
        from.annotations.iter().filter(|annotation| !has_yielded[annotation.symbol]).filter_map(|annotation| {
            Some(Annotation { symbol: translation.symbols[annotation.symbol].expand()?, ..annotation.clone() })
        }),
    );
    context.module_asm.extend_from_slice(&from.module_asm);
    Ok(())
}

enum Claim {
    /// By a global that is the same thing.
    Taken(Symbol),
    /// The name for the next global.
    Free(Box<[u8]>),
}

/// The names of the live globals of the module that grows.
struct Names {
    symbols: FxHashMap<Box<[u8]>, Symbol>,
    /// The last number that made a name unique.
    suffix: u64,
}

impl Names {
    fn new(context: &Context) -> Names {
        let live = context.globals.iter().filter(|&(symbol, _)| context.is_live(symbol));
        Names { symbols: live.map(|(symbol, global)| (global.name.clone(), symbol)).collect(), suffix: 0 }
    }

    /// Finds the place of an incoming global. If it and another are not the same thing, the internal one is renamed.
    fn claim(&mut self, context: &mut Context, incoming: &Global) -> Claim {
        let mut name = incoming.name.clone();
        match self.symbols.get(&name) {
            Some(_) if incoming.linkage == Linkage::Internal => name = self.fresh(&name),
            Some(&holder) if context.globals[holder].linkage == Linkage::Internal => {
                let fresh = self.fresh(&name);
                context.globals[holder].name = fresh.clone();
                self.symbols.insert(fresh, holder);
            }
            Some(&holder) => return Claim::Taken(holder),
            None => {}
        }
        self.symbols.insert(name.clone(), context.globals.next_key());
        Claim::Free(name)
    }

    fn fresh(&mut self, name: &[u8]) -> Box<[u8]> {
        loop {
            self.suffix += 1;
            let candidate = [name, format!(".{}", self.suffix).as_bytes()].concat();
            if !self.symbols.contains_key(&candidate[..]) {
                return candidate.into();
            }
        }
    }
}

/// Of two globals with one name, the stronger one stays. An ordinary definition is the strongest.
fn strength(context: &Context, global: &Global) -> (u8, u64) {
    match global.linkage {
        Linkage::ExternWeak => (0, 0),
        _ if !global.is_defined() => (1, 0),
        Linkage::AvailableExternally => (2, 0),
        Linkage::LinkOnce | Linkage::LinkOnceOdr => (3, 0),
        Linkage::Weak | Linkage::WeakOdr => (4, 0),
        Linkage::Common => (5, global.as_variable().map_or(0, |variable| context.types.size(variable.ty))),
        Linkage::External | Linkage::Internal | Linkage::Appending => ORDINARY,
    }
}

const ORDINARY: (u8, u64) = (6, 0);

fn contest(context: &Context, place: Symbol, from: &Context, incoming: &Global) -> Result<Fate> {
    let holder = &context.globals[place];
    let is_code_and_data = |a: &Global, b: &Global| a.as_function().is_some() && b.as_variable().is_some();
    let (old, new) = (strength(context, holder), strength(from, incoming));
    let fault = match [holder, incoming].map(|global| global.linkage == Linkage::Appending) {
        _ if is_code_and_data(holder, incoming) || is_code_and_data(incoming, holder) => {
            "is both a function and a variable"
        }
        _ if holder.pointer != incoming.pointer => "is in two different address spaces",
        [true, true] => return Ok(Fate::Appends),
        [true, false] | [false, true] => "is `appending` in only one of two modules",
        _ if old == ORDINARY && new == ORDINARY => "is defined in two modules",
        _ => return Ok(if new > old { Fate::Wins } else { Fate::Yields }),
    };
    Err(Error::new(incoming.position, format!("`@{}` {fault}", String::from_utf8_lossy(&incoming.name))))
}

/// Adds the elements of the array `tail` to those of the array at `place`.
fn append(context: &mut Context, place: Symbol, tail: GlobalKind) -> Result<()> {
    let (global, types) = (&mut context.globals[place], &mut context.types);
    let refusal = |global: &Global, problem: &str| {
        let name = String::from_utf8_lossy(&global.name);
        Error::new(global.position, format!("the parts of the `appending` array `@{name}` {problem}"))
    };
    if global.as_variable().is_some_and(|head| types.size(head.ty) > MAX_APPENDED_BYTES) {
        return Err(refusal(global, &format!("are past the limit of {} MiB", MAX_APPENDED_BYTES >> 20)));
    }
    let joined = || {
        let (GlobalKind::Variable(head), GlobalKind::Variable(tail)) = (&mut global.kind, tail) else { return None };
        let [Some(&Aggregate::Array { element, length }), Some(&Aggregate::Array { element: same, length: more })] =
            [head.ty, tail.ty].map(|ty| types.aggregate(ty))
        else {
            return None;
        };
        let offset = (element == same).then(|| types.size(head.ty))?;
        head.ty = types.intern(Aggregate::Array { element, length: length.checked_add(more)? })?;
        let (whole, tail) = (head.initializer.as_mut()?, tail.initializer?);
        whole.is_undefined &= tail.is_undefined;
        whole.bytes.resize(offset as usize, 0);
        whole.bytes.extend(tail.bytes);
        let moved = |relocation: Relocation| Relocation { offset: offset + relocation.offset, ..relocation };
        whole.relocations.extend(tail.relocations.into_iter().map(moved));
        Some(())
    };
    joined().ok_or_else(|| refusal(global, "do not fit together"))
}

/// Appending spells out the zeros that end the first part.
const MAX_APPENDED_BYTES: u64 = 1 << 24;

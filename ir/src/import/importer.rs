//! The state that lasts for a whole module: its context, and what keeps its entries unique.

use cranelift_entity::packed_option::PackedOption;
use cranelift_entity::{EntityRef, SecondaryMap};
use rustc_hash::FxHashMap;

use super::attributes::AttributeSet;
use super::generic::Generic;
use super::options::ReadOptions;
use super::types::usable;
use crate::debug::{DebugInfo, FileId, Location, LocationId, Position, SubprogramId};
use crate::error::{Error, Result};
use crate::flags::Flags;
use crate::global::{Address, Attributes, AttributesId, Global, GlobalKind, Symbol};
use crate::module::{AsmId, Context, InlineAsm};
use crate::types::TypeTable;

/// How deep types and constants may nest in the input. The readers recurse over them.
pub const MAX_NESTING: u32 = TypeTable::MAX_DEPTH;

/// A piece of inline assembly, with the flags of each use.
#[derive(Clone, Copy)]
pub struct Assembly {
    pub id: AsmId,
    pub flags: Flags,
}

/// What a metadata node has been found to mean.
#[derive(Clone, Copy, Default)]
pub enum Meaning {
    #[default]
    Unknown,
    /// It is on the chain that is being followed.
    Pending,
    Location(PackedOption<LocationId>),
    /// `None` if its unit has no line tables.
    Scope(Option<(FileId, SubprogramId)>),
    File(FileId),
    Unit {
        has_lines: bool,
    },
    Loop {
        flags: Flags,
    },
}

#[derive(Clone, Default)]
pub struct Importer {
    pub context: Context,
    pub(super) generics: SecondaryMap<Symbol, Option<Generic>>,
    /// By metadata node.
    pub(super) meanings: Vec<Meaning>,
    locations: FxHashMap<Location, LocationId>,
    files: FxHashMap<Box<[u8]>, FileId>,
    subprograms: FxHashMap<Box<[u8]>, SubprogramId>,
    /// The bytes of all initialisers so far.
    pub(super) initialized_bytes: u64,
    /// How many more lanes and members may be made that the input does not spell out one by one.
    pub(super) expansion_budget: u64,
    initializer_budget: u64,
    attributes: FxHashMap<Attributes, AttributesId>,
    asms: FxHashMap<InlineAsm, AsmId>,
    /// Why each declaration with a type that the IR lacks cannot be used.
    unusable: FxHashMap<Symbol, Error>,
}

impl Importer {
    /// An importer for `input_size` bytes of IR.
    pub fn new(triple: Option<String>, options: &ReadOptions, input_size: usize) -> Result<Importer> {
        let pointers = (options.pointers_for)(triple.as_deref())?;
        let size = input_size as u64;
        let (expansion_budget, initializer_budget) = ((1 << 20) + 4 * size, (1 << 26) + 32 * size);
        let mut importer = Importer { expansion_budget, initializer_budget, ..Importer::default() };
        (importer.context.triple, importer.context.pointers) = (triple, pointers);
        Ok(importer)
    }

    /// Adds a global. A generic intrinsic becomes operations where it is called, so it is removed from the start.
    pub fn declare(&mut self, mut global: Global) -> Result<Symbol> {
        usable(global.pointer, global.position)?;
        let symbol = self.context.globals.next_key();
        if let Some(name) = global.name.strip_prefix(b"llvm.").filter(|_| global.as_function().is_some()) {
            if global.is_defined() {
                return Err(Error::new(global.position, "an intrinsic cannot have a body").in_function(&global));
            }
            if let Some(generic) = Generic::named(name) {
                self.generics[symbol] = Some(generic);
                global.kind = GlobalKind::Removed;
            }
        }
        if let Err(error) = self.check_types(&global) {
            if global.is_defined() {
                return Err(if global.as_function().is_some() { error.in_function(&global) } else { error });
            }
            self.unusable.insert(symbol, error);
            global.kind = GlobalKind::Removed;
        }
        Ok(self.context.globals.push(global))
    }

    fn check_types(&self, global: &Global) -> Result<()> {
        let check = |ty| usable(ty, global.position).map(drop);
        match &global.kind {
            GlobalKind::Function(callable) => {
                let signature = self.context.signature(callable.signature);
                let parameters = signature.parameters.iter().chain([&signature.result]);
                parameters
                    .flat_map(|parameter| parameter.by_value.into_iter().chain([parameter.ty]))
                    .try_for_each(check)
            }
            GlobalKind::Variable(variable) => check(variable.ty),
            GlobalKind::Alias(_) | GlobalKind::Removed => Ok(()),
        }
    }

    /// The error for a use at `position` of a global that was removed from the start.
    #[cold]
    pub(super) fn removed_global(&self, symbol: Symbol, position: Position) -> Error {
        let name = String::from_utf8_lossy(&self.context.globals[symbol].name);
        let reason = self.unusable.get(&symbol).map_or("an intrinsic has no address", Error::message);
        Error::new(position, format!("cannot use `@{name}`: {reason}"))
    }

    pub fn attributes(&mut self, set: AttributeSet) -> AttributesId {
        *self.attributes.entry(set.finish()).or_insert_with_key(|key| self.context.attributes.push(key.clone()))
    }

    pub fn assembly(&mut self, text: &[u8], constraints: &[u8], has_side_effects: bool) -> Assembly {
        let asm = InlineAsm { text: text.into(), constraints: String::from_utf8_lossy(constraints).into() };
        let touches_memory = asm.constraints.contains("~{memory}") || asm.constraints.contains('*');
        let id = self.intern_assembly(asm);
        Assembly { id, flags: if has_side_effects || touches_memory { Flags::empty() } else { Flags::NO_EFFECTS } }
    }

    pub(super) fn intern_assembly(&mut self, asm: InlineAsm) -> AsmId {
        *self.asms.entry(asm).or_insert_with_key(|key| self.context.asms.push(key.clone()))
    }

    pub(super) fn intern_file(&mut self, path: Box<[u8]>) -> FileId {
        *self.files.entry(path).or_insert_with_key(|path| self.context.debug.files.push(path.clone()))
    }

    pub(super) fn intern_subprogram(&mut self, name: Box<[u8]>) -> SubprogramId {
        *self.subprograms.entry(name).or_insert_with_key(|name| self.context.debug.subprograms.push(name.clone()))
    }

    pub(super) fn intern_location(&mut self, location: Location) -> LocationId {
        *self.locations.entry(location).or_insert_with(|| self.context.debug.locations.push(location))
    }

    /// Adds the line tables of a copy of this importer, and returns what its locations have become.
    pub(super) fn add_lines(&mut self, from: &DebugInfo) -> Vec<LocationId> {
        let files: Vec<_> = from.files.values().map(|path| self.intern_file(path.clone())).collect();
        let names: Vec<_> = from.subprograms.values().map(|name| self.intern_subprogram(name.clone())).collect();
        let mut locations: Vec<LocationId> = Vec::with_capacity(from.locations.len());
        for &Location { file, line, column, subprogram, inlined_at } in from.locations.values() {
            let (file, subprogram) = (files[file.index()], names[subprogram.index()]);
            let inlined_at = inlined_at.map(|call| locations[call.index()]).into();
            locations.push(self.intern_location(Location { file, line, column, subprogram, inlined_at }));
        }
        locations
    }

    /// About how many nodes could be decoded in the time that it takes to copy a reader with this importer.
    pub(super) fn weight(&self) -> usize {
        8 * self.context.globals.len() + self.initialized_bytes as usize / 64
    }

    /// Leaves this importer its share of what the module may still expand to, among so many copies.
    pub(super) fn divide_budget(&mut self, copies: usize) {
        self.expansion_budget /= copies as u64;
        self.initializer_budget /= copies as u64;
    }

    /// Accounts for work on initialisers that the size of the input does not bound.
    pub fn spend_on_initializers(&mut self, steps: u64) -> Result<()> {
        let left = self.initializer_budget.checked_sub(steps);
        self.initializer_budget =
            left.ok_or_else(|| Error::new(Position::UNKNOWN, "the initialisers expand to too many parts"))?;
        Ok(())
    }

    /// Forgets what the metadata nodes from `count` on mean, so that their numbers can be used again.
    pub fn forget_metadata(&mut self, count: usize) {
        self.meanings.truncate(count);
    }

    /// What the next global is if it is an alias, until its target is known.
    pub fn unresolved_alias(&self) -> GlobalKind {
        let (symbol, pointer) = (self.context.globals.next_key(), self.context.pointers.pointer(0));
        GlobalKind::Alias(Address { symbol, addend: 0, pointer })
    }
}

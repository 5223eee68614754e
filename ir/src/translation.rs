//! Carries types, signatures, globals and bodies from one module's numbering over to another's.

use cranelift_entity::packed_option::{PackedOption, ReservedValue};
use cranelift_entity::{EntityRef, SecondaryMap};
use rustc_hash::FxHashMap;

use crate::debug::{DebugInfo, FileId, Location, LocationId, SubprogramId};
use crate::function::Function;
use crate::global::{AttributesId, GlobalKind, Symbol};
use crate::module::{AsmId, Context};
use crate::op::Op;
use crate::signature::SignatureId;
use crate::types::{Aggregate, Type};

pub struct Translation<'a> {
    from: &'a Context,
    /// The caller fills these in before anything is carried over.
    pub symbols: SecondaryMap<Symbol, PackedOption<Symbol>>,
    aggregates: Vec<Type>,
    signatures: SecondaryMap<SignatureId, PackedOption<SignatureId>>,
    attributes: SecondaryMap<AttributesId, PackedOption<AttributesId>>,
    /// Any that is not filled in is copied.
    pub asms: SecondaryMap<AsmId, PackedOption<AsmId>>,
    locations: Vec<LocationId>,
}

impl<'a> Translation<'a> {
    /// Carries over the aggregate types and the line tables at once. The rest follows on demand.
    pub fn new(from: &'a Context, into: &mut Context) -> Translation<'a> {
        let locations = (append_lines(&from.debug, &mut into.debug)..).map(LocationId::new);
        Translation::with_locations(from, into, locations.take(from.debug.locations.len()).collect())
    }

    /// The same, where the line tables have been carried over already, to these locations.
    pub fn with_locations(from: &'a Context, into: &mut Context, locations: Vec<LocationId>) -> Translation<'a> {
        let mut translation = Translation {
            from,
            symbols: SecondaryMap::new(),
            aggregates: Vec::new(),
            signatures: SecondaryMap::new(),
            attributes: SecondaryMap::new(),
            asms: SecondaryMap::new(),
            locations,
        };
        for mut aggregate in from.types.aggregates().cloned() {
            match &mut aggregate {
                Aggregate::Struct { fields, .. } => fields.iter_mut().for_each(|field| *field = translation.ty(*field)),
                Aggregate::Array { element, .. } => *element = translation.ty(*element),
            }
            translation.aggregates.push(into.types.intern(aggregate).expect("it was within the limits before"));
        }
        translation
    }

    fn ty(&self, ty: Type) -> Type {
        ty.aggregate_index().map_or(ty, |index| self.aggregates[index])
    }

    fn location(&self, id: PackedOption<LocationId>) -> PackedOption<LocationId> {
        id.map(|id| self.locations[id.index()]).into()
    }

    /// A leaf that nothing uses may name a global that is gone, and then names any other.
    fn symbol(&self, symbol: Symbol) -> Symbol {
        self.symbols[symbol].expand().unwrap_or(Symbol::new(0))
    }

    pub fn signature(&mut self, id: SignatureId, into: &mut Context) -> SignatureId {
        if self.signatures[id].is_none() {
            let mut signature = self.from.signature(id).clone();
            for parameter in signature.parameters.iter_mut().chain([&mut signature.result]) {
                (parameter.ty, parameter.by_value) = (self.ty(parameter.ty), parameter.by_value.map(|ty| self.ty(ty)));
            }
            self.signatures[id] = into.intern_signature(&signature).into();
        }
        self.signatures[id].unwrap()
    }

    pub fn global(&mut self, mut kind: GlobalKind, into: &mut Context) -> GlobalKind {
        match &mut kind {
            GlobalKind::Function(callable) => {
                callable.signature = self.signature(callable.signature, into);
                let copy = || into.attributes.push(self.from.attributes[callable.attributes].clone());
                callable.attributes = get_or_insert(&mut self.attributes[callable.attributes], copy);
            }
            GlobalKind::Variable(variable) => {
                variable.ty = self.ty(variable.ty);
                for relocation in variable.initializer.iter_mut().flat_map(|initializer| &mut initializer.relocations) {
                    relocation.address.symbol = self.symbol(relocation.address.symbol);
                }
            }
            GlobalKind::Alias(target) => target.symbol = self.symbol(target.symbol),
            GlobalKind::Removed => {}
        }
        kind
    }

    pub fn body(&mut self, function: &mut Function, into: &mut Context) {
        (function.symbol, function.location) = (self.symbol(function.symbol), self.location(function.location));
        function.renumber(|node| {
            (node.ty, node.origin.location) = (self.ty(node.ty), self.location(node.origin.location));
            node.data = match node.op {
                Op::Symbol => self.symbol(Symbol::from_u32(node.data)).as_u32(),
                Op::Call => self.signature(node.signature(), into).as_u32(),
                Op::Asm => {
                    let id = AsmId::from_u32(node.data);
                    get_or_insert(&mut self.asms[id], || into.asms.push(self.from.asms[id].clone())).as_u32()
                }
                _ => node.data,
            };
        });
    }
}

fn get_or_insert<T: Copy + ReservedValue>(slot: &mut PackedOption<T>, make: impl FnOnce() -> T) -> T {
    let value = slot.expand().unwrap_or_else(make);
    *slot = value.into();
    value
}

/// Gives the index that the first of the appended locations has.
fn append_lines(from: &DebugInfo, into: &mut DebugInfo) -> usize {
    let (first_location, first_subprogram) = (into.locations.len(), into.subprograms.len());
    if from.locations.is_empty() {
        return first_location;
    }
    let known: FxHashMap<Box<[u8]>, FileId> = into.files.iter().map(|(id, path)| (path.clone(), id)).collect();
    let files: Vec<FileId> = from
        .files
        .values()
        .map(|path| known.get(path).copied().unwrap_or_else(|| into.files.push(path.clone())))
        .collect();
    into.subprograms.extend(from.subprograms.values().cloned());
    into.locations.extend(from.locations.values().map(|location| Location {
        file: files[location.file.index()],
        subprogram: SubprogramId::new(first_subprogram + location.subprogram.index()),
        inlined_at: location.inlined_at.map(|call| LocationId::new(first_location + call.index())).into(),
        ..*location
    }));
    first_location
}

//! All that is outside the bodies: variables, aliases, the headers of functions, and named metadata.

use std::collections::hash_map::Entry;

use rustc_hash::{FxHashMap, FxHashSet};

use super::codes::{PTX_KERNEL, block, linkage, module, name};
use super::decoder::{Decoder, Slot};
use super::fields::{Fields, bytes};
use super::stream::damaged;
use crate::debug::Position;
use crate::error::Result;
use crate::global::{AttributesId, Callable, Global, GlobalKind, Initializer, Symbol, Variable};
use crate::import::{Image, pointer_type, read_named, variable_type};
use crate::signature::{Parameter, Signature, SignatureId};

/// A bit of a variable's second field: its first is the type of its value, not that of its address.
const HAS_VALUE_TYPE: u64 = 2;

/// What a global's record says, besides its name.
struct Declaration {
    kind: GlobalKind,
    linkage: u64,
    space: u64,
    /// The id of its initialiser or its target.
    contents: Option<u64>,
}

/// What has been worked out for functions so far. A library has few distinct headers among hundreds.
#[derive(Default)]
struct Headers {
    /// By function type and attribute list.
    signatures: FxHashMap<(u64, u64), SignatureId>,
    /// By attribute list.
    attributes: FxHashMap<u64, AttributesId>,
}

impl Decoder<'_, '_> {
    pub fn globals(&mut self) -> Result<()> {
        let outline = &self.shared.outline;
        let contents = self.declare_globals()?;
        let globals = &self.body.importer.context.globals;
        if globals.values().map(|global| &global.name).collect::<FxHashSet<_>>().len() < globals.len() {
            return Err(damaged("two globals have one name"));
        }
        outline.blocks(block::CONSTANTS).try_for_each(|nested| self.constants_block(nested))?;
        for (symbol, id) in contents {
            if let Some(ty) = self.body.importer.context.globals[symbol].as_variable().map(|variable| variable.ty) {
                let mut image = Image::default();
                self.initializer(&mut image, 0, ty, id)?;
                image.finish(&mut self.body, symbol);
            } else {
                let target = self.value(id)?;
                self.evaluator.define_alias(&mut self.body, symbol, target)?;
            }
        }
        for nested in outline.blocks(block::METADATA_KINDS).chain(outline.blocks(block::METADATA)) {
            for (list, entry) in self.metadata_block(nested)? {
                read_named(self, list, self.node_id(entry)?)?;
            }
        }
        Ok(())
    }

    /// Gives each variable and alias with the id of its contents.
    fn declare_globals(&mut self) -> Result<Vec<(Symbol, u64)>> {
        let outline = &self.shared.outline;
        let (mut headers, mut bodies, mut contents) = (Headers::default(), outline.bodies.iter(), Vec::new());
        let (mut old_names, mut unnamed) = (self.old_names()?.into_iter(), 0..);
        self.body.importer.context.globals.reserve(outline.globals.len());
        for (code, range) in &outline.globals {
            let mut fields = Fields(&outline.fields.0[range.clone()]);
            let name =
                if outline.version == 1 { old_names.next().unwrap_or_default() } else { self.name(&mut fields)? };
            let name = if name.is_empty() { unnamed.next().unwrap_or(0).to_string().into() } else { name };
            let declaration = match *code {
                module::VARIABLE => self.variable(fields)?,
                module::FUNCTION => self.function_header(fields, &mut headers)?,
                _ => self.alias(*code, fields)?,
            };
            let has_body = matches!(declaration.kind, GlobalKind::Function(Callable { is_defined: true, .. }));
            let (pointer, linkage) =
                (pointer_type(&self.body.importer.context.pointers, declaration.space), linkage(declaration.linkage));
            let global =
                Global { name: name.into(), linkage, pointer, position: Position::UNKNOWN, kind: declaration.kind };
            let symbol = self.body.importer.declare(global)?;
            self.tables.values.push(Slot::Global(symbol));
            contents.extend(declaration.contents.map(|id| (symbol, id)));
            if has_body {
                self.tables.bodies[symbol] = bodies.next().copied();
            }
        }
        Ok(contents)
    }

    fn name(&mut self, fields: &mut Fields) -> Result<Vec<u8>> {
        let [start, length] = fields.array()?;
        let name = self.shared.outline.strings.get(start as usize..).and_then(|rest| rest.get(..length as usize));
        let name = name.ok_or_else(|| damaged("a name is outside the string table"))?;
        self.body.spend(length).map(|()| name.to_vec())
    }

    /// The names of the globals, which before LLVM 5 are in a block of their own.
    fn old_names(&self) -> Result<Vec<Vec<u8>>> {
        let outline = &self.shared.outline;
        if outline.version > 1 {
            return Ok(Vec::new());
        }
        let mut names = vec![Vec::new(); outline.globals.len()];
        outline.records(block::NAMES, |code, fields| {
            if let (name::VALUE, [id, text @ ..]) | (name::FUNCTION, [id, _, text @ ..]) = (code, fields) {
                *names.get_mut(*id as usize).ok_or_else(|| damaged("a name belongs to no global"))? = bytes(text);
            }
            Ok(())
        })?;
        Ok(names)
    }

    fn variable(&mut self, mut fields: Fields) -> Result<Declaration> {
        let ([ty, flags, initializer, linkage, align], types) = (fields.array()?, &self.shared.types);
        let (ty, space) = match flags & HAS_VALUE_TYPE {
            0 => (types.pointee(ty)?, types.get(ty)?.space().unwrap_or(0).into()),
            _ => (ty, flags >> 2),
        };
        let contents = initializer.checked_sub(1);
        let variable = Variable {
            ty: variable_type(&mut self.body.importer.context.types, types.any(ty)?, contents.is_some()),
            align: self.alignment(align)?,
            is_constant: flags & 1 != 0,
            // Its section, visibility, thread-local mode and `unnamed_addr` come first.
            is_externally_initialized: fields.0.get(4).is_some_and(|&flag| flag != 0),
            initializer: contents.map(|_| Initializer::default()),
        };
        Ok(Declaration { kind: GlobalKind::Variable(variable), linkage, space, contents })
    }

    fn alias(&self, code: u64, mut fields: Fields) -> Result<Declaration> {
        let ty = fields.next()?;
        let space = if code == module::ALIAS { fields.next()? } else { self.ty(ty)?.space().unwrap_or(0).into() };
        let [target, linkage] = fields.array()?;
        Ok(Declaration { kind: self.body.importer.unresolved_alias(), linkage, space, contents: Some(target) })
    }

    fn function_header(&mut self, mut fields: Fields, headers: &mut Headers) -> Result<Declaration> {
        let [ty, convention, is_declaration, linkage, list] = fields.array()?;
        let signature = match headers.signatures.entry((ty, list)) {
            Entry::Occupied(known) => *known.get(),
            Entry::Vacant(place) => *place.insert(self.signature(ty, list)?),
        };
        let attributes = match headers.attributes.entry(list) {
            Entry::Occupied(known) => *known.get(),
            Entry::Vacant(place) => {
                let set = self.shared.attributes.of_function(list)?;
                self.body.spend(set.weight())?;
                *place.insert(self.body.importer.attributes(set))
            }
        };
        let callable =
            Callable { signature, attributes, is_kernel: convention == PTX_KERNEL, is_defined: is_declaration == 0 };
        // Eleven fields that mean nothing on a GPU come first.
        let space = fields.0.get(11).copied().unwrap_or(0);
        Ok(Declaration { kind: GlobalKind::Function(callable), linkage, space, contents: None })
    }

    fn signature(&mut self, ty: u64, list: u64) -> Result<SignatureId> {
        let (types, lists) = (&self.shared.types, &self.shared.attributes);
        let function = types.function(ty).or_else(|_| types.function(types.pointee(ty)?))?;
        self.body.spend(function.parameters.len() as u64)?;
        let parameter = |id| types.any(id).map(Parameter::plain);
        let mut signature = Signature {
            result: parameter(function.result)?,
            parameters: function.parameters.iter().map(|&id| parameter(id)).collect::<Result<_>>()?,
            variadic_from: function.is_variadic.then_some(function.parameters.len() as u32),
        };
        lists.apply(list, &mut signature, function.parameters, types)?;
        Ok(self.body.importer.context.intern_signature(&signature))
    }
}

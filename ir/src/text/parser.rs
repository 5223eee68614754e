//! The state of the text reader. The other files of this folder each give it one part of the grammar.

use std::borrow::Cow;
use std::ops::{Deref, DerefMut};

use cranelift_entity::SecondaryMap;
use rustc_hash::FxHashMap;

use super::cursor::{Cursor, Name};
use super::names::Named;
use super::outline::Outline;
use crate::error::{Error, Result};
use crate::function::{Block, Value};
use crate::global::{AttributesId, Symbol};
use crate::import::{Assembly, Body, Call, Evaluator, MAX_NESTING, NodeId};
use crate::types::Type;

/// What a local name stands for.
#[derive(Clone, Copy, Default)]
pub enum Local {
    #[default]
    Unseen,
    Value(Value),
    Block(Block),
    /// A placeholder, for a value that is used but not defined yet.
    AwaitedValue(Value),
    AwaitedBlock(Block),
}

/// Where the body of a function is, and what its header says about it.
#[derive(Clone, Copy, Default)]
pub struct BodyText {
    /// The offset of its `{`.
    pub start: usize,
    /// The offset of the next entity.
    pub end: usize,
    /// Where its parameters are in [`Tables::parameter_names`].
    pub first_parameter: usize,
    pub subprogram: Option<NodeId>,
}

impl BodyText {
    /// About how many nodes it has at most.
    pub fn size(self) -> usize {
        const BYTES_PER_NODE: usize = 32;
        (self.end - self.start) / BYTES_PER_NODE
    }
}

/// The function type that was read last.
#[derive(Clone, Copy)]
pub struct FunctionType {
    pub result: Type,
    pub variadic_from: Option<u32>,
}

/// What the reader has learnt of a module, and its scratch space.
#[derive(Clone, Default)]
pub struct Tables<'a> {
    pub outline: Outline<'a>,
    pub globals: FxHashMap<Cow<'a, [u8]>, Symbol>,
    pub bodies: SecondaryMap<Symbol, BodyText>,
    pub parameter_names: Vec<Option<Name<'a>>>,
    pub attribute_groups: FxHashMap<u32, AttributesId>,
    /// By spelling.
    pub assemblies: FxHashMap<(bool, &'a [u8], &'a [u8]), Assembly>,

    pub named_types: FxHashMap<Name<'a>, Type>,
    /// The named types that the type being read needs, and that are not worked out yet. Each has its offset.
    pub wanted_types: Vec<(Name<'a>, usize)>,
    /// Structs without inner braces, by spelling.
    pub flat_structs: FxHashMap<&'a [u8], Type>,
    pub last_struct: Option<(&'a [u8], Type)>,
    pub fields: Vec<Type>,
    pub function_type: Option<FunctionType>,
    /// The offset of the last `*` or `addrspace(N)*` that was read.
    pub last_pointer_suffix: usize,

    pub locals: Named<'a, Local>,
    /// The number of the next value or block that has no name.
    pub next_number: u32,
    /// The names that were used before their definitions, each with the offset of its first use.
    pub awaited: Vec<(Name<'a>, usize)>,
    pub values: Vec<Value>,
    pub blocks: Vec<Block>,
    pub call: Call,
}

/// Reads one function's body, or all that is outside the bodies. It derefs to its cursor.
pub struct Parser<'a, 'f> {
    pub cursor: Cursor<'a>,
    pub tables: &'f mut Tables<'a>,
    pub body: Body<'f>,
    pub evaluator: Evaluator,
    pub generic_pointer: Type,
    pub expression_depth: u32,
    depth: u32,
}

impl<'a> Deref for Parser<'a, '_> {
    type Target = Cursor<'a>;

    #[inline(always)]
    fn deref(&self) -> &Cursor<'a> {
        &self.cursor
    }
}

impl DerefMut for Parser<'_, '_> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.cursor
    }
}

impl<'a, 'f> Parser<'a, 'f> {
    pub fn new(cursor: Cursor<'a>, tables: &'f mut Tables<'a>, body: Body<'f>) -> Self {
        let generic_pointer = body.importer.context.pointers.pointer(0);
        Parser { generic_pointer, cursor, tables, body, evaluator: Evaluator::default(), expression_depth: 0, depth: 0 }
    }

    /// Reads a part of a type or a constant, within the limit on nesting.
    #[inline]
    pub fn nested<T>(&mut self, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        if self.depth == MAX_NESTING {
            return Err(self.error(format!("types and constants may nest at most {MAX_NESTING} deep")));
        }
        self.depth += 1;
        let result = read(self);
        self.depth -= 1;
        result
    }

    /// Reads something elsewhere in the text, and comes back. The input must not ask for that over and over.
    pub fn visit<T>(&mut self, offset: usize, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let saved = self.cursor;
        self.at = offset;
        let result = read(self)?;
        self.body.spend((self.cursor.at - offset) as u64 / 16)?;
        self.cursor = saved;
        Ok(result)
    }

    /// Reads the items of a list whose opening bracket has been taken.
    #[inline(always)]
    pub fn list(&mut self, close: u8, mut item: impl FnMut(&mut Self) -> Result<()>) -> Result<()> {
        let mut is_first = true;
        while self.next_item(std::mem::take(&mut is_first), close)? {
            item(self)?;
        }
        Ok(())
    }

    /// Checks that an entity has been read to its end.
    pub fn expect_end(&self, end: usize) -> Result<()> {
        if self.at == end { Ok(()) } else { Err(self.expected("the next global or function")) }
    }

    #[cold]
    pub fn wrong_type(&self, at: usize, expected: Type, found: Type) -> Error {
        let (expected, found) = (self.body.spell(expected), self.body.spell(found));
        self.error_at(at, format!("expected a value of type `{expected}`, but this one has type `{found}`"))
    }
}

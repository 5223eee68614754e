//! The state of the bitcode reader. The other files of this folder each give it one kind of block.

use std::borrow::Cow;
use std::ops::Range;

use cranelift_entity::SecondaryMap;
use cranelift_entity::packed_option::PackedOption;
use rustc_hash::FxHashMap;

use super::attributes::AttributeLists;
use super::fields::Pool;
use super::outline::Outline;
use super::stream::{Nested, damaged};
use super::types::Types;
use crate::access::Align;
use crate::error::Result;
use crate::function::{Block, Value};
use crate::global::Symbol;
use crate::import::{Assembly, Attachment, Body, Call, Evaluator, MAX_NESTING};
use crate::types::Type;

/// What a value's id stands for.
#[derive(Clone, Copy)]
pub enum Slot {
    Value(Value),
    Global(Symbol),
    /// An index into [`Tables::constants`].
    Constant(u32),
    Assembly(Assembly),
}

/// A constant, which becomes a value in each function that uses it.
#[derive(Clone)]
pub struct Constant {
    pub code: u64,
    pub ty: Type,
    pub fields: Range<usize>,
    /// The [`Tables::generation`] that it was last made in, and its value there.
    pub made: Option<(u32, Value)>,
}

/// What a metadata id stands for.
#[derive(Clone)]
pub enum MetadataEntry<'a> {
    Text(Cow<'a, [u8]>),
    /// The code and the fields of a record that may be needed.
    Record(u64, Range<usize>),
    Other,
}

/// What stays as it is once a module is open.
pub struct Shared<'a> {
    pub outline: Outline<'a>,
    pub types: Types,
    pub attributes: AttributeLists,
    /// The names of the synchronisation scopes.
    pub scopes: Vec<Vec<u8>>,
}

/// What each function adds to and then takes back, and scratch space.
#[derive(Clone, Default)]
pub struct Tables<'a> {
    pub values: Vec<Slot>,
    pub constants: Vec<Constant>,
    pub metadata: Vec<MetadataEntry<'a>>,
    /// The fields of constants and metadata.
    pub fields: Pool,
    /// The kinds of attachment that are read, by number.
    pub attachments: FxHashMap<u64, Attachment>,
    pub bodies: SecondaryMap<Symbol, Option<Nested<'a>>>,
    /// Counts the functions that have been decoded.
    pub generation: u32,

    /// The placeholders of values that are used before their definitions, by id.
    pub awaited: FxHashMap<u32, Value>,
    /// By LLVM's number. A block is made when it is first mentioned, as in text.
    pub blocks: Vec<PackedOption<Block>>,
    /// The last operation that each instruction became.
    pub instructions: Vec<PackedOption<Value>>,
    pub operands: Vec<Value>,
    pub targets: Vec<Block>,
    pub call: Call,
}

/// Decodes one function's body, or all that is outside the bodies.
pub struct Decoder<'a, 'f> {
    pub shared: &'f Shared<'a>,
    pub tables: &'f mut Tables<'a>,
    pub body: Body<'f>,
    pub evaluator: Evaluator,
    depth: u32,
}

impl<'a, 'f> Decoder<'a, 'f> {
    pub fn new(shared: &'f Shared<'a>, tables: &'f mut Tables<'a>, body: Body<'f>) -> Self {
        tables.generation += 1;
        Decoder { shared, tables, body, evaluator: Evaluator::default(), depth: 0 }
    }

    /// Decodes a part of a constant, within the limit on nesting.
    pub fn nested<T>(&mut self, decode: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        if self.depth == MAX_NESTING {
            return Err(self.body.error(format!("constants may nest at most {MAX_NESTING} deep")));
        }
        self.depth += 1;
        let result = decode(self);
        self.depth -= 1;
        result
    }

    #[inline]
    pub fn ty(&self, id: u64) -> Result<Type> {
        self.shared.types.get(id)
    }

    #[inline]
    pub fn slot(&self, id: u64) -> Result<Slot> {
        self.tables.values.get(id as usize).copied().ok_or_else(|| damaged("a value is unknown"))
    }

    /// An alignment, from one more than its logarithm, or from 0 for none.
    #[inline]
    pub fn alignment(&self, code: u64) -> Result<Option<Align>> {
        self.body.alignment(code.checked_sub(1).map_or(0, |log| 1 << log.min(63)))
    }
}

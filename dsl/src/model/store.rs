//! The tables that hold everything an evaluation makes.

use std::ops::{Index, IndexMut};

use rustc_hash::FxHashMap;

use super::record::RecordData;
use super::symbol::{Symbol, Symbols};
use super::term::{Head, Node, Term, Terms};
use super::trace::Traces;
use super::types::{Classes, RecordId, Type, TypeKind, Types};
use crate::source::Span;

pub struct Store {
    pub symbols: Symbols,
    pub types: Types,
    pub terms: Terms,
    pub traces: Traces,
    pub classes: FxHashMap<Symbol, RecordId>,
    /// The complete defs, in order of definition.
    pub defs: Vec<RecordId>,
    /// The value of each complete def.
    pub defs_by_name: FxHashMap<Symbol, Term>,
    /// The bytes that the records take.
    pub record_bytes: usize,
    records: Vec<RecordData>,
}

impl Store {
    pub fn new() -> Self {
        Self {
            symbols: Symbols::new(),
            types: Types::new(),
            terms: Terms::new(),
            traces: Traces::default(),
            classes: FxHashMap::default(),
            defs: Vec::new(),
            defs_by_name: FxHashMap::default(),
            record_bytes: 0,
            records: Vec::new(),
        }
    }

    pub fn add_record(&mut self, record: RecordData) -> RecordId {
        self.record_bytes += record.bytes();
        self.records.push(record);
        RecordId(self.records.len() as u32 - 1)
    }

    pub fn string(&mut self, text: &str) -> Term {
        self.text(text, false)
    }

    /// A string or a code block.
    pub fn text(&mut self, text: &str, is_code: bool) -> Term {
        let symbol = self.symbols.intern(text);
        let term = self.terms.leaf(if is_code { Head::Code(symbol) } else { Head::String(symbol) }, Type::STRING);
        self.terms[term].size = 4 + text.len() as u32;
        term
    }

    pub fn list(&mut self, element: Type, elements: &[Term]) -> Term {
        let ty = self.types.list(element);
        self.terms.intern(Head::List, ty, elements, Span::default())
    }

    /// Bits, lowest first.
    pub fn bits(&mut self, bits: &[Term]) -> Term {
        let ty = self.types.bits(bits.len());
        self.terms.intern(Head::Bits, ty, bits, Span::default())
    }

    /// The type of the records that derive from all of `classes`.
    pub fn record_type(&mut self, mut classes: Classes) -> Type {
        classes.sort_by_key(|&class| self.name(class));
        classes.dedup();
        self.types.intern(TypeKind::Record(classes))
    }

    /// A def as a value.
    pub fn def_value(&mut self, record: RecordId) -> Term {
        let ty = self.record_type(self[record].parents.clone());
        self.terms.leaf(Head::Def(record), ty)
    }

    pub fn as_str(&self, term: Term) -> Option<&str> {
        self.terms.as_symbol(term).map(|symbol| &self.symbols[symbol])
    }

    /// The name of a class or a complete def.
    pub fn name(&self, record: RecordId) -> &str {
        self.as_str(self[record].name).unwrap_or_default()
    }

    /// Classes or complete defs, in the order of their names.
    pub fn sorted<'a>(&self, records: impl IntoIterator<Item = &'a RecordId>) -> Vec<RecordId> {
        let mut records: Vec<_> = records.into_iter().copied().collect();
        records.sort_by_cached_key(|&record| self.name(record));
        records
    }

    pub fn bytes(&self) -> usize {
        self.symbols.bytes() + self.terms.bytes() + self.traces.bytes() + self.record_bytes
    }
}

impl Index<Term> for Store {
    type Output = Node;

    fn index(&self, term: Term) -> &Node {
        &self.terms[term]
    }
}

impl Index<Symbol> for Store {
    type Output = str;

    fn index(&self, symbol: Symbol) -> &str {
        &self.symbols[symbol]
    }
}

impl Index<RecordId> for Store {
    type Output = RecordData;

    fn index(&self, record: RecordId) -> &RecordData {
        &self.records[record.0 as usize]
    }
}

impl IndexMut<RecordId> for Store {
    fn index_mut(&mut self, record: RecordId) -> &mut RecordData {
        &mut self.records[record.0 as usize]
    }
}

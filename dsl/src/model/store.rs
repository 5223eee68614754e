//! The tables that hold everything an evaluation makes.

use std::ops::{Index, IndexMut};

use rustc_hash::FxHashMap;

use super::record::{Field, RecordData};
use super::symbol::{Symbol, Symbols};
use super::term::{Head, Node, Term, Terms};
use super::trace::Traces;
use super::types::{Classes, RecordId, Type, TypeKind, Types};
use crate::source::Span;
use crate::{cost, limits};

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
    /// The bytes that are held outside the tables above: by records, waiting statements, notes and regular expressions.
    pub held_bytes: usize,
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
            held_bytes: 0,
            records: Vec::new(),
        }
    }

    pub fn add_record(&mut self, record: RecordData) -> RecordId {
        self.spend(cost::RECORD);
        self.held_bytes += record.bytes();
        self.records.push(record);
        RecordId(self.records.len() as u32 - 1)
    }

    pub fn string(&mut self, text: &str) -> Term {
        self.text(text, false)
    }

    /// A string or a code block.
    pub fn text(&mut self, text: &str, is_code: bool) -> Term {
        self.spend(cost::look_up(self.symbols.count()) + text.len() * cost::BYTE);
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
        self.spend(classes.len() * cost::TERM);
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

    /// Where among a record's fields the one of this name is.
    pub fn field_position(&self, record: RecordId, name: Symbol) -> Option<usize> {
        let fields = &self[record].fields;
        let position = fields.iter().position(|field| field.name == name);
        self.spend(position.unwrap_or(fields.len()) * cost::SCAN);
        position
    }

    pub fn field(&self, record: RecordId, name: Symbol) -> Option<&Field> {
        self.field_position(record, name).map(|position| &self[record].fields[position])
    }

    /// Counts work. The evaluator stops at its next check if it was too much.
    pub fn spend(&self, steps: usize) {
        self.terms.meter.add(steps);
    }

    /// Whether the run has passed its limit of steps or of memory. Fresh memory takes a step for each byte.
    pub fn is_exhausted(&self) -> bool {
        let bytes = self.bytes();
        bytes > limits::MEMORY || self.terms.meter.total() > limits::STEPS - bytes
    }

    pub fn bytes(&self) -> usize {
        self.symbols.bytes() + self.terms.bytes() + self.traces.bytes() + self.held_bytes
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

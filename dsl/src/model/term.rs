//! Interned values, known or not: a term is a head, a type and operands, and equal terms are one term.

use std::hash::BuildHasher;

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;
use smallvec::SmallVec;

use super::operator::Operator;
use super::symbol::Symbol;
use super::types::{RecordId, Type};
use crate::cost::{self, Meter};
use crate::source::Span;

/// An interned value or expression.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Term(u32);

impl Term {
    pub const UNSET: Term = Term(0);

    pub fn bit(value: bool) -> Term {
        Term(1 + u32::from(value))
    }
}

/// Operands, copied out so that new terms can be made from them.
pub type TermList = SmallVec<[Term; 12]>;

/// What kind of term it is, and what its operands are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Head {
    Unset,
    Bit(bool),
    Int(i64),
    String(Symbol),
    /// A string that prints as `[{ ... }]`.
    Code(Symbol),
    Def(RecordId),
    /// A field, a template parameter or an iteration variable.
    Variable(Symbol),
    /// The name of an anonymous def, which changes if the def is made more than once.
    AnonymousName(Symbol),
    /// The bits, lowest first.
    Bits,
    /// The elements.
    List,
    /// The operator and then each argument, each followed by its name or `?`.
    Dag,
    /// One bit of the operand.
    BitOf(u32),
    /// A field of the operand.
    Field(Symbol),
    /// `Class<...>`: each argument's position or qualified name, followed by its value.
    Instance(RecordId),
    Operator(Operator),
    /// `!isa` or `!exists`, with the type that it tests for.
    TypeTest(Operator, Type),
}

/// A summary of what a term waits for, so that a substitution skips the terms that it can't change.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Needs(u64);

impl Needs {
    pub const NOTHING: Needs = Needs(0);
    pub const EVERYTHING: Needs = Needs(u64::MAX);
    /// Some variable. The variables share 62 bits.
    const ANY_VARIABLE: Needs = Needs(u64::MAX >> 2);
    /// Set where a variable may be bound within the term itself.
    const BINDER: Needs = Needs(1 << 62);
    /// A look-up of records that is settled only when the enclosing def is complete.
    pub const COMPLETION: Needs = Needs(1 << 63);

    pub fn variable(name: Symbol) -> Needs {
        Needs(1 << (name.index() % 62))
    }

    pub fn overlaps(self, other: Needs) -> bool {
        self.0 & other.0 != 0
    }
}

impl std::ops::BitOrAssign for Needs {
    fn bitor_assign(&mut self, other: Needs) {
        self.0 |= other.0;
    }
}

pub struct Node {
    pub head: Head,
    pub ty: Type,
    pub needs: Needs,
    /// Whether it is a finished value, with no variable or operator in it.
    pub is_concrete: bool,
    pub depth: u16,
    /// Roughly, the bytes that it takes when written out.
    pub size: u32,
    /// Where it was first written.
    pub span: Span,
    /// The last substitution that rewrote this term, and the result.
    pub memo: (u32, Term),
    first_operand: u32,
    operand_count: u32,
    hash: u32,
}

pub struct Terms {
    /// The work of the whole evaluation. It is here because the walks of terms are the lowest layer that adds to it.
    pub meter: Meter,
    nodes: Vec<Node>,
    operands: Vec<Term>,
    table: HashTable<Term>,
}

/// Spreads a stored hash over the 64 bits that the table looks at.
fn widen(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}

impl Terms {
    pub fn new() -> Self {
        let mut terms =
            Self { meter: Meter::default(), nodes: Vec::new(), operands: Vec::new(), table: HashTable::new() };
        // In the order that `Term::UNSET` and `Term::bit` expect.
        terms.leaf(Head::Unset, Type::UNSET);
        terms.leaf(Head::Bit(false), Type::BIT);
        terms.leaf(Head::Bit(true), Type::BIT);
        terms
    }

    pub fn leaf(&mut self, head: Head, ty: Type) -> Term {
        self.intern(head, ty, &[], Span::default())
    }

    pub fn int(&mut self, value: i64) -> Term {
        self.leaf(Head::Int(value), Type::INT)
    }

    /// The term exactly as given, with nothing evaluated.
    pub fn intern(&mut self, head: Head, ty: Type, operands: &[Term], span: Span) -> Term {
        self.meter.add(cost::look_up(self.nodes.len()) + operands.len() * 2 * cost::SCAN);
        let hash = FxBuildHasher.hash_one((head, ty, operands)) as u32;
        let is_same = |&term: &Term| self[term].head == head && self[term].ty == ty && self.operands(term) == operands;
        if let Some(&term) = self.table.find(widen(hash), is_same) {
            return term;
        }
        let (needs, is_concrete) = match head {
            Head::Variable(name) | Head::AnonymousName(name) => (Needs::variable(name), false),
            Head::Operator(Operator::Cast | Operator::Instances) | Head::TypeTest(..) => (Needs::COMPLETION, false),
            Head::Operator(operator) if !operator.binders().is_empty() => (Needs::BINDER, false),
            Head::Operator(_) | Head::BitOf(_) | Head::Field(_) | Head::Instance(_) => (Needs::NOTHING, false),
            _ => (Needs::NOTHING, true),
        };
        let (first_operand, operand_count) = (self.operands.len() as u32, operands.len() as u32);
        let (depth, size, memo) = (0, 4, (0, Term::UNSET));
        let mut node =
            Node { head, ty, needs, is_concrete, depth, size, span, memo, first_operand, operand_count, hash };
        for &operand in operands {
            let operand = &self[operand];
            node.needs |= operand.needs;
            node.is_concrete &= operand.is_concrete;
            node.depth = node.depth.max(operand.depth.saturating_add(1));
            node.size = node.size.saturating_add(operand.size);
        }
        let term = Term(self.nodes.len() as u32);
        self.nodes.push(node);
        self.operands.extend_from_slice(operands);
        self.table.insert_unique(widen(hash), term, |other| widen(self.nodes[other.0 as usize].hash));
        term
    }

    pub fn operands(&self, term: Term) -> &[Term] {
        let node = &self[term];
        &self.operands[node.first_operand as usize..][..node.operand_count as usize]
    }

    /// The operands of a term that has this head.
    pub fn parts(&self, term: Term, head: Head) -> Option<&[Term]> {
        (self[term].head == head).then(|| self.operands(term))
    }

    /// The value of an integer, a bit, or bits that are all known.
    pub fn as_int(&self, term: Term) -> Option<i64> {
        match self[term].head {
            Head::Int(value) => Some(value),
            Head::Bit(value) => Some(value.into()),
            Head::Bits => self.bits_as_int(self.operands(term)),
            _ => None,
        }
    }

    fn bits_as_int(&self, bits: &[Term]) -> Option<i64> {
        self.meter.add(bits.len() * cost::OPERAND);
        bits.iter().rev().try_fold(0, |high: i64, &bit| match self[bit].head {
            Head::Bit(low) => Some(high << 1 | i64::from(low)),
            _ => None,
        })
    }

    pub fn as_symbol(&self, term: Term) -> Option<Symbol> {
        if let Head::String(text) | Head::Code(text) = self[term].head { Some(text) } else { None }
    }

    pub fn as_def(&self, term: Term) -> Option<RecordId> {
        if let Head::Def(record) = self[term].head { Some(record) } else { None }
    }

    pub fn as_variable(&self, term: Term) -> Option<Symbol> {
        if let Head::Variable(name) = self[term].head { Some(name) } else { None }
    }

    /// Whether the term has a variable that passes `test` and that it does not bind itself.
    pub fn has_free_variable(&self, term: Term, test: &dyn Fn(Symbol) -> bool) -> bool {
        self.meter.add(cost::OPERAND);
        if !self[term].needs.overlaps(Needs::ANY_VARIABLE) {
            return false;
        }
        match (self[term].head, self.operands(term)) {
            (Head::Variable(name) | Head::AnonymousName(name), _) => test(name),
            (Head::Operator(operator), operands @ [others @ .., body]) if !operator.binders().is_empty() => {
                let binders = &operands[operator.binders()];
                let is_free = |name| {
                    self.meter.add(cost::OPERAND);
                    binders.iter().all(|&binder| self.as_variable(binder) != Some(name))
                };
                let mut others = others.iter().enumerate().filter(|(index, _)| !operator.binders().contains(index));
                others.any(|(_, &operand)| self.has_free_variable(operand, test))
                    || self.has_free_variable(*body, &|name| is_free(name) && test(name))
            }
            (_, operands) => operands.iter().any(|&operand| self.has_free_variable(operand, test)),
        }
    }

    pub fn bytes(&self) -> usize {
        self.nodes.len() * (size_of::<Node>() + 8) + self.operands.len() * size_of::<Term>()
    }
}

impl std::ops::Index<Term> for Terms {
    type Output = Node;

    fn index(&self, term: Term) -> &Node {
        &self.nodes[term.0 as usize]
    }
}

impl std::ops::IndexMut<Term> for Terms {
    fn index_mut(&mut self, term: Term) -> &mut Node {
        &mut self.nodes[term.0 as usize]
    }
}

//! Converts values from one type to another.

use super::operator::Operator;
use super::store::Store;
use super::term::{Head, Term, TermList};
use super::types::{Type, TypeKind};
use crate::cost;

impl Store {
    /// The value as a `to`, if that can be settled now, and within the limits of the run.
    pub fn convert(&mut self, value: Term, to: Type) -> Option<Term> {
        let (head, from) = (self[value].head, self[value].ty);
        if value == Term::UNSET || self.is_subtype(from, to) {
            return Some(value);
        }
        match (head, &self.types[to]) {
            (Head::Bit(_) | Head::Bits, TypeKind::Int) => self.terms.as_int(value).map(|value| self.terms.int(value)),
            (Head::Int(bit @ (0 | 1)), TypeKind::Bit) => Some(Term::bit(bit == 1)),
            (Head::Bits, TypeKind::Bit) if self.terms.operands(value).len() == 1 => Some(self.bit_of(value, 0)),
            (Head::Int(int), &TypeKind::Bits(width)) => {
                let fits = width >= 64 || int >> width == 0 || (width > 0 && int >> (width - 1) == -1);
                fits.then(|| self.spread(value, width))
            }
            (_, TypeKind::Bits(1)) if from == Type::BIT => Some(self.bits(&[value])),
            (Head::List, &TypeKind::List(element)) => {
                let old = TermList::from_slice(self.terms.operands(value));
                self.spend(old.len() * cost::TERM);
                let convert = |&old| self.convert(old, element).filter(|_| !self.is_exhausted());
                let new = old.iter().map(convert).collect::<Option<TermList>>()?;
                Some(if new == old { value } else { self.list(element, &new) })
            }
            _ => None,
        }
    }

    /// The value as a `to`, with a `!cast` around it if the conversion must wait.
    pub fn coerce(&mut self, value: Term, to: Type) -> Option<Term> {
        self.convert(value, to).or_else(|| {
            let (from, span) = (self[value].ty, self[value].span);
            self.is_convertible(from, to).then(|| self.terms.intern(Head::Operator(Operator::Cast), to, &[value], span))
        })
    }

    /// The value as a field of type `to` holds it. Bits are kept apart, so that `let` can set some of them.
    pub fn coerce_for_field(&mut self, value: Term, to: Type) -> Option<Term> {
        let value = self.coerce(value, to)?;
        Some(match self.types.width(to) {
            Some(width) if self[value].head != Head::Bits => self.spread(value, width),
            _ => value,
        })
    }

    fn spread(&mut self, value: Term, width: u32) -> Term {
        self.spend(width as usize * cost::OPERAND);
        let bits: TermList = (0..width).map(|index| self.bit_of(value, index)).collect();
        self.bits(&bits)
    }

    /// One bit of a value.
    pub fn bit_of(&mut self, value: Term, index: u32) -> Term {
        match self[value].head {
            Head::Int(int) => Term::bit(int.checked_shr(index).is_some_and(|shifted| shifted & 1 == 1)),
            Head::Bits => self.terms.operands(value).get(index as usize).copied().unwrap_or(Term::UNSET),
            _ if matches!(self[value].ty, Type::BIT | Type::UNSET) => value,
            _ => self.terms.intern(Head::BitOf(index), Type::BIT, &[value], self[value].span),
        }
    }

    /// Whether no `?` stands for the value, or for one of its bits or elements.
    pub fn is_fully_set(&self, value: Term) -> bool {
        self.spend(cost::OPERAND);
        match self[value].head {
            Head::Bits | Head::List => self.terms.operands(value).iter().all(|&part| self.is_fully_set(part)),
            head => head != Head::Unset,
        }
    }
}

//! How types relate: subtypes, implicit conversions and common types.

use super::record::Field;
use super::store::Store;
use super::symbol::Symbol;
use super::term::Term;
use super::types::{Classes, RecordId, Type, TypeKind};
use crate::cost;

impl Store {
    fn derives_from(&self, classes: &[RecordId], base: RecordId) -> bool {
        classes.iter().any(|&class| {
            self.spend(cost::OPERAND + self[class].ancestors.len() * cost::SCAN);
            class == base || self[class].ancestors.contains(&base)
        })
    }

    /// Whether every value of type `from` is a `to` as it stands.
    pub fn is_subtype(&self, from: Type, to: Type) -> bool {
        from == to
            || match (&self.types[from], &self.types[to]) {
                (&TypeKind::List(from), &TypeKind::List(to)) => {
                    self.spend(cost::OPERAND);
                    self.is_subtype(from, to)
                }
                (TypeKind::Record(from), TypeKind::Record(to)) => to.iter().all(|&base| self.derives_from(from, base)),
                _ => false,
            }
    }

    /// Whether a value of type `from` may stand for a `to`. An integer may still turn out too large.
    pub fn is_convertible(&self, from: Type, to: Type) -> bool {
        use TypeKind::*;
        match (&self.types[from], &self.types[to]) {
            (Bit, Int | Bits(1)) | (Bits(1), Bit) | (Bits(_), Int) | (Int, Bit | Bits(_)) => true,
            (&List(from), &List(to)) => {
                self.spend(cost::OPERAND);
                self.is_convertible(from, to)
            }
            _ => self.is_subtype(from, to),
        }
    }

    /// The type that can hold values of both types.
    pub fn common_type(&mut self, first: Type, second: Type) -> Option<Type> {
        if first == second {
            return Some(first);
        }
        if let (Some(first), Some(second)) = (self.types.classes(first), self.types.classes(second)) {
            let (mut pending, mut shared) = (Classes::from_slice(first), Classes::new());
            while let Some(class) = pending.pop() {
                if self.derives_from(second, class) {
                    shared.push(class);
                } else {
                    pending.extend_from_slice(&self[class].parents);
                }
            }
            return Some(self.record_type(shared));
        }
        if self.is_convertible(first, second) {
            Some(second)
        } else if self.is_convertible(second, first) {
            Some(first)
        } else {
            let element = self.common_type(self.types.element(first)?, self.types.element(second)?)?;
            Some(self.types.list(element))
        }
    }

    /// The fields that a value is known to have: a def's own, else those of its type's classes.
    pub fn known_fields(&self, value: Term) -> impl Iterator<Item = &Field> {
        let def = self.terms.as_def(value);
        let classes = self.types.classes(self[value].ty).filter(|_| def.is_none()).unwrap_or_default();
        def.into_iter().chain(classes.iter().copied()).flat_map(|record| &self[record].fields)
    }

    pub fn field_type(&self, value: Term, name: Symbol) -> Option<Type> {
        self.known_fields(value).find(|field| field.name == name).map(|field| field.ty)
    }
}

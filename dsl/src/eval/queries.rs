//! The operators that ask about records and types: field access, `!cast`, `!isa`, `!exists` and `!instances`.

use std::cmp::Ordering;

use super::evaluator::{Evaluator, Site};
use super::fold::{Folded, known};
use crate::cost;
use crate::diagnostic::bail;
use crate::model::symbol::Symbol;
use crate::model::term::{Head, Term};
use crate::model::types::Type;

impl Evaluator {
    pub(super) fn fold_field(&mut self, record: Term, name: Symbol, site: Site) -> Folded {
        let def = known!(self.store.terms.as_def(record));
        if site.record == Some(def) {
            bail!(
                site.span,
                "`{}` reads its own field `{}` through its name",
                self.store.label(def),
                &self.store[name]
            );
        }
        Ok(self.store.field(def, name).map(|field| field.value).filter(|&value| self.store[value].is_concrete))
    }

    /// The def of this name. A def can name itself, but only once its classes are all known.
    fn find_def(&mut self, name: Symbol, site: Site) -> Option<Term> {
        self.store.defs_by_name.get(&name).copied().or_else(|| {
            let current = site.record.filter(|_| site.is_final)?;
            (self.store.terms.as_symbol(self.store[current].name) == Some(name)).then(|| self.store.def_value(current))
        })
    }

    pub(super) fn fold_cast(&mut self, value: Term, to: Type, site: Site) -> Folded {
        if to == Type::STRING {
            if let Some(def) = self.store.terms.as_def(value) {
                return Ok(Some(self.store[def].name));
            } else if let Some(int) = self.store.terms.as_int(value) {
                self.store.spend(cost::PIECE);
                return Ok(Some(self.store.string(&int.to_string())));
            }
        } else if let Some(name) = self.store.terms.as_symbol(value).filter(|_| self.store.types.classes(to).is_some())
        {
            return match self.find_def(name, site) {
                Some(def) if self.store.is_subtype(self.store[def].ty, to) => Ok(Some(def)),
                Some(def) => {
                    bail!(site.span, "cannot cast {} to `{}`", self.store.describe(def), self.store.show_type(to))
                }
                None if site.is_final => {
                    Err(self.unknown("no def is named", name, site.span, self.store.defs_by_name.keys().copied()))
                }
                None => Ok(None),
            };
        }
        Ok(self.store.convert(value, to))
    }

    pub(super) fn fold_is_a(&mut self, value: Term, ty: Type) -> Option<Term> {
        let (store, own) = (&self.store, self.store[value].ty);
        let is_a = store.is_convertible(own, ty);
        // A variable may yet turn out to hold a record of a narrower type than its own.
        let may_become_one = store.types.classes(ty).is_some() && !store[value].is_concrete;
        (value != Term::UNSET && (is_a || !may_become_one)).then(|| self.store.terms.int(is_a.into()))
    }

    pub(super) fn fold_exists(&mut self, name: Term, ty: Type, site: Site) -> Option<Term> {
        let def = self.find_def(self.store.terms.as_symbol(name)?, site);
        let exists = def.is_some_and(|def| self.store.is_subtype(self.store[def].ty, ty));
        (def.is_some() || site.is_final).then(|| self.store.terms.int(exists.into()))
    }

    pub(super) fn fold_instances(&mut self, pattern: Term, ty: Type, site: Site) -> Folded {
        if site.record.is_some() && !site.is_final {
            return Ok(None);
        }
        let (pattern, class) = (known!(self.store.terms.as_symbol(pattern)), known!(self.store.types.element(ty)));
        self.compile_regex(pattern, site.span)?;
        self.charge(self.store.defs.len() * 2 * cost::look_up(self.store.defs.len()), site.span)?;
        let mut found = Vec::new();
        for (name, def) in self.store.defs_by_name.clone() {
            if self.store.is_subtype(self.store[def].ty, class) && self.is_match(pattern, name, site.span)? {
                found.push((name, def));
            }
        }
        let bytes: usize = found.iter().map(|&(name, _)| self.store[name].len()).sum();
        self.charge(bytes * (found.len() + 1).ilog2() as usize * cost::OPERAND, site.span)?;
        found.sort_by(|left, right| natural_order(&self.store[left.0], &self.store[right.0]));
        let found: Vec<_> = found.into_iter().map(|(_, def)| def).collect();
        Ok(Some(self.store.terms.intern(Head::List, ty, &found, site.span)))
    }
}

/// Orders names so that `r9` comes before `r10`: of two runs of digits, the longer is the greater.
fn natural_order(left: &str, right: &str) -> Ordering {
    fn key(name: &str) -> impl Iterator<Item = (u8, usize, &[u8])> {
        let runs = name.as_bytes().chunk_by(|first, second| first.is_ascii_digit() && second.is_ascii_digit());
        runs.map(|run| (if run[0].is_ascii_digit() { b'0' } else { run[0] }, run.len(), run))
    }
    key(left).cmp(key(right))
}

//! Applies a substitution to a term or to a whole record.

use super::evaluator::{Evaluator, Site};
use super::fold::absorbing;
use super::substitution::{Binding, Substitution};
use crate::cost;
use crate::diagnostic::Result;
use crate::model::operator::Operator;
use crate::model::record::{Check, RecordData};
use crate::model::symbol::Symbol;
use crate::model::term::{Head, Needs, Term, TermList};
use crate::model::types::{RecordId, Type};
use crate::source::Span;

impl Evaluator {
    /// Replaces variables by their values, and folds every operator whose operands become known.
    #[inline]
    pub fn resolve(&mut self, term: Term, with: &mut Substitution) -> Result<Term> {
        if self.store[term].needs.overlaps(with.reach) { self.resolve_affected(term, with) } else { Ok(term) }
    }

    /// Settles the look-ups by name in a term that belongs to no record.
    pub fn settle(&mut self, term: Term) -> Result<Term> {
        self.resolve(term, &mut Substitution::completing(None))
    }

    fn resolve_affected(&mut self, term: Term, with: &mut Substitution) -> Result<Term> {
        let node = &self.store[term];
        let span = node.span;
        match node.head {
            Head::Variable(name) => return Ok(self.look_up(name, span, with)?.unwrap_or(term)),
            Head::AnonymousName(name) if with.is_final => {
                let renamed = self.look_up(name, span, with)?;
                return Ok(renamed.unwrap_or_else(|| self.store.terms.leaf(Head::String(name), Type::STRING)));
            }
            _ if with.epoch == 0 => {
                self.epoch += 1;
                with.epoch = self.epoch;
            }
            _ if node.memo.0 == with.epoch => return Ok(node.memo.1),
            _ => {}
        }
        let resolved = self.descend(span, |this| this.resolve_operands(term, with))?;
        self.store.terms[term].memo = (with.epoch, resolved);
        Ok(resolved)
    }

    fn resolve_operands(&mut self, term: Term, with: &mut Substitution) -> Result<Term> {
        let node = &self.store[term];
        let (head, ty, span) = (node.head, node.ty, node.span);
        let must_fold = with.is_final && node.needs.overlaps(Needs::COMPLETION);
        let mut operands = TermList::from_slice(self.store.terms.operands(term));
        self.charge(cost::TERM + operands.len() * 2 * cost::OPERAND, span)?;

        match head {
            Head::Operator(operator @ (Operator::If | Operator::And | Operator::Or)) => {
                operands[0] = self.resolve(operands[0], with)?;
                match (operator, self.store.terms.as_int(operands[0])) {
                    (Operator::If, Some(truth)) => return self.resolve(operands[1 + usize::from(truth == 0)], with),
                    (_, left) if absorbing(operator, left).is_some() => {}
                    _ => self.resolve_all(&mut operands[1..], with)?,
                }
            }
            Head::Operator(operator) if !operator.binders().is_empty() => {
                let (binders, body) = (operator.binders(), operands.len() - 1);
                self.resolve_all(&mut operands[..binders.start], with)?;
                self.resolve_all(&mut operands[binders.end..body], with)?;
                let (outer_epoch, outer_hidden) = (std::mem::take(&mut with.epoch), with.hidden.len());
                with.hidden.extend(operands[binders].iter().filter_map(|&name| self.store.terms.as_variable(name)));
                let resolved = self.resolve(operands[body], with);
                with.hidden.truncate(outer_hidden);
                with.epoch = outer_epoch;
                operands[body] = resolved?;
            }
            Head::Bits => {
                for bit in &mut operands {
                    let resolved = self.resolve(*bit, with)?;
                    // A bit of an unset field keeps saying which field it belongs to: encodings are read that way.
                    if resolved != Term::UNSET || !with.is_final {
                        *bit = self.store.bit_of(resolved, 0);
                    }
                }
            }
            _ => self.resolve_all(&mut operands, with)?,
        }
        if !must_fold && *operands == *self.store.terms.operands(term) {
            return Ok(term);
        }
        self.apply(head, ty, &operands, Site { span, record: with.record, is_final: with.is_final })
    }

    fn resolve_all(&mut self, terms: &mut [Term], with: &mut Substitution) -> Result<()> {
        terms.iter_mut().try_for_each(|term| self.resolve(*term, with).map(|resolved| *term = resolved))
    }

    fn look_up(&mut self, name: Symbol, span: Span, with: &mut Substitution) -> Result<Option<Term>> {
        self.charge((with.hidden.len() + with.bindings.len()) * cost::SCAN, span)?;
        if with.hidden.contains(&name) {
            return Ok(None);
        }
        let index = match with.bindings.iter().rposition(|(bound, _)| *bound == name) {
            Some(index) => index,
            None => match with.record.filter(|_| with.is_final).and_then(|record| self.store.field(record, name)) {
                Some(field) if field.value != Term::UNSET => {
                    with.bindings.push((name, Binding::Lazy(field.value)));
                    with.bindings.len() - 1
                }
                _ => return Ok(None),
            },
        };
        let value = match with.bindings[index].1 {
            Binding::Ready(value) => return Ok(Some(value)),
            Binding::Busy => {
                // What is found inside a cycle must not be remembered outside it.
                with.epoch = 0;
                return Ok(None);
            }
            Binding::Lazy(value) => value,
        };
        // The value was written outside the operators that hide names here.
        let (epoch, hidden) = (with.epoch, std::mem::take(&mut with.hidden));
        if !hidden.is_empty() {
            with.epoch = 0;
        }
        with.bindings[index].1 = Binding::Busy;
        let resolved = self.descend(span, |this| this.resolve(value, with));
        with.bindings[index].1 = resolved.as_ref().map_or(Binding::Lazy(value), |&value| Binding::Ready(value));
        (with.epoch, with.hidden) = (epoch, hidden);
        resolved.map(Some)
    }

    pub(super) fn resolve_check(&mut self, check: Check, with: &mut Substitution) -> Result<Check> {
        let condition = check.condition.map(|condition| self.resolve(condition, with)).transpose()?;
        Ok(Check { condition, message: self.resolve(check.message, with)?, ..check })
    }

    /// Resolves a record's name, fields and checks in place.
    pub(super) fn resolve_record(&mut self, id: RecordId, with: &mut Substitution) -> Result<()> {
        let RecordData { fields, checks, span, .. } = &self.store[id];
        self.charge((fields.len() + 2 * checks.len()) * cost::OPERAND, *span)?;
        self.store[id].name = self.resolve(self.store[id].name, with)?;
        for index in 0..self.store[id].fields.len() {
            let field = self.store[id].fields[index];
            let value = self.resolve(field.value, with)?;
            if value != field.value {
                self.assign(id, index, value, field.span)?;
            }
        }
        for index in 0..self.store[id].checks.len() {
            self.store[id].checks[index] = self.resolve_check(self.store[id].checks[index], with)?;
        }
        Ok(())
    }
}

//! Completes a def: resolves its fields, runs its assertions, and adds it to the results or reports why not.

use super::evaluator::Evaluator;
use super::substitution::Substitution;
use crate::cost;
use crate::diagnostic::{Diagnostic, Error, Result, bail};
use crate::model::operator::Operator;
use crate::model::record::{Check, Field};
use crate::model::symbol::Symbol;
use crate::model::term::{Head, Term};
use crate::model::types::{RecordId, Type};

/// Roughly, what the note of a `dump` takes once it is shown with its source line.
const RENDERED_NOTE_BYTES: usize = 1024;

impl Evaluator {
    pub(super) fn publish(&mut self, id: RecordId, name: Symbol) -> Term {
        self.store.spend(cost::RECORD + cost::look_up(self.store.defs.len()));
        let def = self.store.def_value(id);
        self.store.defs.push(id);
        self.store.defs_by_name.insert(name, def);
        def
    }

    /// Completes a def and adds it to the results, reporting all that is wrong with it.
    pub(super) fn define(&mut self, id: RecordId) {
        let name = match self.complete(id) {
            Ok(name) => name,
            Err(error) => return self.abandon(id, error),
        };
        for index in 0..self.store[id].fields.len() {
            let result = self.require_resolved(id, self.store[id].fields[index]);
            let result = result.and_then(|()| self.charge(cost::OPERAND, self.store[id].span));
            self.report_in(id, result);
        }
        for check in std::mem::take(&mut self.store[id].checks) {
            let result = self.run_check(check);
            self.report_in(id, result);
        }
        let def = self.publish(id, name);
        self.store.held_bytes += self.defsets.len() * size_of::<Term>();
        self.store.spend(self.defsets.len() * cost::TERM);
        for index in 0..self.defsets.len() {
            let (store, defset) = (&self.store, &mut self.defsets[index]);
            defset.members.push(def);
            if !store.is_subtype(store[def].ty, defset.element) {
                let message =
                    format!("this set of `{}` cannot hold {}", store.show_type(defset.element), store.describe(def));
                let error = Diagnostic::error(defset.span, message);
                self.report_in(id, Err(error.into()));
            }
        }
    }

    /// Resolves the fields in terms of one another, and returns the def's name.
    fn complete(&mut self, id: RecordId) -> Result<Symbol> {
        let mut substitution = Substitution::completing(Some(id));
        if let Head::AnonymousName(name) = self.store[self.store[id].name].head
            && self.store.defs_by_name.contains_key(&name)
        {
            let fresh = self.new_anonymous_name();
            substitution.bind(name, self.store.terms.leaf(Head::String(fresh), Type::STRING));
        }
        self.resolve_record(id, &mut substitution)?;

        let span = self.store[id].span;
        let Some(name) = self.store.terms.as_symbol(self.store[id].name) else {
            bail!(span, "the name `{}` does not resolve to a string", self.store.label(id));
        };
        if let Some(first) = self.store.defs_by_name.get(&name).and_then(|&def| self.store.terms.as_def(def)) {
            let error = Diagnostic::error(span, format!("`{}` is defined twice", &self.store[name]));
            let error = error.with_note(self.store[first].span, "first here");
            return Err(self.store.with_trace(error, self.store[first].trace).with_note(span, "and again here").into());
        }
        Ok(name)
    }

    fn require_resolved(&self, id: RecordId, field: Field) -> Result<()> {
        let (store, value) = (&self.store, field.value);
        let is_own_bit = |bit: Term| {
            let whole = if let Head::BitOf(_) = store[bit].head { store.terms.operands(bit)[0] } else { bit };
            store.terms.as_variable(whole).is_some_and(|name| store.field(id, name).is_some())
        };
        let is_encoding = |bits: &[Term]| {
            store.spend(bits.len() * cost::OPERAND);
            bits.iter().all(|&bit| store[bit].is_concrete || store.is_exhausted() || is_own_bit(bit))
        };
        if store[value].is_concrete
            || field.has_field_keyword
            || store.terms.parts(value, Head::Bits).is_some_and(is_encoding)
        {
            return Ok(());
        }
        bail!(field.span, "field `{}` has no value: {}", &store[field.name], self.explain_unresolved(value))
    }

    /// Says what the innermost part of a value is that could not be evaluated.
    pub(super) fn explain_unresolved(&self, mut value: Term) -> String {
        let store = &self.store;
        loop {
            let operands = store.terms.operands(value);
            let (binders, eager) = match store[value].head {
                Head::Operator(Operator::If) => (0..0, 1),
                Head::Operator(operator) if !operator.binders().is_empty() => (operator.binders(), operands.len() - 1),
                _ => (0..0, operands.len()),
            };
            match (0..eager).find(|index| !binders.contains(index) && !store[operands[*index]].is_concrete) {
                Some(index) => value = operands[index],
                None => break,
            }
        }
        let (brief, operands) = (store.brief(value), store.terms.operands(value));
        match store[value].head {
            Head::Variable(_) => format!("`{brief}` is unset, or depends on itself"),
            Head::Operator(Operator::Cast) => {
                format!("{} does not convert to `{}`", store.describe(operands[0]), store.show_type(store[value].ty))
            }
            Head::Operator(Operator::Element | Operator::Slice) => format!("`{brief}` is out of range"),
            _ => format!("`{brief}` cannot be evaluated"),
        }
    }

    /// Runs an `assert` or a `dump`.
    pub(super) fn run_check(&mut self, Check { span, condition, message }: Check) -> Result<()> {
        self.charge(cost::STATEMENT, span)?;
        let text = self.store.as_str(message);
        match (condition, condition.and_then(|condition| self.store.terms.as_int(condition)), text) {
            (Some(condition), None, _) if self.store[condition].is_concrete => {
                bail!(span, "an assertion needs a bit, bits or an int, not {}", self.store.describe(condition))
            }
            (Some(condition), None, _) => bail!(span, "cannot check this: {}", self.explain_unresolved(condition)),
            (_, Some(0), Some(text)) => bail!(span, "assertion failed: {text}"),
            (_, Some(0), None) => bail!(span, "assertion failed: {}", self.store.brief(message)),
            (Some(_), ..) => {}
            (None, _, Some(text)) => {
                self.diagnostics.push(Diagnostic::note(span, text));
                self.store.held_bytes += RENDERED_NOTE_BYTES + self.store[message].size as usize;
            }
            (None, _, None) => bail!(span, "`dump` needs a string, not {}", self.store.describe(message)),
        }
        Ok(())
    }

    /// Reports an error with the def that it arose in, and what made that def.
    pub fn report_in(&mut self, id: RecordId, result: Result<()>) {
        let (store, record) = (&self.store, &self.store[id]);
        let locate = |mut error: Diagnostic| {
            if error.span() != Some(record.span) {
                let name = if record.is_anonymous { "this def".into() } else { format!("`{}`", store.label(id)) };
                error = error.with_note(record.span, format!("in {name}"));
            }
            store.with_trace(error, record.trace)
        };
        let result = result.map_err(|error| error.map(locate));
        self.report(result);
    }

    /// Gives up on a def.
    pub fn abandon(&mut self, id: RecordId, error: Error) {
        self.poisoned.extend(self.store.terms.as_symbol(self.store[id].name));
        self.report_in(id, Err(error));
    }
}

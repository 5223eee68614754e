//! Expands the bodies of multiclasses, loops and conditionals into defs.

use super::evaluator::Evaluator;
use super::substitution::Substitution;
use crate::diagnostic::{Result, bail};
use crate::model::record::{Check, RecordData};
use crate::model::symbol::Symbol;
use crate::model::term::{Head, Term, TermList};
use crate::model::trace::{Step, Trace};
use crate::model::types::RecordId;
use crate::source::Span;
use crate::{cost, limits};

/// A checked statement of a body, waiting for the values of its variables.
pub enum Entry {
    Def(RecordId),
    Check(Check, Trace),
    Foreach { span: Span, variable: Symbol, list: Term, body: Vec<Entry> },
    If { span: Span, condition: Term, then: Vec<Entry>, otherwise: Vec<Entry> },
}

impl Entry {
    /// Adds the prototypes of the defs in `entries`, at any depth, to `found`.
    pub fn collect_defs(entries: &[Entry], found: &mut Vec<RecordId>) {
        for entry in entries {
            match entry {
                Entry::Def(id) => found.push(*id),
                Entry::Check(..) => {}
                Entry::Foreach { body, .. } => Self::collect_defs(body, found),
                Entry::If { then, otherwise, .. } => {
                    Self::collect_defs(then, found);
                    Self::collect_defs(otherwise, found);
                }
            }
        }
    }
}

/// One expansion of a body.
pub struct Expansion {
    substitution: Substitution,
    /// Whether every variable has its value. If not, a loop over an unknown list stays a loop.
    is_last: bool,
    /// Where the results go. Without it, each def is completed at once.
    output: Option<Vec<Entry>>,
    /// The product of the lengths of the loops that are running.
    iterations: usize,
}

impl Expansion {
    /// An expansion that completes the defs that it makes.
    fn defining() -> Self {
        Self { substitution: Substitution::default(), is_last: true, output: None, iterations: 1 }
    }

    /// An expansion that returns the entries that it makes.
    pub fn collecting(substitution: Substitution, is_last: bool) -> Self {
        Self { substitution, is_last, output: Some(Vec::new()), iterations: 1 }
    }
}

impl Evaluator {
    /// Expands `entries`, and returns the results of a collecting expansion.
    pub fn expand(&mut self, entries: &[Entry], mut expansion: Expansion, trace: Trace) -> Vec<Entry> {
        self.expand_all(entries, &mut expansion, trace);
        expansion.output.unwrap_or_default()
    }

    /// Carries out an entry that no loop or multiclass encloses.
    pub fn commit(&mut self, entry: Entry) {
        match entry {
            Entry::Def(id) => self.define(id),
            Entry::Check(check, trace) => {
                let result = self.run_check(check);
                self.report_along(trace, result);
            }
            block => drop(self.expand(&[block], Expansion::defining(), Trace::EMPTY)),
        }
    }

    fn report_along(&mut self, trace: Trace, result: Result<()>) {
        let result = result.map_err(|error| error.map(|error| self.store.with_trace(error, trace)));
        self.report(result);
    }

    fn expand_all(&mut self, entries: &[Entry], expansion: &mut Expansion, trace: Trace) {
        for entry in entries {
            if !self.is_halted {
                let result = self.expand_one(entry, expansion, trace);
                self.report_along(trace, result);
            }
        }
    }

    fn span_of(&self, entry: &Entry) -> Span {
        match *entry {
            Entry::Def(id) => self.store[id].span,
            Entry::Check(Check { span, .. }, _) | Entry::Foreach { span, .. } | Entry::If { span, .. } => span,
        }
    }

    fn expand_one(&mut self, entry: &Entry, expansion: &mut Expansion, trace: Trace) -> Result<()> {
        self.charge(cost::STATEMENT, self.span_of(entry))?;
        self.store.held_bytes += if expansion.output.is_some() { size_of::<Entry>() } else { 0 };
        expansion.substitution.record = None;
        let expanded = match *entry {
            Entry::Def(prototype) => {
                let trace = self.store.traces.join(self.store[prototype].trace, trace);
                let id = self.store.add_record(RecordData { trace, ..self.store[prototype].clone() });
                expansion.substitution.record = Some(id);
                if let Err(error) = self.resolve_record(id, &mut expansion.substitution) {
                    self.abandon(id, error);
                    return Ok(());
                }
                Entry::Def(id)
            }
            Entry::Check(check, inner) => {
                let check = self.resolve_check(check, &mut expansion.substitution)?;
                Entry::Check(check, self.store.traces.join(inner, trace))
            }
            Entry::Foreach { span, variable, list, ref body } => {
                let list = self.resolve(list, &mut expansion.substitution)?;
                if self.store[list].head == Head::List {
                    return self.iterate(span, variable, list, body, expansion, trace);
                } else if expansion.is_last {
                    bail!(span, "cannot loop over this: {}", self.explain_unresolved(list));
                }
                Entry::Foreach { span, variable, list, body: self.defer(span, body, expansion, trace)? }
            }
            Entry::If { span, condition, ref then, ref otherwise } => {
                let mut condition = self.resolve(condition, &mut expansion.substitution)?;
                if expansion.is_last {
                    condition = self.settle(condition)?;
                }
                if let Some(truth) = self.store.terms.as_int(condition) {
                    self.expand_all(if truth != 0 { then } else { otherwise }, expansion, trace);
                    return Ok(());
                } else if expansion.is_last {
                    bail!(span, "this condition is not a bit, bits or an int: {}", self.explain_unresolved(condition));
                }
                let then = self.defer(span, then, expansion, trace)?;
                Entry::If { span, condition, then, otherwise: self.defer(span, otherwise, expansion, trace)? }
            }
        };
        match &mut expansion.output {
            Some(output) => output.push(expanded),
            None => self.commit(expanded),
        }
        Ok(())
    }

    fn iterate(
        &mut self,
        span: Span,
        variable: Symbol,
        list: Term,
        body: &[Entry],
        expansion: &mut Expansion,
        trace: Trace,
    ) -> Result<()> {
        let (values, outer) = (TermList::from_slice(self.store.terms.operands(list)), expansion.iterations);
        self.charge(values.len() * cost::STATEMENT, span)?;
        if outer * values.len() > limits::ELEMENTS {
            return Err(self.halt(span, format!("these loops run more than {} times", limits::ELEMENTS)));
        }
        expansion.iterations *= values.len();
        for value in values {
            if self.is_halted {
                break;
            }
            let trace = self.store.traces.enter(trace, Step::Iteration { span, variable, value });
            expansion.substitution.bind(variable, value);
            self.expand_all(body, expansion, trace);
            expansion.substitution.unbind_last();
        }
        expansion.iterations = outer;
        Ok(())
    }

    /// Substitutes what is known into a body that can't be unrolled or chosen yet.
    fn defer(&mut self, span: Span, body: &[Entry], expansion: &mut Expansion, trace: Trace) -> Result<Vec<Entry>> {
        self.descend(span, |this| {
            let outer = expansion.output.replace(Vec::new());
            this.expand_all(body, expansion, trace);
            Ok(std::mem::replace(&mut expansion.output, outer).unwrap_or_default())
        })
    }
}

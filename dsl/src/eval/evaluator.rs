//! The evaluator's state, its budget, and the errors that it has collected.

use rustc_hash::{FxHashMap, FxHashSet};

use super::regex::Regex;
use crate::cost::{self, Meter};
use crate::diagnostic::{Diagnostic, Error, Result};
use crate::limits;
use crate::model::store::Store;
use crate::model::symbol::Symbol;
use crate::model::term::Term;
use crate::model::types::{RecordId, Type};
use crate::source::Span;

/// How often one place in the source is blamed. A mistake in a loop would otherwise fill the screen.
const ERRORS_AT_ONE_PLACE: usize = 3;

/// Where an operator is being evaluated.
#[derive(Clone, Copy)]
pub struct Site {
    pub span: Span,
    /// The record that the result is for.
    pub record: Option<RecordId>,
    /// Whether this is the last chance: a name that is not defined now never will be.
    pub is_final: bool,
}

/// A `defset` that is collecting defs.
pub struct Defset {
    pub span: Span,
    pub element: Type,
    pub members: Vec<Term>,
}

pub struct Evaluator {
    pub store: Store,
    /// Errors and the output of `dump`.
    pub diagnostics: Vec<Diagnostic>,
    /// The failures so far, shown or not.
    pub failures: usize,
    /// Set once a limit is passed, after which nothing is evaluated.
    pub is_halted: bool,
    /// Names whose definitions failed, so that their uses fail in silence.
    pub poisoned: FxHashSet<Symbol>,
    pub defsets: Vec<Defset>,
    /// The def that each `Class<...>` has made.
    pub(super) instances: FxHashMap<Term, Term>,
    pub(super) regexes: FxHashMap<Symbol, Regex>,
    /// The last number given to a substitution.
    pub(super) epoch: u32,
    blamed: FxHashMap<Option<Span>, usize>,
    anonymous_names: usize,
    suggestion_pairs: Meter,
    depth: u32,
}

impl Evaluator {
    pub fn new() -> Self {
        Self {
            store: Store::new(),
            diagnostics: Vec::new(),
            failures: 0,
            is_halted: false,
            poisoned: FxHashSet::default(),
            defsets: Vec::new(),
            instances: FxHashMap::default(),
            regexes: FxHashMap::default(),
            epoch: 0,
            blamed: FxHashMap::default(),
            anonymous_names: 0,
            suggestion_pairs: Meter::default(),
            depth: 0,
        }
    }

    /// Keeps the error of a construct that failed, so that the run can go on with the next.
    pub fn report(&mut self, result: Result<()>) {
        let Err(error) = result else { return };
        self.failures += 1;
        if let Error::New(mut diagnostic) = error {
            self.store.spend(diagnostic.shorten() * cost::PRINTED_BYTE);
            let times = self.blamed.entry(diagnostic.span()).or_default();
            *times += 1;
            if *times <= ERRORS_AT_ONE_PLACE {
                self.diagnostics.push(*diagnostic);
            }
        }
        if !self.is_halted && (self.blamed.len() >= limits::ERRORS || self.failures >= limits::ERRORS.pow(2)) {
            self.diagnostics.push(Diagnostic::unplaced("too many errors; stopping here"));
            self.is_halted = true;
        }
    }

    /// Ends the run with an error about a limit.
    pub fn halt(&mut self, span: Span, message: String) -> Error {
        let was_halted = std::mem::replace(&mut self.is_halted, true);
        if was_halted { Error::Reported } else { Diagnostic::error(span, message).into() }
    }

    /// Accounts for work, and fails when the run has taken too much time or memory.
    #[inline]
    pub fn charge(&mut self, steps: usize, span: Span) -> Result<()> {
        self.store.spend(steps);
        if self.is_halted || self.store.is_exhausted() { Err(self.halt_exhausted(span)) } else { Ok(()) }
    }

    #[cold]
    fn halt_exhausted(&mut self, span: Span) -> Error {
        if self.store.bytes() > limits::MEMORY {
            self.halt(span, format!("the records and values take more than {} MiB", limits::MEMORY >> 20))
        } else {
            self.halt(span, format!("evaluation takes more than {} steps", limits::STEPS))
        }
    }

    /// Fails if a value that is about to be made would be too large.
    pub fn admit(&mut self, bytes: usize, span: Span) -> Result<()> {
        if bytes > limits::VALUE_BYTES {
            return Err(self.halt(span, format!("this value is larger than {} MiB", limits::VALUE_BYTES >> 20)));
        }
        Ok(())
    }

    /// Runs one level of a recursion.
    pub fn descend<T>(&mut self, span: Span, run: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        if self.depth == limits::RECURSION {
            let error = self.halt(span, format!("evaluation recurses more than {} deep", limits::RECURSION));
            return Err(error.map(|error| error.with_help("only `!if` skips the branch that it does not take")));
        }
        self.depth += 1;
        let result = run(self);
        self.depth -= 1;
        result
    }

    pub fn new_anonymous_name(&mut self) -> Symbol {
        loop {
            self.store.spend(cost::PIECE + cost::look_up(self.store.symbols.count()));
            let name = self.store.symbols.intern(&format!("anonymous_{}", self.anonymous_names));
            self.anonymous_names += 1;
            if !self.store.defs_by_name.contains_key(&name) {
                return name;
            }
        }
    }

    /// The error for a name that is not defined, with the nearest of `known` as a suggestion.
    pub fn unknown(&self, what: &str, name: Symbol, span: Span, known: impl IntoIterator<Item = Symbol>) -> Error {
        if self.poisoned.contains(&name) || self.blamed.get(&Some(span)) >= Some(&ERRORS_AT_ONE_PLACE) {
            return Error::Reported;
        }
        let (name, known) = (&self.store[name], known.into_iter().map(|known| &self.store[known]));
        let known = known.take_while(|known| {
            self.suggestion_pairs.add((name.len() + 1) * known.len());
            self.suggestion_pairs.total() < limits::SUGGESTION_PAIRS
        });
        Diagnostic::error(span, format!("{what} `{name}`")).with_suggestion(name, known).into()
    }
}

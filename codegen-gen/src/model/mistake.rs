//! What is wrong with a description, collected so that one run shows all of it.

use ptxc_dsl::{Diagnostic, Record, Records, suggest};
use rustc_hash::FxHashSet;

/// What is wrong with the record that is being read. It is reported at that record's `def`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    message: String,
    help: Option<String>,
}

pub type Result<T> = std::result::Result<T, Mistake>;

impl Mistake {
    pub fn new(message: impl Into<String>) -> Mistake {
        Mistake { message: message.into(), help: None }
    }

    pub fn with_help(self, help: impl Into<String>) -> Mistake {
        Mistake { help: Some(help.into()), ..self }
    }

    /// Suggests the one of `operands` that `name` may be a misspelling of.
    pub fn with_similar_operand<'a>(self, name: &str, operands: impl Iterator<Item = &'a str>) -> Mistake {
        match suggest(name, operands) {
            Some(similar) => self.with_help(format!("did you mean `${similar}`?")),
            None => self,
        }
    }
}

/// The mistakes found so far.
pub struct Mistakes<'a> {
    records: &'a Records,
    found: Vec<Diagnostic>,
    /// A `def` in a loop makes the same mistake on every turn, and is reported once.
    lines: FxHashSet<(&'a std::path::Path, u32)>,
}

impl<'a> Mistakes<'a> {
    pub fn new(records: &'a Records) -> Mistakes<'a> {
        Mistakes { records, found: Vec::new(), lines: FxHashSet::default() }
    }

    /// Reads every record of a class, leaving out and reporting those that are wrong.
    pub fn read_all<T>(&mut self, class: &str, mut read: impl FnMut(Record<'a>) -> Result<T>) -> Vec<T> {
        let records = self.records.derived_from(class);
        records.filter_map(|record| read(record).map_err(|mistake| self.report(record, mistake, None)).ok()).collect()
    }

    /// Reports a mistake in `record`, with a note on the other record that it involves.
    pub fn report(&mut self, record: Record<'a>, mistake: Mistake, other: Option<(Record<'a>, &str)>) {
        let location = self.records.location(record.span());
        if !self.lines.insert((location.path, location.line)) {
            return;
        }
        let mut diagnostic = record.error(mistake.message);
        if let Some((other, note)) = other {
            diagnostic = diagnostic.with_note(other.span(), note);
        }
        if let Some(help) = mistake.help {
            diagnostic = diagnostic.with_help(help);
        }
        self.found.push(diagnostic);
    }

    pub fn finish(self) -> std::result::Result<(), Vec<Diagnostic>> {
        if self.found.is_empty() { Ok(()) } else { Err(self.found) }
    }
}

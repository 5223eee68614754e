//! Typed access to the fields of records, and the mistakes that it finds.

use ptxc_dsl::{Dag, Diagnostic, Record, Records, Value, suggest};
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

/// The fields of a record. TableGen has checked their types, but any of them may have been left as `?`.
pub trait Fields<'a>: Copy {
    fn field<T>(self, name: &str, convert: impl FnOnce(Value<'a>) -> Option<T>) -> Result<T>;

    fn text(self, name: &str) -> Result<&'a str> {
        self.field(name, |value| value.as_str())
    }

    fn number<T: TryFrom<i64>>(self, name: &str) -> Result<T> {
        self.field(name, |value| value.as_int()?.try_into().ok())
    }

    fn bit(self, name: &str) -> Result<bool> {
        self.field(name, |value| value.as_bool())
    }

    fn dag(self, name: &str) -> Result<Dag<'a>> {
        self.field(name, |value| value.as_dag())
    }

    fn record(self, name: &str) -> Result<Record<'a>> {
        self.field(name, |value| value.as_record())
    }

    fn records(self, name: &str) -> Result<Vec<Record<'a>>> {
        self.field(name, |value| value.as_list()?.map(|item| item.as_record()).collect())
    }
}

impl<'a> Fields<'a> for Record<'a> {
    fn field<T>(self, name: &str, convert: impl FnOnce(Value<'a>) -> Option<T>) -> Result<T> {
        let value = self.get(name).ok_or_else(|| Mistake::new(format!("the field `{name}` is missing")))?;
        convert(value).ok_or_else(|| Mistake::new(format!("the field `{name}` cannot be `{value}`")))
    }
}

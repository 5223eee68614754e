//! The result of an evaluation, and the views through which its records and values are read.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::path::Path;

use crate::diagnostic::{Diagnostic, render};
use crate::model::store::Store;
use crate::model::term::{Head, Term};
use crate::model::types::RecordId;
use crate::source::{Location, Sources, Span};

/// Every def of a description, fully evaluated.
pub struct Records {
    pub(crate) sources: Sources,
    pub(crate) store: Store,
    pub(crate) notes: Vec<Diagnostic>,
}

impl Records {
    /// Every file that was read, which a build script must watch.
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        self.sources.paths()
    }

    /// The defs, in order of definition.
    pub fn defs(&self) -> impl Iterator<Item = Record<'_>> {
        self.store.defs.iter().map(|&id| Record { store: &self.store, id })
    }

    /// The defs that derive from a class, directly or not, in order of definition.
    pub fn derived_from<'a>(&'a self, class: &str) -> impl Iterator<Item = Record<'a>> + use<'a> {
        let class = find_class(&self.store, class);
        self.defs().filter(move |def| def.derives_from(class))
    }

    /// The def of this name.
    pub fn def(&self, name: &str) -> Option<Record<'_>> {
        let term = *self.store.defs_by_name.get(&self.store.symbols.find(name)?)?;
        Value { store: &self.store, term }.as_record()
    }

    /// What the `dump` statements said, for [`Records::render`].
    pub fn notes(&self) -> &[Diagnostic] {
        &self.notes
    }

    /// Where a span starts.
    pub fn location(&self, span: Span) -> Location<'_> {
        self.sources.location(span)
    }

    /// Diagnostics as plain text, each with its source lines.
    pub fn render(&self, diagnostics: &[Diagnostic]) -> String {
        render(&self.sources, diagnostics)
    }
}

impl fmt::Debug for Records {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.defs()).finish()
    }
}

fn find_class(store: &Store, name: &str) -> Option<RecordId> {
    store.classes.get(&store.symbols.find(name)?).copied()
}

/// A def. `Display` prints it with its fields.
#[derive(Clone, Copy)]
pub struct Record<'a> {
    store: &'a Store,
    id: RecordId,
}

impl<'a> Record<'a> {
    /// The name, which for an anonymous def is `anonymous_` and a number.
    pub fn name(self) -> &'a str {
        self.store.name(self.id)
    }

    /// Whether it was made by a `def` without a name, or by `Class<...>` in a value.
    pub fn is_anonymous(self) -> bool {
        self.store[self.id].is_anonymous
    }

    /// Whether it derives from a class, directly or not.
    pub fn is_a(self, class: &str) -> bool {
        self.derives_from(find_class(self.store, class))
    }

    fn derives_from(self, class: Option<RecordId>) -> bool {
        class.is_some_and(|class| self.store[self.id].ancestors.contains(&class))
    }

    /// The names of all its classes, each after those that it derives from.
    pub fn classes(self) -> impl DoubleEndedIterator<Item = &'a str> + Clone + use<'a> {
        self.store[self.id].ancestors.iter().map(move |&class| self.store.name(class))
    }

    /// The `def` that made it, or the first `Class<...>` that asked for it.
    pub fn span(self) -> Span {
        self.store[self.id].span
    }

    /// The value of a field.
    pub fn get(self, field: &str) -> Option<Value<'a>> {
        let field = self.store.field(self.id, self.store.symbols.find(field)?)?;
        Some(Value { store: self.store, term: field.value })
    }

    /// Where a field got its value: in the def, in a `let`, or in a class.
    pub fn field_span(self, field: &str) -> Option<Span> {
        Some(self.store.field(self.id, self.store.symbols.find(field)?)?.span)
    }

    /// The names and values of the fields, in order of declaration.
    pub fn fields(self) -> impl ExactSizeIterator<Item = (&'a str, Value<'a>)> + Clone + use<'a> {
        let store = self.store;
        store[self.id].fields.iter().map(move |field| (&store[field.name], Value { store, term: field.value }))
    }

    /// An error that points at the def, with the `defm` statements and loop values that made it.
    pub fn error(self, message: impl Into<String>) -> Diagnostic {
        self.store.with_trace(Diagnostic::error(self.span(), message), self.store[self.id].trace)
    }
}

impl PartialEq for Record<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id && std::ptr::eq(self.store, other.store)
    }
}

impl Eq for Record<'_> {}

impl Hash for Record<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.id.hash(state);
    }
}

impl fmt::Debug for Record<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl fmt::Display for Record<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "def {}", self.store.show_record(self.id))
    }
}

/// The value of a field, or a part of one. `Display` prints it in TableGen's syntax.
///
/// Values are interned, so comparing or hashing one takes constant time.
#[derive(Clone, Copy)]
pub struct Value<'a> {
    store: &'a Store,
    term: Term,
}

impl<'a> Value<'a> {
    /// An `int`, a `bit`, or `bits` that are all set.
    pub fn as_int(self) -> Option<i64> {
        self.store.terms.as_int(self.term)
    }

    /// Whether a number is other than 0.
    pub fn as_bool(self) -> Option<bool> {
        self.as_int().map(|int| int != 0)
    }

    /// A `string` or `code`.
    pub fn as_str(self) -> Option<&'a str> {
        self.store.as_str(self.term)
    }

    /// A def.
    pub fn as_record(self) -> Option<Record<'a>> {
        self.store.terms.as_def(self.term).map(|id| Record { store: self.store, id })
    }

    /// The elements of a `list`.
    pub fn as_list(self) -> Option<impl ExactSizeIterator<Item = Value<'a>> + Clone + use<'a>> {
        self.parts(Head::List)
    }

    /// The bits of a `bits`, lowest first.
    pub fn as_bits(self) -> Option<impl ExactSizeIterator<Item = Value<'a>> + Clone + use<'a>> {
        self.parts(Head::Bits)
    }

    fn parts(self, head: Head) -> Option<impl ExactSizeIterator<Item = Value<'a>> + Clone + use<'a>> {
        Some(self.store.terms.parts(self.term, head)?.iter().map(move |&term| Value { term, ..self }))
    }

    /// A `dag`.
    pub fn as_dag(self) -> Option<Dag<'a>> {
        (self.store[self.term].head == Head::Dag).then_some(Dag(self))
    }

    /// Whether it is `?`.
    pub fn is_unset(self) -> bool {
        self.term == Term::UNSET
    }
}

impl PartialEq for Value<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.term == other.term && std::ptr::eq(self.store, other.store)
    }
}

impl Eq for Value<'_> {}

impl Hash for Value<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.term.hash(state);
    }
}

impl fmt::Display for Value<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.store.show(self.term).fmt(f)
    }
}

impl fmt::Debug for Value<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self}")
    }
}

/// `(operator:$name argument:$name, ...)`. Names come without their `$`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Dag<'a>(Value<'a>);

impl<'a> Dag<'a> {
    /// The operator, which is usually a def.
    pub fn operator(self) -> Value<'a> {
        Value { term: self.0.store.terms.operands(self.0.term)[0], ..self.0 }
    }

    /// The operator's name.
    pub fn name(self) -> Option<&'a str> {
        self.0.store.as_str(self.0.store.terms.operands(self.0.term)[1])
    }

    /// The arguments and their names. A bare `$name` has the value `?`.
    pub fn args(self) -> impl ExactSizeIterator<Item = (Value<'a>, Option<&'a str>)> + Clone + use<'a> {
        let Value { store, term } = self.0;
        let pairs = store.terms.operands(term)[2..].chunks_exact(2);
        pairs.map(move |pair| (Value { store, term: pair[0] }, store.as_str(pair[1])))
    }
}

impl fmt::Display for Dag<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

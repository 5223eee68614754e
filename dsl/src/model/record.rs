//! What classes and defs consist of.

use super::symbol::Symbol;
use super::term::Term;
use super::trace::Trace;
use super::types::{Classes, RecordId, Type};
use crate::source::Span;

#[derive(Clone)]
pub struct RecordData {
    /// A string, once the record is complete.
    pub name: Term,
    pub span: Span,
    pub is_anonymous: bool,
    /// Present for a class or a multiclass.
    pub signature: Option<Box<Signature>>,
    pub fields: Vec<Field>,
    /// The direct superclasses.
    pub parents: Classes,
    /// All superclasses, each after its own.
    pub ancestors: Vec<RecordId>,
    pub checks: Vec<Check>,
    pub trace: Trace,
}

impl RecordData {
    pub fn new(name: Term, span: Span) -> Self {
        Self {
            name,
            span,
            is_anonymous: false,
            signature: None,
            fields: Vec::new(),
            parents: Default::default(),
            ancestors: Vec::new(),
            checks: Vec::new(),
            trace: Trace::EMPTY,
        }
    }

    pub fn parameters(&self) -> &[Parameter] {
        self.signature.as_ref().map_or(&[], |signature| &signature.parameters)
    }

    pub fn bytes(&self) -> usize {
        size_of::<Self>() + size_of_val(&*self.fields) + size_of_val(&*self.ancestors) + size_of_val(&*self.checks)
    }
}

#[derive(Clone)]
pub struct Signature {
    /// The variable that `NAME` stands for.
    pub name_variable: Symbol,
    pub parameters: Vec<Parameter>,
}

#[derive(Clone, Copy)]
pub struct Parameter {
    pub name: Symbol,
    /// The name with its class's in front, which keeps it apart from fields and other classes' parameters.
    pub variable: Symbol,
    pub ty: Type,
    pub default: Term,
    pub span: Span,
}

#[derive(Clone, Copy)]
pub struct Field {
    pub name: Symbol,
    pub ty: Type,
    pub value: Term,
    /// Where the value was last set.
    pub span: Span,
    /// Whether it was declared with `field`, which lets its value stay unresolved.
    pub has_field_keyword: bool,
}

/// An `assert`, or without a condition a `dump`.
#[derive(Clone, Copy)]
pub struct Check {
    pub span: Span,
    pub condition: Option<Term>,
    pub message: Term,
}

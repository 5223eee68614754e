//! The syntax tree of one statement. It borrows its names from the preprocessed text.

use std::borrow::Cow;

use crate::source::Span;

#[derive(Clone, Copy)]
pub struct Name<'a> {
    pub text: &'a str,
    pub span: Span,
}

pub struct Statement<'a> {
    /// The keyword, and for a `def` or `defm` the name after it.
    pub span: Span,
    pub kind: StatementKind<'a>,
}

pub enum StatementKind<'a> {
    Class(Template<'a>, Vec<Item<'a>>),
    Def { name: Option<Expr<'a>>, parents: Vec<Reference<'a>>, body: Vec<Item<'a>> },
    Multiclass(Template<'a>, Option<Vec<Statement<'a>>>),
    Defm { name: Option<Expr<'a>>, parents: Vec<Reference<'a>> },
    Defset { ty: TypeExpr<'a>, name: Name<'a>, body: Vec<Statement<'a>> },
    Deftype { name: Name<'a>, ty: TypeExpr<'a> },
    Defvar(Name<'a>, Expr<'a>),
    Foreach { variable: Name<'a>, ranges: Vec<Range<'a>>, is_braced: bool, body: Vec<Statement<'a>> },
    If { condition: Expr<'a>, then: Vec<Statement<'a>>, otherwise: Vec<Statement<'a>> },
    Let { bindings: Vec<Let<'a>>, is_braced: bool, body: Vec<Statement<'a>> },
    Check(Check<'a>),
}

/// The head of a class or a multiclass.
pub struct Template<'a> {
    pub name: Name<'a>,
    pub parameters: Vec<Declaration<'a>>,
    pub parents: Vec<Reference<'a>>,
}

/// One line of a record's body.
pub enum Item<'a> {
    Field(Declaration<'a>),
    Let(Let<'a>),
    Defvar(Name<'a>, Expr<'a>),
    Check(Check<'a>),
}

/// A field or a template parameter.
pub struct Declaration<'a> {
    pub has_field_keyword: bool,
    pub ty: TypeExpr<'a>,
    pub name: Name<'a>,
    pub value: Option<Expr<'a>>,
}

pub struct Let<'a> {
    pub name: Name<'a>,
    pub bits: Vec<Range<'a>>,
    pub value: Expr<'a>,
}

/// An `assert`, or without a condition a `dump`.
pub struct Check<'a> {
    pub condition: Option<Expr<'a>>,
    pub message: Expr<'a>,
}

/// `Class<arguments>`.
pub struct Reference<'a> {
    pub span: Span,
    pub name: Name<'a>,
    pub arguments: Vec<Argument<'a>>,
}

pub struct Argument<'a> {
    pub name: Option<Name<'a>>,
    pub value: Expr<'a>,
}

pub struct TypeExpr<'a> {
    pub span: Span,
    pub kind: TypeExprKind<'a>,
}

pub enum TypeExprKind<'a> {
    Bits(i64),
    List(Box<TypeExpr<'a>>),
    /// A simple type, a class or a `deftype`.
    Named(&'a str),
}

pub struct Expr<'a> {
    pub span: Span,
    pub kind: ExprKind<'a>,
}

pub enum ExprKind<'a> {
    Unset,
    Int(i64),
    /// The digits after `0b`.
    Binary(&'a str),
    String(Cow<'a, str>),
    Code(&'a str),
    Name(&'a str),
    Instance(Reference<'a>),
    Bits(Vec<Expr<'a>>),
    List(Vec<Expr<'a>>, Option<TypeExpr<'a>>),
    /// The operator, then the arguments.
    Dag(Vec<DagArgument<'a>>),
    Bang(Box<Bang<'a>>),
    Suffixed(Box<Expr<'a>>, Vec<Suffix<'a>>),
    /// `a # b # c`. A trailing `#` leaves no trace but this node.
    Paste(Vec<Expr<'a>>),
}

pub struct DagArgument<'a> {
    pub value: Option<Expr<'a>>,
    pub name: Option<&'a str>,
}

/// `!name<type>(operands)`. The operands of `!cond` are its conditions and values in turn.
pub struct Bang<'a> {
    pub name: Name<'a>,
    pub ty: Option<TypeExpr<'a>>,
    pub operands: Vec<Expr<'a>>,
}

pub enum Suffix<'a> {
    Field(Name<'a>),
    Bits(Span, Vec<Range<'a>>),
    Slice { span: Span, ranges: Vec<Range<'a>>, has_trailing_comma: bool },
}

/// `first` or `first...last`.
pub struct Range<'a> {
    pub first: Expr<'a>,
    pub last: Option<Expr<'a>>,
}

impl Range<'_> {
    pub fn span(&self) -> Span {
        self.first.span.to(self.last.as_ref().unwrap_or(&self.first).span)
    }
}

//! Checks values: names, literals, lists, bits, dags and pasting.

use super::checker::Checker;
use crate::cost;
use crate::diagnostic::{Result, bail};
use crate::model::operator::Operator;
use crate::model::term::{Head, Term, TermList};
use crate::model::types::Type;
use crate::source::Span;
use crate::syntax::ast::{DagArgument, Expr, ExprKind, TypeExpr};

/// What a name that is not local means.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Mode {
    /// A def or a global.
    Value,
    /// Its own spelling, as in a record's name and after `#`.
    Name,
}

impl Checker {
    /// A value. `expected` gives an empty list its type; the caller converts the result.
    pub(super) fn value(&mut self, expr: &Expr, expected: Option<Type>) -> Result<Term> {
        self.value_in(Mode::Value, expr, expected)
    }

    pub(super) fn name_value(&mut self, expr: &Expr, expected: Option<Type>) -> Result<Term> {
        self.value_in(Mode::Name, expr, expected)
    }

    /// A value other than `?`.
    pub(super) fn typed_value(&mut self, expr: &Expr, expected: Option<Type>) -> Result<Term> {
        let value = self.value(expr, expected)?;
        self.require(value, value != Term::UNSET, expr.span, "a value with a type")
    }

    /// The value, or if it is not `is_fit`, an error that says what was `wanted`.
    pub(super) fn require(&self, value: Term, is_fit: bool, span: Span, wanted: &str) -> Result<Term> {
        if !is_fit {
            bail!(span, "expected {wanted}, found {}", self.eval.store.describe(value));
        }
        Ok(value)
    }

    pub(super) fn value_in(
        &mut self,
        mode: Mode,
        &Expr { span, ref kind }: &Expr,
        expected: Option<Type>,
    ) -> Result<Term> {
        self.eval.charge(cost::OPERAND, span)?;
        let store = &mut self.eval.store;
        match kind {
            ExprKind::Unset => Ok(Term::UNSET),
            ExprKind::Int(int) => Ok(store.terms.int(*int)),
            ExprKind::Binary(digits) => {
                Ok(store.bits(&digits.bytes().rev().map(|digit| Term::bit(digit == b'1')).collect::<TermList>()))
            }
            ExprKind::String(text) => Ok(store.string(text)),
            ExprKind::Code(text) => Ok(store.text(text, true)),
            ExprKind::Name(name) => self.name(mode, name, span),
            ExprKind::Instance(reference) => {
                let call = self.class_call(reference)?;
                let ty = self.eval.store.record_type([call.template].into_iter().collect());
                self.apply(Head::Instance(call.template), ty, &call.arguments, span)
            }
            ExprKind::Bits(parts) => self.bits(parts, span),
            ExprKind::List(elements, annotation) => self.list(elements, annotation.as_ref(), expected, span),
            ExprKind::Dag(parts) => self.dag(parts, span),
            ExprKind::Bang(bang) => self.bang(bang, expected, span),
            ExprKind::Suffixed(base, suffixes) => self.suffixed(mode, base, suffixes, expected),
            ExprKind::Paste(operands) => self.paste(mode, operands, expected, span),
        }
    }

    fn name(&mut self, mode: Mode, text: &str, span: Span) -> Result<Term> {
        let name = self.symbol(text);
        if let Some(value) = self.local(name, span).or_else(|| self.global(name).filter(|_| mode == Mode::Value)) {
            return Ok(value);
        }
        let spelling = self.eval.store.string(text);
        if mode == Mode::Name {
            return Ok(spelling);
        }
        let store = &mut self.eval.store;
        // A def may name itself. The cast waits until the def is complete.
        if let Some(id) = self.record.filter(|&id| store[id].signature.is_none() && store[id].name == spelling) {
            let ty = store.record_type(store[id].parents.clone());
            return Ok(store.terms.intern(Head::Operator(Operator::Cast), ty, &[spelling], span));
        }
        let error = self.eval.unknown("unknown name", name, span, self.visible_names());
        let is_class = self.eval.store.classes.contains_key(&name);
        Err(error.with_help_if(is_class, format!("it is a class: `{text}<>` makes a def of it")))
    }

    fn bits(&mut self, parts: &[Expr], span: Span) -> Result<Term> {
        let mut bits = TermList::new();
        for part in parts {
            let value = self.value(part, None)?;
            let store = &mut self.eval.store;
            match (store[value].head, store.types.width(store[value].ty)) {
                (Head::Bits | Head::Variable(_), Some(width)) => {
                    bits.extend((0..width).rev().map(|index| store.bit_of(value, index)));
                }
                _ => {
                    let bit = store.coerce(value, Type::BIT);
                    bits.push(self.require(bit.unwrap_or(value), bit.is_some(), part.span, "a bit")?);
                }
            }
            self.eval.admit(bits.len() * size_of::<Term>(), span)?;
        }
        bits.reverse();
        let ty = self.eval.store.types.bits(bits.len());
        self.apply(Head::Bits, ty, &bits, span)
    }

    fn list(
        &mut self,
        exprs: &[Expr],
        annotation: Option<&TypeExpr>,
        expected: Option<Type>,
        span: Span,
    ) -> Result<Term> {
        let wanted = expected.and_then(|expected| self.eval.store.types.element(expected));
        if let (Some(expected), None) = (expected, wanted) {
            bail!(span, "expected `{}`, found a list", self.eval.store.show_type(expected));
        }
        let (mut elements, mut ty) = (TermList::new(), None);
        for expr in exprs {
            let element = self.value(expr, wanted)?;
            ty = self.unify(ty, element, expr.span)?;
            elements.push(element);
        }
        let annotated = annotation.map(|annotation| self.ty(annotation)).transpose()?;
        let store = &self.eval.store;
        for (from, to) in [(ty, annotated), (annotated.or(ty), wanted)] {
            if let Some((from, to)) = from.zip(to).filter(|&(from, to)| !store.is_convertible(from, to)) {
                bail!(span, "expected a list of `{}`, found one of `{}`", store.show_type(to), store.show_type(from));
            }
        }
        let Some(element) = annotated.or(ty).or(wanted) else {
            bail!(span, "this list needs an element type, as in `[]<int>`");
        };
        let ty = self.list_type(element, span)?;
        self.apply(Head::List, ty, &elements, span)
    }

    /// The type that holds both `value` and values of the type so far. `?` fits any.
    pub(super) fn unify(&mut self, so_far: Option<Type>, value: Term, span: Span) -> Result<Option<Type>> {
        let store = &mut self.eval.store;
        match (so_far, store[value].ty) {
            (_, Type::UNSET) => Ok(so_far),
            (None, own) => Ok(Some(own)),
            (Some(so_far), own) => match store.common_type(so_far, own) {
                None => bail!(span, "expected `{}`, found {}", store.show_type(so_far), store.describe(value)),
                common => Ok(common),
            },
        }
    }

    fn dag(&mut self, arguments: &[DagArgument], span: Span) -> Result<Term> {
        if !arguments[0].value.as_ref().is_some_and(can_be_dag_operator) {
            bail!(span, "a dag starts with its operator: a name, a list, `?`, `!cast` or `!getdagop`");
        }
        let mut parts = TermList::new();
        for DagArgument { value, name } in arguments {
            parts.push(value.as_ref().map_or(Ok(Term::UNSET), |value| self.value(value, None))?);
            parts.push(name.map_or(Term::UNSET, |name| self.eval.store.string(name)));
        }
        self.apply(Head::Dag, Type::DAG, &parts, span)
    }

    /// `a # b # ...`, which joins lists if `a` is one, and otherwise strings.
    fn paste(&mut self, mode: Mode, operands: &[Expr], expected: Option<Type>, span: Span) -> Result<Term> {
        let first = self.value_in(mode, &operands[0], expected)?;
        let is_list = |this: &Self, value| this.eval.store.types.element(this.type_of(value)).is_some();
        if is_list(self, first) {
            let mut lists = TermList::from_slice(&[first]);
            for operand in &operands[1..] {
                let list = self.value(operand, expected)?;
                lists.push(self.require(list, is_list(self, list), operand.span, "a list")?);
            }
            return self.nest(Operator::ListConcat, None, &lists, span);
        }
        let mut strings = TermList::new();
        for (index, operand) in operands.iter().enumerate() {
            let value = if index == 0 { first } else { self.name_value(operand, None)? };
            self.require(value, value != Term::UNSET, operand.span, "something to paste")?;
            strings.push(self.apply(Head::Operator(Operator::Cast), Type::STRING, &[value], operand.span)?);
        }
        match *strings {
            [only] => Ok(only),
            _ => self.apply(Head::Operator(Operator::StrConcat), Type::STRING, &strings, span),
        }
    }

    /// Applies a binary operator from the right. Each result has type `ty`, or else that of its left operand.
    pub(super) fn nest(&mut self, operator: Operator, ty: Option<Type>, operands: &[Term], span: Span) -> Result<Term> {
        let (&last, front) = operands.split_last().expect("an operator has operands");
        front.iter().try_rfold(last, |right, &left| {
            self.apply(Head::Operator(operator), ty.unwrap_or(self.type_of(left)), &[left, right], span)
        })
    }
}

/// Whether a value starts in a way that the grammar of dags allows.
fn can_be_dag_operator(expr: &Expr) -> bool {
    match &expr.kind {
        ExprKind::Name(_) | ExprKind::Instance(_) | ExprKind::Unset | ExprKind::List(..) => true,
        ExprKind::Bang(bang) => matches!(bang.name.text, "cast" | "getdagop"),
        ExprKind::Suffixed(base, _) => can_be_dag_operator(base),
        ExprKind::Paste(operands) => can_be_dag_operator(&operands[0]),
        _ => false,
    }
}

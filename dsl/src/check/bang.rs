//! Checks the operands of the bang operators, and works out the types of their results.

use super::checker::{Checker, Owner};
use crate::diagnostic::{Diagnostic, Result, bail};
use crate::model::operator::{MANY, Operator};
use crate::model::symbol::Symbol;
use crate::model::term::{Head, Term, TermList};
use crate::model::types::Type;
use crate::source::Span;
use crate::syntax::ast::{Bang, Expr, ExprKind, Name, TypeExprKind};

/// One use of an operator.
#[derive(Clone, Copy)]
struct Use<'a> {
    operator: Operator,
    operands: &'a [Expr<'a>],
    /// The type in angle brackets, or any record.
    annotation: Type,
    expected: Option<Type>,
    span: Span,
}

/// A result's type, and the operands that it is made from.
type Typed = Result<(Type, TermList)>;

fn typed<const N: usize>(ty: Type, operands: [Term; N]) -> Typed {
    Ok((ty, TermList::from_slice(&operands)))
}

impl Checker {
    pub(super) fn bang(&mut self, bang: &Bang, expected: Option<Type>, span: Span) -> Result<Term> {
        use Operator::*;
        let operator = operator(bang.name, bang.operands.len())?;
        let annotation = self.annotation(operator, bang)?;
        let this = Use { operator, operands: &bang.operands, annotation, expected, span };
        let (ty, operands) = match operator {
            Add | Sub | Mul | Div | And | Or | Xor | Shl | Sra | Srl => self.uniform(this, Type::INT, Type::INT),
            StrConcat => self.uniform(this, Type::STRING, Type::STRING),
            Match => self.uniform(this, Type::STRING, Type::BIT),
            Con => self.uniform(this, Type::DAG, Type::DAG),
            Eq | Ne | Lt | Le | Gt | Ge => self.comparison(this),
            If | Cond => self.choice(this),
            Foreach | Filter => self.iteration(this),
            Foldl => self.foldl(this),
            Range => self.range(this),
            Substr | Find | Interleave | Subst => self.string_operator(this),
            Head | Tail | ListFlatten | ListConcat | ListRemove | ListSplat => self.list_operator(this),
            Dag | GetDagArg | GetDagName | SetDagOp | SetDagOpName | SetDagArg | SetDagName => self.dag_operator(this),
            _ => self.unary(this),
        }?;
        self.finish(this, ty, &operands)
    }

    fn finish(&mut self, Use { operator, annotation, span, .. }: Use, ty: Type, operands: &[Term]) -> Result<Term> {
        use crate::model::term::Head;
        use Operator::*;
        match operator {
            Add | Mul | And | Or | Xor | Con | ListConcat => self.nest(operator, Some(ty), operands, span),
            IsA | Exists => self.apply(Head::TypeTest(operator, annotation), ty, operands, span),
            _ => self.apply(Head::Operator(operator), ty, operands, span),
        }
    }

    fn annotation(&mut self, operator: Operator, Bang { name, ty, .. }: &Bang) -> Result<Type> {
        use Operator::*;
        match (ty, matches!(operator, Cast | IsA | Exists | Instances | GetDagArg)) {
            (None, false) => Ok(Type::ANY_RECORD),
            (None, true) => bail!(name.span, "`!{0}` needs a type, as in `!{0}<Class>(...)`", name.text),
            (Some(ty), false) if operator != GetDagOp => bail!(ty.span, "`!{}` takes no type", name.text),
            (Some(ty), _) if matches!(ty.kind, TypeExprKind::Named("code")) => bail!(ty.span, "write `string` here"),
            (Some(expr), _) => {
                let ty = self.ty(expr)?;
                if operator == GetDagOp && self.eval.store.types.classes(ty).is_none() {
                    bail!(expr.span, "`!{}` needs a class here", name.text);
                }
                Ok(ty)
            }
        }
    }

    /// An operand whose type has something in common with `ty`.
    fn operand(&mut self, expr: &Expr, ty: Type) -> Result<Term> {
        let value = self.typed_value(expr, Some(ty))?;
        self.unify(Some(ty), value, expr.span).map(|_| value)
    }

    /// An operand of exactly one of `types`.
    fn operand_of(&mut self, expr: &Expr, types: &[Type], wanted: &str) -> Result<Term> {
        let value = self.value(expr, None)?;
        self.require(value, types.contains(&self.type_of(value)), expr.span, wanted)
    }

    /// An operand that is a list, and the type of its elements.
    fn list_operand(&mut self, expr: &Expr, expected: Option<Type>) -> Result<(Term, Type)> {
        let list = self.value(expr, expected)?;
        let element = self.eval.store.types.element(self.type_of(list));
        Ok((self.require(list, element.is_some(), expr.span, "a list")?, element.unwrap_or(Type::UNSET)))
    }

    /// Checks that a result suits the place where it is used.
    fn yields(&self, this: Use, ty: Type) -> Result<Type> {
        let store = &self.eval.store;
        if let Some(expected) = this.expected.filter(|&expected| !store.is_convertible(ty, expected)) {
            let (expected, name, ty) = (store.show_type(expected), this.operator.name(), store.show_type(ty));
            bail!(this.span, "expected `{expected}`, but this `!{name}` gives `{ty}`");
        }
        Ok(ty)
    }

    fn uniform(&mut self, this: Use, operand: Type, result: Type) -> Typed {
        Ok((
            self.yields(this, result)?,
            this.operands.iter().map(|expr| self.operand(expr, operand)).collect::<Result<_>>()?,
        ))
    }

    fn unary(&mut self, this: Use) -> Typed {
        use Operator::*;
        let Some(expr) = this.operands.first() else {
            return typed(self.eval.store.types.list(this.annotation), [self.eval.store.string(".*")]);
        };
        let value = match this.operator {
            Exists | Instances => self.operand_of(expr, &[Type::STRING], "a string")?,
            _ => self.value(expr, None)?,
        };
        let own = self.type_of(value);
        if matches!(this.operator, Size | Empty) {
            let has_size = matches!(own, Type::STRING | Type::DAG) || self.eval.store.types.element(own).is_some();
            self.require(value, has_size, expr.span, "a string, a list or a dag")?;
        }
        let ty = match this.operator {
            Cast | GetDagOp => this.annotation,
            Instances => self.eval.store.types.list(this.annotation),
            Repr | ToLower | ToUpper | GetDagOpName => Type::STRING,
            _ => Type::INT,
        };
        typed(ty, [value])
    }

    fn comparison(&mut self, this: Use) -> Typed {
        let left = self.value(&this.operands[0], None)?;
        let (store, ty) = (&self.eval.store, self.type_of(left));
        let is_ordered = ty == Type::STRING || store.is_convertible(ty, Type::INT);
        let (is_fit, wanted) = match this.operator {
            Operator::Eq | Operator::Ne => {
                (is_ordered || store.types.classes(ty).is_some(), "a number, a string or a def")
            }
            _ => (is_ordered, "a number or a string"),
        };
        self.require(left, is_fit, this.operands[0].span, wanted)?;
        typed(self.yields(this, Type::BIT)?, [left, self.operand(&this.operands[1], ty)?])
    }

    /// `!if` and `!cond`.
    fn choice(&mut self, this: Use) -> Typed {
        let (mut operands, mut ty) = (TermList::new(), None);
        for (index, expr) in this.operands.iter().enumerate() {
            let is_condition = if this.operator == Operator::If { index == 0 } else { index % 2 == 0 };
            let value = self.value(expr, this.expected.filter(|_| !is_condition))?;
            if !is_condition {
                ty = self.unify(ty, value, expr.span)?;
            }
            operands.push(value);
        }
        let Some(ty) = ty else { bail!(this.span, "every result of this `!{}` is `?`", this.operator.name()) };
        Ok((ty, operands))
    }

    /// The variable that an operand declares.
    fn binder(&mut self, expr: &Expr) -> Result<Symbol> {
        let ExprKind::Name(text) = expr.kind else { bail!(expr.span, "expected the name of a new variable") };
        let name = self.symbol(text);
        let is_field = self.record.is_some_and(|record| self.eval.store.field(record, name).is_some());
        if is_field || self.scopes.iter().any(|scope| matches!(scope.owner, Owner::Operator(outer, _) if outer == name))
        {
            bail!(expr.span, "a field or an operator's variable named `{text}` exists already");
        }
        Ok(name)
    }

    /// `!foreach` and `!filter`.
    fn iteration(&mut self, this: Use) -> Typed {
        let [variable, source, body] = this.operands else { unreachable!("the operands are counted") };
        let (name, sequence) = (self.binder(variable)?, self.value(source, None)?);
        let (is_map, ty) = (this.operator == Operator::Foreach, self.type_of(sequence));
        let types = &self.eval.store.types;
        self.require(sequence, types.element(ty).is_some() || (is_map && ty == Type::DAG), source.span, "a list")?;
        let element = types.element(ty).unwrap_or(Type::DAG);
        let wanted = this.expected.and_then(|expected| types.element(expected));
        if ty == Type::DAG || wanted.is_none() {
            self.yields(this, ty)?;
        }
        let wanted = if is_map { wanted } else { wanted.and(Some(Type::INT)) };
        let is_retyped = is_map && ty != Type::DAG;
        let result = self.in_scope(Owner::Operator(name, element), |checker| {
            if is_retyped { checker.typed_value(body, wanted) } else { checker.value(body, wanted) }
        })?;
        let ty = if is_retyped { self.list_type(self.type_of(result), this.span)? } else { ty };
        typed(ty, [self.variable(name, element, variable.span), sequence, result])
    }

    fn foldl(&mut self, this: Use) -> Typed {
        let [start, list, sum, item, body] = this.operands else { unreachable!("the operands are counted") };
        let (start, (list, element)) = (self.typed_value(start, None)?, self.list_operand(list, None)?);
        let (ty, sum_name, item_name) = (self.type_of(start), self.binder(sum)?, self.binder(item)?);
        let result = self.in_scope(Owner::Operator(sum_name, ty), |checker| {
            checker.in_scope(Owner::Operator(item_name, element), |checker| checker.value(body, None))
        })?;
        let wanted = format!("`{}` like the start value", self.eval.store.show_type(ty));
        self.require(result, self.type_of(result) == ty, body.span, &wanted)?;
        typed(
            ty,
            [start, list, self.variable(sum_name, ty, sum.span), self.variable(item_name, element, item.span), result],
        )
    }

    fn range(&mut self, this: Use) -> Typed {
        let [zero, one] = [0, 1].map(|int| self.eval.store.terms.int(int));
        let mut bounds = [zero, zero, one];
        if let [only] = this.operands {
            let value = self.value(only, None)?;
            bounds[1] = match self.eval.store.types.element(self.type_of(value)) {
                Some(_) => self.apply(Head::Operator(Operator::Size), Type::INT, &[value], only.span)?,
                None => self.require(value, self.type_of(value) == Type::INT, only.span, "an int or a list")?,
            };
        } else {
            for (bound, expr) in bounds.iter_mut().zip(this.operands) {
                *bound = self.operand_of(expr, &[Type::INT], "an int")?;
            }
        }
        typed(Type::INT_LIST, bounds)
    }

    fn string_operator(&mut self, this: Use) -> Typed {
        let operands = this.operands;
        let string = |checker: &mut Self, expr| checker.operand_of(expr, &[Type::STRING, Type::UNSET], "a string");
        let int = |checker: &mut Self, index: usize, default| match operands.get(index) {
            Some(expr) => checker.operand_of(expr, &[Type::INT, Type::UNSET], "an int"),
            None => Ok(checker.eval.store.terms.int(default)),
        };
        match this.operator {
            Operator::Substr => typed(
                self.yields(this, Type::STRING)?,
                [string(self, &operands[0])?, int(self, 1, 0)?, int(self, 2, i64::MAX)?],
            ),
            Operator::Find => typed(
                self.yields(this, Type::INT)?,
                [string(self, &operands[0])?, string(self, &operands[1])?, int(self, 2, 0)?],
            ),
            Operator::Interleave => {
                let (list, element) = self.list_operand(&operands[0], None)?;
                let is_fit = element == Type::STRING || self.eval.store.is_convertible(element, Type::INT);
                self.require(list, is_fit, operands[0].span, "a list of strings or of numbers")?;
                typed(
                    self.yields(this, Type::STRING)?,
                    [list, self.operand_of(&operands[1], &[Type::STRING], "a string")?],
                )
            }
            _ => {
                let (target, replacement) = (self.value(&operands[0], None)?, self.value(&operands[1], this.expected)?);
                let value = self.typed_value(&operands[2], this.expected)?;
                typed(self.type_of(value), [target, replacement, value])
            }
        }
    }

    fn list_operator(&mut self, this: Use) -> Typed {
        let first = &this.operands[0];
        if this.operator == Operator::ListSplat {
            let value = self.typed_value(first, None)?;
            let ty = self.list_type(self.type_of(value), this.span)?;
            return typed(self.yields(this, ty)?, [value, self.operand_of(&this.operands[1], &[Type::INT], "an int")?]);
        }
        let expected = this.expected.filter(|_| matches!(this.operator, Operator::ListConcat | Operator::ListRemove));
        let (list, element) = self.list_operand(first, expected)?;
        match this.operator {
            Operator::Head => typed(element, [list]),
            Operator::ListFlatten if self.eval.store.types.element(element).is_some() => typed(element, [list]),
            _ => {
                let (mut ty, mut lists) = (self.unify(expected, list, first.span)?, TermList::from_slice(&[list]));
                for expr in &this.operands[1..] {
                    let list = self.typed_value(expr, ty)?;
                    ty = self.unify(ty, list, expr.span)?;
                    lists.push(list);
                }
                Ok((ty.expect("a list has a type"), lists))
            }
        }
    }

    fn dag_operator(&mut self, this: Use) -> Typed {
        let (first, second) = (&this.operands[0], &this.operands[1]);
        let key = |checker: &mut Self| checker.operand_of(second, &[Type::INT, Type::STRING], "a position or a name");
        match this.operator {
            Operator::Dag => {
                let (operator, values) = (self.value(first, None)?, self.value(second, None)?);
                let names =
                    self.operand_of(&this.operands[2], &[Type::STRING_LIST, Type::UNSET], "a list of strings")?;
                let is_list = self.eval.store.types.element(self.type_of(values)).is_some();
                self.require(
                    values,
                    is_list || (values == Term::UNSET && names != Term::UNSET),
                    second.span,
                    "a list",
                )?;
                typed(Type::DAG, [operator, values, names])
            }
            Operator::SetDagArg => {
                typed(Type::DAG, [self.value(first, None)?, key(self)?, self.value(&this.operands[2], None)?])
            }
            Operator::SetDagName => {
                let (dag, key) = (self.value(first, None)?, key(self)?);
                typed(
                    Type::DAG,
                    [dag, key, self.operand_of(&this.operands[2], &[Type::STRING, Type::UNSET], "a string")?],
                )
            }
            Operator::GetDagArg => {
                typed(self.yields(this, this.annotation)?, [self.operand(first, Type::DAG)?, key(self)?])
            }
            operator => {
                let (result, operand) = match operator {
                    Operator::GetDagName => (Type::STRING, Type::INT),
                    Operator::SetDagOp => (Type::DAG, Type::ANY_RECORD),
                    _ => (Type::DAG, Type::STRING),
                };
                typed(self.yields(this, result)?, [self.operand(first, Type::DAG)?, self.operand(second, operand)?])
            }
        }
    }
}

/// The operator of this name, if it takes `count` operands.
fn operator(Name { text, span }: Name, count: usize) -> Result<Operator> {
    let Ok(index) = Operator::NAMED.binary_search_by_key(&text, |row| row.1) else {
        let error = Diagnostic::error(span, format!("unknown operator `!{text}`"));
        return Err(error.with_suggestion(text, Operator::NAMED.iter().map(|row| row.1)).into());
    };
    let (operator, _, fewest, most) = Operator::NAMED[index];
    let allowed = match most {
        _ if (fewest..=most).contains(&count) => return Ok(operator),
        MANY => format!("{fewest} or more operands"),
        _ if fewest < most => format!("{fewest} to {most} operands"),
        1 => "1 operand".into(),
        _ => format!("{most} operands"),
    };
    bail!(span, "`!{text}` takes {allowed}, not {count}")
}

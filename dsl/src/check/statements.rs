//! Checks statements, and the blocks that they enclose.

use super::checker::{Checker, OuterLet, Owner};
use crate::cost;
use crate::diagnostic::{Result, bail};
use crate::eval::evaluator::Defset;
use crate::eval::expand::{Entry, Expansion};
use crate::eval::substitution::Substitution;
use crate::model::operator::Operator;
use crate::model::record::Check;
use crate::model::term::{Head, Term};
use crate::model::trace::Trace;
use crate::model::types::Type;
use crate::source::Span;
use crate::syntax::ast::{self, Expr, Let, Name, Range, Statement, StatementKind, TypeExpr};

impl Checker {
    /// Checks and carries out a statement, and reports its errors.
    pub fn statement(&mut self, statement: &Statement) {
        if !self.eval.is_halted {
            let result = self.try_statement(statement);
            self.eval.report(result);
        }
    }

    pub(super) fn statements(&mut self, statements: &[Statement]) {
        statements.iter().for_each(|statement| self.statement(statement));
    }

    fn try_statement(&mut self, &Statement { span, ref kind }: &Statement) -> Result<()> {
        self.eval.charge(cost::STATEMENT, span)?;
        match kind {
            StatementKind::Class(..) | StatementKind::Multiclass(..) | StatementKind::Defset { .. }
                if self.multiclass.is_some() =>
            {
                bail!(span, "this statement can't stand inside a multiclass")
            }
            StatementKind::Class(..) | StatementKind::Multiclass(..) if !self.blocks.is_empty() => {
                bail!(span, "this statement can't stand inside `foreach` or `if`")
            }
            StatementKind::Class(template, body) => self.class(template, body),
            StatementKind::Multiclass(template, body) => self.multiclass(template, body.as_deref()),
            StatementKind::Def { name, parents, body } => self.def(span, name.as_ref(), parents, body),
            StatementKind::Defm { name, parents } => self.defm(span, name.as_ref(), parents),
            StatementKind::Defset { ty, name, body } => self.defset(ty, *name, body),
            StatementKind::Deftype { name, ty } => self.poisoning(*name, |this| this.deftype(*name, ty)),
            StatementKind::Defvar(name, value) => self.defvar(*name, value),
            StatementKind::Foreach { variable, ranges, is_braced, body } => {
                self.foreach(*variable, ranges, *is_braced, body)
            }
            StatementKind::If { condition, then, otherwise } => {
                let (span, condition) = (condition.span, self.value(condition, None)?);
                let (then, otherwise) = (self.block(Owner::Block, then), self.block(Owner::Block, otherwise));
                self.add(Entry::If { span, condition, then, otherwise });
                Ok(())
            }
            StatementKind::Let { bindings, is_braced, body } => self.let_in(bindings, *is_braced, body),
            StatementKind::Check(check) => self.check(check).map(|check| self.add(Entry::Check(check, Trace::EMPTY))),
        }
    }

    /// Adds an entry to the body that encloses it, or carries it out if none does.
    pub(super) fn add(&mut self, entry: Entry) {
        match (self.blocks.last_mut(), self.multiclass.and_then(|name| self.multiclasses.get_mut(&name))) {
            (Some(block), _) => block.push(entry),
            (None, Some(multiclass)) if matches!(entry, Entry::Def(_) | Entry::Check(..)) => {
                multiclass.entries.push(entry);
            }
            (None, Some(multiclass)) => {
                let expansion = Expansion::collecting(Substitution::default(), false);
                multiclass.entries.extend(self.eval.expand(&[entry], expansion, Trace::EMPTY));
            }
            (None, None) => self.eval.commit(entry),
        }
    }

    fn block(&mut self, owner: Owner, body: &[Statement]) -> Vec<Entry> {
        self.blocks.push(Vec::new());
        self.in_scope(owner, |this| this.statements(body));
        self.blocks.pop().unwrap_or_default()
    }

    /// Runs the definition of `name`, and if it fails, silences the errors that its uses would give.
    pub(super) fn poisoning(&mut self, name: Name, define: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        define(self).inspect_err(|_| {
            let name = self.symbol(name.text);
            self.eval.poisoned.insert(name);
        })
    }

    pub(super) fn defvar(&mut self, name: Name, value: &Expr) -> Result<()> {
        let symbol = if self.scopes.is_empty() { self.new_global(name)? } else { self.symbol(name.text) };
        if self.scopes.last().is_some_and(|scope| scope.defvars.contains_key(&symbol)) {
            bail!(name.span, "a variable named `{}` exists already in this scope", name.text);
        } else if self.record.is_some_and(|record| self.eval.store.field(record, symbol).is_some()) {
            bail!(name.span, "a field named `{}` exists already", name.text);
        }
        self.poisoning(name, |this| {
            let value = this.value(value, None)?;
            this.scopes.last_mut().map_or(&mut this.globals, |scope| &mut scope.defvars).insert(symbol, value);
            Ok(())
        })
    }

    fn deftype(&mut self, name: Name, aliased: &TypeExpr) -> Result<()> {
        let (symbol, ty) = (self.symbol(name.text), self.ty(aliased)?);
        if self.type_aliases.contains_key(&symbol) || self.eval.store.classes.contains_key(&symbol) {
            bail!(name.span, "a type named `{}` exists already", name.text);
        } else if self.eval.store.types.classes(ty).is_some() {
            bail!(aliased.span, "`deftype` cannot name a class");
        }
        self.type_aliases.insert(symbol, ty);
        Ok(())
    }

    fn defset(&mut self, list: &TypeExpr, name: Name, body: &[Statement]) -> Result<()> {
        let (ty, symbol) = (self.ty(list)?, self.new_global(name)?);
        let Some(element) = self.eval.store.types.element(ty) else { bail!(list.span, "a `defset` needs a list type") };
        self.eval.defsets.push(Defset { span: name.span, element, members: Vec::new() });
        self.statements(body);
        let members = self.eval.defsets.pop().map(|defset| defset.members).unwrap_or_default();
        self.globals.insert(symbol, self.eval.store.list(element, &members));
        Ok(())
    }

    fn foreach(&mut self, name: Name, ranges: &[Range], is_braced: bool, body: &[Statement]) -> Result<()> {
        let numbers = match ranges {
            [Range { first, last: None }] if !is_braced => match self.value(first, None)? {
                list if self.eval.store.types.element(self.type_of(list)).is_some() => {
                    return self.foreach_over(name, list, first.span, body);
                }
                other => vec![self.constant(other, first.span, "a list or a range")?],
            },
            _ => self.constant_ranges(ranges)?,
        };
        let list = self.eval.int_list(numbers);
        self.foreach_over(name, list, ranges[ranges.len() - 1].span(), body)
    }

    fn foreach_over(&mut self, name: Name, list: Term, list_span: Span, body: &[Statement]) -> Result<()> {
        let variable = self.symbol(name.text);
        let ty = self.eval.store.types.element(self.type_of(list)).unwrap_or(Type::INT);
        let body = self.block(Owner::Loop(variable, ty), body);
        self.add(Entry::Foreach { span: name.span.to(list_span), variable, list, body });
        Ok(())
    }

    fn let_in(&mut self, bindings: &[Let], is_braced: bool, body: &[Statement]) -> Result<()> {
        let outer = self.lets.len();
        for binding in bindings {
            let result = self.outer_let(binding).map(|binding| self.lets.push(binding));
            self.eval.report(result);
        }
        if is_braced {
            self.in_scope(Owner::Block, |this| this.statements(body));
        } else {
            self.statements(body);
        }
        self.lets.truncate(outer);
        Ok(())
    }

    fn outer_let(&mut self, Let { name, bits, value }: &Let) -> Result<OuterLet> {
        let (bits, span, value) = (self.bit_positions(bits)?, value.span, self.value(value, None)?);
        Ok(OuterLet { name: self.symbol(name.text), name_span: name.span, bits, value, span })
    }

    pub(super) fn check(&mut self, ast::Check { condition, message }: &ast::Check) -> Result<Check> {
        let span = condition.as_ref().unwrap_or(message).span;
        let condition = condition.as_ref().map(|condition| self.value(condition, None)).transpose()?;
        let mut message = self.value(message, None)?;
        if condition.is_none() && self.eval.store.terms.as_def(message).is_some() {
            message = self.apply(Head::Operator(Operator::Repr), Type::STRING, &[message], span)?;
        }
        if condition.is_none() && self.record.is_none() {
            message = self.eval.settle(message)?;
        }
        Ok(Check { span, condition, message })
    }
}

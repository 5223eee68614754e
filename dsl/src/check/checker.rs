//! The checker's state: what is in scope, and what the current statement is inside of.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::diagnostic::{Result, bail};
use crate::eval::evaluator::{Evaluator, Site};
use crate::eval::expand::Entry;
use crate::model::symbol::Symbol;
use crate::model::term::{Head, Term};
use crate::model::types::{RecordId, Type};
use crate::source::Span;
use crate::syntax::ast::{Name, TypeExpr, TypeExprKind};
use crate::{cost, limits};

#[derive(Default)]
pub(super) struct Scope {
    pub defvars: FxHashMap<Symbol, Term>,
    pub owner: Owner,
}

/// What brings names into a scope besides `defvar`.
#[derive(Clone, Copy, Default)]
pub(super) enum Owner {
    #[default]
    Block,
    /// The fields and parameters of a class, a def or a multiclass.
    Record(RecordId),
    /// The variable of a `foreach` statement.
    Loop(Symbol, Type),
    /// A variable of `!foreach`, `!filter` or `!foldl`.
    Operator(Symbol, Type),
}

pub(super) struct Multiclass {
    pub record: RecordId,
    pub entries: Vec<Entry>,
}

/// One binding of an enclosing `let ... in`.
pub(super) struct OuterLet {
    pub name: Symbol,
    pub name_span: Span,
    pub bits: Vec<i64>,
    pub value: Term,
    pub span: Span,
}

pub struct Checker {
    pub eval: Evaluator,
    pub(super) scopes: Vec<Scope>,
    /// The top-level `defvar`s and the `defset`s.
    pub(super) globals: FxHashMap<Symbol, Term>,
    pub(super) type_aliases: FxHashMap<Symbol, Type>,
    pub(super) multiclasses: FxHashMap<Symbol, Multiclass>,
    /// The classes and multiclasses that had errors, whose uses fail in silence.
    pub(super) broken: FxHashSet<RecordId>,
    pub(super) lets: Vec<OuterLet>,
    /// The bodies so far of the enclosing `foreach` and `if` statements.
    pub(super) blocks: Vec<Vec<Entry>>,
    /// The enclosing multiclass.
    pub(super) multiclass: Option<Symbol>,
    /// The enclosing class or def.
    pub(super) record: Option<RecordId>,
}

impl Checker {
    pub fn new() -> Self {
        Self {
            eval: Evaluator::new(),
            scopes: Vec::new(),
            globals: FxHashMap::default(),
            type_aliases: FxHashMap::default(),
            multiclasses: FxHashMap::default(),
            broken: FxHashSet::default(),
            lets: Vec::new(),
            blocks: Vec::new(),
            multiclass: None,
            record: None,
        }
    }

    pub(super) fn symbol(&mut self, text: &str) -> Symbol {
        self.eval.store.symbols.intern(text)
    }

    pub(super) fn type_of(&self, term: Term) -> Type {
        self.eval.store[term].ty
    }

    /// Builds a term, and evaluates what it can of it.
    pub(super) fn apply(&mut self, head: Head, ty: Type, operands: &[Term], span: Span) -> Result<Term> {
        self.eval.apply(head, ty, operands, Site { span, record: self.record, is_final: false })
    }

    pub(super) fn variable(&mut self, name: Symbol, ty: Type, span: Span) -> Term {
        self.eval.store.terms.intern(Head::Variable(name), ty, &[], span)
    }

    pub(super) fn in_scope<T>(&mut self, owner: Owner, run: impl FnOnce(&mut Self) -> T) -> T {
        self.scopes.push(Scope { owner, ..Scope::default() });
        let result = run(self);
        self.scopes.pop();
        result
    }

    /// The `NAME` of a class or a multiclass.
    pub(super) fn name_variable(&mut self, template: RecordId) -> Option<Term> {
        let record = &self.eval.store[template];
        Some(self.variable(record.signature.as_ref()?.name_variable, Type::STRING, record.span))
    }

    /// What a name means in the enclosing scopes, globals aside.
    pub(super) fn local(&mut self, name: Symbol, span: Span) -> Option<Term> {
        for scope in self.scopes.iter().rev() {
            if let Some(&value) = scope.defvars.get(&name) {
                return Some(value);
            }
            match scope.owner {
                Owner::Loop(variable, ty) | Owner::Operator(variable, ty) if variable == name => {
                    return Some(self.variable(name, ty, span));
                }
                Owner::Record(id) => {
                    let record = &self.eval.store[id];
                    if let Some(field) = self.eval.store.field(id, name) {
                        return Some(self.variable(name, field.ty, span));
                    } else if let Some(parameter) = record.parameters().iter().find(|each| each.name == name) {
                        return Some(self.variable(parameter.variable, parameter.ty, span));
                    } else if record.signature.is_some() && &self.eval.store[name] == "NAME" {
                        return self.name_variable(id);
                    }
                }
                _ => {}
            }
        }
        None
    }

    pub(super) fn global(&self, name: Symbol) -> Option<Term> {
        self.eval.store.defs_by_name.get(&name).or_else(|| self.globals.get(&name)).copied()
    }

    /// Every name that a value could use here, for suggestions.
    pub(super) fn visible_names(&self) -> Vec<Symbol> {
        let mut names: Vec<_> = self.eval.store.defs_by_name.keys().chain(self.globals.keys()).copied().collect();
        for scope in &self.scopes {
            names.extend(scope.defvars.keys());
            match scope.owner {
                Owner::Block => {}
                Owner::Loop(variable, _) | Owner::Operator(variable, _) => names.push(variable),
                Owner::Record(id) => {
                    names.extend(self.eval.store[id].fields.iter().map(|field| field.name));
                    names.extend(self.eval.store[id].parameters().iter().map(|parameter| parameter.name));
                }
            }
        }
        self.eval.store.spend(names.len() * cost::OPERAND);
        names
    }

    /// The symbol for a new global, which no def or global may have.
    pub(super) fn new_global(&mut self, name: Name) -> Result<Symbol> {
        let symbol = self.symbol(name.text);
        if self.global(symbol).is_some() {
            bail!(name.span, "a def or a global named `{}` exists already", name.text);
        }
        Ok(symbol)
    }

    pub(super) fn ty(&mut self, ty: &TypeExpr) -> Result<Type> {
        Ok(match ty.kind {
            TypeExprKind::Bits(width @ 0..=limits::BITS) => self.eval.store.types.bits(width as usize),
            TypeExprKind::Bits(_) => bail!(ty.span, "the width of `bits` must be from 0 to {}", limits::BITS),
            TypeExprKind::List(ref element) => {
                let element = self.ty(element)?;
                self.list_type(element, ty.span)?
            }
            TypeExprKind::Named("bit") => Type::BIT,
            TypeExprKind::Named("int") => Type::INT,
            TypeExprKind::Named("string" | "code") => Type::STRING,
            TypeExprKind::Named("dag") => Type::DAG,
            TypeExprKind::Named(name) => {
                let name = self.symbol(name);
                match (self.type_aliases.get(&name), self.eval.store.classes.get(&name)) {
                    (Some(&alias), _) => alias,
                    (_, Some(&class)) => self.eval.store.record_type([class].into_iter().collect()),
                    _ => {
                        let simple = ["bit", "int", "string", "code", "dag"].map(|simple| self.symbol(simple));
                        let known = self.eval.store.classes.keys().chain(self.type_aliases.keys()).chain(&simple);
                        return Err(self.eval.unknown("unknown type", name, ty.span, known.copied()));
                    }
                }
            }
        })
    }

    pub(super) fn list_type(&mut self, element: Type, span: Span) -> Result<Type> {
        let types = &mut self.eval.store.types;
        if std::iter::successors(Some(element), |&ty| types.element(ty)).count() > limits::NESTING {
            bail!(span, "this type nests more than {} deep", limits::NESTING);
        }
        Ok(types.list(element))
    }
}

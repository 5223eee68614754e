//! Checks the statements that make records: `class`, `def`, `multiclass` and `defm`.

use super::checker::{Checker, Multiclass, Owner};
use super::references::Call;
use crate::diagnostic::{Diagnostic, Error, Result, bail};
use crate::eval::expand::{Entry, Expansion};
use crate::eval::substitution::Substitution;
use crate::model::operator::Operator;
use crate::model::record::{Field, Parameter, RecordData, Signature};
use crate::model::term::{Head, Term};
use crate::model::trace::{Step, Trace};
use crate::model::types::{RecordId, Type};
use crate::source::Span;
use crate::syntax::ast::{Declaration, Expr, Item, Let, Name, Reference, Statement, StatementKind, Template};
use crate::{cost, limits};

impl Checker {
    pub(super) fn class(&mut self, template: &Template, body: &[Item]) -> Result<()> {
        let Name { text, span } = template.name;
        let name = self.symbol(text);
        if self.type_aliases.contains_key(&name) {
            bail!(span, "a type named `{text}` exists already");
        }
        let id = match self.eval.store.classes.get(&name) {
            None => self.new_template(template.name, ":"),
            // An empty class was a forward declaration.
            Some(&id) => match &self.eval.store[id] {
                old if old.fields.is_empty() && old.parents.is_empty() && old.parameters().is_empty() => id,
                old => return Err(defined_twice("class", template.name, old.span)),
            },
        };
        self.eval.store[id].span = span;
        self.eval.store.classes.insert(name, id);
        self.marking_if_broken(id, |this| {
            this.in_record(id, |this| {
                this.parameters(id, &template.parameters, ":")?;
                this.record_body(id, &template.parents, body)
            })
        });
        Ok(())
    }

    pub(super) fn multiclass(&mut self, template: &Template, body: Option<&[Statement]>) -> Result<()> {
        let name = self.symbol(template.name.text);
        if let Some(old) = self.multiclasses.get(&name) {
            return Err(defined_twice("multiclass", template.name, self.eval.store[old.record].span));
        }
        let id = self.new_template(template.name, "::");
        self.multiclasses.insert(name, Multiclass { record: id, entries: Vec::new() });
        self.multiclass = Some(name);
        self.marking_if_broken(id, |this| {
            this.in_scope(Owner::Record(id), |this| this.multiclass_body(id, template, body))
        });
        self.multiclass = None;
        Ok(())
    }

    fn multiclass_body(&mut self, id: RecordId, template: &Template, body: Option<&[Statement]>) -> Result<()> {
        self.parameters(id, &template.parameters, "::")?;
        let own_name = self.name_variable(id).unwrap_or(Term::UNSET);
        for parent in &template.parents {
            self.expand_multiclass(parent, own_name, false)?.into_iter().for_each(|entry| self.add(entry));
        }
        if body.map_or(template.parents.is_empty(), <[_]>::is_empty) {
            bail!(template.name.span, "a multiclass needs a parent or a body with a statement in it");
        }
        for statement in body.unwrap_or_default() {
            if let StatementKind::Deftype { .. } = statement.kind {
                bail!(statement.span, "this statement can't stand inside a multiclass");
            }
            self.statement(statement);
        }
        Ok(())
    }

    /// A record for a class or a multiclass. `separator` joins its name to those of its parameters.
    fn new_template(&mut self, name: Name, separator: &str) -> RecordId {
        let name_variable = self.symbol(&format!("{}{separator}NAME", name.text));
        let signature = Some(Box::new(Signature { name_variable, parameters: Vec::new() }));
        let record = RecordData::new(self.eval.store.string(name.text), name.span);
        self.eval.store.add_record(RecordData { signature, ..record })
    }

    fn marking_if_broken(&mut self, id: RecordId, define: impl FnOnce(&mut Self) -> Result<()>) {
        let failures = self.eval.failures;
        let result = define(self);
        self.eval.report(result);
        if self.eval.failures > failures {
            self.broken.insert(id);
        }
    }

    fn in_record(&mut self, id: RecordId, run: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        self.record = Some(id);
        let result = self.in_scope(Owner::Record(id), run);
        self.record = None;
        result
    }

    fn parameters(&mut self, id: RecordId, declarations: &[Declaration], separator: &str) -> Result<()> {
        for Declaration { ty, name: Name { text, span }, value, .. } in declarations {
            let (ty, name, span) = (self.ty(ty)?, self.symbol(text), *span);
            let earlier = self.eval.store[id].parameters();
            if *text == "NAME" || earlier.iter().any(|earlier| earlier.name == name) {
                bail!(span, "a parameter named `{text}` exists already");
            } else if earlier.len() == limits::MEMBERS {
                bail!(span, "a class has more than {} parameters", limits::MEMBERS);
            }
            let given = value.as_ref().map_or(Ok(Term::UNSET), |value| self.value(value, Some(ty)))?;
            let store = &mut self.eval.store;
            let Some(default) = store.coerce_for_field(given, ty) else {
                bail!(span, "parameter `{text}` of type `{}` cannot be {}", store.show_type(ty), store.describe(given));
            };
            let variable = store.symbols.intern(&format!("{}{separator}{text}", store.name(id)));
            if let Some(signature) = &mut store[id].signature {
                signature.parameters.push(Parameter { name, variable, ty, default, span });
            }
        }
        Ok(())
    }

    pub(super) fn def(&mut self, span: Span, name: Option<&Expr>, parents: &[Reference], body: &[Item]) -> Result<()> {
        let given = self.record_name(name)?;
        let name = given.unwrap_or_else(|| self.anonymous_name());
        let id =
            self.eval.store.add_record(RecordData { is_anonymous: given.is_none(), ..RecordData::new(name, span) });
        let failures = self.eval.failures;
        let result = self.in_record(id, |this| this.record_body(id, parents, body));
        self.eval.report(result);
        if self.eval.failures == failures {
            self.add(Entry::Def(id));
        } else {
            self.eval.abandon(id, Error::Reported);
        }
        Ok(())
    }

    fn anonymous_name(&mut self) -> Term {
        let name = self.eval.new_anonymous_name();
        self.eval.store.terms.leaf(Head::AnonymousName(name), Type::STRING)
    }

    /// The name of a `def` or a `defm`, unless it is anonymous.
    fn record_name(&mut self, name: Option<&Expr>) -> Result<Option<Term>> {
        let Some(expr) = name else { return Ok(None) };
        match self.name_value(expr, Some(Type::STRING))? {
            Term::UNSET => Ok(None),
            name if self.type_of(name) == Type::STRING => self.qualify(name, expr.span).map(Some),
            name => bail!(expr.span, "a record's name must be a string, not {}", self.eval.store.describe(name)),
        }
    }

    /// In a multiclass, puts `NAME` before a name that does not mention it.
    fn qualify(&mut self, name: Term, span: Span) -> Result<Term> {
        let multiclass = self.multiclass.map(|multiclass| self.multiclasses[&multiclass].record);
        let Some(prefix) = multiclass.and_then(|multiclass| self.name_variable(multiclass)) else { return Ok(name) };
        let terms = &self.eval.store.terms;
        if terms.has_free_variable(name, &|variable| Some(variable) == terms.as_variable(prefix)) {
            return Ok(name);
        }
        self.apply(Head::Operator(Operator::StrConcat), Type::STRING, &[prefix, name], span)
    }

    fn record_body(&mut self, id: RecordId, parents: &[Reference], body: &[Item]) -> Result<()> {
        for parent in parents {
            let call = self.class_call(parent)?;
            self.inherit(id, &call, parent.span)?;
        }
        self.apply_outer_lets(id);
        for item in body {
            let result = match item {
                _ if self.eval.is_halted => break,
                Item::Field(field) => self.poisoning(field.name, |this| this.field(id, field)),
                Item::Let(binding) => self.inner_let(id, binding),
                Item::Defvar(name, value) => self.defvar(*name, value),
                Item::Check(check) => self.check(check).map(|check| self.eval.store[id].checks.push(check)),
            };
            self.eval.report(result);
        }
        Ok(())
    }

    fn inherit(&mut self, id: RecordId, call: &Call, span: Span) -> Result<()> {
        let (store, class) = (&self.eval.store, call.template);
        if class == id || store[class].ancestors.contains(&id) {
            bail!(span, "class `{}` would derive from itself", store.label(id));
        } else if store[id].ancestors.contains(&class) {
            bail!(span, "`{}` derives from `{}` already", store.label(id), store.name(class));
        }
        let name = self.name_variable(id).unwrap_or(self.eval.store[id].name);
        self.eval.inherit(id, class, &call.arguments, Some(name)).map_err(|error| {
            error.map(|error| error.with_note(span, format!("in this use of class `{}`", self.eval.store.name(class))))
        })
    }

    fn apply_outer_lets(&mut self, id: RecordId) {
        for binding in &self.lets {
            let result = self.eval.charge(cost::STATEMENT, binding.span);
            if result.is_err() {
                return self.eval.report(result);
            }
            let index = self.eval.field_index(id, binding.name, binding.name_span);
            let result = index.and_then(|at| self.eval.set_field(id, at, &binding.bits, binding.value, binding.span));
            self.eval.report_in(id, result);
        }
    }

    fn field(&mut self, id: RecordId, declaration: &Declaration) -> Result<()> {
        let &Declaration { has_field_keyword, ref ty, name: Name { text, span }, ref value } = declaration;
        let (ty, name) = (self.ty(ty)?, self.symbol(text));
        if text == "NAME" || self.scopes.last().is_some_and(|scope| scope.defvars.contains_key(&name)) {
            bail!(span, "a variable named `{text}` exists already in this scope");
        }
        let unset = self.eval.store.coerce_for_field(Term::UNSET, ty).unwrap_or(Term::UNSET);
        self.eval.add_field(id, Field { name, ty, value: unset, span, has_field_keyword })?;
        let Some(expr) = value else { return Ok(()) };
        let (index, value) = (self.eval.field_index(id, name, span)?, self.value(expr, Some(ty))?);
        self.eval.set_field(id, index, &[], value, expr.span)
    }

    fn inner_let(&mut self, id: RecordId, binding: &Let) -> Result<()> {
        let (name, bits) = (self.symbol(binding.name.text), self.bit_positions(&binding.bits)?);
        let index = self.eval.field_index(id, name, binding.name.span)?;
        let ty =
            if bits.is_empty() { self.eval.store[id].fields[index].ty } else { self.eval.store.types.bits(bits.len()) };
        let value = self.value(&binding.value, Some(ty))?;
        self.eval.set_field(id, index, &bits, value, binding.value.span)
    }

    pub(super) fn defm(&mut self, span: Span, name: Option<&Expr>, parents: &[Reference]) -> Result<()> {
        let name = match self.record_name(name)? {
            Some(name) => name,
            None => {
                let name = self.anonymous_name();
                self.qualify(name, span)?
            }
        };
        // Multiclasses come first. The classes after them are added to every def.
        let store = &self.eval.store;
        let is_class = |parent: &Reference| {
            store.symbols.find(parent.name.text).is_some_and(|name| store.classes.contains_key(&name))
        };
        let (multiclasses, classes) =
            parents.split_at(1 + parents[1..].iter().take_while(|each| !is_class(each)).count());

        let (mut entries, mut defs) = (Vec::new(), Vec::new());
        for parent in multiclasses {
            entries.extend(self.expand_multiclass(parent, name, true)?);
        }
        Entry::collect_defs(&entries, &mut defs);
        for parent in classes {
            let call = self.class_call(parent)?;
            defs.iter().try_for_each(|&id| self.inherit(id, &call, parent.span))?;
        }
        defs.into_iter().for_each(|id| self.apply_outer_lets(id));
        entries.into_iter().for_each(|entry| self.add(entry));
        Ok(())
    }

    /// The entries of a multiclass, for these arguments and this `NAME`.
    fn expand_multiclass(&mut self, reference: &Reference, name: Term, is_defm: bool) -> Result<Vec<Entry>> {
        let symbol = self.symbol(reference.name.text);
        let Some(&Multiclass { record, .. }) = self.multiclasses.get(&symbol) else {
            let error =
                self.eval.unknown("unknown multiclass", symbol, reference.name.span, self.multiclasses.keys().copied());
            let is_class = self.eval.store.classes.contains_key(&symbol);
            return Err(error.with_help_if(is_class, "it is a class: use `def`"));
        };
        let call = self.call(record, reference)?;
        let mut substitution = Substitution::default();
        substitution.bind_arguments(&self.eval.store, record, &call.arguments, Some(name));
        let expansion = Expansion::collecting(substitution, self.multiclass.is_none() && self.blocks.is_empty());
        let step = Step::Multiclass { span: reference.span, name: symbol, is_defm };
        let trace = self.eval.store.traces.enter(Trace::EMPTY, step);
        Ok(self.eval.expand(&self.multiclasses[&symbol].entries, expansion, trace))
    }
}

fn defined_twice(what: &str, name: Name, first: Span) -> Error {
    Diagnostic::error(name.span, format!("{what} `{}` is defined twice", name.text))
        .with_note(first, "first here")
        .into()
}

//! Checks the arguments of `Class<...>` and `Multiclass<...>` against the parameters.

use super::checker::Checker;
use crate::diagnostic::{Diagnostic, Error, Result, bail};
use crate::model::record::Parameter;
use crate::model::term::{Head, Term, TermList};
use crate::model::types::{RecordId, Type};
use crate::source::Span;
use crate::syntax::ast::{Argument, Reference};

/// A class or a multiclass with checked arguments, which are laid out as the operands of [`Head::Instance`].
pub(super) struct Call {
    pub template: RecordId,
    pub arguments: TermList,
}

impl Checker {
    pub(super) fn class_call(&mut self, reference: &Reference) -> Result<Call> {
        let name = self.symbol(reference.name.text);
        let classes = &self.eval.store.classes;
        match classes.get(&name) {
            Some(&class) => self.call(class, reference),
            None => {
                let error = self.eval.unknown("unknown class", name, reference.name.span, classes.keys().copied());
                Err(error.with_help_if(self.multiclasses.contains_key(&name), "it is a multiclass: use `defm`"))
            }
        }
    }

    pub(super) fn call(&mut self, template: RecordId, reference: &Reference) -> Result<Call> {
        if self.broken.contains(&template) {
            return Err(Error::Reported);
        }
        let mut is_given =
            smallvec::SmallVec::<[bool; 16]>::from_elem(false, self.eval.store[template].parameters().len());
        let (mut arguments, mut has_named) = (TermList::new(), false);
        for (position, argument) in reference.arguments.iter().enumerate() {
            let span = argument.value.span;
            if has_named && argument.name.is_none() {
                bail!(span, "an argument without a name can't follow a named one");
            }
            has_named = argument.name.is_some();
            let index = self.parameter_index(template, position, argument)?;
            let parameter = self.eval.store[template].parameters()[index];
            if std::mem::replace(&mut is_given[index], true) {
                return Err(self.argument_error(span, parameter, "is given twice".into()));
            }
            let given = self.value(&argument.value, Some(parameter.ty))?;
            let store = &mut self.eval.store;
            let Some(value) = store.coerce(given, parameter.ty) else {
                let complaint =
                    format!("of type `{}` cannot be {}", store.show_type(parameter.ty), store.describe(given));
                return Err(self.argument_error(span, parameter, complaint));
            };
            if has_named && value == Term::UNSET {
                bail!(span, "a named argument can't be `?`");
            }
            let (key, ty) = if has_named {
                (Head::String(parameter.variable), Type::STRING)
            } else {
                (Head::Int(index as i64), Type::INT)
            };
            arguments.extend([store.terms.leaf(key, ty), value]);
        }
        let mut parameters = self.eval.store[template].parameters().iter().zip(is_given);
        match parameters.find(|(parameter, is_given)| !is_given && !self.eval.store.is_fully_set(parameter.default)) {
            Some((&missing, _)) => Err(self.argument_error(reference.span, missing, "needs a value".into())),
            None => Ok(Call { template, arguments }),
        }
    }

    fn parameter_index(&mut self, template: RecordId, position: usize, argument: &Argument) -> Result<usize> {
        let name = argument.name.map(|name| (self.symbol(name.text), name.span));
        let (record, label) = (&self.eval.store[template], self.eval.store.name(template));
        let mut names = record.parameters().iter().map(|parameter| parameter.name);
        match name {
            None if position < names.len() => Ok(position),
            None => {
                let message = format!("too many arguments: `{label}` takes {}", names.len());
                Err(Diagnostic::error(argument.value.span, message)
                    .with_note(record.span, "it is declared here")
                    .into())
            }
            Some((name, span)) => {
                let all = names.clone();
                let unknown = || self.eval.unknown(&format!("`{label}` has no parameter"), name, span, all);
                names.position(|each| each == name).ok_or_else(unknown)
            }
        }
    }

    fn argument_error(&self, span: Span, parameter: Parameter, complaint: String) -> Error {
        let message = format!("parameter `{}` {complaint}", &self.eval.store[parameter.name]);
        Diagnostic::error(span, message).with_note(parameter.span, "it is declared here").into()
    }
}

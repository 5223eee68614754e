//! Builds records: inheritance, setting fields, and anonymous instances.

use super::evaluator::Evaluator;
use super::substitution::Substitution;
use crate::diagnostic::{Result, bail};
use crate::model::record::{Field, RecordData};
use crate::model::symbol::Symbol;
use crate::model::term::{Head, Term, TermList};
use crate::model::types::{RecordId, Type};
use crate::source::Span;
use crate::{cost, limits};

impl Evaluator {
    /// Gives the field numbered `index` a new value.
    pub fn assign(&mut self, id: RecordId, index: usize, value: Term, span: Span) -> Result<()> {
        let Field { name, ty, .. } = self.store[id].fields[index];
        let coerced = self.store.coerce_for_field(value, ty);
        self.charge(cost::TERM, span)?;
        let Some(value) = coerced else {
            let store = &self.store;
            bail!(
                span,
                "field `{}` of type `{}` cannot hold {}",
                &store[name],
                store.show_type(ty),
                store.describe(value)
            );
        };
        let field = &mut self.store[id].fields[index];
        (field.value, field.span) = (value, span);
        Ok(())
    }

    /// Adds a field. One that the record has already keeps its type and takes the new value.
    pub fn add_field(&mut self, id: RecordId, field: Field) -> Result<()> {
        self.charge(cost::OPERAND, field.span)?;
        match self.store.field_position(id, field.name) {
            Some(index) => return self.assign(id, index, field.value, field.span),
            None if self.store[id].fields.len() == limits::MEMBERS => {
                return Err(self.halt(field.span, format!("a record has more than {} fields", limits::MEMBERS)));
            }
            None => self.store[id].fields.push(field),
        }
        Ok(())
    }

    pub fn field_index(&self, id: RecordId, name: Symbol, span: Span) -> Result<usize> {
        self.store.field_position(id, name).ok_or_else(|| {
            let what = format!("`{}` has no field", self.store.label(id));
            self.unknown(&what, name, span, self.store[id].fields.iter().map(|field| field.name))
        })
    }

    /// `let name = value`, or `let name{bits} = value` with the bits listed lowest first.
    pub fn set_field(&mut self, id: RecordId, index: usize, bits: &[i64], value: Term, span: Span) -> Result<()> {
        let field = self.store[id].fields[index];
        if bits.is_empty() {
            if self.store.terms.as_variable(value) == Some(field.name) {
                bail!(span, "field `{}` is set to itself", &self.store[field.name]);
            }
            return self.assign(id, index, value, span);
        }
        let Some(mut all) = self.store.terms.parts(field.value, Head::Bits).map(TermList::from_slice) else {
            bail!(span, "field `{}` has type `{}`, not bits", &self.store[field.name], self.store.show_type(field.ty));
        };
        let ty = self.store.types.bits(bits.len());
        let Some(value) = self.store.coerce(value, ty) else {
            bail!(span, "{} bits cannot hold {}", bits.len(), self.store.describe(value));
        };
        self.store.spend((all.len() + bits.len()) * cost::OPERAND);
        let mut is_set = vec![false; all.len()];
        for (source, &target) in bits.iter().enumerate() {
            match is_set.get_mut(target as usize).map(|is_set| std::mem::replace(is_set, true)) {
                None => bail!(span, "field `{}` has no bit {target}", &self.store[field.name]),
                Some(true) => bail!(span, "bit {target} of `{}` is set twice", &self.store[field.name]),
                Some(false) => all[target as usize] = self.store.bit_of(value, source as u32),
            }
        }
        let all = self.store.bits(&all);
        self.assign(id, index, all, span)
    }

    /// Makes a record derive from a class. `name` is what the class's `NAME` stands for.
    pub fn inherit(&mut self, id: RecordId, class: RecordId, arguments: &[Term], name: Option<Term>) -> Result<()> {
        let (bytes_before, span) = (self.store[id].bytes(), self.store[id].span);
        let superclasses = self.store[id].ancestors.len() + self.store[class].ancestors.len();
        if superclasses >= limits::MEMBERS {
            return Err(self.halt(span, format!("a record has more than {} superclasses", limits::MEMBERS)));
        }
        self.charge(cost::RECORD + superclasses * cost::SCAN, span)?;
        let RecordData { fields, ancestors, checks, .. } = &self.store[class];
        let (fields, ancestors, checks) = (fields.clone(), ancestors.clone(), checks.clone());
        if self.store[id].fields.is_empty() {
            self.store[id].fields = fields;
        } else {
            fields.into_iter().try_for_each(|field| self.add_field(id, field))?;
        }
        self.store[id].checks.extend(checks);

        let mut substitution = Substitution::new(Some(id));
        substitution.bind_arguments(&self.store, class, arguments, name);
        self.resolve_record(id, &mut substitution)?;

        let record = &mut self.store[id];
        record.parents.push(class);
        record.ancestors.extend(ancestors.into_iter().chain([class]));
        self.store.held_bytes += self.store[id].bytes() - bytes_before;
        Ok(())
    }

    /// `Class<arguments>` as a value: once the arguments are known, the one def that is made for them.
    pub(super) fn instance(&mut self, class: RecordId, ty: Type, arguments: &[Term], span: Span) -> Result<Term> {
        let call = self.store.terms.intern(Head::Instance(class), ty, arguments, span);
        if let Some(&def) = self.instances.get(&call) {
            return Ok(def);
        } else if self.store.terms.has_free_variable(call, &|_| true) {
            return Ok(call);
        }
        let def = self.descend(span, |this| this.instantiate(class, arguments, span)).map_err(|error| {
            let values: Vec<_> = arguments.chunks(2).map(|pair| self.store.brief(pair[1])).collect();
            error.map(|error| error.with_note(span, format!("in `{}<{}>`", self.store.name(class), values.join(", "))))
        })?;
        self.instances.insert(call, def);
        Ok(def)
    }

    fn instantiate(&mut self, class: RecordId, arguments: &[Term], span: Span) -> Result<Term> {
        let name = self.new_anonymous_name();
        let record = RecordData::new(self.store.terms.leaf(Head::String(name), Type::STRING), span);
        let id = self.store.add_record(RecordData { is_anonymous: true, ..record });
        self.inherit(id, class, arguments, None)?;
        self.resolve_record(id, &mut Substitution::completing(Some(id)))?;
        std::mem::take(&mut self.store[id].checks).into_iter().try_for_each(|check| self.run_check(check))?;
        Ok(self.publish(id, name))
    }
}

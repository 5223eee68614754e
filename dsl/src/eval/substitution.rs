//! The values that stand for variables during one rewriting of terms.

use smallvec::SmallVec;

use crate::cost;
use crate::model::record::Parameter;
use crate::model::store::Store;
use crate::model::symbol::Symbol;
use crate::model::term::{Head, Needs, Term};
use crate::model::types::RecordId;

#[derive(Clone, Copy)]
pub(super) enum Binding {
    Ready(Term),
    /// A default argument or a field, whose own variables are replaced when it is first used.
    Lazy(Term),
    /// It is being resolved, so a use now is a cycle, and stays a variable.
    Busy,
}

#[derive(Default)]
pub struct Substitution {
    pub(super) bindings: SmallVec<[(Symbol, Binding); 8]>,
    /// The variables of the enclosing `!foreach`, `!filter` and `!foldl`, which hide bindings.
    pub(super) hidden: SmallVec<[Symbol; 4]>,
    /// What it can change.
    pub(super) reach: Needs,
    /// Identifies its results in the terms' memos. 0 asks for a new number.
    pub(super) epoch: u32,
    /// The record whose terms are rewritten.
    pub(super) record: Option<RecordId>,
    /// Whether it completes `record`: its fields are variables too, and look-ups by name are settled.
    pub(super) is_final: bool,
}

impl Substitution {
    pub fn new(record: Option<RecordId>) -> Self {
        Self { record, ..Self::default() }
    }

    pub(super) fn completing(record: Option<RecordId>) -> Self {
        Self { record, reach: Needs::EVERYTHING, is_final: true, ..Self::default() }
    }

    pub fn bind(&mut self, name: Symbol, value: Term) {
        self.push(name, Binding::Ready(value));
    }

    pub(super) fn unbind_last(&mut self) {
        self.bindings.pop();
        self.epoch = 0;
    }

    fn push(&mut self, name: Symbol, binding: Binding) {
        self.bindings.push((name, binding));
        self.reach |= Needs::variable(name);
        self.epoch = 0;
    }

    /// Binds the parameters of a class or a multiclass, and its `NAME` if there is one. `arguments` is laid out
    /// as the operands of [`Head::Instance`].
    pub fn bind_arguments(&mut self, store: &Store, template: RecordId, arguments: &[Term], name: Option<Term>) {
        let Some(signature) = &store[template].signature else { return };
        store.spend(signature.parameters.len() * (cost::OPERAND + arguments.len() / 2 * cost::SCAN));
        let first = self.bindings.len();
        for &Parameter { variable, default, .. } in &signature.parameters {
            self.push(variable, Binding::Lazy(default));
        }
        for pair in arguments.chunks(2) {
            let bindings = &mut self.bindings[first..];
            let binding = match store[pair[0]].head {
                Head::Int(position) => bindings.get_mut(position as usize),
                key => bindings.iter_mut().find(|(variable, _)| key == Head::String(*variable)),
            };
            binding.expect("arguments are checked against parameters").1 = Binding::Ready(pair[1]);
        }
        if let Some(name) = name {
            self.bind(signature.name_variable, name);
        }
    }
}

//! Sends values to the buffer of results, where a wrong one shows.

use super::groups::paths;
use super::state::{Entry, Generator};
use crate::random::program::{Op, Operand};
use crate::random::types::Type;

impl Generator {
    /// Makes a value count towards the results.
    pub fn observe(&mut self, ty: &Type, value: Operand) {
        if ty.is_aggregate() {
            for (path, member_type) in paths(ty).into_iter().filter(|(_, member)| !member.is_aggregate()) {
                let member = self.emit(Op::ExtractValue(path), &member_type, vec![value.clone()]);
                self.observe(&member_type, member);
            }
        } else if ty.space().is_some() {
            let pointee = Type::int(self.rng.pick(&[32, 64]));
            let loaded = self.load(&pointee, &value);
            self.observe(&pointee, loaded);
        } else {
            self.emit(Op::Observe, &Type::Void, vec![value, self.body.buffers[0].clone()]);
            self.last().flags.push("nnan");
        }
    }

    /// Ends the scope that began at `start`, observing what nothing has used and a little of the rest.
    pub fn close_scope(&mut self, start: usize) {
        for entry in self.body.scope.split_off(start).into_iter().rev() {
            match entry {
                Entry::Value(ty, value) if self.is_unused(&value) || self.rng.percent(6) => self.observe(&ty, value),
                _ => {}
            }
        }
    }
}

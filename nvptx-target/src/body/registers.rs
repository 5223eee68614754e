//! Gives values their registers. PTX has no limit on them, so none is ever reused.

use ptxc_ir::{EntityRef, Function, Value};

use crate::select::tables::{REGISTER_CLASS_COUNT, REGISTER_CLASSES, RegisterClass};
use crate::text::Text;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Register {
    pub class: u8,
    /// From 1.
    number: u32,
}

impl Register {
    const NONE: Register = Register { class: 0, number: 0 };

    pub fn class(self) -> &'static RegisterClass {
        &REGISTER_CLASSES[usize::from(self.class)]
    }

    /// The one of the same class that was made just after it.
    pub fn next(self) -> Register {
        Register { number: self.number + 1, ..self }
    }

    #[inline]
    pub fn write(self, out: &mut String) {
        out.push_str(self.class().prefix);
        out.push_number(self.number);
    }
}

struct Member {
    register: Register,
    /// How many values have been given its register. Saturating.
    extracts: u8,
}

pub(super) struct Registers {
    /// By value. For a tuple, `number` is one more than where its registers start in `members`.
    assigned: Vec<Register>,
    members: Vec<Member>,
    /// The constants and addresses that the current block has put in registers.
    remembered: Vec<Value>,
    counts: [u32; REGISTER_CLASS_COUNT],
}

impl Registers {
    pub fn new(function: &Function) -> Registers {
        let assigned = vec![Register::NONE; function.value_count()];
        Registers { assigned, members: Vec::new(), remembered: Vec::new(), counts: [0; REGISTER_CLASS_COUNT] }
    }

    #[inline]
    pub fn fresh(&mut self, class: u8) -> Register {
        self.counts[usize::from(class)] += 1;
        Register { class, number: self.counts[usize::from(class)] }
    }

    #[inline]
    pub fn of(&self, value: Value) -> Option<Register> {
        Some(self.assigned[value.index()]).filter(|register| register.number != 0)
    }

    #[inline]
    pub fn assign(&mut self, value: Value, register: Register) {
        self.assigned[value.index()] = register;
    }

    /// Gives a tuple a fresh register of each class.
    pub fn assign_tuple(&mut self, tuple: Value, classes: impl Iterator<Item = u8>) {
        self.assigned[tuple.index()].number = self.members.len() as u32 + 1;
        for class in classes {
            let register = self.fresh(class);
            self.members.push(Member { register, extracts: 0 });
        }
    }

    fn slot(&self, tuple: Value, index: usize) -> usize {
        self.assigned[tuple.index()].number as usize - 1 + index
    }

    pub fn member(&self, tuple: Value, index: usize) -> Register {
        self.members[self.slot(tuple, index)].register
    }

    pub fn assign_member(&mut self, tuple: Value, index: usize, register: Register) {
        let slot = self.slot(tuple, index);
        self.members[slot].register = register;
    }

    /// Gives `value` the register of a member.
    pub fn extract(&mut self, value: Value, tuple: Value, index: usize) {
        let slot = self.slot(tuple, index);
        self.members[slot].extracts = self.members[slot].extracts.saturating_add(1);
        self.assign(value, self.members[slot].register);
    }

    pub fn is_extracted_once(&self, tuple: Value, index: usize) -> bool {
        self.members[self.slot(tuple, index)].extracts == 1
    }

    /// Assigns a register to a constant or an address, until the block ends.
    pub fn remember(&mut self, value: Value, register: Register) {
        self.assign(value, register);
        self.remembered.push(value);
    }

    pub fn end_block(&mut self) {
        self.remembered.drain(..).for_each(|value| self.assigned[value.index()] = Register::NONE);
    }

    pub fn declare(&self, out: &mut String) {
        for (class, &count) in REGISTER_CLASSES.iter().zip(&self.counts).filter(|(_, count)| **count > 0) {
            out.extend(["\t.reg ", class.declaration, " ", class.prefix, "<"]);
            out.push_number(count + 1);
            out.push_str(">;\n");
        }
    }
}

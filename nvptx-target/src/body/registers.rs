//! Gives values their registers. PTX has no limit on them, so none is ever reused.

use ptxc_ir::{EntityRef, Function, Value};

use crate::select::tables::{REGISTER_CLASS_COUNT, REGISTER_CLASSES, RegisterClass};
use crate::text::{Piece, Text};

const PREFIXES: [Piece; REGISTER_CLASS_COUNT] = {
    let (mut prefixes, mut class) = ([Piece::new(""); _], 0);
    while class < prefixes.len() {
        assert!(REGISTER_CLASSES[class].prefix.len() <= 4, "the prefix of a register has at most four bytes");
        prefixes[class] = Piece::new(REGISTER_CLASSES[class].prefix);
        class += 1;
    }
    prefixes
};

/// Stands for the class of a value that has several registers.
const TUPLE: u8 = u8::MAX;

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
    pub fn write(self, out: &mut Text) {
        out.push_numbered(PREFIXES[usize::from(self.class)], self.number);
    }
}

pub(super) struct Registers {
    /// By value. For a tuple, `number` is one more than where its registers start in `members`.
    assigned: Vec<Register>,
    members: Vec<Register>,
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
        self.assign(tuple, Register { class: TUPLE, number: self.members.len() as u32 + 1 });
        for class in classes {
            let register = self.fresh(class);
            self.members.push(register);
        }
    }

    fn slot(&self, tuple: Value, index: usize) -> usize {
        self.assigned[tuple.index()].number as usize - 1 + index
    }

    pub fn member(&self, tuple: Value, index: usize) -> Register {
        self.members[self.slot(tuple, index)]
    }

    /// The register of a value, or if that is a tuple, that of its member at `index`.
    #[inline]
    pub fn result(&self, value: Value, index: usize) -> Register {
        let register = self.of(value).expect("the result is defined");
        if register.class == TUPLE { self.member(value, index) } else { register }
    }

    /// Changes what [`Self::result`] gives.
    pub fn reassign(&mut self, value: Value, index: usize, register: Register) {
        if self.assigned[value.index()].class == TUPLE {
            let slot = self.slot(value, index);
            self.members[slot] = register;
        } else {
            self.assign(value, register);
        }
    }

    /// Assigns a register to a constant or an address, until the block ends.
    pub fn remember(&mut self, value: Value, register: Register) {
        self.assign(value, register);
        self.remembered.push(value);
    }

    pub fn end_block(&mut self) {
        self.remembered.drain(..).for_each(|value| self.assigned[value.index()] = Register::NONE);
    }

    pub fn declare(&self, out: &mut Text) {
        for (class, &count) in REGISTER_CLASSES.iter().zip(&self.counts).filter(|(_, count)| **count > 0) {
            out.extend(["\t.reg ", class.declaration, " ", class.prefix, "<"]);
            out.push_number(count + 1);
            out.push_str(">;\n");
        }
    }
}

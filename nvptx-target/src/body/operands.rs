//! Prints values: as registers, immediates, names and addresses.

use ptxc_intrinsics::feature;
use ptxc_ir::{Op, Result, Type, Value};

use super::registers::Register;
use super::state::{Body, MAX_NAME_BYTES, push_stack_name};
use crate::abi::Slot;
use crate::annotations::Opaque;
use crate::select::class_of;
use crate::select::tables::spelling;
use crate::text::Text;

/// Where a value, or one lane of it, is to be found.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Source {
    Register(Register),
    /// A constant or an undefined value.
    Constant(Value),
    /// The address of a global, a parameter or a stack variable.
    Name(Value),
}

impl Body<'_> {
    /// Gives the result of `inst` its register, or a register for each member.
    #[inline]
    pub fn define(&mut self, inst: Value) -> Result<()> {
        let ty = self.function.ty(inst);
        match class_of(ty) {
            Some(class) if self.registers.of(inst).is_none() => {
                let register = self.registers.fresh(class);
                self.registers.assign(inst, register);
            }
            None if ty != Type::VOID => {
                let types = &self.scope.context.types;
                let members = (0..types.member_count(ty)).map(|index| class_of(types.member(ty, index)));
                if members.clone().any(|class| class.is_none()) || types.member_count(ty) == 0 {
                    return Err(self.error(inst, format!("no PTX register holds {}", types.describe(ty))));
                }
                self.registers.assign_tuple(inst, members.flatten());
            }
            _ => {}
        }
        Ok(())
    }

    /// Gives one result of assembly or of a phi the register of its accumulator instead, if it is part of one.
    pub fn join_accumulator(&mut self, inst: Value, index: usize) {
        let register = self.accumulators.register(inst, index, self.result(inst, index));
        self.registers.reassign(inst, index, register);
    }

    /// One of the registers that [`Self::define`] gave to `inst`.
    #[inline]
    pub fn result(&self, inst: Value, index: usize) -> Register {
        self.registers.result(inst, index)
    }

    #[inline]
    pub fn source(&self, value: Value) -> Source {
        let home = self.plan.home(value);
        match self.function.op(home) {
            Op::Const | Op::Undef => Source::Constant(home),
            Op::Symbol | Op::Slot | Op::Alloca => Source::Name(home),
            _ => Source::Register(self.registers.of(home).expect("a value is defined before it is used")),
        }
    }

    /// Where one member of a tuple is.
    pub fn member_source(&self, tuple: Value, index: usize) -> Source {
        let home = self.plan.home(tuple);
        match self.function.op(home) {
            Op::Const | Op::Undef => Source::Constant(home),
            Op::Build => self.source(self.function.operand(home, index)),
            _ => Source::Register(self.registers.member(home, index)),
        }
    }

    /// Prints a value as an immediate if it is a constant, and else as a register.
    #[inline]
    pub fn write_value(&mut self, value: Value) {
        self.write_source(self.source(value), self.function.ty(value), true);
    }

    #[inline]
    pub fn write_register(&mut self, value: Value) {
        self.write_source(self.source(value), self.function.ty(value), false);
    }

    /// Prints a source of the type `ty`. What must first be put in a register adds to the prelude.
    #[inline]
    pub fn write_source(&mut self, source: Source, ty: Type, allow_immediate: bool) {
        match source {
            Source::Register(register) => register.write(self.out),
            Source::Constant(constant) if allow_immediate && ty != Type::I128 => self.write_constant(constant, ty),
            Source::Constant(leaf) | Source::Name(leaf) => self.materialise(source, leaf, ty).write(self.out),
        }
    }

    fn materialise(&mut self, source: Source, leaf: Value, ty: Type) -> Register {
        let class = class_of(ty).expect("a legal operand fits a register");
        // A byte's high bits are unspecified, so its register cannot stand for the wider constant that it was cut from.
        let is_whole = ty.bits() == self.function.ty(leaf).bits();
        if let Some(register) = self.registers.of(leaf).filter(|register| register.class == class) {
            return register;
        }
        let register = self.registers.fresh(class);
        if is_whole {
            self.registers.remember(leaf, register);
        }
        std::mem::swap(self.out, &mut self.prelude);
        self.write_copy(register, source, ty);
        std::mem::swap(self.out, &mut self.prelude);
        register
    }

    /// Puts `value` in a register, unless it is there already or is undefined.
    pub fn write_move(&mut self, to: Register, value: Value) {
        let from = self.source(value);
        if from != Source::Register(to) && self.function.op(value) != Op::Undef {
            self.write_copy(to, from, self.function.ty(value));
        }
    }

    /// Prints a whole instruction that sets `to`.
    pub fn write_copy(&mut self, to: Register, from: Source, ty: Type) {
        if ty.bits() == 32 && self.opaque_variable(from).is_some() {
            let handle = self.fresh_handle();
            self.write_copy(handle, from, Type::I64);
            return push_conversion(self.out, spelling::HANDLE_TO_POINTER, to, handle);
        }
        self.note_handle_copy(from);
        let class = to.class();
        self.out.extend(["\t", if let Source::Name(_) = from { class.address_copy } else { class.copy }, " "]);
        to.write(self.out);
        self.out.push_str(", ");
        match from {
            Source::Register(register) => register.write(self.out),
            Source::Constant(constant) => self.write_constant(constant, ty),
            Source::Name(leaf) => self.write_name(leaf),
        }
        self.out.push_str(";\n");
    }

    /// The kind of the texture, surface or sampler variable that this is the address of.
    pub fn opaque_variable(&self, source: Source) -> Option<Opaque> {
        let Source::Name(leaf) = source else { return None };
        self.scope.abi.annotations.opaque_variable(self.function.as_symbol(leaf)?)
    }

    /// Where samplers are apart from textures, it takes a later PTX to put the handle of a variable in a register.
    #[inline]
    pub fn note_handle_copy(&mut self, from: Source) {
        if self.scope.abi.is_opencl && self.opaque_variable(from).is_some() {
            self.needs = self.needs.and(feature::HANDLE_PARAMETERS);
        }
    }

    fn fresh_handle(&mut self) -> Register {
        self.registers.fresh(class_of(Type::I64).expect("a register holds a handle"))
    }

    /// Prints the handle that a 32-bit pointer stands for.
    pub fn write_widened_handle(&mut self, pointer: Register) {
        let handle = self.fresh_handle();
        push_conversion(&mut self.prelude, spelling::POINTER_TO_HANDLE, handle, pointer);
        handle.write(self.out);
    }

    /// Prints the bits of a constant as a `ty`, which a bitcast may have made differ from its own. Undefined is zero.
    fn write_constant(&mut self, constant: Value, ty: Type) {
        let own = self.function.ty(constant);
        let mut bits = self.function.as_words(constant).map_or(0, |words| words[0]);
        if own.is_vector() && class_of(own).is_some() {
            bits = (0..own.lanes()).fold(0, |all, _| all << own.element_bits() | bits);
        }
        match ty {
            Type::F32 => self.out.push_hex("0f", bits, 8),
            Type::F64 => self.out.push_hex("0d", bits, 16),
            Type::I1 => self.out.push_number(bits & 1),
            // No literal is this wide, but a copy takes the two halves.
            Type::I128 => {
                let high = self.function.as_words(constant).and_then(|words| words.get(1)).unwrap_or(&0);
                self.out.push_str(&format!("{{{bits:#x}, {high:#x}}}"));
            }
            _ if ty.is_float() || ty.is_vector() => self.out.push_hex("0x", bits, ty.bits() / 4),
            _ => {
                let unused = 64u32.saturating_sub(ty.bits());
                self.out.push_number((bits << unused) as i64 >> unused);
            }
        }
    }

    /// Prints the name of what a [`Source::Name`] is the address of.
    pub fn write_name(&mut self, leaf: Value) {
        let node = &self.function[leaf];
        match self.function.as_symbol(leaf) {
            Some(symbol) => {
                let name = self.scope.names.symbol(symbol);
                self.name_bytes += name.len();
                self.out.push_str(if self.name_bytes <= MAX_NAME_BYTES { name } else { "" });
                self.named_globals.push(symbol);
            }
            None if node.op == Op::Slot => {
                Slot::unpack(node.data).write_name(self.out, self.scope.names, self.function.symbol)
            }
            None => {
                let number = self.stack_number(leaf);
                push_stack_name(self.out, number)
            }
        }
    }

    /// Prints what goes between the square brackets of an access.
    #[inline]
    pub fn write_address(&mut self, inst: Value, pointer: Value) -> Result<()> {
        let (base, offset) = self.plan.address(pointer);
        match self.source(base) {
            source if let Some(opaque) = self.opaque_variable(source) => {
                return Err(self.error(inst, format!("a {} variable cannot be accessed as memory", opaque.name())));
            }
            Source::Name(leaf) if self.can_name(leaf, self.function.ty(pointer)) => self.write_name(leaf),
            source => self.write_source(source, self.function.ty(base), false),
        }
        if offset != 0 {
            self.out.push('+');
            self.out.push_number(offset);
        }
        Ok(())
    }

    /// Whether an access through a `pointer` may name this: ptxas would convert the address of another space's variable.
    fn can_name(&self, leaf: Value, pointer: Type) -> bool {
        let is_function = |symbol| self.scope.context.globals[symbol].as_variable().is_none();
        self.function.ty(leaf) == pointer && !self.function.as_symbol(leaf).is_some_and(is_function)
    }
}

fn push_conversion(out: &mut Text, opcode: &str, to: Register, from: Register) {
    out.extend(["\t", opcode, " "]);
    to.write(out);
    out.push_str(", ");
    from.write(out);
    out.push_str(";\n");
}

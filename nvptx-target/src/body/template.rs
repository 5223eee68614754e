//! Prints an instruction from its generated template.

use ptxc_intrinsics::Intrinsic;
use ptxc_ir::{Error, Function, Op, Result, Value};
use smallvec::SmallVec;

use super::operands::Source;
use super::registers::Register;
use super::state::Body;
use crate::select::tables::{Choice, Field, TEXT, Template, space_choice};

/// The scratch registers of the instruction being printed, each with its number in the template.
type Temps = SmallVec<[(u8, Register); 4]>;

/// How errors name an instruction.
pub(super) fn subject(function: &Function, inst: Value) -> String {
    let node = &function[inst];
    format!("`{}`", if node.op == Op::Intrinsic { Intrinsic(node.data).name() } else { node.op.name() })
}

impl Body<'_> {
    /// Prints `inst`, whose matched values are `slots`.
    #[inline]
    pub fn write_template(&mut self, inst: Value, template: &Template, slots: &[Value]) -> Result<()> {
        let function = self.function;
        self.require(inst, template.requirement(), || subject(function, inst))?;
        self.define(inst)?;
        let (mut text, fields, mut temps) = (template.text_range(), template.fields(), Temps::new());
        self.out.push('\t');
        loop {
            let at = self.out.push_until_field(TEXT, text.clone());
            if at == text.end {
                break;
            }
            let field = &fields[usize::from(TEXT.as_bytes()[at + 1] - b'0')];
            text.start = at + 2 + self.write_field(inst, field, slots, &mut temps)?;
        }
        if self.scope.explain {
            let (file, line) = template.source();
            self.out.extend(["\t// ", file, ":"]);
            self.out.push_number(line);
        }
        self.out.push('\n');
        Ok(())
    }

    /// Prints a field, and returns how many bytes of the text after it to leave out.
    #[inline]
    fn write_field(&mut self, inst: Value, field: &Field, slots: &[Value], temps: &mut Temps) -> Result<usize> {
        let (function, at) = (self.function, |slot: u8| slots[usize::from(slot)]);
        match *field {
            Field::Result(index) => self.result(inst, index.into()).write(self.out),
            Field::Results(first, count) => self.write_list(count.into(), |body, index| {
                body.result(inst, usize::from(first) + index).write(body.out);
            }),
            Field::Temp(number, class) => self.temp(temps, number, class).write(self.out),
            Field::Value(slot) => self.write_value(at(slot)),
            Field::Register(slot) => self.write_register(at(slot)),
            Field::Immediate(slot, min, max, step) => {
                self.out.push_number(self.multiple_argument(inst, slot, at(slot), min, max, step)?);
            }
            Field::Checked(slot, ..) if function.op(at(slot)) != Op::Const => self.write_register(at(slot)),
            Field::Checked(slot, min, max, step) => {
                match self.multiple_argument(inst, slot, at(slot), min, max, step) {
                    Ok(value) => self.out.push_number(value),
                    Err(_) if self.is_behind_branch(inst) => self.write_register(at(slot)),
                    Err(error) => return Err(error),
                }
            }
            Field::Computed(slot, helper) => {
                self.out.push_number(helper.call(&self.facts, at(slot)).expect("the rule has checked this"));
            }
            Field::Tuple(first, count, padded) => self.write_list(padded.into(), |body, index| {
                // The padding repeats the last register.
                body.write_register(at(first + (count - 1).min(index as u8)));
            }),
            Field::Lanes(slot) | Field::LaneRegisters(slot) => {
                let (vector, allow_immediate) = (at(slot), matches!(field, Field::Lanes(_)));
                self.write_list(function.ty(vector).lanes() as usize, |body, lane| {
                    body.write_source(body.member_source(vector, lane), function.ty(vector).element(), allow_immediate);
                });
            }
            Field::Lane(slot, lane) => {
                self.write_source(self.member_source(at(slot), lane.into()), function.ty(at(slot)).element(), false);
            }
            Field::Address(slot) => self.write_address(inst, at(slot))?,
            Field::Space(slot) => self.write_choice(inst, function.ty(at(slot)).space().and_then(space_choice))?,
            Field::Bits(slot) => self.out.push_number(function.ty(at(slot)).bits()),
            Field::Named(slot) => self.write_named(inst, at(slot)),
            Field::Handle(slot, opaque, mode) => self.write_handle(inst, at(slot), opaque, mode)?,
            Field::Modifier(slot, ref choices) => {
                let index = self.constant_argument(inst, slot, at(slot), 0, choices.len() as i64 - 1)?;
                let invalid = || self.bad_argument(inst, slot, format!("cannot be {index}"));
                let choice = Choice::pick(choices, index).ok_or_else(invalid)?;
                self.write_choice(inst, Some(choice))?;
            }
            Field::Property(helper, ref choices) => match helper.call(&self.facts, inst) {
                Some(number) if choices.is_empty() => self.out.push_number(number),
                index => self.write_choice(inst, index.and_then(|index| Choice::pick(choices, index)))?,
            },
            Field::SkipIfZero(slot, bytes) => {
                let is_zero = self.constant_argument(inst, slot, at(slot), 0, u32::MAX.into())? == 0;
                return Ok(if is_zero { bytes.into() } else { 0 });
            }
        }
        Ok(0)
    }

    /// The scratch register with this number, which is made where the text first names it.
    fn temp(&mut self, temps: &mut Temps, number: u8, class: u8) -> Register {
        if let Some(&(_, register)) = temps.iter().find(|&&(known, _)| known == number) {
            return register;
        }
        let register = self.registers.fresh(class);
        temps.push((number, register));
        register
    }

    /// Prints the variable that `pointer` is the address of, or else its value.
    fn write_named(&mut self, inst: Value, pointer: Value) {
        let is_short = self.function.ty(pointer).bits() < self.function.ty(inst).bits();
        let source = self.source(pointer);
        self.note_handle_copy(source);
        match source {
            Source::Name(leaf) => self.write_name(leaf),
            Source::Constant(_) => self.write_value(pointer),
            Source::Register(register) if is_short => self.write_widened_handle(register),
            Source::Register(register) => register.write(self.out),
        }
    }

    fn write_list(&mut self, len: usize, mut write_item: impl FnMut(&mut Self, usize)) {
        for index in 0..len {
            self.out.push_str(if index == 0 { "{" } else { ", " });
            write_item(self, index);
        }
        self.out.push('}');
    }

    #[inline]
    fn write_choice(&mut self, inst: Value, choice: Option<&Choice>) -> Result<()> {
        let function = self.function;
        let Some(choice) = choice else {
            return Err(
                self.error(inst, format!("PTX has no instruction for this form of {}", subject(function, inst)))
            );
        };
        self.require(inst, choice.requirement(), || format!("{} with `{}`", subject(function, inst), choice.text()))?;
        self.out.push_until_field(TEXT, choice.text_range());
        Ok(())
    }

    fn constant_argument(&self, inst: Value, slot: u8, value: Value, min: i64, max: i64) -> Result<i64> {
        self.facts.constant_in(value, min, max).ok_or_else(|| {
            let wanted =
                if min == max { format!("the constant {min}") } else { format!("a constant from {min} to {max}") };
            self.bad_argument(inst, slot, format!("must be {wanted}"))
        })
    }

    fn multiple_argument(&self, inst: Value, slot: u8, value: Value, min: i64, max: i64, step: u8) -> Result<i64> {
        let number = self.constant_argument(inst, slot, value, min, max)?;
        if number % i64::from(step) != 0 {
            return Err(self.bad_argument(inst, slot, format!("must be a multiple of {step}")));
        }
        Ok(number)
    }

    fn bad_argument(&self, inst: Value, slot: u8, complaint: String) -> Error {
        self.error(inst, format!("argument {} of {} {complaint}", slot + 1, subject(self.function, inst)))
    }
}

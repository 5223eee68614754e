//! Prints inline assembly, whose operands already fit their constraints.

use ptxc_ir::{AsmId, Op, Result, Type, Value};
use smallvec::SmallVec;

use super::operands::Source;
use super::state::Body;
use crate::constraints::{self, Input, Operand};
use crate::names::LOCAL_PREFIX;
use crate::select::class_of;
use crate::text::Text;

/// What a numbered operand prints as.
#[derive(Clone, Copy)]
enum Bound {
    /// The result with this index.
    Result(usize),
    Argument(Value, Input),
}

impl Body<'_> {
    pub fn write_asm(&mut self, inst: Value) -> Result<()> {
        let asm = &self.scope.context.asms[AsmId::from_u32(self.function[inst].data)];
        self.define(inst)?;
        let operands = self.bind(inst, &asm.constraints);
        if !asm.text.is_empty() {
            self.out.push('\t');
            let expanded = self.expand(inst, &asm.text, &operands);
            expanded.map_err(|problem| self.error(inst, format!("the inline assembly {problem}")))?;
            self.out.push('\n');
        }
        Ok(())
    }

    /// Numbers the operands, and puts each tied argument in its result.
    fn bind(&mut self, inst: Value, constraints: &str) -> SmallVec<[Bound; 16]> {
        let (mut results, mut arguments) = (0.., self.function.operands(inst).iter().copied());
        let operands = constraints::parse(constraints).unwrap_or_default().into_iter();
        let bind_one = |operand| match operand {
            Operand::Output(_) => Some(Bound::Result(results.next()?)),
            Operand::Input(Input::Tied(index, _)) => {
                self.tie(inst, index, arguments.next()?);
                Some(Bound::Result(index))
            }
            Operand::Input(input) => Some(Bound::Argument(arguments.next()?, input)),
        };
        operands.map_while(bind_one).collect()
    }

    /// Makes `argument` the first contents of a result. A chain of `mma` then works in place, with no moves.
    fn tie(&mut self, inst: Value, index: usize, argument: Value) {
        let (result, source) = (self.result(inst, index), self.source(argument));
        match source {
            Source::Register(register) if register.class == result.class && self.is_spent(argument, inst) => {
                if class_of(self.function.ty(inst)).is_some() {
                    self.registers.assign(inst, register);
                } else {
                    self.registers.assign_member(inst, index, register);
                }
            }
            _ if self.function.op(argument) == Op::Undef => {}
            _ => self.write_copy(result, source, self.function.ty(argument)),
        }
    }

    /// Whether `argument` comes from earlier assembly in the block, and only its one use in `user` reads its register.
    fn is_spent(&self, argument: Value, user: Value) -> bool {
        let Some(value) = self.plan.home_if_used_once(argument) else { return false };
        let Some([tuple]) = self.function.matches(value, Op::Extract) else {
            return self.function.op(value) == Op::Asm;
        };
        self.function.op(tuple) == Op::Asm
            && self.plan.position_of(tuple) == self.plan.position_of(user)
            && self.plan.is_dead_before(tuple, user)
            && self.registers.is_extracted_once(tuple, self.function[value].data as usize)
    }

    /// Prints the text with each `$` form replaced. The error continues a sentence about the assembly.
    fn expand(&mut self, inst: Value, mut text: &[u8], operands: &[Bound]) -> Result<(), String> {
        // Of the dialects in `$( first $| second $)`, only the first stays. This is where the others start.
        let (mut is_in_dialects, mut others) = (false, None);
        while let Some(dollar) = memchr::memchr(b'$', text) {
            self.out.push_escaped(&text[..dollar], |byte| byte != 0);
            let rest = &text[dollar + 1..];
            let length = match rest.first() {
                Some(b'{') => memchr::memchr(b'}', rest).ok_or("has a `${` that is not closed")? + 1,
                Some(b'0'..=b'9') => rest.iter().take_while(|byte| byte.is_ascii_digit()).count(),
                _ => rest.len().min(1),
            };
            text = &rest[length..];
            match &rest[..length] {
                b"$" => self.out.push('$'),
                b"(" => is_in_dialects = true,
                b"|" if is_in_dialects => others = others.or(Some(self.out.len())),
                b")" if is_in_dialects => {
                    self.out.truncate(others.take().unwrap_or(self.out.len()));
                    is_in_dialects = false;
                }
                b"|" => self.out.push('|'),
                b")" => self.out.push('}'),
                b"{:uid}" => self.out.push_number(inst.as_u32()),
                b"{:comment}" => self.out.push_str("//"),
                b"{:private}" => self.out.push_str(LOCAL_PREFIX),
                reference => self
                    .write_reference(inst, reference, operands)
                    .map_err(|problem| format!("has `${}`, {problem}", String::from_utf8_lossy(reference)))?,
            }
        }
        self.out.push_escaped(text, |byte| byte != 0);
        Ok(())
    }

    /// Prints the operand that `0`, `{0}` or `{0:modifier}` refers to.
    fn write_reference(&mut self, inst: Value, reference: &[u8], operands: &[Bound]) -> Result<(), &'static str> {
        let reference = str::from_utf8(reference).unwrap_or_default().trim_matches(['{', '}']);
        let (number, modifier) = reference.split_once(':').unwrap_or((reference, ""));
        let operand = number.parse().ok().and_then(|number: usize| operands.get(number));
        match (*operand.ok_or("which is not one of its operands; a dollar sign is `$$`")?, modifier) {
            (Bound::Result(index), "" | "r") => self.result(inst, index).write(self.out),
            (Bound::Argument(pointer, Input::Memory), "") | (Bound::Argument(pointer, Input::Register(_)), "a") => {
                self.out.push('[');
                self.write_register(pointer);
                self.out.push(']');
            }
            (Bound::Argument(value, Input::Register(_) | Input::Tied(..)), "" | "r") => self.write_register(value),
            (Bound::Argument(value, Input::Immediate), "" | "r" | "c" | "a") => self.write_immediate(value)?,
            (Bound::Argument(value, _), "" | "r" | "c") => self.write_value(value),
            (Bound::Argument(value, _), "n") => {
                let constant = self.function.as_signed(value).ok_or("which negates what is not a constant")?;
                self.out.push_number(constant.wrapping_neg());
            }
            _ => return Err("whose modifier does not apply"),
        }
        Ok(())
    }

    fn write_immediate(&mut self, value: Value) -> Result<(), &'static str> {
        let (base, offset) = self.plan.address(value);
        match self.source(base) {
            Source::Name(leaf) => self.write_name(leaf),
            // As in llc, a true `i1` is -1.
            Source::Constant(_) if self.function.ty(base) == Type::I1 => {
                self.out.push_number(self.function.as_signed(base).unwrap_or(0));
            }
            Source::Constant(_) => self.write_value(base),
            Source::Register(_) => return Err("which must be a constant"),
        }
        if offset != 0 {
            self.out.push('+');
            self.out.push_number(offset);
        }
        Ok(())
    }
}

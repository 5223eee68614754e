//! Prints inline assembly, whose operands already fit their constraints.

use ptxc_ir::{AsmId, EntityRef, Result, Type, Value};
use smallvec::SmallVec;

use super::operands::Source;
use super::state::Body;
use crate::constraints::{Input, Operand};
use crate::names::LOCAL_PREFIX;

/// What a numbered operand prints as.
#[derive(Clone, Copy)]
enum Bound {
    /// The result with this index.
    Result(usize),
    Argument(Value, Input),
}

impl Body<'_> {
    pub fn write_asm(&mut self, inst: Value) -> Result<()> {
        let id = AsmId::from_u32(self.function[inst].data);
        let asm = &self.scope.context.asms[id];
        self.define(inst)?;
        let operands = self.bind(inst, &self.scope.constraints[id.index()]);
        if !asm.text.is_empty() {
            self.out.push('\t');
            let expanded = self.expand(inst, &asm.text, &operands);
            expanded.map_err(|problem| self.error(inst, format!("the inline assembly {problem}")))?;
            self.out.push('\n');
        }
        Ok(())
    }

    /// Numbers the operands, and puts each tied argument in its result.
    fn bind(&mut self, inst: Value, constraints: &[Operand]) -> SmallVec<[Bound; 16]> {
        let (mut results, mut arguments) = (0.., self.function.operands(inst).iter().copied());
        let bind_one = |operand| match operand {
            Operand::Output(_) => {
                let index = results.next()?;
                self.join_accumulator(inst, index);
                Some(Bound::Result(index))
            }
            Operand::Input(Input::Tied(index, _)) => {
                self.write_move(self.result(inst, index), arguments.next()?);
                Some(Bound::Result(index))
            }
            Operand::Input(input) => Some(Bound::Argument(arguments.next()?, input)),
        };
        constraints.iter().copied().map_while(bind_one).collect()
    }

    /// Prints the text with each `$` form replaced. The error continues a sentence about the assembly.
    fn expand(&mut self, inst: Value, mut text: &[u8], operands: &[Bound]) -> Result<(), String> {
        // Of the dialects in `$( first $| second $)`, only the first stays. This is where the others start.
        let (mut is_in_dialects, mut others) = (false, None);
        while let Some(dollar) = text.iter().position(|&byte| byte == b'$') {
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
        let reference = if let [b'{', inner @ .., b'}'] = reference { inner } else { reference };
        let (digits, rest) = reference.split_at(reference.iter().take_while(|byte| byte.is_ascii_digit()).count());
        let number =
            digits.iter().fold(0usize, |high, digit| high.saturating_mul(10).saturating_add((digit - b'0').into()));
        let modifier = rest.strip_prefix(b":").or(rest.is_empty().then_some(rest));
        let operand = operands.get(number).filter(|_| !digits.is_empty()).copied().zip(modifier);
        match operand.ok_or("which is not one of its operands; a dollar sign is `$$`")? {
            (Bound::Result(index), b"" | b"r") => self.result(inst, index).write(self.out),
            (Bound::Argument(pointer, Input::Memory), b"") | (Bound::Argument(pointer, Input::Register(_)), b"a") => {
                self.out.push('[');
                self.write_register(pointer);
                self.out.push(']');
            }
            (Bound::Argument(value, Input::Register(_) | Input::Tied(..)), b"" | b"r") => self.write_register(value),
            (Bound::Argument(value, Input::Immediate), b"" | b"r" | b"c" | b"a") => self.write_immediate(value)?,
            (Bound::Argument(value, _), b"" | b"r" | b"c") => self.write_value(value),
            (Bound::Argument(value, _), b"n") => {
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

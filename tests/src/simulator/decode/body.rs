//! Decodes the statements of a function's body.

use super::access::take_ordering;
use super::builder::{Builder, Fit, Scope, Symbol, Variable, unknown};
use super::lexer::Tokens;
use super::syntax::{Operand, Storage, integer};
use crate::simulator::memory::{Arena, Space};
use crate::simulator::opcode::Opcode;
use crate::simulator::program::{FRAME, OUTGOING, Op, ZERO};
use crate::simulator::types::PRED;

/// The most registers that one `%r<count>` may declare.
const REGISTER_LIMIT: u64 = 1 << 24;

impl<'a> Builder<'a> {
    /// Decodes from after the opening brace to the closing one. Shared variables go to `shared`.
    pub fn body(&mut self, tokens: &mut Tokens<'a>, shared: &mut Arena) -> Result<(), String> {
        let depth = self.scopes.len();
        let (mut outgoing_end, mut outgoing_size, mut outgoing_alignment) = (0u64, 0, 1);
        self.open_scope(tokens, 0)?;
        while self.scopes.len() > depth {
            match tokens.take() {
                "" => return Err("the function has no end".into()),
                ";" => {}
                "{" => self.open_scope(tokens, outgoing_end)?,
                "}" => outgoing_end = self.scopes.pop().map_or(0, |scope| scope.outgoing_start),
                ".loc" => tokens.skip_line(),
                ".pragma" => tokens.skip_past(";"),
                ".reg" => self.registers(tokens)?,
                ".local" => {
                    let mut frame = std::mem::take(&mut self.function.frame);
                    self.variables(tokens, (Space::Local, FRAME), |size, alignment| frame.place(size, alignment))?;
                    self.function.frame = frame;
                }
                ".shared" => {
                    self.variables(tokens, (Space::Shared, ZERO), |size, alignment| shared.place(size, alignment))?
                }
                ".param" => self.variables(tokens, (Space::Local, OUTGOING), |size, alignment| {
                    let offset = outgoing_end.next_multiple_of(2 * alignment) + alignment;
                    outgoing_end = offset + size as u64;
                    outgoing_size = outgoing_size.max(outgoing_end);
                    outgoing_alignment = outgoing_alignment.max(2 * alignment);
                    offset
                })?,
                name if tokens.eat(":") => self.labelled(name, tokens)?,
                first => self.instruction(first, tokens)?,
            }
        }
        self.function.outgoing = self.function.frame.place(outgoing_size as usize, outgoing_alignment);
        self.line = tokens.line();
        self.emit(Op::Return);
        Ok(())
    }

    fn open_scope(&mut self, tokens: &Tokens<'a>, outgoing_start: u64) -> Result<(), String> {
        self.scopes.push(Scope::default());
        self.scope().outgoing_start = outgoing_start;
        tokens.labels_ahead().into_iter().try_for_each(|name| {
            let label = self.new_label();
            self.scope().declare(name, Symbol::Label(label))
        })
    }

    fn registers(&mut self, tokens: &mut Tokens<'a>) -> Result<(), String> {
        let storage = Storage::parse(tokens)?;
        if storage.is_vector() {
            return Err("vector registers are unknown".into());
        }
        let bits = storage.element.width();
        let declare = |tokens: &mut Tokens<'a>| {
            let name = tokens.name()?;
            if !tokens.eat("<") {
                let slot = self.temporary(bits);
                return self.scope().declare(name, Symbol::Register { slot, bits });
            }
            self.declare_range(name, bits, integer(tokens)?.min(REGISTER_LIMIT) as u32);
            tokens.expect(">")
        };
        tokens.list(";", declare).map(drop)
    }

    fn variables(
        &mut self,
        tokens: &mut Tokens<'a>,
        (space, base): (Space, u32),
        mut place: impl FnMut(usize, u64) -> u64,
    ) -> Result<(), String> {
        let storage = Storage::parse(tokens)?;
        let declare = |tokens: &mut Tokens<'a>| {
            let (name, size) = (tokens.name()?, storage.size(tokens)?);
            let variable =
                Variable { space, is_param: base == OUTGOING, base, offset: place(size, storage.alignment), size };
            self.scope().declare(name, Symbol::Variable(variable))
        };
        tokens.list(";", declare).map(drop)
    }

    fn labelled(&mut self, name: &str, tokens: &mut Tokens<'a>) -> Result<(), String> {
        let label = self.label(name)?;
        if tokens.eat(".branchtargets") {
            let targets = tokens.list(";", |tokens| self.label(tokens.name()?))?;
            self.tables.insert(label, targets);
        } else if tokens.eat(".callprototype") || tokens.eat(".calltargets") {
            // A call is checked against the function that it reaches.
            tokens.skip_past(";");
        } else {
            self.place_label(label);
            self.products.clear();
        }
        Ok(())
    }

    fn instruction(&mut self, first: &'a str, tokens: &mut Tokens<'a>) -> Result<(), String> {
        self.line = tokens.line();
        let (name, guard) = if first == "@" {
            let when = u64::from(!tokens.eat("!"));
            let predicate = self.source(&Operand::Name(tokens.name()?, 0), PRED, Fit::Exact)?;
            (tokens.name()?, Some((predicate, when)))
        } else {
            (first, None)
        };
        let mut op = Opcode { name, modifiers: std::iter::from_fn(|| tokens.modifier()).collect() };
        let operands = tokens.list(";", Operand::parse)?;
        match guard {
            _ if name == "bra" => {
                let (predicate, when) = guard.unwrap_or((ZERO, 0));
                self.branch(&mut op, &operands, predicate, when)?;
            }
            Some((predicate, when)) => {
                let label = self.new_label();
                self.emit(Op::Branch { predicate, when: 1 - when, label });
                self.operation(&mut op, &operands, true)?;
                self.place_label(label);
            }
            None => self.operation(&mut op, &operands, false)?,
        }
        op.modifiers.first().map_or(Ok(()), |modifier| Err(format!("{}: `.{modifier}` has no meaning here", unknown())))
    }

    fn operation(&mut self, op: &mut Opcode, operands: &[Operand], guarded: bool) -> Result<(), String> {
        match op.name {
            "ld" | "ldu" | "st" => self.transfer(op, operands)?,
            "atom" | "red" => self.atomic(op, operands)?,
            "cvta" => self.convert_address(op, operands)?,
            "isspacep" => self.test_space(op, operands)?,
            "brx" => self.branch_table(op, operands)?,
            "call" => self.call(op, operands)?,
            "alloca" | "stacksave" | "stackrestore" => self.stack(op, operands)?,
            "bar" | "barrier" => self.barrier(op, operands)?,
            "shfl" | "vote" | "match" | "redux" | "elect" | "activemask" => self.collective(op, operands)?,
            "ret" => {
                op.flag("uni");
                self.emit(Op::Return);
            }
            "exit" => self.emit(Op::Exit),
            "trap" | "brkpt" => self.emit(Op::Trap),
            "fence" => take_ordering(op),
            "membar" => drop(op.one_of(&["cta", "gl", "sys"]).ok_or_else(unknown)?),
            "prefetch" | "prefetchu" | "nanosleep" | "pmevent" | "griddepcontrol" => op.modifiers.clear(),
            _ => self.arithmetic(op, operands, guarded)?,
        }
        Ok(())
    }
}

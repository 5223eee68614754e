//! The instructions that no constant expression has: memory accesses, phis and terminators.

use super::cursor::{Name, has_prefix, unescape};
use super::operations::Operation;
use super::parser::{Local, Parser};
use crate::access::{Align, Ordering, Scope};
use crate::error::Result;
use crate::flags::Flags;
use crate::function::{Block, Node, Value};
use crate::op::Op;
use crate::types::Type;

/// What an instruction leaves.
#[derive(Clone, Copy)]
pub struct Outcome {
    pub result: Option<Value>,
    pub ends_block: bool,
}

impl<'a> Parser<'a, '_> {
    /// An instruction, from its opcode up to its attachments.
    #[inline(always)]
    pub fn instruction(&mut self) -> Result<Outcome> {
        let start = self.at;
        let word = self.word();
        let result = match word {
            _ if let Some(operation) = Operation::named(word) => Some(self.operation::<false>(operation)?),
            b"load" => Some(self.load()?),
            b"store" => self.store().map(|()| None)?,
            b"phi" => Some(self.phi()?),
            b"call" => self.call()?,
            b"tail" | b"musttail" | b"notail" => self.expect_word(b"call").and_then(|()| self.call())?,
            b"br" => return self.branch().map(|()| Outcome { result: None, ends_block: true }),
            _ => return self.rare_instruction(word, start),
        };
        Ok(Outcome { result, ends_block: false })
    }

    #[inline(never)]
    fn rare_instruction(&mut self, word: &[u8], start: usize) -> Result<Outcome> {
        let result = match word {
            b"alloca" => Some(self.alloca()?),
            b"cmpxchg" => Some(self.compare_exchange()?),
            b"atomicrmw" => Some(self.atomic_update()?),
            b"fence" => {
                let ordering = self.ordering()?;
                self.body.fence(ordering);
                None
            }
            b"freeze" => Some(self.typed_value().map(|value| self.body.unary(Op::Freeze, value))?),
            b"va_arg" => {
                let list = self.typed_value()?;
                self.expect(b',')?;
                Some(self.ty().map(|ty| self.body.build(Op::VaArg, ty, &[list]))?)
            }
            b"landingpad" => Some(self.landing_pad()?),
            _ => return self.terminator(word, start).map(|result| Outcome { result, ends_block: true }),
        };
        Ok(Outcome { result, ends_block: false })
    }

    fn terminator(&mut self, word: &[u8], start: usize) -> Result<Option<Value>> {
        match word {
            b"ret" => {
                let ty = self.ty()?;
                let value = if ty == Type::VOID { None } else { Some(self.value(ty)?) };
                self.body.ret(value)?;
            }
            b"switch" => self.switch()?,
            b"unreachable" | b"resume" => {
                if word == b"resume" {
                    self.typed_value()?;
                }
                self.body.build(Op::Unreachable, Type::VOID, &[]);
            }
            b"invoke" => {
                let result = self.call()?;
                let normal = self.expect_word(b"to").and_then(|()| self.label())?;
                self.expect_word(b"unwind").and_then(|()| self.label())?;
                self.body.end_invoke(normal);
                return Ok(result);
            }
            b"indirectbr" | b"callbr" | b"catchswitch" | b"catchpad" | b"catchret" | b"cleanuppad" | b"cleanupret" => {
                return Err(self.error_at(start, format!("`{}` is not supported", word.escape_ascii())));
            }
            _ => {
                self.at = start;
                return Err(self.expected("an instruction"));
            }
        }
        Ok(None)
    }

    fn landing_pad(&mut self) -> Result<Value> {
        let ty = self.ty()?;
        self.eat_word(b"cleanup");
        while self.eat_word(b"catch") || self.eat_word(b"filter") {
            self.typed_value()?;
        }
        Ok(self.body.undef(ty))
    }

    // ---- Control flow.

    #[inline]
    fn label(&mut self) -> Result<Block> {
        self.expect_word(b"label")?;
        self.block()
    }

    fn block(&mut self) -> Result<Block> {
        if self.peek() != b'%' {
            return Err(self.expected("a label"));
        }
        let (start, name): (usize, Name<'a>) = (self.at, self.name()?);
        let local = self.tables.locals.entry(name);
        match *local {
            Local::Block(block) | Local::AwaitedBlock(block) => Ok(block),
            Local::Value(_) | Local::AwaitedValue(_) => {
                Err(self.error_at(start, format!("`%{name}` is a value, not a label")))
            }
            Local::Unseen => {
                let block = self.body.add_block();
                *local = Local::AwaitedBlock(block);
                self.tables.awaited.push((name, start));
                Ok(block)
            }
        }
    }

    fn branch(&mut self) -> Result<()> {
        if self.eat_word(b"label") {
            return self.block().map(|to| self.body.jump(to));
        }
        let condition = self.typed_value()?;
        let if_true = self.expect(b',').and_then(|()| self.label())?;
        let if_false = self.expect(b',').and_then(|()| self.label())?;
        self.body.branch(condition, if_true, if_false);
        Ok(())
    }

    fn switch(&mut self) -> Result<()> {
        let (mut operands, mut targets) = (Vec::new(), Vec::new());
        while operands.is_empty() || !self.eat(b']') {
            operands.push(self.typed_value()?);
            self.expect(b',')?;
            targets.push(self.label()?);
            if operands.len() == 1 {
                self.expect(b'[')?;
            }
        }
        self.body.emit_with_targets(Op::Switch, Type::VOID, &operands, &targets);
        Ok(())
    }

    fn phi(&mut self) -> Result<Value> {
        let (flags, ty) = (self.flags(), self.ty()?);
        let had_early_uses = self.body.has_early_uses;
        self.tables.values.clear();
        self.tables.blocks.clear();
        while self.eat(b'[') {
            let value = self.value(ty)?;
            self.expect(b',')?;
            let block = self.block()?;
            self.expect(b']')?;
            self.tables.values.push(value);
            self.tables.blocks.push(block);
            if !self.eat_operand_comma() {
                break;
            }
        }
        self.body.has_early_uses = had_early_uses;
        self.body.import_phi(Node::new(Op::Phi, ty).with_flags(flags), &self.tables.values, &self.tables.blocks)
    }

    // ---- Memory.

    #[inline(always)]
    fn volatile(&mut self) -> Flags {
        if self.eat_word(b"volatile") { Flags::VOLATILE } else { Flags::empty() }
    }

    /// An optional `, align N`.
    #[inline(always)]
    fn align(&mut self) -> Result<Option<Align>> {
        if has_prefix(self.window(self.at), b", align ") {
            self.advance(", align".len());
        } else if self.eat_operand_comma() {
            self.expect_word(b"align")?;
        } else {
            return Ok(None);
        }
        self.number().and_then(|bytes| self.body.alignment(bytes))
    }

    /// An optional scope, and an ordering.
    fn ordering(&mut self) -> Result<(Ordering, Scope)> {
        let mut scope = if self.eat_word(b"singlethread") { Scope::Thread } else { Scope::System };
        if self.eat_word(b"syncscope") {
            self.expect(b'(')?;
            scope = self.string().and_then(|name| self.body.scope(&unescape(name)))?;
            self.expect(b')')?;
        }
        let start = self.cursor;
        let ordering = match self.word() {
            b"unordered" | b"monotonic" => Ordering::Relaxed,
            b"acquire" => Ordering::Acquire,
            b"release" => Ordering::Release,
            b"acq_rel" => Ordering::AcquireRelease,
            b"seq_cst" => Ordering::Sequential,
            _ => return Err(start.expected("an ordering")),
        };
        Ok((ordering, scope))
    }

    /// What follows the operands of an access to a `ty`.
    #[inline(always)]
    fn access(&mut self, op: Op, ty: Type, is_atomic: bool, flags: Flags) -> Result<Node> {
        let ordering = if is_atomic { self.ordering()? } else { Default::default() };
        let align = self.align()?;
        Ok(self.body.access_node(op, ty, align, ordering).with_flags(flags))
    }

    fn load(&mut self) -> Result<Value> {
        let (is_atomic, flags) = (self.eat_word(b"atomic"), self.volatile());
        let (ty, pointer) = self.type_and_pointer()?;
        let node = self.access(Op::Load, ty, is_atomic, flags)?;
        Ok(self.body.emit(node, &[pointer]))
    }

    fn store(&mut self) -> Result<()> {
        let (is_atomic, flags) = (self.eat_word(b"atomic"), self.volatile());
        let (value, pointer) = (self.typed_value()?, self.next_value()?);
        let node = self.access(Op::Store, self.body.ty(value), is_atomic, flags)?;
        self.body.emit(node, &[value, pointer]);
        Ok(())
    }

    fn compare_exchange(&mut self) -> Result<Value> {
        self.eat_word(b"weak");
        let flags = self.volatile();
        let operands = [self.typed_value()?, self.next_value()?, self.next_value()?];
        let ((success, scope), (failure, _), align) = (self.ordering()?, self.ordering()?, self.align()?);
        let node = self.body.access_node(Op::Cmpxchg, self.body.ty(operands[1]), align, (success.join(failure), scope));
        self.body.compare_exchange(node.with_flags(flags), operands)
    }

    fn atomic_update(&mut self) -> Result<Value> {
        let flags = self.volatile();
        let op = Op::AtomicXchg.variant_up_to(Op::AtomicFminimum, self.peek_word());
        let op = op.ok_or_else(|| self.expected("an atomic operation"))?;
        self.word();
        let (pointer, value) = (self.typed_value()?, self.next_value()?);
        let node = self.access(op, self.body.ty(value), true, flags)?;
        Ok(self.body.emit(node, &[pointer, value]))
    }

    fn alloca(&mut self) -> Result<Value> {
        while self.eat_word(b"inalloca") || self.eat_word(b"swifterror") {}
        let (ty, mut count, mut align, mut space) = (self.ty()?, None, None, 0);
        while self.eat_operand_comma() {
            if self.eat_word(b"align") {
                align = self.number().and_then(|bytes| self.body.alignment(bytes))?;
            } else if self.is_word(b"addrspace") {
                space = self.address_space()?;
            } else {
                count = Some(self.typed_value()?);
            }
        }
        self.body.alloca(ty, count, align, space)
    }
}

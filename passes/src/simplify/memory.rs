//! Load forwarding and the removal of dead stores.
//!
//! The sweep logs every instruction that touches memory. An earlier access that dominates a load still holds its value
//! if nothing logged since may write the place: every path between the two runs through blocks that the sweep has
//! visited in between, or round a loop whose start it has logged.

use ptxc_ir::{Access, Block, Flags, Node, Op, Type, Value};

use super::state::{LoggedAccess, Simplifier, Write};
use crate::analysis::alias::{Place, split_offset};

/// How many instructions are examined between two accesses.
const MAX_STEPS: usize = 64;
/// How many instructions a loop may have, for its writes to be examined.
const MAX_LOOP_SIZE: usize = 256;

impl Simplifier<'_> {
    /// Logs the loop that starts at the current block, if one does.
    pub(super) fn note_loop(&mut self) {
        let block = self.ir.block();
        if self.graph.predecessors(block).last().is_some_and(|&last| self.graph.is_back_edge(last, block)) {
            self.memory.writes.push(Write::Loop(block));
        }
    }

    /// Logs an instruction that is not pure, unless it returns what takes its place.
    pub(super) fn visit_effect(&mut self, inst: Value) -> Option<Value> {
        let node = self.ir[inst];
        let pointer = match (node.op, self.ir.operands(inst)) {
            (Op::Load, &[pointer]) if node.is_plain_access() => {
                let known = self.forward(node, pointer).or_else(|| self.load_constant(node.ty, pointer));
                if let Some(value) = known.or_else(|| self.load_both(node, pointer)) {
                    return Some(value);
                }
                Some(pointer)
            }
            (Op::Store, &[value, pointer]) if node.is_plain_access() => {
                if self.ir.op(value) == Op::Undef {
                    return Some(self.ir.undef(Type::VOID));
                }
                self.remove_overwritten_store(value, pointer);
                Some(pointer)
            }
            (Op::Memcpy | Op::Memmove | Op::Memset, &[_, _, bytes])
                if node.is_plain_access() && self.ir.as_constant(bytes) == Some(0) =>
            {
                return Some(self.ir.undef(Type::VOID));
            }
            _ => None,
        };
        let memory = &mut self.memory;
        if node.clobbers_memory() {
            memory.writes.push(Write::Instruction(inst));
        }
        if node.op != Op::Store || pointer.is_none() {
            memory.reads.push(inst);
        }
        self.facts[pointer?].access = memory.accesses.len() as u32 + 1;
        let (writes, reads) = (memory.writes.len() as u32, memory.reads.len() as u32);
        memory.accesses.push(LoggedAccess { inst, writes, reads });
        None
    }

    /// The latest plain access through `pointer`, and its block.
    fn last_access(&self, pointer: Value) -> Option<(LoggedAccess, Block)> {
        let access = self.memory.accesses[self.facts[pointer].access.checked_sub(1)? as usize];
        Some((access, self.facts[access.inst].block.expand()?))
    }

    /// The value that a load would find, from the latest access through the same pointer.
    fn forward(&mut self, load: Node, pointer: Value) -> Option<Value> {
        let (earlier, _) =
            self.last_access(pointer).filter(|&(_, home)| self.graph.dominates(home, self.ir.block()))?;
        let value = self.ir.matches(earlier.inst, Op::Store).map_or(earlier.inst, |[stored, _]| stored);
        let ty = self.ir.ty(value);
        let is_bitcast = ty.bits() == load.ty.bits() && ty.bits() > 0 && ty.space().or(load.ty.space()).is_none();
        if ty != load.ty && !is_bitcast {
            return None;
        }
        if !load.flags.contains(Flags::INVARIANT) {
            let place = Place::of(&self.ir, earlier.inst)?;
            let since = &self.memory.writes[earlier.writes as usize..];
            let may_write = |write: &Write| match *write {
                Write::Instruction(inst) => place.may_be_written_by(inst, &self.ir, self.env.context),
                Write::Loop(header) => self.loop_may_write(header, &place),
            };
            if since.len() > MAX_STEPS || since.iter().rev().any(may_write) {
                return None;
            }
        }
        self.make_conversion(Op::Bitcast, value, load.ty)
    }

    /// Examines the blocks from `header` to the last one that can lead back to it.
    fn loop_may_write(&self, header: Block, place: &Place) -> bool {
        let (mut position, mut size) = (self.graph.position(header), 0);
        let mut end = position;
        while position <= end {
            let block = self.ir.layout[position];
            let instructions = self.ir.instructions(block);
            size += instructions.len();
            if size > MAX_LOOP_SIZE
                || instructions.iter().any(|&inst| place.may_be_written_by(inst, &self.ir, self.env.context))
            {
                return true;
            }
            end = self.graph.predecessors(block).last().map_or(end, |&last| end.max(self.graph.position(last)));
            position += 1;
        }
        false
    }

    /// Removes the store of this block that a store of `value` overwrites before anything reads it.
    fn remove_overwritten_store(&mut self, value: Value, pointer: Value) {
        let Some((earlier, _)) = self.last_access(pointer).filter(|&(_, home)| home == self.ir.block()) else { return };
        let Some(place) = Place::of(&self.ir, earlier.inst).filter(|_| self.ir.op(earlier.inst) == Op::Store) else {
            return;
        };
        let since = &self.memory.reads[earlier.reads as usize..];
        if place.size.is_some_and(|size| size <= self.ir.ty(value).bytes().into())
            && since.len() <= MAX_STEPS
            && !since.iter().any(|&inst| place.may_be_read_by(inst, &self.ir, self.env.context))
        {
            let nothing = self.ir.undef(Type::VOID);
            self.ir.replace(earlier.inst, nothing);
            self.memory.has_removed_stores = true;
        }
    }

    /// Loads from both of the stack objects that `pointer` selects between, which frees them to be promoted.
    fn load_both(&mut self, load: Node, pointer: Value) -> Option<Value> {
        let (base, offset) = split_offset(&self.ir, pointer);
        let [condition, a, b] = self.ir.matches(base, Op::Select)?;
        let (a, b) = (self.inside_stack_object(a, offset, load.ty)?, self.inside_stack_object(b, offset, load.ty)?);
        let mut load_from = |(object, start): (Value, u64)| {
            let offset_ty = self.ir.ty(object).to_int();
            let bytes = self.ir.constant(offset_ty, start);
            let pointer = self.make_binary(Op::PtrAdd, Flags::INBOUNDS, object, bytes)?;
            let align = self.ir[object].access().align.at(start);
            self.make(load.with_access(Access::aligned(align)), &[pointer])
        };
        let operands = [condition, load_from(a)?, load_from(b)?];
        self.make(Node::new(Op::Select, load.ty), &operands)
    }

    /// The stack object that holds all of a `ty` at `offset` from `pointer`, and where in it.
    fn inside_stack_object(&self, pointer: Value, offset: i64, ty: Type) -> Option<(Value, u64)> {
        let (object, start) = split_offset(&self.ir, pointer);
        let [size] = self.ir.matches(object, Op::Alloca)?;
        let start = u64::try_from(start.checked_add(offset)?).ok()?;
        (start + self.env.context.types.size(ty) <= self.ir.as_constant(size)?).then_some((object, start))
    }
}

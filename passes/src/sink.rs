//! Computes comparisons and additions of constants again in each block that uses them.
//!
//! ptxas tends to keep a value in a register from where the PTX computes it. A thread's `i + 1` to `i + 15`, or their
//! bounds checks, would otherwise hold a register each from the loads of a tile to its stores.

use cranelift_entity::packed_option::PackedOption;
use ptxc_ir::{Block, EntityRef, Function, Op, Predecessors, Value};

use crate::block_order::Nest;

/// How many cheap values one use may bring along, one within the other. It bounds the recursion and the growth.
const MAX_DEPTH: u8 = 4;

/// An instruction that may be computed again.
#[derive(Clone, Copy)]
struct Cheap {
    home: Block,
    /// One more than that of its deepest cheap operand.
    depth: u8,
    /// The last block that it was computed in.
    computed_in: PackedOption<Block>,
    /// What it is called there.
    latest: Value,
}

#[derive(Clone, Copy, Default)]
struct Entry {
    /// An index into [`Sinker::cheap`], from 1.
    number: u32,
    /// The layout position of the last block that uses it.
    last_use: u32,
}

struct Sinker<'f> {
    function: &'f mut Function,
    nest: Nest,
    /// By value. Copies have none.
    entries: Vec<Entry>,
    cheap: Vec<Cheap>,
    /// The layout position of the block that is being filled, and what it holds so far.
    position: u32,
    placed: Vec<Value>,
}

/// Works on legal IR, and may leave the originals unused.
pub(crate) fn sink_cheap_values(function: &mut Function) {
    let mut entries = vec![Entry::default(); function.value_count()];
    for (&block, position) in function.layout.iter().zip(0..).skip(1) {
        for &inst in function.instructions(block) {
            function.operands(inst).iter().for_each(|operand| entries[operand.index()].last_use = position);
        }
    }
    let nest = Nest::find(function, &Predecessors::new(function), &function.block_positions());
    let mut sinker = Sinker { function, nest, entries, cheap: Vec::new(), position: 0, placed: Vec::new() };
    let mut old = Vec::new();
    for position in 0..sinker.function.layout.len() {
        sinker.position = position as u32;
        sinker.function.instructions(sinker.block()).clone_into(&mut old);
        sinker.fill_block(&old);
    }
}

#[inline]
fn is_cheap(function: &Function, inst: Value) -> bool {
    match function.op(inst) {
        Op::Add | Op::Or | Op::PtrAdd => function.op(function.operand(inst, 1)) == Op::Const,
        op => op.is_int_compare(),
    }
}

impl Sinker<'_> {
    fn block(&self) -> Block {
        self.function.layout[self.position as usize]
    }

    #[inline]
    fn index_of(&self, value: Value) -> Option<usize> {
        (self.entries.get(value.index())?.number as usize).checked_sub(1)
    }

    fn fill_block(&mut self, instructions: &[Value]) {
        let (&terminator, instructions) = instructions.split_last().expect("a block has a terminator");
        let first = self.cheap.len();
        self.placed.clear();
        for &inst in instructions {
            let op = self.function.op(inst);
            if op == Op::Phi {
                self.placed.push(inst);
            } else if !(is_cheap(self.function, inst) && self.record(inst)) {
                self.place(inst);
            } else if op != Op::PtrAdd {
                // Within a block only addresses gain from waiting for their first use.
                self.compute(self.cheap.len() - 1, inst);
            }
        }
        // Phis, and the blocks that get no copy, use the originals.
        (first..self.cheap.len()).for_each(|index| _ = self.compute(index, self.cheap[index].latest));
        self.place(terminator);
        self.function.set_instructions(self.block(), &self.placed);
    }

    /// Adds `inst` to the cheap values, unless it ends a long chain of them. Returns whether it did.
    fn record(&mut self, inst: Value) -> bool {
        let operands = self.function.operands(inst).iter().filter_map(|&operand| self.index_of(operand));
        let depth = 1 + operands.map(|index| self.cheap[index].depth).max().unwrap_or(0);
        if depth <= MAX_DEPTH {
            self.cheap.push(Cheap { home: self.block(), depth, computed_in: None.into(), latest: inst });
            self.entries[inst.index()].number = self.cheap.len() as u32;
        }
        depth <= MAX_DEPTH
    }

    /// Appends `inst`, after its cheap operands.
    #[inline(always)]
    fn place(&mut self, inst: Value) {
        if self.function.operands(inst).iter().any(|&operand| self.index_of(operand).is_some()) {
            self.compute_operands(inst);
        }
        self.placed.push(inst);
    }

    fn compute_operands(&mut self, inst: Value) {
        for slot in 0..self.function.operands(inst).len() {
            let operand = self.function.operand(inst, slot);
            if let Some(index) = self.index_of(operand) {
                self.function.operands_mut(inst)[slot] = self.compute(index, operand);
            }
        }
    }

    /// The `value` that has this index in [`Self::cheap`], or its copy in the current block.
    fn compute(&mut self, index: usize, value: Value) -> Value {
        let (cheap, block) = (self.cheap[index], self.block());
        if cheap.computed_in.expand() == Some(block) {
            return cheap.latest;
        }
        let latest = if cheap.home == block {
            value
        } else if self.is_worth_copying(value, cheap.home) {
            self.function.add(self.function[value], &[0, 1].map(|slot| self.function.operand(value, slot)))
        } else {
            return value;
        };
        self.place(latest);
        self.cheap[index] = Cheap { computed_in: block.into(), latest, ..cheap };
        latest
    }

    fn is_worth_copying(&self, value: Value, home: Block) -> bool {
        // In an inner loop it would run more often, and after its own it would keep the counter's old value alive.
        let is_in_same_loop = self.nest.innermost(home) == self.nest.innermost(self.block());
        // A predicate is cheaper to keep than an integer that nothing else needs.
        let is_alive = |&operand: &Value| {
            self.function.op(operand) == Op::Const
                || self.entries.get(operand.index()).is_none_or(|entry| entry.last_use >= self.position)
        };
        is_in_same_loop
            && (!self.function.op(value).is_int_compare() || self.function.operands(value).iter().all(is_alive))
    }
}

//! What the simplifier knows as it sweeps a function. The other files of this folder each give it some methods.

use cranelift_entity::SecondaryMap;
use cranelift_entity::packed_option::PackedOption;
use ptxc_ir::{Block, Builder, Function, Op, Value};

use super::graph::Graph;
use crate::environment::Environment;

pub(super) struct Simplifier<'a> {
    pub ir: Builder<'a>,
    pub env: Environment<'a>,
    /// Whether the IR is legal and must stay so, in which case no instruction is made.
    pub keeps_legal: bool,
    /// How many rules are in the middle of making an instruction.
    pub depth: u32,
    pub graph: Graph,
    pub facts: SecondaryMap<Value, Facts>,
    pub numbering: Numbering,
    pub assumptions: Vec<Assumption>,
    pub memory: Memory,
}

impl<'a> Simplifier<'a> {
    pub fn new(function: &'a mut Function, env: Environment<'a>, keeps_legal: bool) -> Simplifier<'a> {
        let mut facts = SecondaryMap::with_capacity(function.value_count() + function.value_count() / 4);
        facts.resize(function.value_count());
        Simplifier {
            env,
            keeps_legal,
            depth: 0,
            graph: Graph::new(function),
            facts,
            numbering: Numbering::with_room_for(function.instruction_count()),
            assumptions: Vec::new(),
            memory: Memory::default(),
            ir: Builder::new(function, Block::ENTRY),
        }
    }
}

/// What the sweep has learnt of a value.
#[derive(Clone, Copy, Default)]
pub(super) struct Facts {
    /// The bits of an integer that are known to be zero.
    pub zeros: u64,
    /// The block of an instruction that the sweep has kept.
    pub block: PackedOption<Block>,
    /// The latest of the [`Assumption`]s about the value, counted from one.
    pub assumption: u32,
    /// The latest access through this pointer in [`Memory`], counted from one.
    pub access: u32,
}

/// Some value compares with `other` as `op` says, in all the blocks that `block` dominates.
#[derive(Clone, Copy)]
pub(super) struct Assumption {
    pub block: Block,
    pub op: Op,
    pub other: Value,
    /// The assumption before this one about the same value, counted from one.
    pub previous: u32,
}

/// An entry in the log of writes.
#[derive(Clone, Copy)]
pub(super) enum Write {
    Instruction(Value),
    /// All the writes of the loop that starts at this block.
    Loop(Block),
}

/// A plain load or store, and the lengths of the logs after it.
#[derive(Clone, Copy)]
pub(super) struct LoggedAccess {
    pub inst: Value,
    pub writes: u32,
    pub reads: u32,
}

/// The logs of what has touched memory, in the order of the sweep.
#[derive(Default)]
pub(super) struct Memory {
    pub accesses: Vec<LoggedAccess>,
    pub writes: Vec<Write>,
    pub reads: Vec<Value>,
    pub has_removed_stores: bool,
}

/// A hash table of instructions, each with its hash.
pub(super) struct Numbering {
    pub slots: Vec<(u32, PackedOption<Value>)>,
}

impl Numbering {
    pub fn with_room_for(instructions: usize) -> Numbering {
        Numbering { slots: vec![(0, None.into()); (instructions + instructions / 2 + 8).next_power_of_two()] }
    }
}

//! Copies regions of blocks: the one mechanism behind jump threading, loop rotation and unrolling.
//!
//! First every phi, and every value that leaves a region, is put in a stack variable. Then blocks can be copied and
//! edges moved with no thought of SSA form, which promoting the variables restores.

use cranelift_entity::SecondaryMap;
use cranelift_entity::packed_option::PackedOption;
use ptxc_intrinsics::space;
use ptxc_ir::{Access, Block, Flags, Function, Node, Op, Rewrite, Type, Value};
use smallvec::SmallVec;

use crate::analysis::convergence::may_be_convergent;
use crate::stack::promote;

/// The most targets that a terminator may have, for one of its edges to be moved.
const MAX_TARGETS: usize = 16;

/// Whether copies of `inst` may stand on different paths. Anything that may be convergent may not.
pub(crate) fn can_duplicate(function: &Function, inst: Value) -> bool {
    !may_be_convergent(&function[inst])
}

/// Whether an edge from `block` may be led to a copy.
pub(crate) fn can_redirect(function: &Function, block: Block) -> bool {
    function.successors(block).len() <= MAX_TARGETS
}

/// Copies some of a function's regions, any number of times.
pub(crate) struct Duplicator<'f> {
    function: &'f mut Function,
    /// The first block of the region that each block is in.
    regions: SecondaryMap<Block, PackedOption<Block>>,
    /// The latest copy of each block and instruction.
    blocks: SecondaryMap<Block, PackedOption<Block>>,
    values: SecondaryMap<Value, PackedOption<Value>>,
}

impl<'f> Duplicator<'f> {
    /// The regions share no block. Each is in layout order, and is entered only at its first block.
    pub fn new<'r>(function: &'f mut Function, all: impl Iterator<Item = &'r [Block]>) -> Duplicator<'f> {
        let mut regions = SecondaryMap::new();
        for region in all {
            region.iter().for_each(|&block| regions[block] = region[0].into());
        }
        let mut variables = Variables::default();
        variables.demote_phis(function);
        variables.demote_escaping_values(function, &regions);
        variables.objects.extend_from_slice(function.instructions(Block::ENTRY));
        function.set_instructions(Block::ENTRY, &variables.objects);
        Duplicator { function, regions, blocks: SecondaryMap::new(), values: SecondaryMap::new() }
    }

    /// Copies `region`, and leads the edges that enter it from `sources` to the copy. An edge of the copy that goes
    /// back to the region's start goes to the original.
    pub fn copy(&mut self, region: &[Block], sources: &[Block]) {
        let start = region[0];
        region.iter().for_each(|&block| self.blocks[block] = self.function.add_block().into());
        let mut copies = Vec::new();
        for &block in region {
            copies.clear();
            for index in 0..self.function.instructions(block).len() {
                copies.push(self.copy_instruction(self.function.instructions(block)[index], start));
            }
            self.function.set_instructions(self.copy_of(block), &copies);
        }
        let copy = self.copy_of(start);
        for &source in sources {
            let targets = self.function.targets_mut(self.function.terminator(source));
            targets.iter_mut().filter(|target| **target == start).for_each(|target| *target = copy);
        }
    }

    fn copy_instruction(&mut self, inst: Value, start: Block) -> Value {
        let copied = |&operand: &Value| self.values[operand].expand().unwrap_or(operand);
        let operands: SmallVec<[Value; 4]> = self.function.operands(inst).iter().map(copied).collect();
        let copy = self.function.add(self.function[inst], &operands);
        let is_inside = |target: Block| target != start && self.regions[target] == start.into();
        let copied = |&target: &Block| if is_inside(target) { self.copy_of(target) } else { target };
        let targets: SmallVec<[Block; 4]> = self.function.targets(inst).iter().map(copied).collect();
        if !targets.is_empty() {
            self.function.set_targets(copy, &targets);
        }
        self.values[inst] = copy.into();
        copy
    }

    /// The latest copy of a block.
    pub fn copy_of(&self, block: Block) -> Block {
        self.blocks[block].expect("the block has been copied")
    }

    /// Restores the layout and SSA form.
    pub fn finish(self) {
        self.function.order_blocks();
        promote(self.function);
    }
}

/// Stack variables that stand in for SSA values.
#[derive(Default)]
struct Variables {
    objects: Vec<Value>,
}

impl Variables {
    fn add(&mut self, function: &mut Function) -> Value {
        let size = function.constant(Type::I64, 0);
        let object = function.add(Node::new(Op::Alloca, Type::pointer(space::GENERIC, 64)), &[size]);
        self.objects.push(object);
        object
    }

    /// Each phi becomes a load of a variable that its predecessors store.
    fn demote_phis(&mut self, function: &mut Function) {
        let mut stores = Vec::new();
        for position in 1..function.layout.len() {
            let block = function.layout[position];
            for index in 0..function.phis(block).len() {
                let (phi, variable) = (function.instructions(block)[index], self.add(function));
                stores.extend(function.incoming(phi).map(|(from, value)| (from, variable, value)));
                function.set_operands(phi, &[variable]);
                let load = &mut function[phi];
                (load.op, load.flags, load.data) = (Op::Load, Flags::empty(), Access::default().pack());
            }
        }
        store_at_ends(function, stores);
    }

    /// A value that is used outside its region is stored where it is made, and loaded where it is used.
    fn demote_escaping_values(&mut self, function: &mut Function, regions: &SecondaryMap<Block, PackedOption<Block>>) {
        let mut homes: SecondaryMap<Value, PackedOption<Block>> = SecondaryMap::new();
        let mut variables: SecondaryMap<Value, PackedOption<Value>> = SecondaryMap::new();
        let mut stores = Vec::new();
        function.rewrite(|builder, inst| {
            let region = regions[builder.block()];
            for index in 0..builder.operands(inst).len() {
                let value = builder.operand(inst, index);
                let Some(home) = homes[value].expand().filter(|&home| regions[home] != region) else { continue };
                let variable = variables[value].expand().unwrap_or_else(|| {
                    let variable = self.add(builder);
                    stores.push((home, variable, value));
                    variable
                });
                variables[value] = variable.into();
                builder.operands_mut(inst)[index] =
                    builder.load(builder.ty(value), variable, Access::default(), Flags::empty());
            }
            if region.is_some() {
                homes[inst] = builder.block().into();
            }
            Rewrite::Keep
        });
        store_at_ends(function, stores);
    }
}

/// For each `(block, variable, value)`, stores the value just before the block's terminator.
fn store_at_ends(function: &mut Function, mut stores: Vec<(Block, Value, Value)>) {
    stores.sort_unstable();
    for stores in stores.chunk_by(|a, b| a.0 == b.0) {
        let (block, ..) = stores[0];
        function.build_before_terminator(block, |builder| {
            for &(_, variable, value) in stores {
                builder.store(value, variable, Access::default(), Flags::empty());
            }
        });
    }
}

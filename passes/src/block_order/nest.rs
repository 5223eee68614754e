//! The nesting of loops, irreducible ones included.

use cranelift_entity::packed_option::PackedOption;
use ptxc_ir::{Block, EntityRef, Function, Predecessors};

/// A loop is named by its header. A cycle with several entries counts as a loop from the first of them on.
pub struct Nest {
    /// The innermost loop around each block. A header's own loop does not count.
    around: Vec<PackedOption<Block>>,
    is_header: Vec<bool>,
}

impl Nest {
    /// The layout must be a reverse post-order, and `positions` its [`Function::block_positions`].
    pub fn find(function: &Function, predecessors: &Predecessors, positions: &[u32]) -> Nest {
        let count = function.block_count();
        let mut nest = Nest { around: vec![None.into(); count], is_header: vec![false; count] };
        // Inner loops come first, and each then stands for all its blocks.
        let mut outermost: Vec<Block> = (0..count).map(Block::new).collect();
        let mut work: Vec<Block> = Vec::new();
        for &header in function.layout.iter().rev() {
            let is_inside = |block: &&Block| positions[block.index()] >= positions[header.index()];
            work.extend(predecessors.of(header).iter().filter(is_inside));
            nest.is_header[header.index()] = !work.is_empty();
            while let Some(mut block) = work.pop() {
                while outermost[block.index()] != block {
                    outermost[block.index()] = outermost[outermost[block.index()].index()];
                    block = outermost[block.index()];
                }
                if block != header {
                    outermost[block.index()] = header;
                    nest.around[block.index()] = header.into();
                    work.extend(predecessors.of(block).iter().filter(is_inside));
                }
            }
        }
        nest
    }

    pub fn is_header(&self, block: Block) -> bool {
        self.is_header[block.index()]
    }

    /// The innermost loop that holds `block`.
    pub fn innermost(&self, block: Block) -> Option<Block> {
        if self.is_header(block) { Some(block) } else { self.around(block) }
    }

    /// The innermost loop that holds `block` and does not start with it.
    pub fn around(&self, block: Block) -> Option<Block> {
        self.around[block.index()].expand()
    }
}

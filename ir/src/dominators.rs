//! The dominator tree, by the iteration of Cooper, Harvey and Kennedy.

use cranelift_entity::EntityRef;

use crate::cfg::Predecessors;
use crate::function::{Block, Function};

#[derive(Clone, Copy)]
struct TreeNode {
    parent: Block,
    /// The block's place in a pre-order walk of the tree. Its descendants follow it, `size` blocks in all.
    number: u32,
    size: u32,
}

/// Which blocks dominate which.
pub struct Dominators {
    nodes: Vec<TreeNode>,
}

impl Dominators {
    /// Each block of the layout but the first must follow one of its predecessors, as in a reverse post-order.
    pub fn new(function: &Function, predecessors: &Predecessors) -> Dominators {
        let layout = &function.layout;
        let parents = immediate_dominators(function, predecessors);
        let mut nodes = vec![TreeNode { parent: Block::ENTRY, number: u32::MAX, size: 1 }; function.block_count()];
        for (block, &parent) in layout.iter().zip(&parents).skip(1).rev() {
            let parent = layout[parent as usize];
            nodes[block.index()].parent = parent;
            nodes[parent.index()].size += nodes[block.index()].size;
        }
        nodes[Block::ENTRY.index()].number = 0;
        let mut next_child_number = vec![1; layout.len()];
        for (position, block) in layout.iter().enumerate().skip(1) {
            let (node, parent) = (&mut nodes[block.index()], parents[position] as usize);
            node.number = next_child_number[parent];
            next_child_number[parent] += node.size;
            next_child_number[position] = node.number + 1;
        }
        Dominators { nodes }
    }

    /// The immediate dominator. That of the entry is the entry.
    pub fn parent(&self, block: Block) -> Block {
        self.nodes[block.index()].parent
    }

    /// Whether every path to `block` passes through `ancestor`. A block dominates itself.
    #[inline]
    pub fn dominates(&self, ancestor: Block, block: Block) -> bool {
        let ancestor = self.nodes[ancestor.index()];
        self.nodes[block.index()].number.wrapping_sub(ancestor.number) < ancestor.size
    }

    /// The block's place in a pre-order walk of the tree, in which siblings keep their layout order.
    pub fn preorder_number(&self, block: Block) -> u32 {
        self.nodes[block.index()].number
    }

    /// The number that follows those of all the blocks that `block` dominates.
    pub fn preorder_end(&self, block: Block) -> u32 {
        self.preorder_number(block) + self.nodes[block.index()].size
    }
}

/// The layout position of each block's immediate dominator, by layout position.
fn immediate_dominators(function: &Function, predecessors: &Predecessors) -> Vec<u32> {
    const UNKNOWN: u32 = u32::MAX;
    let positions = function.block_positions();
    let mut parents = vec![UNKNOWN; function.layout.len()];
    parents[0] = 0;
    // Each block's depth, and an ancestor at a skew-binary distance, by which a long climb takes few steps.
    let (mut depths, mut leaps) = (vec![0u32; parents.len()], vec![0u32; parents.len()]);
    let mut changed = true;
    while std::mem::take(&mut changed) {
        for (position, &block) in function.layout.iter().enumerate().skip(1) {
            let from = predecessors.of(block).iter().map(|from| positions[from.index()]);
            let common = from.filter(|&from| parents[from as usize] != UNKNOWN).reduce(|mut a, mut b| {
                while a != b {
                    let (later, earlier) = (a.max(b) as usize, a.min(b));
                    (a, b) = (if leaps[later] >= earlier { leaps[later] } else { parents[later] }, earlier);
                }
                a
            });
            let common = common.expect("a block follows one of its predecessors");
            changed |= std::mem::replace(&mut parents[position], common) != common;
            let near = leaps[common as usize];
            let far = leaps[near as usize];
            let [parent_depth, near_depth, far_depth] = [common, near, far].map(|block| depths[block as usize]);
            leaps[position] = if parent_depth - near_depth == near_depth - far_depth { far } else { common };
            depths[position] = parent_depth + 1;
        }
    }
    parents
}

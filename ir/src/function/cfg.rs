//! The control-flow graph: block order and predecessors.

use cranelift_entity::EntityRef;

use super::body::Function;
use super::node::Block;

impl Function {
    /// Restores the layout after branches have changed: it becomes a reverse post-order of the reachable blocks, and
    /// phis lose the entries of blocks that no longer lead to them.
    pub fn order_blocks(&mut self) {
        self.layout = self.reverse_post_order();
        let mut predecessors = None;
        let mut leads_to = Vec::new();
        for position in 1..self.layout.len() {
            let block = self.layout[position];
            let phi_count = self.phis(block).len();
            if phi_count == 0 {
                continue;
            }
            leads_to.resize(self.block_count(), Block::ENTRY);
            for from in predecessors.get_or_insert_with(|| Predecessors::new(self)).of(block) {
                leads_to[from.index()] = block;
            }
            for index in 0..phi_count {
                self.retain_incoming(self.instructions(block)[index], |from| leads_to[from.index()] == block);
            }
        }
    }

    /// The reachable blocks. Of two successors that may come in either order, the first comes first.
    pub fn reverse_post_order(&self) -> Vec<Block> {
        let mut order = Vec::with_capacity(self.layout.len());
        let mut seen = vec![false; self.block_count()];
        seen[Block::ENTRY.index()] = true;
        let mut path = vec![(Block::ENTRY, self.successors(Block::ENTRY).iter())];
        while let Some((block, successors)) = path.last_mut() {
            match successors.rfind(|next| !seen[next.index()]) {
                Some(&next) => {
                    seen[next.index()] = true;
                    path.push((next, self.successors(next).iter()));
                }
                None => {
                    order.push(*block);
                    path.pop();
                }
            }
        }
        order.reverse();
        order
    }

    /// The position of each block in the layout, by index. A block that is not in it has `u32::MAX`.
    pub fn block_positions(&self) -> Vec<u32> {
        let mut positions = vec![u32::MAX; self.block_count()];
        for (block, position) in self.layout.iter().zip(0..) {
            positions[block.index()] = position;
        }
        positions
    }
}

/// The distinct predecessors of each block, in layout order.
pub struct Predecessors {
    ranges: Vec<(u32, u32)>,
    blocks: Vec<Block>,
}

impl Predecessors {
    pub fn new(function: &Function) -> Predecessors {
        let mut ranges = vec![(0, 0); function.block_count()];
        for &from in &function.layout {
            function.successors(from).iter().for_each(|to| ranges[to.index()].1 += 1);
        }
        let mut total = 0;
        for range in &mut ranges {
            (*range, total) = ((total, total), total + range.1);
        }
        let mut blocks = vec![Block::ENTRY; total as usize];
        for &from in &function.layout {
            for to in function.successors(from) {
                let (start, end) = &mut ranges[to.index()];
                if start == end || blocks[*end as usize - 1] != from {
                    blocks[*end as usize] = from;
                    *end += 1;
                }
            }
        }
        Predecessors { ranges, blocks }
    }

    #[inline]
    pub fn of(&self, block: Block) -> &[Block] {
        let (start, end) = self.ranges[block.index()];
        &self.blocks[start as usize..end as usize]
    }
}

//! Finds the loops that have one back edge.

use ptxc_ir::{Block, Dominators, EntityRef, Function, Predecessors};
use rustc_hash::FxHashSet;

use crate::control_flow::duplicate::can_redirect;

#[derive(Clone, Copy)]
pub(super) struct Loop {
    pub header: Block,
    /// The block that leads back to the header.
    pub latch: Block,
}

pub(super) struct Loops {
    pub predecessors: Predecessors,
    pub dominators: Dominators,
    positions: Vec<u32>,
    /// A loop comes after those that it is in.
    pub all: Vec<Loop>,
}

impl Loops {
    /// The loops that `is_wanted`, or `None` if there are none.
    pub fn find(function: &Function, is_wanted: impl Fn(Loop) -> bool) -> Option<Loops> {
        let positions = function.block_positions();
        let is_back_edge = |from: Block, to: Block| positions[from.index()] >= positions[to.index()];
        let edges = function
            .layout
            .iter()
            .flat_map(|&latch| function.successors(latch).iter().map(move |&header| Loop { header, latch }));
        let mut all: Vec<Loop> =
            edges.filter(|&edge| is_back_edge(edge.latch, edge.header) && is_wanted(edge)).collect();
        if all.is_empty() {
            return None;
        }
        let predecessors = Predecessors::new(function);
        let dominators = Dominators::new(function, &predecessors);
        all.retain(|&Loop { header, latch }| match *predecessors.of(header) {
            [.., entry, last] => last == latch && !is_back_edge(entry, header) && dominators.dominates(header, latch),
            _ => false,
        });
        all.sort_unstable_by_key(|found| positions[found.header.index()]);
        all.dedup_by_key(|found| found.header);
        all.retain(|found| predecessors.of(found.header).iter().all(|&from| can_redirect(function, from)));
        Some(Loops { predecessors, dominators, positions, all })
    }

    /// The blocks outside the loop that lead to its header.
    pub fn entries(&self, of: Loop) -> &[Block] {
        let sources = self.predecessors.of(of.header);
        &sources[..sources.len() - 1]
    }

    /// The loop's blocks in layout order, unless they hold more than `max_size` instructions.
    pub fn blocks(&self, function: &Function, of: Loop, max_size: usize) -> Option<Vec<Block>> {
        let (mut seen, mut blocks, mut size) = (FxHashSet::default(), Vec::new(), 0);
        let mut work = vec![of.latch];
        while let Some(block) = work.pop() {
            if seen.insert(block) {
                let sources = if block == of.header { &[] } else { self.predecessors.of(block) };
                size += function.instructions(block).len();
                if size + sources.len() > max_size {
                    return None;
                }
                blocks.push(block);
                work.extend_from_slice(sources);
            }
        }
        blocks.sort_unstable_by_key(|block| self.positions[block.index()]);
        Some(blocks)
    }
}

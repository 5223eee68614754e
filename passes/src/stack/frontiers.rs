//! Dominance frontiers, found when asked for. All together they may be as large as the square of the function.

use cranelift_entity::EntityRef;
use ptxc_ir::{Block, Dominators, Function, Predecessors};

/// The threshold of an edge that no block is to find.
const HIDDEN: u32 = u32::MAX;

/// The edges that leave the blocks which one block dominates are a run, in the dominator tree's pre-order.
///
/// An edge puts its target in the frontier of those dominators of its source whose numbers reach its *threshold*. That
/// lies past the target's immediate dominator, and past any earlier source of the same target, so that it is found once.
pub(super) struct Frontiers {
    /// By pre-order number, where a block's own edges start.
    starts: Vec<u32>,
    targets: Vec<Block>,
    /// A binary tree of minima, in which node `n` is above `2n` and `2n + 1`. The thresholds are its second half.
    thresholds: Vec<u32>,
    /// The nodes of the edges that have been found, and their thresholds.
    hidden: Vec<(usize, u32)>,
}

impl Frontiers {
    pub fn new(function: &Function, predecessors: &Predecessors, dominators: &Dominators) -> Frontiers {
        let mut edges: Vec<(u32, u32, Block)> = Vec::new();
        for &join in function.layout.iter().filter(|&&block| predecessors.of(block).len() > 1) {
            let first = edges.len();
            edges.extend(predecessors.of(join).iter().map(|&from| (dominators.preorder_number(from), 0, join)));
            edges[first..].sort_unstable();
            let mut previous = dominators.preorder_number(dominators.parent(join));
            for (source, threshold, _) in &mut edges[first..] {
                *threshold = std::mem::replace(&mut previous, *source) + 1;
            }
        }
        edges.retain(|&(source, threshold, _)| threshold <= source);
        edges.sort_unstable_by_key(|&(source, _, join)| (source, join.index()));

        let mut starts = Vec::with_capacity(function.layout.len() + 1);
        for (&(source, ..), index) in edges.iter().zip(0..) {
            starts.resize(source as usize + 1, index);
        }
        starts.resize(function.layout.len() + 1, edges.len() as u32);
        let mut thresholds = vec![HIDDEN; edges.len()];
        thresholds.extend(edges.iter().map(|&(_, threshold, _)| threshold));
        for node in (1..edges.len()).rev() {
            thresholds[node] = thresholds[2 * node].min(thresholds[2 * node + 1]);
        }
        Frontiers { starts, targets: edges.iter().map(|&(.., join)| join).collect(), thresholds, hidden: Vec::new() }
    }

    /// Visits the frontier of `block`. It may leave out what has been visited since the last [`Self::restore`].
    pub fn take(&mut self, block: Block, dominators: &Dominators, visit: &mut impl FnMut(Block)) {
        let number = dominators.preorder_number(block);
        let node = |number: u32| self.targets.len() + self.starts[number as usize] as usize;
        let (mut first, mut end) = (node(number), node(dominators.preorder_end(block)));
        while first < end {
            if first % 2 == 1 {
                self.take_below(first, number, visit);
            }
            if end % 2 == 1 {
                self.take_below(end - 1, number, visit);
            }
            (first, end) = (first.div_ceil(2), end / 2);
        }
    }

    fn take_below(&mut self, node: usize, number: u32, visit: &mut impl FnMut(Block)) {
        if self.thresholds[node] > number {
            return;
        }
        self.thresholds[node] = match node.checked_sub(self.targets.len()) {
            Some(edge) => {
                visit(self.targets[edge]);
                self.hidden.push((node, self.thresholds[node]));
                HIDDEN
            }
            None => {
                self.take_below(2 * node, number, visit);
                self.take_below(2 * node + 1, number, visit);
                self.thresholds[2 * node].min(self.thresholds[2 * node + 1])
            }
        };
    }

    pub fn restore(&mut self) {
        for (mut node, threshold) in self.hidden.drain(..) {
            while node > 0 && self.thresholds[node] > threshold {
                self.thresholds[node] = threshold;
                node /= 2;
            }
        }
    }
}

//! The blocks and edges of the function being swept, and which of them can still be reached.

use cranelift_entity::SecondaryMap;
use cranelift_entity::packed_option::PackedOption;
use ptxc_ir::{Block, Dominators, Function, Predecessors};

#[derive(Clone, Copy, Default)]
struct Visit {
    position: u32,
    is_reached: bool,
    /// The one successor that is left, if the block's terminator was folded.
    only_successor: PackedOption<Block>,
}

/// The control-flow graph as the sweep found it, and the part of it that is still alive.
pub(super) struct Graph {
    /// `None` for a function of one block.
    analyses: Option<(Predecessors, Dominators)>,
    visits: SecondaryMap<Block, Visit>,
    pub has_lost_edges: bool,
}

impl Graph {
    pub fn new(function: &Function) -> Graph {
        let mut graph = Graph { analyses: None, visits: SecondaryMap::new(), has_lost_edges: false };
        if function.layout.len() > 1 {
            let predecessors = Predecessors::new(function);
            let dominators = Dominators::new(function, &predecessors);
            graph.analyses = Some((predecessors, dominators));
            graph.visits.resize(function.block_count());
            function.layout.iter().zip(0..).for_each(|(&block, position)| graph.visits[block].position = position);
        }
        graph
    }

    pub fn position(&self, block: Block) -> usize {
        self.visits[block].position as usize
    }

    pub fn predecessors(&self, block: Block) -> &[Block] {
        self.analyses.as_ref().map_or(&[], |(predecessors, _)| predecessors.of(block))
    }

    #[inline]
    pub fn dominates(&self, ancestor: Block, block: Block) -> bool {
        ancestor == block || self.analyses.as_ref().is_some_and(|(_, tree)| tree.dominates(ancestor, block))
    }

    pub fn is_back_edge(&self, from: Block, to: Block) -> bool {
        self.position(from) >= self.position(to)
    }

    /// Whether the edge may be taken, as far as the sweep knows on reaching `to`.
    pub fn is_live(&self, from: Block, to: Block) -> bool {
        let source = self.visits[from];
        self.is_back_edge(from, to) || source.is_reached && source.only_successor.expand().is_none_or(|only| only == to)
    }

    /// Notes that an edge to `block` may be taken.
    pub fn reach(&mut self, block: Block) {
        self.visits[block].is_reached = true;
    }

    /// Notes that the terminator of `from` has become a jump to `to`.
    pub fn keep_only_edge(&mut self, from: Block, to: Block) {
        self.visits[from].only_successor = to.into();
        self.reach(to);
        self.has_lost_edges = true;
    }

    /// Whether `block` may run. Every block before it must have had its turn.
    pub fn is_reached(&mut self, block: Block) -> bool {
        let Some((predecessors, tree)) = &self.analyses else { return true };
        // A loop with several entries may be entered through a block that comes later.
        let has_later_entry = || {
            self.visits[tree.parent(block)].is_reached
                && predecessors
                    .of(block)
                    .iter()
                    .any(|&from| self.is_back_edge(from, block) && !tree.dominates(block, from))
        };
        self.visits[block].is_reached = self.visits[block].is_reached || block == Block::ENTRY || has_later_entry();
        self.visits[block].is_reached
    }
}

//! Which edges can be taken: folds branches on known conditions, and the phis that then have one value left.

use cranelift_entity::SecondaryMap;
use cranelift_entity::packed_option::PackedOption;
use ptxc_ir::{Block, Dominators, Function, Op, Predecessors, Type, Value};

use super::Simplifier;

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

impl Simplifier<'_> {
    pub(super) fn visit_terminator(&mut self, terminator: Value) {
        if let Some(only) = self.only_successor(terminator) {
            self.ir.origin = self.ir[terminator].origin;
            let jump = self.ir.emit_with_targets(Op::Jump, Type::VOID, &[], &[only]);
            if self.graph.is_back_edge(self.ir.block(), only) {
                self.ir[jump].flags = self.ir[terminator].flags;
            }
            self.graph.visits[self.ir.block()].only_successor = only.into();
            self.graph.visits[only].is_reached = true;
            self.graph.has_lost_edges = true;
            return;
        }
        if let Some(condition) = self.ir.matches(terminator, Op::Branch).and_then(|[negation]| self.negated(negation)) {
            self.ir.operands_mut(terminator)[0] = condition;
            self.ir.targets_mut(terminator).swap(0, 1);
        }
        self.ir.place(terminator);
        for &successor in self.ir.targets(terminator) {
            self.graph.visits[successor].is_reached = true;
        }
    }

    /// The one block that a branch or a switch can go to.
    fn only_successor(&self, terminator: Value) -> Option<Block> {
        let targets = self.ir.targets(terminator);
        let chosen = match (self.ir.op(terminator), self.ir.operands(terminator)) {
            (Op::Branch, &[condition]) => self.known_truth(condition).map(|holds| usize::from(!holds)),
            (Op::Switch, [value, cases @ ..]) => self.ir.as_words(*value).map(|words| {
                cases.iter().position(|&case| self.ir.as_words(case) == Some(words)).map_or(0, |index| index + 1)
            }),
            _ => return None,
        };
        if let Some(index) = chosen {
            return Some(targets[index]);
        }
        let is_impossible = |block: Block| self.ir.op(self.ir.instructions(block)[0]) == Op::Unreachable;
        let mut possible = targets.iter().copied().filter(|&target| !is_impossible(target));
        let first = possible.next().unwrap_or(targets[0]);
        possible.all(|other| other == first).then_some(first)
    }

    /// The one value that a phi can have.
    pub(super) fn simplify_phi(&mut self, phi: Value) -> Option<Value> {
        let block = self.ir.block();
        let (mut only, mut comes_forward, mut may_be_undefined) = (None, false, false);
        for (from, value) in
            self.ir.incoming(phi).filter(|&(from, value)| value != phi && self.graph.is_live(from, block))
        {
            if self.ir.op(value) == Op::Undef {
                may_be_undefined = true;
            } else if *only.get_or_insert(value) != value {
                return None;
            } else {
                comes_forward |= !self.graph.is_back_edge(from, block);
            }
        }
        let ty = self.ir.ty(phi);
        let Some(only) = only else { return Some(self.ir.undef(ty)) };
        let is_defined_above =
            || self.facts[only].block.expand().is_some_and(|home| home != block && self.graph.dominates(home, block));
        (comes_forward && !may_be_undefined || self.ir.op(only).is_leaf() || is_defined_above()).then_some(only)
    }
}

/// Resolves what comes to the phis round loops, and replaces those that then have one value. Returns whether any had.
pub(super) fn resolve_phis(function: &mut Function) -> bool {
    let mut has_replaced = false;
    // Last first, as the phi of an outer loop may depend on that of an inner one.
    for position in (1..function.layout.len()).rev() {
        let block = function.layout[position];
        for index in 0..function.phis(block).len() {
            let phi = function.instructions(block)[index];
            function.resolve_operands(phi);
            let only = {
                let mut others = function.operands(phi).iter().copied().filter(|&value| value != phi);
                others.next().filter(|&first| others.all(|other| other == first))
            };
            if let Some(only) = only {
                function.replace(phi, only);
                has_replaced = true;
            }
        }
    }
    has_replaced
}

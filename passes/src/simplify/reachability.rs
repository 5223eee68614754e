//! Which edges can be taken: folds branches on known conditions, and the phis that then have one value left.

use ptxc_ir::{Block, Function, Op, Type, Value};

use super::state::Simplifier;

impl Simplifier<'_> {
    pub(super) fn visit_terminator(&mut self, terminator: Value) {
        if let Some(only) = self.only_successor(terminator) {
            self.ir.origin = self.ir[terminator].origin;
            let jump = self.ir.emit_with_targets(Op::Jump, Type::VOID, &[], &[only]);
            if self.graph.is_back_edge(self.ir.block(), only) {
                self.ir[jump].flags = self.ir[terminator].flags;
            }
            self.graph.keep_only_edge(self.ir.block(), only);
            return;
        }
        if let Some(condition) = self.ir.matches(terminator, Op::Branch).and_then(|[negation]| self.negated(negation)) {
            self.ir.operands_mut(terminator)[0] = condition;
            self.ir.targets_mut(terminator).swap(0, 1);
        }
        self.ir.place(terminator);
        for &successor in self.ir.targets(terminator) {
            self.graph.reach(successor);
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

//! What the branches on the way to a block tell of its comparisons.

use ptxc_ir::{Op, Type, Value};

use super::known_bits::{all_bits, sign_bit};
use super::state::{Assumption, Simplifier};

/// How many of a value's assumptions are consulted.
const MAX_CONSULTED: usize = 6;
/// How deep a conjunction is taken apart.
const MAX_NESTING: u32 = 3;

fn is_signed(comparison: Op) -> bool {
    matches!(comparison, Op::IcmpSgt | Op::IcmpSge | Op::IcmpSlt | Op::IcmpSle)
}

pub(super) fn is_equality(comparison: Op) -> bool {
    matches!(comparison, Op::IcmpEq | Op::IcmpNe)
}

const LESS: u8 = 1;
const EQUAL: u8 = 2;
const GREATER: u8 = 4;

/// The outcomes that an integer comparison accepts.
fn outcomes(comparison: Op) -> u8 {
    match comparison {
        Op::IcmpEq => EQUAL,
        Op::IcmpNe => LESS | GREATER,
        Op::IcmpUgt | Op::IcmpSgt => GREATER,
        Op::IcmpUge | Op::IcmpSge => GREATER | EQUAL,
        Op::IcmpUlt | Op::IcmpSlt => LESS,
        _ => LESS | EQUAL,
    }
}

/// The result of a comparison whose outcome is one of `possible`.
fn decide(comparison: Op, possible: u8) -> Option<bool> {
    let accepted = possible & outcomes(comparison);
    (accepted == 0 || accepted == possible).then_some(accepted != 0)
}

impl Simplifier<'_> {
    /// Learns from the branch that leads to the current block, if nothing else does.
    pub(super) fn assume_branch_taken(&mut self) {
        let block = self.ir.block();
        let &[from] = self.graph.predecessors(block) else { return };
        let branch = self.ir.terminator(from);
        if let Some([condition]) = self.ir.matches(branch, Op::Branch) {
            self.assume(condition, self.ir.targets(branch)[0] == block, 0);
        }
    }

    fn assume(&mut self, condition: Value, holds: bool, nesting: u32) {
        let truth = self.truth(holds);
        self.record(condition, Op::IcmpEq, truth);
        let op = self.ir.op(condition);
        let parts = match *self.ir.operands(condition) {
            [a, b] if op.is_int_compare() && self.ir.ty(a).bits() <= 64 => {
                let op = if holds { op } else { op.inverted().expect("a comparison has an inverse") };
                self.record(a, op, b);
                return self.record(b, op.swapped().expect("a comparison can be swapped"), a);
            }
            [a, b] if op == if holds { Op::And } else { Op::Or } => [a, b],
            [a, b, otherwise] if op == Op::Select && holds && self.ir.as_constant(otherwise) == Some(0) => [a, b],
            [a, otherwise, b] if op == Op::Select && !holds && self.ir.as_constant(otherwise) == Some(1) => [a, b],
            _ => return,
        };
        if nesting < MAX_NESTING {
            parts.into_iter().for_each(|part| self.assume(part, holds, nesting + 1));
        }
    }

    fn record(&mut self, value: Value, op: Op, other: Value) {
        if !matches!(self.ir.op(value), Op::Const | Op::Undef) && self.ir.op(other) != Op::Undef {
            let previous = self.facts[value].assumption;
            self.assumptions.push(Assumption { block: self.ir.block(), op, other, previous });
            self.facts[value].assumption = self.assumptions.len() as u32;
        }
    }

    /// The assumptions about `value` that hold in the current block.
    fn assumptions_about(&self, value: Value) -> impl Iterator<Item = &Assumption> {
        let numbered = |number: u32| self.assumptions.get(number.checked_sub(1)? as usize);
        std::iter::successors(numbered(self.facts[value].assumption), move |last| numbered(last.previous))
            .take(MAX_CONSULTED)
            .filter(|assumption| self.graph.dominates(assumption.block, self.ir.block()))
    }

    /// The largest that `value` can be in the current block, as an unsigned number, by its assumptions alone.
    pub(super) fn assumed_maximum(&self, value: Value) -> u64 {
        let ty = self.ir.ty(value);
        let maximum = |assumption: &Assumption| {
            let constant = self.ir.as_constant(assumption.other);
            let other = constant.unwrap_or(all_bits(ty) & !self.facts[assumption.other].zeros);
            let is_non_negative = self.facts[value].zeros & sign_bit(ty) != 0;
            match assumption.op {
                Op::IcmpEq | Op::IcmpUle => other,
                Op::IcmpUlt => other.saturating_sub(1),
                Op::IcmpSle if is_non_negative => other,
                Op::IcmpSlt if is_non_negative => other.saturating_sub(1),
                Op::IcmpSge | Op::IcmpSgt if other < sign_bit(ty) => all_bits(ty) >> 1,
                Op::IcmpSgt if constant == Some(all_bits(ty)) => all_bits(ty) >> 1,
                _ => u64::MAX,
            }
        };
        self.assumptions_about(value).map(maximum).min().unwrap_or(u64::MAX)
    }

    /// The value of a condition in the current block.
    pub(super) fn known_truth(&self, condition: Value) -> Option<bool> {
        let stated = || {
            let equalities = self.assumptions_about(condition).filter(|assumption| assumption.op == Op::IcmpEq);
            equalities.filter_map(|assumption| self.ir.as_constant(assumption.other)).next()
        };
        let op = self.ir.op(condition);
        self.ir.as_constant(condition).or_else(stated).map(|bit| bit != 0).or_else(|| {
            match *self.ir.operands(condition) {
                // In its own block, a comparison has been asked this already.
                _ if self.keeps_legal || self.facts[condition].block == self.ir.block().into() => None,
                [a, b] if op.is_int_compare() && self.ir.ty(condition) == Type::I1 && self.ir.ty(a).bits() <= 64 => {
                    self.known_comparison(op, a, b)
                }
                _ => None,
            }
        })
    }

    /// The result of comparing two scalars of at most 64 bits in the current block.
    pub(super) fn known_comparison(&self, op: Op, a: Value, b: Value) -> Option<bool> {
        let mut possible = if a == b { EQUAL } else { LESS | EQUAL | GREATER };
        for assumption in self.assumptions_about(a).filter(|assumption| assumption.other == b) {
            let implied = outcomes(assumption.op);
            let same_order = is_equality(assumption.op) || is_signed(assumption.op) == is_signed(op);
            possible &= if same_order { implied } else { implied | LESS | GREATER };
        }
        if let Some(constant) = self.ir.as_constant(b) {
            possible &= self.outcomes_against(a, constant, is_signed(op));
            if is_equality(op) && self.facts[a].assumption != 0 && self.outcomes_against(a, constant, true) & EQUAL == 0
            {
                possible &= !EQUAL;
            }
        }
        decide(op, possible)
    }

    /// How `value` may compare with `constant`, given the bounds on it.
    fn outcomes_against(&self, value: Value, constant: u64, signed: bool) -> u8 {
        // With the sign bit flipped, signed numbers are in unsigned order.
        let (ty, bits) = (self.ir.ty(value), self.possible_bits(value));
        let bias = if signed { sign_bit(ty) } else { 0 };
        let (mut low, mut high) = match self.ir.op(value) {
            Op::Const => (bits ^ bias, bits ^ bias),
            _ if bits & bias == 0 => (bias, bits | bias),
            _ => (0, all_bits(ty)),
        };
        for assumption in self.assumptions_about(value) {
            let same_order = assumption.op == Op::IcmpEq || is_signed(assumption.op) == signed;
            let Some(bound) = self.ir.as_constant(assumption.other).filter(|_| same_order) else { continue };
            let implied = outcomes(assumption.op);
            let gap = u64::from(implied & EQUAL == 0);
            if implied & LESS == 0 {
                low = low.max((bound ^ bias).saturating_add(gap));
            }
            if implied & GREATER == 0 {
                high = high.min((bound ^ bias).saturating_sub(gap));
            }
        }
        let biased = constant ^ bias;
        let may_equal = (low..=high).contains(&biased) && constant & !bits == 0;
        (u8::from(low < biased) * LESS) | (u8::from(may_equal) * EQUAL) | (u8::from(high > biased) * GREATER)
    }
}

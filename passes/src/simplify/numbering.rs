//! Value numbering: finds the earlier instruction that computes the same as a pure one.

use std::hash::Hasher;

use ptxc_ir::{Flags, Function, Op, Value};
use rustc_hash::FxHasher;

use super::state::Simplifier;

/// The flags that only make a result poison. Two instructions that differ in these merge, and keep what both have.
const PROMISES: Flags = Flags::NSW
    .union(Flags::NUW)
    .union(Flags::EXACT)
    .union(Flags::DISJOINT)
    .union(Flags::NNEG)
    .union(Flags::INBOUNDS)
    .union(Flags::NNAN)
    .union(Flags::NINF);

/// How many neighbouring slots an instruction may be in. One that finds them all taken is not remembered.
const MAX_PROBES: usize = 16;

fn hash(function: &Function, inst: Value) -> u32 {
    let node = &function[inst];
    let mut hasher = FxHasher::default();
    std::hash::Hash::hash(&node.ty, &mut hasher);
    hasher.write_u64(u64::from(if node.op == Op::Phi { 0 } else { node.data }) << 8 | node.op as u64);
    match *function.operands(inst) {
        [a, b] => hasher.write_u64(u64::from(a.min(b).as_u32()) << 32 | u64::from(a.max(b).as_u32())),
        ref operands => operands.iter().for_each(|operand| hasher.write_u32(operand.as_u32())),
    }
    hasher.finish() as u32
}

fn are_equal(function: &Function, a: Value, b: Value) -> bool {
    let (first, second) = (&function[a], &function[b]);
    let same_operands = match (function.operands(a), function.operands(b)) {
        ([a0, a1], [b0, b1]) if a0 == b1 && a1 == b0 && first.op.is_commutative() => true,
        (left, right) => left == right,
    };
    same_operands
        && (first.op, first.ty, first.flags - PROMISES) == (second.op, second.ty, second.flags - PROMISES)
        && if first.op == Op::Phi { function.targets(a) == function.targets(b) } else { first.data == second.data }
}

impl Simplifier<'_> {
    /// An instruction that can stand for `inst`. If there is none, `inst` is remembered.
    pub(super) fn find_equal(&mut self, inst: Value) -> Option<Value> {
        let hash = hash(&self.ir, inst);
        let last = self.numbering.slots.len() - 1;
        for slot in (hash as usize..).take(MAX_PROBES).map(|slot| slot & last) {
            let (earlier_hash, earlier) = self.numbering.slots[slot];
            match (earlier_hash == hash, earlier.expand()) {
                (true, Some(earlier)) if are_equal(&self.ir, earlier, inst) => {
                    if self.can_stand_for(earlier, inst) {
                        let shared = self.ir[inst].flags;
                        self.ir[earlier].flags &= shared;
                        return Some(earlier);
                    }
                }
                (_, Some(_)) => continue,
                (_, None) => {}
            }
            self.numbering.slots[slot] = (hash, inst.into());
            break;
        }
        None
    }

    fn can_stand_for(&self, earlier: Value, inst: Value) -> bool {
        let (Some(home), here) = (self.facts[earlier].block.expand(), self.ir.block()) else { return false };
        let is_available = if self.ir.op(inst) == Op::Phi { home == here } else { self.graph.dominates(home, here) };
        // What is known of `earlier` and of its users may rest on a promise that `inst` does not make.
        is_available && self.facts[earlier].zeros & !self.facts[inst].zeros == 0
    }
}

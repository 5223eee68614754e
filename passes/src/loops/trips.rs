//! Counts the turns of a loop, by running the part of it that depends on constants alone.

use ptxc_ir::{Block, Function, Op, Value};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::find::{Loop, Loops};
use crate::analysis::alias::split_offset;
use crate::fold::{self, Scalar};

/// How many values of an index are searched for a counter.
const MAX_TERMS: usize = 16;

/// A constant, or an address as a constant offset from a base.
#[derive(Clone, Copy)]
struct Known {
    base: Option<Value>,
    scalar: Scalar,
}

/// The values that are known in one turn of a loop.
pub(super) struct Simulation<'a> {
    function: &'a Function,
    /// The header's phis that start known, each with its value for the next turn.
    counters: Vec<(Value, Value)>,
    /// The instructions that are known in the first turn, in order. No others are known later.
    computed: Vec<Value>,
    /// The conditions that are tested on every turn, each with the value that ends the loop.
    exits: Vec<(Value, bool)>,
    known: FxHashMap<Value, Known>,
}

impl<'a> Simulation<'a> {
    /// Runs the first turn of the loop that has these blocks. `None` if no test that ends the loop is known.
    pub fn start(function: &'a Function, loops: &Loops, of: Loop, blocks: &[Block]) -> Option<Simulation<'a>> {
        let mut this = Simulation {
            function,
            counters: Vec::new(),
            computed: Vec::new(),
            exits: Vec::new(),
            known: FxHashMap::default(),
        };
        for &phi in function.phis(of.header) {
            let mut starts = function.incoming(phi).filter(|&(from, _)| from != of.latch).map(|(_, value)| value);
            let start = starts.next().filter(|&first| starts.all(|other| other == first));
            if let Some(known) = start.and_then(|start| this.value_of(start)) {
                this.known.insert(phi, known);
                let back_edge = function.incoming(phi).find(|&(from, _)| from == of.latch);
                this.counters.extend(back_edge.map(|(_, next)| (phi, next)));
            }
        }
        let instructions = blocks.iter().flat_map(|&block| function.instructions(block));
        for &inst in instructions {
            let varies = function.operands(inst).iter().any(|&operand| this.is_counted(operand));
            if let Some(known) = varies.then(|| this.evaluate(inst)).flatten() {
                this.known.insert(inst, known);
                this.computed.push(inst);
            }
        }
        let exit_of = |&block: &Block| {
            let branch = function.terminator(block);
            let [condition] = function.matches(branch, Op::Branch).filter(|&[condition]| this.is_counted(condition))?;
            let exit = function.targets(branch).iter().position(|target| !blocks.contains(target))?;
            loops.dominators.dominates(block, of.latch).then_some((condition, exit == 0))
        };
        this.exits = blocks.iter().filter_map(exit_of).collect();
        (!this.exits.is_empty()).then_some(this)
    }

    /// Whether `value` changes from turn to turn, in a way that unrolling may make constant.
    pub fn is_counted(&self, value: Value) -> bool {
        self.known.contains_key(&value)
    }

    /// Whether `value` is counted, or is a short sum or product with a term that is.
    pub fn depends_on_counter(&self, value: Value) -> bool {
        let mut terms: SmallVec<[Value; MAX_TERMS]> = smallvec::smallvec![value];
        for next in 0..MAX_TERMS {
            match terms.get(next) {
                Some(&term) if self.is_counted(term) => return true,
                Some(&term) if self.function.op(term).is_lanewise() => {
                    terms.extend_from_slice(self.function.operands(term))
                }
                _ => {}
            }
        }
        false
    }

    /// How many times the header runs at most, if that is no more than `limit`.
    pub fn count_turns(mut self, limit: usize) -> Option<usize> {
        (1..=limit).find(|_| {
            let leaves = |&(condition, truth): &(Value, bool)| {
                self.known.get(&condition).is_some_and(|known| known.scalar.bits == truth.into())
            };
            let is_last = self.exits.iter().any(leaves);
            self.advance();
            is_last
        })
    }

    fn advance(&mut self) {
        let phis: SmallVec<[_; 4]> =
            self.counters.iter().filter_map(|&(phi, next)| Some((phi, self.value_of(next)?))).collect();
        self.known.clear();
        self.known.extend(phis);
        for &inst in &self.computed {
            self.known.extend(self.evaluate(inst).map(|known| (inst, known)));
        }
    }

    fn value_of(&self, value: Value) -> Option<Known> {
        let ty = Some(self.function.ty(value)).filter(|ty| !ty.is_vector())?;
        let constant = || Scalar::of(self.function, value).map(|scalar| Known { base: None, scalar });
        self.known.get(&value).copied().or_else(constant).or_else(|| {
            let (base, offset) = split_offset(self.function, value);
            let scalar = Scalar { ty, bits: u128::try_from(offset).ok()? };
            (self.function.op(base) == Op::Alloca).then_some(Known { base: Some(base), scalar })
        })
    }

    fn evaluate(&self, inst: Value) -> Option<Known> {
        let node = Some(&self.function[inst]).filter(|node| node.op.is_lanewise())?;
        let operands: SmallVec<[Known; 3]> =
            self.function.operands(inst).iter().map(|&operand| self.value_of(operand)).collect::<Option<_>>()?;
        let base = match (node.op, &operands[..]) {
            (Op::PtrAdd, [pointer, _]) => pointer.base,
            (Op::IcmpEq | Op::IcmpNe, [a, b]) if a.base == b.base => None,
            _ if operands.iter().all(|operand| operand.base.is_none()) => None,
            _ => return None,
        };
        let scalars: SmallVec<[Scalar; 3]> = operands.iter().map(|operand| operand.scalar).collect();
        Some(Known { base, scalar: fold::evaluate(node.op, node.data, node.ty, &scalars, true)? })
    }
}

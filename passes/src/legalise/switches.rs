//! Turns each `switch` into a jump table if its cases are dense, and else into a binary search over ranges of them.

use ptxc_ir::{Block, Builder, Flags, Function, Op, Type, Value};
use rustc_hash::FxHashMap;

use crate::machine::Machine;

/// Up to this many ranges are tested one after the other.
const MAX_CHAIN: usize = 3;
/// A table may have this many entries for each range.
const MAX_SPREAD: u64 = 10;

/// Cases `first..=last`, which have the same target.
#[derive(Clone, Copy)]
struct Range {
    first: u64,
    last: u64,
    target: Block,
}

/// The least and the greatest that the value can be, where a search has got to.
#[derive(Clone, Copy)]
struct Bounds {
    least: u128,
    greatest: u128,
}

pub fn lower(function: &mut Function, machine: &dyn Machine) {
    let has_switch = |&block: &Block| function.op(function.terminator(block)) == Op::Switch;
    let blocks: Vec<Block> = function.layout.iter().copied().filter(has_switch).collect();
    if blocks.is_empty() {
        return;
    }
    let has_tables = machine.is_legal(Op::Switch, Flags::empty(), Type::VOID, Type::I32);
    let mut landings = FxHashMap::default();
    for block in blocks {
        lower_one(function, block, has_tables, &mut landings);
    }
    for position in 0..function.layout.len() {
        let block = function.layout[position];
        for index in 0..function.phis(block).len() {
            for from in function.targets_mut(function.instructions(block)[index]) {
                *from = landings.get(&(*from, block)).copied().unwrap_or(*from);
            }
        }
    }
    function.order_blocks();
}

/// `landings` gets a block for each edge to a target with phis. All the tests that lead there pass through it, so that
/// the phis need no more entries.
fn lower_one(function: &mut Function, block: Block, has_tables: bool, landings: &mut FxHashMap<(Block, Block), Block>) {
    let instructions = function.instructions(block).to_vec();
    let (&switch, body) = instructions.split_last().expect("a block ends in a terminator");
    let (operands, mut targets) = (function.operands(switch).to_vec(), function.targets(switch).to_vec());
    let is_exhaustive = function.op(function.instructions(targets[0])[0]) == Op::Unreachable;
    let origin = function[switch].origin;
    for target in &mut targets {
        if function.op(function.instructions(*target)[0]) == Op::Phi {
            *target = *landings.entry((block, *target)).or_insert_with(|| {
                let landing = function.add_block();
                let mut builder = Builder::new(function, landing);
                builder.origin = origin;
                builder.jump(*target);
                landing
            });
        }
    }
    let mut search = Search { builder: Builder::new(function, block), value: operands[0], default: targets[0] };
    search.builder.origin = origin;
    body.iter().for_each(|&inst| search.builder.place(inst));
    let mut ranges = Vec::new();
    for (&case, &target) in operands.iter().zip(&targets).skip(1).filter(|&(_, &target)| target != targets[0]) {
        match search.builder.as_constant(case) {
            Some(first) => ranges.push(Range { first, last: first, target }),
            None => search.leave_if(Op::IcmpEq, search.value, case, target),
        }
    }
    ranges.sort_unstable_by_key(|range| range.first);
    ranges.dedup_by(|next, range| {
        let joins = next.target == range.target && next.first - range.last == 1;
        range.last = if joins { next.last } else { range.last };
        joins
    });
    if let [first, .., last] = ranges[..]
        && has_tables
        && ranges.len() > MAX_CHAIN
        && last.last - first.first < MAX_SPREAD * ranges.len() as u64
    {
        return search.by_table(&ranges, is_exhaustive);
    }
    let greatest = u128::MAX >> 128u32.saturating_sub(search.builder.ty(search.value).bits());
    search.among(&ranges, Bounds { least: 0, greatest }, is_exhaustive);
}

struct Search<'f> {
    builder: Builder<'f>,
    value: Value,
    default: Block,
}

impl Search<'_> {
    fn constant(&mut self, bits: u64) -> Value {
        let ty = self.builder.ty(self.value);
        self.builder.constant(ty, bits)
    }

    /// Branches to `target` if the comparison holds, and goes on in a new block.
    fn leave_if(&mut self, comparison: Op, a: Value, b: Value, target: Block) {
        let next = self.builder.add_block();
        let holds = self.builder.compare(comparison, a, b);
        self.builder.branch(holds, target, next);
        self.builder.enter(next);
    }

    /// Ends the current block with a legal `switch`, after a test that the value is within its table.
    fn by_table(&mut self, ranges: &[Range], is_exhaustive: bool) {
        let (first, last) = (ranges[0].first, ranges[ranges.len() - 1].last);
        let (start, limit) = (self.constant(first), self.constant(last - first));
        let offset = self.builder.binary(Op::Sub, self.value, start);
        if !is_exhaustive {
            self.leave_if(Op::IcmpUgt, offset, limit, self.default);
        }
        let mut table = Vec::new();
        for range in ranges {
            table.resize((range.first - first) as usize, self.default);
            table.resize((range.last - first) as usize + 1, range.target);
        }
        let mut operands = vec![self.builder.resize(Op::Zext, offset, Type::I32)];
        operands.extend((0..=last - first).map(|case| self.builder.constant(Type::I32, case)));
        // The default is never taken, so any target serves.
        table.insert(0, table[0]);
        self.builder.emit_with_targets(Op::Switch, Type::VOID, &operands, &table);
    }

    /// Ends the current block with the search for a value that is known to be within `bounds`.
    fn among(&mut self, ranges: &[Range], mut bounds: Bounds, is_exhaustive: bool) {
        if ranges.len() > MAX_CHAIN {
            let (below, above) = ranges.split_at(ranges.len() / 2);
            let (pivot, upper) = (self.constant(above[0].first), self.builder.add_block());
            self.leave_if(Op::IcmpUge, self.value, pivot, upper);
            self.among(below, Bounds { greatest: u128::from(above[0].first) - 1, ..bounds }, is_exhaustive);
            self.builder.enter(upper);
            return self.among(above, Bounds { least: above[0].first.into(), ..bounds }, is_exhaustive);
        }
        for (index, &Range { first, last, target }) in ranges.iter().enumerate() {
            let is_last = index + 1 == ranges.len();
            let starts_at_least = bounds.least == first.into();
            if is_last && (is_exhaustive || starts_at_least && bounds.greatest == last.into()) {
                return self.builder.jump(target);
            }
            let holds = self.is_within(first, last, starts_at_least);
            let next = if is_last { self.default } else { self.builder.add_block() };
            self.builder.branch(holds, target, next);
            if is_last {
                return;
            }
            self.builder.enter(next);
            if starts_at_least {
                bounds.least = u128::from(last) + 1;
            }
        }
        self.builder.jump(self.default);
    }

    fn is_within(&mut self, first: u64, last: u64, is_at_least_first: bool) -> Value {
        let (comparison, value, limit) = if first == last {
            (Op::IcmpEq, self.value, last)
        } else if is_at_least_first {
            (Op::IcmpUle, self.value, last)
        } else {
            let start = self.constant(first);
            (Op::IcmpUle, self.builder.binary(Op::Sub, self.value, start), last - first)
        };
        let limit = self.constant(limit);
        self.builder.compare(comparison, value, limit)
    }
}

//! Makes a loop that ends on a value between two steps of its counter, as unrolling leaves it, end on the next step.
//!
//! That value then need not stay in a register, and ptxas can count the turns. Other loops keep their tests:
//! the form that is made here also invites ptxas to unroll, which triples the loops that are unrolled already.

use ptxc_ir::{Block, Builder, EntityRef, Flags, Function, Op, Type, Value};

use crate::analysis::counter::Counter;

/// A back edge that is taken until `bound` equals what `counter` will be on the next turn, less `lead`.
struct LaggingTest {
    counter: Counter,
    bound: Value,
    lead: i64,
    /// Which target of the branch goes back.
    edge: usize,
}

/// Works on legal IR, and leaves the old comparisons unused.
pub(crate) fn advance_loop_tests(function: &mut Function) {
    let positions = function.block_positions();
    let tests: Vec<_> = function.layout.iter().filter_map(|&latch| lagging_test(function, latch, &positions)).collect();
    if tests.is_empty() {
        return;
    }
    let defined_at = definition_positions(function);
    for LaggingTest { counter, bound, lead, edge } in tests {
        if defined_at[bound.index()] >= defined_at[counter.phi.index()] {
            continue;
        }
        let bound = append(function, counter.entry, |builder| builder.binary_with(Op::Add, bound, lead));
        let goes_on = append(function, counter.latch, |builder| builder.compare(Op::IcmpNe, counter.next, bound));
        // Its last value was unused, and may have overflowed.
        function[counter.next].flags = Flags::empty();
        let branch = function.terminator(counter.latch);
        function.operands_mut(branch)[0] = goes_on;
        function.targets_mut(branch).swap(0, edge);
    }
}

fn lagging_test(function: &Function, latch: Block, positions: &[u32]) -> Option<LaggingTest> {
    let branch = function.terminator(latch);
    let [condition] = function.matches(branch, Op::Branch)?;
    let edge = function.targets(branch).iter().position(|to| positions[to.index()] <= positions[latch.index()])?;
    let [a, b] = function.matches(condition, [Op::IcmpNe, Op::IcmpEq][edge])?;
    [(a, b), (b, a)].into_iter().find_map(|(tested, bound)| {
        let [phi, offset] = function.matches(tested, Op::Add)?;
        let counter = Counter::of(function, phi).filter(|counter| counter.latch == latch && counter.next != tested)?;
        let lead = function.as_signed(counter.step)?.wrapping_sub(function.as_signed(offset)?);
        matches!(function.ty(phi), Type::I32 | Type::I64).then_some(LaggingTest { counter, bound, lead, edge })
    })
}

/// By value, the layout position of its block. Leaves count as part of the entry.
fn definition_positions(function: &Function) -> Vec<u32> {
    let mut positions = vec![0; function.value_count()];
    for (&block, position) in function.layout.iter().zip(0..) {
        function.instructions(block).iter().for_each(|inst| positions[inst.index()] = position);
    }
    positions
}

/// Builds something just before the terminator of `block`, with that terminator's origin.
fn append(function: &mut Function, block: Block, build: impl FnOnce(&mut Builder) -> Value) -> Value {
    let origin = function[function.terminator(block)].origin;
    function.build_before_terminator(block, |builder| {
        builder.origin = origin;
        build(builder)
    })
}

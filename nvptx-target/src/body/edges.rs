//! How the branches of a function reach each block.

use ptxc_ir::{EntityRef, Flags, Function, Op};

#[derive(Clone, Copy, Default)]
pub(super) struct Arrivals {
    pub by_label: bool,
    pub latches: Option<Latches>,
    /// A backward branch asks that its loop is not unrolled.
    pub no_unroll: bool,
    /// The position of the last block, up to this one, that a branch from here or later goes back to.
    pub loop_start: u32,
}

/// The positions of the first and the last block that branch back to one block.
#[derive(Clone, Copy)]
pub(super) struct Latches {
    pub first: u32,
    pub last: u32,
}

/// By layout position. `positions` gives that of each block.
pub(super) fn arrivals(function: &Function, positions: &[u32]) -> Vec<Arrivals> {
    let mut arrivals = vec![Arrivals::default(); function.layout.len()];
    for (&block, from) in function.layout.iter().zip(0..) {
        let terminator = function.terminator(block);
        for to in function.targets(terminator).iter().map(|successor| positions[successor.index()]) {
            let arrival = &mut arrivals[to as usize];
            arrival.by_label |= to != from + 1 || function.op(terminator) == Op::Switch;
            if to <= from {
                arrival.latches.get_or_insert(Latches { first: from, last: from }).last = from;
                arrival.no_unroll |= function[terminator].flags.contains(Flags::NO_UNROLL);
            }
        }
    }
    // The first and the last position of each loop that has begun.
    let mut open_loops: Vec<(u32, u32)> = Vec::new();
    for (arrival, position) in arrivals.iter_mut().zip(0..) {
        open_loops.extend(arrival.latches.map(|latches| (position, latches.last)));
        while open_loops.pop_if(|&mut (_, end)| end < position).is_some() {}
        arrival.loop_start = open_loops.last().map_or(0, |&(start, _)| start);
    }
    arrivals
}

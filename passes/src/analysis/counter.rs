//! Recognises the counters of loops.

use ptxc_ir::{Block, Function, Op, Value};

/// A phi that has a constant added on each turn.
#[derive(Clone, Copy)]
pub(crate) struct Counter {
    pub phi: Value,
    pub start: Value,
    pub next: Value,
    pub step: Value,
    /// The blocks that `start` and `next` come from.
    pub entry: Block,
    pub latch: Block,
}

impl Counter {
    pub fn of(function: &Function, phi: Value) -> Option<Counter> {
        let [a, b] = function.matches(phi, Op::Phi)?;
        [(a, b, 1), (b, a, 0)].into_iter().find_map(|(start, next, edge)| {
            let [counted, step] = function.matches(next, Op::Add)?;
            let [entry, latch] = [1 - edge, edge].map(|edge: usize| function.targets(phi)[edge]);
            (counted == phi && function.op(step) == Op::Const).then_some(Counter {
                phi,
                start,
                next,
                step,
                entry,
                latch,
            })
        })
    }
}

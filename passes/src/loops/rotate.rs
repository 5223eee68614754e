//! Loop rotation: `while (test) body` becomes `if (test) do body while (test)`, by a copy of the header.
//!
//! That saves a jump on each turn, and ptxas unrolls only loops of this form.

use ptxc_ir::{Function, Op};

use super::find::{Loop, Loops};
use crate::control_flow::duplicate::{Duplicator, can_duplicate};

/// The most instructions that are copied, besides phis.
const MAX_HEADER_SIZE: usize = 16;

/// Returns whether any loop was rotated.
pub(super) fn rotate(function: &mut Function) -> bool {
    let ends_in = |block, op| function.op(function.terminator(block)) == op;
    let tests_first = |Loop { header, latch }| ends_in(latch, Op::Jump) && ends_in(header, Op::Branch);
    let Some(loops) = Loops::find(function, tests_first) else { return false };
    let can_rotate = |&&Loop { header, latch }: &&Loop| {
        let test = &function.instructions(header)[function.phis(header).len()..];
        // If every way to the latch starts with one edge of the header, the other edge leaves the loop.
        let is_body = |&next: &_| loops.predecessors.of(next) == [header] && loops.dominators.dominates(next, latch);
        let is_rotated = function.instructions(latch).len() == 1 && loops.predecessors.of(latch) == [header];
        !is_rotated
            && test.len() <= MAX_HEADER_SIZE
            && test.iter().all(|&inst| can_duplicate(function, inst))
            && function.successors(header).iter().any(is_body)
    };
    let chosen: Vec<Loop> = loops.all.iter().filter(can_rotate).copied().collect();
    if chosen.is_empty() {
        return false;
    }
    for &Loop { header, latch } in &chosen {
        let (test, jump) = (function.terminator(header), function.terminator(latch));
        function[test].flags = std::mem::take(&mut function[jump].flags);
    }
    let mut duplicator = Duplicator::new(function, chosen.iter().map(|found| std::slice::from_ref(&found.header)));
    // Last first: one header may lead to the next, and its copy must then lead to the copy of that.
    chosen.iter().rev().for_each(|&found| duplicator.copy(&[found.header], loops.entries(found)));
    duplicator.finish();
    true
}

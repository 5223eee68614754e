//! Which instructions depend on the threads that run them together, and which branches decide who those are.

use ptxc_ir::{Block, EntityRef, Flags, Function, Node, Op};

/// How many blocks after a branch are searched for the one in which its threads meet again.
const MAX_SEARCHED: usize = 64;

/// Inline assembly without `sideeffect` may still be a shuffle or a vote.
pub(crate) fn may_be_convergent(node: &Node) -> bool {
    match node.op {
        Op::Asm => true,
        Op::Call | Op::Intrinsic => !node.flags.contains(Flags::NO_EFFECTS),
        _ => false,
    }
}

/// Where a function may be convergent. A block that ends the thread does not count.
pub(crate) struct Convergence {
    pub positions: Vec<u32>,
    /// For each position in the layout, and for its end, how many earlier blocks may be convergent.
    counts: Vec<u32>,
}

impl Convergence {
    pub fn new(function: &Function) -> Convergence {
        let mut counts = vec![0];
        for (position, &block) in function.layout.iter().enumerate() {
            let has_any = function.instructions(block).iter().any(|&inst| may_be_convergent(&function[inst]));
            counts.push(counts[position] + u32::from(has_any && !ends_the_thread(function, block)));
        }
        Convergence { positions: function.block_positions(), counts }
    }

    /// Whether anything convergent may run after the threads part at the end of `block`, and before they meet again.
    pub fn depends_on_branch(&self, function: &Function, block: Block) -> bool {
        let start = self.positions[block.index()] as usize;
        // The positions that the threads may be at while they are apart.
        let mut apart = start + 1..start + 1;
        for (position, &block) in function.layout.iter().enumerate().skip(start) {
            if position >= apart.end {
                break;
            }
            if position == start + MAX_SEARCHED {
                apart = 0..function.layout.len();
                break;
            }
            for to in function.successors(block).iter().filter(|&&to| !ends_the_thread(function, to)) {
                let to = self.positions[to.index()] as usize;
                apart = apart.start.min(to)..apart.end.max(to);
            }
        }
        self.counts[apart.start] < self.counts[apart.end]
    }
}

fn ends_the_thread(function: &Function, block: Block) -> bool {
    function.op(function.terminator(block)) == Op::Unreachable
}

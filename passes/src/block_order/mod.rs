//! Chooses the order in which blocks are printed.
//!
//! Every edge but a loop's back edge goes forward, a loop's blocks are together, a block follows its predecessor where
//! it can, and what ends in `unreachable` comes last.

mod nest;

use ptxc_ir::{Block, EntityRef, Function, Op, Predecessors};

pub(crate) use nest::Nest;

pub fn order_blocks(function: &mut Function) {
    if function.layout.len() <= 2 {
        return;
    }
    function.layout = function.reverse_post_order();
    let positions = function.block_positions();
    let loops = Nest::find(function, &Predecessors::new(function), &positions);
    let forward_targets = |from: Block| {
        let positions = &positions;
        function.successors(from).iter().copied().filter(move |to| positions[to.index()] > positions[from.index()])
    };
    let mut unplaced_edges = vec![0u32; function.block_count()];
    function.layout.iter().flat_map(|&from| forward_targets(from)).for_each(|to| unplaced_edges[to.index()] += 1);

    let (mut order, mut dead_ends) = (Vec::with_capacity(function.layout.len()), Vec::new());
    // For the function and each loop that has been entered but not left, the blocks in it that may come next.
    let mut ready = vec![(Block::ENTRY, vec![Block::ENTRY])];
    let mut depths = vec![0; function.block_count()];
    while let Some((header, blocks)) = ready.last_mut() {
        let Some(block) = blocks.pop() else {
            depths[header.index()] = 0;
            ready.pop();
            continue;
        };
        order.push(block);
        if loops.is_header(block) {
            depths[block.index()] = ready.len();
            ready.push((block, Vec::new()));
        }
        for to in forward_targets(block).rev() {
            unplaced_edges[to.index()] -= 1;
            match unplaced_edges[to.index()] {
                0 if function.op(function.terminator(to)) == Op::Unreachable => dead_ends.push(to),
                0 => ready[loops.around(to).map_or(0, |header| depths[header.index()])].1.push(to),
                _ => {}
            }
        }
    }
    order.append(&mut dead_ends);
    function.layout = order;
}

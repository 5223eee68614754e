//! Removes needless jumps: to a block that only jumps on, and to a block that nothing else leads to.

use cranelift_entity::EntityRef;
use ptxc_ir::{Block, Function, Op};

pub(super) fn straighten(function: &mut Function) {
    if function.layout.len() > 1 {
        skip_empty_blocks(function);
        merge_chains(function);
    }
}

/// The block that `block` jumps to, if it ends in a jump.
pub(super) fn jump_target(function: &Function, block: Block) -> Option<Block> {
    let terminator = function.terminator(block);
    (function.op(terminator) == Op::Jump).then(|| function.targets(terminator)[0])
}

/// Leads every edge past the empty blocks that no phi tells apart.
fn skip_empty_blocks(function: &mut Function) {
    let mut destinations = Vec::new();
    let is_empty =
        |&&block: &&Block| matches!(*function.instructions(block), [only] if function[only].flags.is_empty());
    for &block in function.layout[1..].iter().rev().filter(is_empty) {
        if let Some(target) =
            jump_target(function, block).filter(|&target| function.op(function.instructions(target)[0]) != Op::Phi)
        {
            destinations.extend((destinations.len()..function.block_count()).map(Block::new));
            destinations[block.index()] = destinations[target.index()];
        }
    }
    if !destinations.is_empty() {
        redirect_edges(function, &destinations);
    }
}

/// Leads each edge to the block that `destinations` has for its target. No block that gains an edge may have a phi.
pub(super) fn redirect_edges(function: &mut Function, destinations: &[Block]) {
    for position in 0..function.layout.len() {
        let terminator = function.terminator(function.layout[position]);
        function.targets_mut(terminator).iter_mut().for_each(|target| *target = destinations[target.index()]);
    }
    function.order_blocks();
}

fn merge_chains(function: &mut Function) {
    let mut edge_counts = vec![0u32; function.block_count()];
    function.layout.iter().flat_map(|&block| function.successors(block)).for_each(|to| edge_counts[to.index()] += 1);
    let follower =
        |function: &Function, block| jump_target(function, block).filter(|next| edge_counts[next.index()] == 1);
    let mut owners: Vec<Block> = (0..function.block_count()).map(Block::new).collect();
    let (mut merged, mut has_merged, mut has_replaced_phis) = (Vec::new(), false, false);
    for position in 0..function.layout.len() {
        let first = function.layout[position];
        if owners[first.index()] != first || follower(function, first).is_none() {
            continue;
        }
        merged.clear();
        merged.extend_from_slice(function.instructions(first));
        let mut last = first;
        while let Some(next) = follower(function, last) {
            merged.pop();
            let phi_count = function.phis(next).len();
            merged.extend_from_slice(&function.instructions(next)[phi_count..]);
            for index in 0..phi_count {
                let phi = function.instructions(next)[index];
                function.replace(phi, function.operand(phi, 0));
                has_replaced_phis = true;
            }
            (owners[next.index()], last) = (first, next);
        }
        function.set_instructions(first, &merged);
        has_merged = true;
    }
    if has_merged {
        remove_merged(function, &owners);
    }
    if has_replaced_phis {
        function.resolve_all();
    }
    merge_empty_arms(function, &edge_counts, &mut owners);
}

/// Merges an empty block into the one branch that leads to it. The phis after it then name the branch's block.
fn merge_empty_arms(function: &mut Function, edge_counts: &[u32], owners: &mut [Block]) {
    let (mut positions, mut has_merged) = (None, false);
    for position in 0..function.layout.len() {
        let block = function.layout[position];
        let branch = function.terminator(block);
        for side in 0..if function.op(branch) == Op::Branch { 2 } else { 0 } {
            let (arm, other) = (function.targets(branch)[side], function.targets(branch)[1 - side]);
            let is_empty = function.instructions(arm).len() == 1 && edge_counts[arm.index()] == 1;
            let Some(join) = is_empty.then(|| jump_target(function, arm)).flatten().filter(|&join| join != other)
            else {
                continue;
            };
            // The jump at the end of a loop stays, as that is how a loop that needs rotating is known.
            let positions = positions.get_or_insert_with(|| function.block_positions());
            if positions[join.index()] > positions[arm.index()] {
                function.targets_mut(branch)[side] = join;
                (owners[arm.index()], has_merged) = (block, true);
            }
        }
    }
    if has_merged {
        remove_merged(function, owners);
    }
}

/// Takes out each block that has another for its owner, and has the phis name that instead.
fn remove_merged(function: &mut Function, owners: &[Block]) {
    function.layout.retain(|&block| owners[block.index()] == block);
    for position in 1..function.layout.len() {
        let block = function.layout[position];
        for index in 0..function.phis(block).len() {
            let phi = function.instructions(block)[index];
            function.targets_mut(phi).iter_mut().for_each(|from| *from = owners[from.index()]);
        }
    }
}

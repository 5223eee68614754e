//! The dominator tree against its definition, on random graphs. Many are irreducible.

use ptxc_ir::{Block, Dominators, Function, Predecessors};

use crate::common::load;

/// The blocks that the entry leads to without passing through `avoided`.
fn reached_without(function: &Function, avoided: Block) -> Vec<Block> {
    let (mut reached, mut work) = (Vec::new(), vec![Block::ENTRY]);
    while let Some(block) = work.pop() {
        if block != avoided && !reached.contains(&block) {
            reached.push(block);
            work.extend(function.successors(block));
        }
    }
    reached
}

#[test]
fn a_block_dominates_those_that_cannot_be_reached_without_it() {
    const BLOCKS: usize = 40;
    for seed in 0..300 {
        let mut random = fastrand::Rng::with_seed(seed);
        // Most branches only go on, so that the trees are deep.
        let block = |index: usize| {
            let other = if random.usize(..4) == 0 { 1 + random.usize(..BLOCKS) } else { index + 1 };
            let next = (index + 1 + random.usize(..8) / 7 * random.usize(..BLOCKS)).min(BLOCKS);
            format!("b{index}: br i1 true, label %b{next}, label %b{other}\n")
        };
        let blocks: String = (0..BLOCKS).map(block).collect();
        let module = load(format!("define void @f() {{\n{blocks}b{BLOCKS}: ret void\n}}")).unwrap();
        let function = &module.functions[0];
        let dominators = Dominators::new(function, &Predecessors::new(function));
        for &ancestor in &function.layout {
            let reached = reached_without(function, ancestor);
            for block in &function.layout {
                assert_eq!(dominators.dominates(ancestor, *block), !reached.contains(block), "seed {seed}");
            }
        }
    }
}

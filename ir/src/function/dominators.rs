//! The dominator tree, in nearly linear time on any graph.

use cranelift_entity::EntityRef;

use super::body::Function;
use super::cfg::Predecessors;
use super::node::Block;

#[derive(Clone, Copy)]
struct TreeNode {
    parent: Block,
    /// The block's place in a pre-order walk of the tree. Its descendants follow it, `size` blocks in all.
    number: u32,
    size: u32,
}

/// Which blocks dominate which.
pub struct Dominators {
    nodes: Vec<TreeNode>,
}

impl Dominators {
    /// Each block of the layout but the first must follow one of its predecessors, as in a reverse post-order.
    pub fn new(function: &Function, predecessors: &Predecessors) -> Dominators {
        let layout = &function.layout;
        let parents = immediate_dominators(function, predecessors);
        let mut nodes = vec![TreeNode { parent: Block::ENTRY, number: u32::MAX, size: 1 }; function.block_count()];
        for (block, &parent) in layout.iter().zip(&parents).skip(1).rev() {
            let parent = layout[parent as usize];
            nodes[block.index()].parent = parent;
            nodes[parent.index()].size += nodes[block.index()].size;
        }
        nodes[Block::ENTRY.index()].number = 0;
        let mut next_child_number = vec![1; layout.len()];
        for (position, block) in layout.iter().enumerate().skip(1) {
            let (node, parent) = (&mut nodes[block.index()], parents[position] as usize);
            node.number = next_child_number[parent];
            next_child_number[parent] += node.size;
            next_child_number[position] = node.number + 1;
        }
        Dominators { nodes }
    }

    /// The immediate dominator. That of the entry is the entry.
    pub fn parent(&self, block: Block) -> Block {
        self.nodes[block.index()].parent
    }

    /// Whether every path to `block` passes through `ancestor`. A block dominates itself.
    #[inline]
    pub fn dominates(&self, ancestor: Block, block: Block) -> bool {
        let ancestor = self.nodes[ancestor.index()];
        self.nodes[block.index()].number.wrapping_sub(ancestor.number) < ancestor.size
    }

    /// The block's place in a pre-order walk of the tree, in which siblings keep their layout order.
    pub fn preorder_number(&self, block: Block) -> u32 {
        self.nodes[block.index()].number
    }

    /// The number that follows those of all the blocks that `block` dominates.
    pub fn preorder_end(&self, block: Block) -> u32 {
        self.preorder_number(block) + self.nodes[block.index()].size
    }
}

/// A tree that grows by its leaves. Nodes are numbered as they come, so a parent's number is below its child's.
struct Ancestry(Vec<Link>);

#[derive(Clone, Copy, Default)]
struct Link {
    parent: u32,
    depth: u32,
    /// An ancestor at a skew-binary distance, by which a long climb takes few steps.
    leap: u32,
}

impl Ancestry {
    fn with_root(capacity: usize) -> Ancestry {
        let mut links = Vec::with_capacity(capacity);
        links.push(Link::default());
        Ancestry(links)
    }

    fn link(&self, node: u32) -> Link {
        self.0[node as usize]
    }

    fn add(&mut self, parent: u32) {
        let above = self.link(parent);
        let near = self.link(above.leap);
        let is_even = above.depth - near.depth == near.depth - self.link(near.leap).depth;
        self.0.push(Link { parent, depth: above.depth + 1, leap: if is_even { near.leap } else { parent } });
    }

    /// The nearest ancestor of both.
    fn common(&self, mut a: u32, mut b: u32) -> u32 {
        while a != b {
            let (later, earlier) = (self.link(a.max(b)), a.min(b));
            (a, b) = (if later.leap >= earlier { later.leap } else { later.parent }, earlier);
        }
        a
    }
}

/// The layout position of each block's immediate dominator, by layout position.
///
/// One pass over the forward edges finds them, unless a loop has several entries.
fn immediate_dominators(function: &Function, predecessors: &Predecessors) -> Vec<u32> {
    let positions = function.block_positions();
    let mut tree = Ancestry::with_root(function.layout.len());
    let mut back_edges = Vec::new();
    for (&block, position) in function.layout.iter().zip(0..).skip(1) {
        let sources = predecessors.of(block).iter().map(|from| positions[from.index()]);
        back_edges.extend(sources.clone().rev().take_while(|&from| from >= position).map(|from| (from, position)));
        let common = sources.take_while(|&from| from < position).reduce(|a, b| tree.common(a, b));
        tree.add(common.expect("a block follows one of its predecessors"));
    }
    if back_edges.into_iter().all(|(from, to)| tree.common(from, to) == to) {
        return tree.0.iter().map(|link| link.parent).collect();
    }

    let search = Search::new(function);
    let mut tree = Ancestry::with_root(function.layout.len());
    let mut parents = vec![0; function.layout.len()];
    let position = |number: u32| positions[search.blocks[number as usize].index()];
    for (semidominator, number) in search.semidominators(predecessors).into_iter().zip(0..).skip(1) {
        let parent = tree.common(semidominator, search.parents[number as usize]);
        tree.add(parent);
        parents[position(number) as usize] = position(parent);
    }
    parents
}

/// A depth-first search, which numbers the blocks in pre-order.
struct Search {
    /// By block.
    numbers: Vec<u32>,
    /// These two are by number.
    blocks: Vec<Block>,
    parents: Vec<u32>,
}

impl Search {
    fn new(function: &Function) -> Search {
        let mut search = Search { numbers: vec![u32::MAX; function.block_count()], blocks: vec![], parents: vec![] };
        let mut work = vec![(Block::ENTRY, 0)];
        while let Some((block, parent)) = work.pop() {
            if search.numbers[block.index()] == u32::MAX {
                let number = search.blocks.len() as u32;
                search.numbers[block.index()] = number;
                search.blocks.push(block);
                search.parents.push(parent);
                work.extend(function.successors(block).iter().map(|&next| (next, number)));
            }
        }
        search
    }

    /// For each number, the lowest that reaches it through higher ones alone (Lengauer and Tarjan, 1979).
    fn semidominators(&self, predecessors: &Predecessors) -> Vec<u32> {
        let mut semidominators = self.parents.clone();
        // For each finished block, an ancestor, and the least semidominator from the block up to but not with that.
        let mut shortcuts: Vec<(u32, u32)> = self.parents.iter().map(|&parent| (parent, u32::MAX)).collect();
        let mut path = Vec::new();
        for number in (1..self.blocks.len()).rev() {
            for from in predecessors.of(self.blocks[number]) {
                let (mut top, mut least) = (self.numbers[from.index()], u32::MAX);
                semidominators[number] = semidominators[number].min(top);
                while top as usize > number {
                    path.push(top as usize);
                    top = shortcuts[top as usize].0;
                }
                for step in path.drain(..).rev() {
                    least = least.min(shortcuts[step].1);
                    shortcuts[step] = (top, least);
                }
                semidominators[number] = semidominators[number].min(least);
            }
            shortcuts[number].1 = semidominators[number];
        }
        semidominators
    }
}

//! Chains of `Insert`, in which every link can be read without a walk along the chain or a copy of the whole value.

use ptxc_ir::{EntityRef, Function, Node, Op, Value};

const DIGIT_BITS: u32 = 3;
const FAN_OUT: usize = 1 << DIGIT_BITS;
/// Both the tree without entries and, at the lowest level, the member that has not been set.
const EMPTY: u32 = 0;

/// Radix trees from a member's index to its value. A tree shares all but one path with the tree that it was made from.
///
/// A changed value is an `Insert` node in no block. Its one operand is the value that the chain started from, and its
/// data is the root of its tree.
#[derive(Default)]
pub struct Insertions {
    /// Each entry is one more than the index of a branch or, at the lowest level, of a value.
    branches: Vec<[u32; FAN_OUT]>,
}

/// Makes `value` the operand at `edge` of `phis`, which is a phi or a `Build` with phis as its members, at any depth.
/// `member_of` takes a value apart.
pub fn set_incoming(
    function: &mut Function,
    phis: Value,
    edge: usize,
    value: Value,
    member_of: &impl Fn(&mut Function, Value, u32) -> Value,
) {
    if function.op(phis) == Op::Phi {
        function.operands_mut(phis)[edge] = value;
        return;
    }
    for index in 0..function.operands(phis).len() {
        let member = member_of(function, value, index as u32);
        set_incoming(function, function.operand(phis, index), edge, member, member_of);
    }
}

/// The digits of `index` in a tree of `count` members, highest first.
fn digits(index: u32, count: u64) -> impl Iterator<Item = usize> {
    let levels = count.next_power_of_two().ilog2().div_ceil(DIGIT_BITS).max(1);
    (0..levels).rev().map(move |level| (u64::from(index) >> (level * DIGIT_BITS)) as usize % FAN_OUT)
}

fn base_and_root(function: &Function, whole: Value) -> (Value, u32) {
    if function.op(whole) == Op::Insert { (function.operand(whole, 0), function[whole].data) } else { (whole, EMPTY) }
}

impl Insertions {
    fn branch(&self, tree: u32) -> [u32; FAN_OUT] {
        if tree == EMPTY { [EMPTY; FAN_OUT] } else { self.branches[tree as usize - 1] }
    }

    /// `whole`, which has `count` members, with `member` at `index`.
    pub fn insert(&mut self, function: &mut Function, whole: Value, count: u64, index: u32, member: Value) -> Value {
        let (base, mut tree) = base_and_root(function, whole);
        let root = self.branches.len() as u32 + 1;
        let mut digits = digits(index, count).peekable();
        while let Some(digit) = digits.next() {
            let mut branch = self.branch(tree);
            let child = if digits.peek().is_some() { self.branches.len() as u32 + 2 } else { member.as_u32() + 1 };
            tree = std::mem::replace(&mut branch[digit], child);
            self.branches.push(branch);
        }
        function.add(Node::new(Op::Insert, function.ty(whole)).with_data(root), &[base])
    }

    /// The member at `index`, if it was inserted or built. Otherwise, the value that the chain started from.
    pub fn find(&self, function: &Function, whole: Value, count: u64, index: u32) -> Result<Value, Value> {
        let (base, root) = base_and_root(function, whole);
        let entry =
            if root == EMPTY { root } else { digits(index, count).fold(root, |tree, at| self.branch(tree)[at]) };
        match entry {
            EMPTY if function.op(base) == Op::Build => Ok(function.operand(base, index as usize)),
            EMPTY => Err(base),
            _ => Ok(Value::new(entry as usize - 1)),
        }
    }
}

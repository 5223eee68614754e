//! Runs the cheap arms of a branch unconditionally, and selects between their results.
//!
//! ```text
//!    head           head           head
//!    /  \           /  |           /  |
//!  arm  arm       arm  |         arm  |
//!    \  /           \  |         / \  |
//!    join           join     other  join
//! ```
//!
//! The head then jumps to the arms in turn. Merging them is left to `straighten`.

use ptxc_ir::{Block, Function, Node, Op, Predecessors, Type, Value};
use smallvec::SmallVec;

use super::straighten::jump_target;

/// How many instructions may come to run needlessly, new selects included.
const MAX_COST: usize = 6;
/// The same, where the arm ends in a branch of its own, so that only one of two branches goes.
const MAX_COST_OF_TEST: usize = 3;
/// The most predecessors that a join may have, as its phis are searched for each branch.
const MAX_JOINED: usize = 16;

/// Returns whether any branch went.
pub(super) fn flatten(function: &mut Function, predecessors: &Predecessors) -> bool {
    let mut has_changed = false;
    for position in 0..function.layout.len() {
        let head = function.layout[position];
        if let Some(shape) = Shape::at(function, predecessors, head) {
            has_changed |= shape.flatten(function);
        }
    }
    if has_changed {
        function.order_blocks();
    }
    has_changed
}

fn is_cheap(node: &Node) -> bool {
    use Op::*;
    match node.op {
        _ if node.ty.is_vector() || node.ty.bits() > 64 => false,
        Udiv | Sdiv | Urem | Srem | ExtractElement | Reduce => false,
        Fadd | Fsub | Fmul | Fma | Fmuladd | Minnum | Maxnum => node.ty != Type::F64,
        Fneg | Fabs => true,
        op => op.is_arithmetic() && !op.is_float_arithmetic(),
    }
}

/// What it costs to run `block` when it was not meant to run, if it can.
fn cost_of_arm(function: &Function, block: Block) -> Option<usize> {
    let (_, body) = function.instructions(block).split_last()?;
    (body.len() <= MAX_COST && body.iter().all(|&inst| is_cheap(&function[inst]))).then_some(body.len())
}

struct Shape {
    head: Block,
    condition: Value,
    /// The block that reaches the join when the condition holds, and when it does not. One of them may be the head.
    sides: [Block; 2],
    join: Block,
    cost: usize,
}

impl Shape {
    fn at(function: &Function, predecessors: &Predecessors, head: Block) -> Option<Shape> {
        let branch = function.terminator(head);
        let [condition] = function.matches(branch, Op::Branch)?;
        let &[a, b] = function.targets(branch) else { return None };
        let arm =
            |block: Block| if a != b && predecessors.of(block) == [head] { cost_of_arm(function, block) } else { None };
        let leads_to = |arm: Block, join: Block| match *function.successors(arm) {
            [only] => only == join && jump_target(function, arm).is_some(),
            // A back edge keeps its own test, so that the loop stays one that ptxas can unroll.
            [x, y] => {
                (x == join) != (y == join)
                    && x != head
                    && y != head
                    && function.op(function.terminator(arm)) == Op::Branch
            }
            _ => false,
        };
        let (sides, join, cost) = match (arm(a), arm(b)) {
            (Some(cost), _) if leads_to(a, b) => ([a, head], b, cost),
            (_, Some(cost)) if leads_to(b, a) => ([head, b], a, cost),
            (Some(first), Some(second)) => (
                [a, b],
                jump_target(function, a).filter(|&join| jump_target(function, b) == Some(join))?,
                first + second,
            ),
            _ => return None,
        };
        (predecessors.of(join).len() <= MAX_JOINED).then_some(Shape { head, condition, sides, join, cost })
    }

    /// The values that `phi` takes from the two sides.
    fn choices(&self, function: &Function, phi: Value) -> Option<[Value; 2]> {
        let [a, b] = self.sides.map(|side| function.incoming(phi).find(|&(from, _)| from == side));
        Some([a?.1, b?.1])
    }

    fn flatten(&self, function: &mut Function) -> bool {
        let last = if self.sides[1] == self.head { self.sides[0] } else { self.sides[1] };
        let terminator = function.terminator(last);
        let mut selected: SmallVec<[(Value, [Value; 2]); 4]> = SmallVec::new();
        let budget = if function.op(terminator) == Op::Branch { MAX_COST_OF_TEST } else { MAX_COST };
        for &phi in function.phis(self.join) {
            let Some([a, b]) = self.choices(function, phi) else { return false };
            if a != b {
                selected.push((phi, [a, b]));
            }
            if self.cost + selected.len() > budget || function.ty(phi).is_aggregate() {
                return false;
            }
        }
        if self.cost > budget {
            return false;
        }

        function.build_before_terminator(last, |builder| {
            builder.origin = builder[terminator].origin;
            for (phi, [a, b]) in selected {
                let index =
                    builder.targets(phi).iter().position(|&from| from == last).expect("the arm leads to the join");
                builder.operands_mut(phi)[index] = builder.select(self.condition, a, b);
            }
            if let Some([second]) = builder.matches(terminator, Op::Branch) {
                let to_join = builder.targets(terminator)[0] == self.join;
                let to_join = builder.constant(Type::I1, to_join.into());
                let [a, b] = self.sides.map(|side| if side == last { second } else { to_join });
                builder.operands_mut(terminator)[0] = builder.select(self.condition, a, b);
            }
        });
        self.chain_sides(function, terminator);
        true
    }

    /// Makes the head jump through both sides in turn. `terminator` ends the last, and takes over any loop's flags.
    fn chain_sides(&self, function: &mut Function, terminator: Value) {
        let mut from = self.head;
        for side in self.sides.into_iter().filter(|&side| side != self.head) {
            let jump = function.terminator(from);
            let loop_flags = std::mem::take(&mut function[jump].flags);
            function[terminator].flags |= loop_flags;
            function[jump].op = Op::Jump;
            function.set_operands(jump, &[]);
            function.set_targets(jump, &[side]);
            from = side;
        }
    }
}

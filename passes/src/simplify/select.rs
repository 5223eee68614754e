//! Rules for selects.

use ptxc_ir::{Flags, Node, Op, Type, Value};

use super::state::Simplifier;

impl Simplifier<'_> {
    pub(super) fn simplify_select(&mut self, node: Node, condition: Value, a: Value, b: Value) -> Option<Value> {
        if let Some(holds) = self.known_truth(condition) {
            return Some(if holds { a } else { b });
        }
        match (self.ir.op(a), self.ir.op(b)) {
            (_, Op::Undef) => return Some(a),
            (Op::Undef, _) => return Some(b),
            _ if a == b => return Some(a),
            _ => {}
        }
        let under = |arm: Value, index: usize| match self.ir.matches::<3>(arm, Op::Select) {
            Some(inner) if inner[0] == condition => inner[index],
            Some(inner) if self.are_opposite(inner[0], condition) => inner[3 - index],
            _ => arm,
        };
        let (if_true, if_false) = (under(a, 1), under(b, 2));
        if (if_true, if_false) != (a, b) {
            return self.make(node, &[condition, if_true, if_false]);
        }
        if let Some(negated) = self.negated(condition) {
            return self.make(node, &[negated, b, a]);
        }
        match (self.ir.as_constant(a), self.ir.as_constant(b)) {
            (Some(1), Some(0)) if node.ty == Type::I1 => Some(condition),
            (Some(0), Some(1)) if node.ty == Type::I1 => self.make_not(condition),
            (None, Some(0)) if a == condition => Some(condition),
            (Some(1), None) if b == condition => Some(condition),
            _ if node.ty.is_int() => {
                self.select_compared(condition, a, b).or_else(|| self.select_floored(condition, a, b))
            }
            _ => None,
        }
    }

    /// Whether one comparison holds exactly when the other does not.
    fn are_opposite(&self, a: Value, b: Value) -> bool {
        self.ir.op(a).is_int_compare()
            && self.ir.op(a).inverted() == Some(self.ir.op(b))
            && self.ir.operands(a) == self.ir.operands(b)
    }

    /// A select between the two integers that its condition compares.
    fn select_compared(&mut self, condition: Value, a: Value, b: Value) -> Option<Value> {
        let op = Some(self.ir.op(condition)).filter(|op| op.is_int_compare())?;
        let op = match self.ir.operands(condition) {
            compared if compared == [a, b] => op,
            compared if compared == [b, a] => op.swapped()?,
            _ => return None,
        };
        let extremum = match op {
            Op::IcmpEq => return Some(b),
            Op::IcmpNe => return Some(a),
            Op::IcmpUgt | Op::IcmpUge => Op::Umax,
            Op::IcmpUlt | Op::IcmpUle => Op::Umin,
            Op::IcmpSgt | Op::IcmpSge => Op::Smax,
            _ => Op::Smin,
        };
        self.make_binary(extremum, Flags::empty(), a, b)
    }
}

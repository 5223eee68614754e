//! What the rules are written with: ways to make instructions, and to recognise common shapes.

use ptxc_ir::{Flags, Node, Op, Type, Value};

use super::state::Simplifier;

/// How deep the rules may go, by applying to an instruction that another rule has just made.
const MAX_DEPTH: u32 = 8;

impl Simplifier<'_> {
    /// Exchanges the first two operands of `inst`, if only the first is a constant and the operation allows it.
    pub(super) fn put_constant_last(&mut self, inst: Value, a: Value, b: Value) -> (Value, Value) {
        if self.ir.op(a) != Op::Const || self.ir.op(b) == Op::Const {
            return (a, b);
        }
        let op = self.ir.op(inst);
        let Some(swapped) = op.swapped().or(op.is_commutative().then_some(op)) else { return (a, b) };
        self.ir[inst].op = swapped;
        self.ir.operands_mut(inst).swap(0, 1);
        (b, a)
    }

    /// Builds a pure instruction, and simplifies it in turn. `None` where no instruction may be made.
    pub(super) fn make(&mut self, mut node: Node, operands: &[Value]) -> Option<Value> {
        if self.keeps_legal || self.depth == MAX_DEPTH {
            return None;
        }
        node.origin = self.ir.origin;
        let inst = self.ir.add(node, operands);
        self.depth += 1;
        let value = self.visit(inst);
        self.depth -= 1;
        Some(value)
    }

    pub(super) fn make_binary(&mut self, op: Op, flags: Flags, a: Value, b: Value) -> Option<Value> {
        let ty = if op.is_int_compare() { Type::I1 } else { self.ir.ty(a) };
        self.make(Node::new(op, ty).with_flags(flags), &[a, b])
    }

    /// `a op constant`.
    pub(super) fn make_with(&mut self, op: Op, flags: Flags, a: Value, constant: u64) -> Option<Value> {
        let b = self.constant_like(a, constant);
        self.make_binary(op, flags, a, b)
    }

    pub(super) fn make_not(&mut self, value: Value) -> Option<Value> {
        self.make_with(Op::Xor, Flags::empty(), value, u64::MAX)
    }

    /// Converts `value` with `op`, unless it has the type `ty` already.
    pub(super) fn make_conversion(&mut self, op: Op, value: Value, ty: Type) -> Option<Value> {
        if self.ir.ty(value) == ty { Some(value) } else { self.make(Node::new(op, ty), &[value]) }
    }

    pub(super) fn constant_like(&mut self, value: Value, bits: u64) -> Value {
        let ty = self.ir.ty(value);
        self.ir.constant(ty, bits)
    }

    pub(super) fn truth(&mut self, holds: bool) -> Value {
        self.ir.constant(Type::I1, holds.into())
    }

    /// The operands of `value`, if it is `a op constant`.
    pub(super) fn with_constant(&self, value: Value, op: Op) -> Option<(Value, u64)> {
        let [a, b] = self.ir.matches(value, op)?;
        Some((a, self.ir.as_constant(b)?))
    }

    /// The condition that `value` is the negation of.
    pub(super) fn negated(&self, value: Value) -> Option<Value> {
        self.with_constant(value, Op::Xor).filter(|&(_, bit)| bit == 1).map(|(condition, _)| condition)
    }
}

//! Rules for arithmetic on integers and addresses of at most 64 bits. A constant operand comes last.

use ptxc_ir::{Flags, Node, Op, Type, Value};

use super::known_bits::{all_bits, sign_bit};
use super::state::Simplifier;
use crate::fold::signed;

const NONE: Flags = Flags::empty();

impl Simplifier<'_> {
    /// The rules that need no knowledge of the operands, and make no instruction.
    #[inline]
    pub(super) fn simplify_identity(&mut self, node: Node, a: Value, b: Value) -> Option<Value> {
        match (node.op, self.ir.as_constant(b)) {
            (Op::And | Op::Or | Op::Smin | Op::Smax | Op::Umin | Op::Umax, None) if a == b => Some(a),
            (Op::Sub | Op::Xor, None) if a == b => Some(self.constant_like(a, 0)),
            (Op::Add | Op::Sub | Op::Or | Op::Xor | Op::Shl | Op::Lshr | Op::Ashr | Op::PtrAdd | Op::Umax, Some(0)) => {
                Some(a)
            }
            (Op::Mul | Op::And | Op::Umulh | Op::Smulh, Some(0)) => Some(b),
            (Op::Mul | Op::Udiv | Op::Sdiv, Some(1)) => Some(a),
            (Op::And, Some(mask)) if mask == all_bits(node.ty) => Some(a),
            (Op::Or, Some(mask)) if mask == all_bits(node.ty) => Some(b),
            _ => None,
        }
    }

    pub(super) fn simplify_integer(&mut self, node: Node, a: Value, b: Value) -> Option<Value> {
        let constant = self.ir.as_constant(b);
        if let Some(simpler) = constant.and_then(|constant| self.simplify_with_constant(node, a, b, constant)) {
            return Some(simpler);
        }
        let shapes = (self.ir.op(a), self.ir.op(b));
        match node.op {
            Op::Add | Op::Or | Op::Xor if shapes == (Op::Shl, Op::Lshr) => self.find_funnel(a, b),
            Op::Add | Op::Or | Op::Xor if shapes == (Op::Lshr, Op::Shl) => self.find_funnel(b, a),
            Op::Add | Op::Mul if matches!(shapes, (Op::Zext | Op::Sext, Op::Zext | Op::Sext)) => {
                self.compute_narrow(node, a, b)
            }
            Op::Add if shapes.0 == Op::Sub || shapes.1 == Op::Sub => {
                self.simplify_sum(a, b).or_else(|| self.simplify_sum(b, a))
            }
            Op::Add if node.flags.is_empty() && matches!(shapes, (Op::Or, Op::Mul) | (Op::Mul, Op::Or)) => {
                self.add_above_constant(a, b).or_else(|| self.add_above_constant(b, a))
            }
            Op::Sub => self.simplify_difference(a, b),
            Op::And | Op::Or | Op::Xor => {
                self.simplify_logic(node.op, a, b).or_else(|| self.simplify_logic(node.op, b, a))
            }
            Op::Sdiv | Op::Srem | Op::Udiv | Op::Urem => self.simplify_division(node, a, b),
            Op::Ashr if self.is_non_negative(a) => self.make_binary(Op::Lshr, node.flags, a, b),
            Op::UaddOverflow | Op::UmulOverflow | Op::SaddOverflow | Op::SmulOverflow => {
                let (left, right) = (u128::from(self.possible_bits(a)), u128::from(self.possible_bits(b)));
                let max =
                    if matches!(node.op, Op::UaddOverflow | Op::SaddOverflow) { left + right } else { left * right };
                let limit =
                    all_bits(self.ir.ty(a)) >> u32::from(matches!(node.op, Op::SaddOverflow | Op::SmulOverflow));
                (max <= limit.into()).then(|| self.truth(false))
            }
            Op::UsubOverflow => self.make_binary(Op::IcmpUlt, NONE, a, b),
            _ => None,
        }
    }

    fn simplify_with_constant(&mut self, node: Node, a: Value, b: Value, constant: u64) -> Option<Value> {
        let ty = self.ir.ty(b);
        let (is_power, log) = (constant.is_power_of_two(), u64::from(constant.trailing_zeros()));
        match node.op {
            Op::Srem if constant == 1 => Some(self.constant_like(a, 0)),
            Op::Umin | Op::Urem if self.possible_bits(a) < constant => Some(a),
            Op::Smax if constant == 0 && self.is_non_negative(a) => Some(a),

            Op::Sub => {
                let flags = if constant == sign_bit(ty) { NONE } else { node.flags & Flags::NSW };
                self.make_with(Op::Add, flags, a, constant.wrapping_neg())
            }
            Op::Mul if is_power => {
                let flags = if constant == sign_bit(ty) { node.flags & Flags::NUW } else { node.flags };
                self.make_with(Op::Shl, flags, a, log)
            }
            Op::Udiv if is_power => self.make_with(Op::Lshr, node.flags, a, log),
            Op::Urem if is_power => self.make_with(Op::And, NONE, a, constant - 1),
            Op::Sdiv if is_power && constant != sign_bit(ty) && node.flags.contains(Flags::EXACT) => {
                self.make_with(Op::Ashr, node.flags, a, log)
            }

            Op::Add | Op::PtrAdd => self.add_constants(node, a, ty, constant),
            Op::And => self.simplify_mask(a, constant),
            Op::Shl | Op::Lshr | Op::Ashr if constant < ty.bits().into() => self.simplify_shift(node, a, constant),
            Op::Xor if ty == Type::I1 && self.ir.op(a).inverted().is_some() => {
                let (compare, operands) = (self.ir[a], [self.ir.operand(a, 0), self.ir.operand(a, 1)]);
                self.make(Node::new(compare.op.inverted()?, ty).with_flags(compare.flags), &operands)
            }
            Op::Mul | Op::Or | Op::Xor => {
                let (inner, first) = self.with_constant(a, node.op)?;
                let both = match node.op {
                    Op::Mul => first.wrapping_mul(constant),
                    Op::Or => first | constant,
                    _ => first ^ constant,
                };
                self.make_with(node.op, node.flags & self.ir[a].flags & (Flags::NUW | Flags::DISJOINT), inner, both)
            }
            _ => None,
        }
    }

    /// `(x + first) + constant`, of integers or of an address and its offsets, which have the type `ty`.
    fn add_constants(&mut self, node: Node, a: Value, ty: Type, constant: u64) -> Option<Value> {
        let (inner, first) = self.with_constant(a, node.op)?;
        let value = |bits: u64| signed(bits.into(), ty.bits());
        let sum = first.wrapping_add(constant);
        let mut flags = node.flags & self.ir[a].flags;
        if value(first) + value(constant) != value(sum) {
            flags -= Flags::NSW | Flags::INBOUNDS;
        }
        let sum = self.ir.constant(ty, sum);
        self.make_binary(node.op, flags, inner, sum)
    }

    fn simplify_sum(&mut self, a: Value, b: Value) -> Option<Value> {
        let [minuend, subtrahend] = self.ir.matches(a, Op::Sub)?;
        match (self.ir.as_constant(minuend), self.ir.as_constant(b)) {
            _ if subtrahend == b => Some(minuend),
            (Some(first), Some(second)) => {
                let sum = self.constant_like(a, first.wrapping_add(second));
                self.make_binary(Op::Sub, NONE, sum, subtrahend)
            }
            (Some(0), None) => self.make_binary(Op::Sub, NONE, b, subtrahend),
            _ => None,
        }
    }

    /// `(column | 1) + row` is `(column + row) | 1` if both are even. The constant can then leave an index that may wrap.
    fn add_above_constant(&mut self, a: Value, row: Value) -> Option<Value> {
        let (column, constant) = self.with_constant(a, Op::Or)?;
        let low_zeros = (self.possible_bits(column) | self.possible_bits(row)).trailing_zeros();
        if constant.unbounded_shr(low_zeros) != 0 {
            return None;
        }
        let sum = self.make_binary(Op::Add, NONE, column, row)?;
        self.make_with(Op::Or, Flags::DISJOINT, sum, constant)
    }

    /// A 64-bit sum or product of two extended 32-bit values needs no more than 32 bits, if it is known to be small.
    fn compute_narrow(&mut self, node: Node, a: Value, b: Value) -> Option<Value> {
        let narrow = |wide: Value| Some(self.ir.operand(wide, 0)).filter(|&source| self.ir.ty(source) == Type::I32);
        let (x, y) = (narrow(a)?, narrow(b)?);
        let (left, right) = (self.possible_bits(a), self.possible_bits(b));
        let max = if node.op == Op::Add { left.checked_add(right) } else { left.checked_mul(right) };
        max.filter(|&max| max < sign_bit(Type::I32))?;
        let result = self.make_binary(node.op, NONE, x, y)?;
        self.make_conversion(Op::Zext, result, node.ty)
    }

    /// `high << amount` and `low >> (32 - amount)`, which have no bit in common, are one funnel shift.
    fn find_funnel(&mut self, a: Value, b: Value) -> Option<Value> {
        let ([high, left], [low, right]) = (self.ir.matches(a, Op::Shl)?, self.ir.matches(b, Op::Lshr)?);
        let is_rest = |rest: Value, amount: Value| {
            self.ir
                .matches(rest, Op::Sub)
                .is_some_and(|[width, taken]| taken == amount && self.ir.as_constant(width) == Some(32))
        };
        let (op, amount) = match self.ir.ty(a) {
            Type::I32 if is_rest(right, left) => (Op::Fshl, left),
            Type::I32 if is_rest(left, right) => (Op::Fshr, right),
            Type::I32 if self.ir.as_constant(left)? + self.ir.as_constant(right)? == 32 => (Op::Fshl, left),
            _ => return None,
        };
        self.make(Node::new(op, Type::I32), &[high, low, amount])
    }

    fn simplify_difference(&mut self, a: Value, b: Value) -> Option<Value> {
        match (self.ir.op(a), self.ir.operands(a), self.ir.op(b), self.ir.operands(b)) {
            (Op::Add, &[x, y], ..) if x == b || y == b => Some(if x == b { y } else { x }),
            (.., Op::Sub, &[x, y]) if x == a => Some(y),
            (.., Op::And, &[x, y]) if x == a => {
                let mask = self.ir.as_constant(y)?;
                self.make_with(Op::And, NONE, a, !mask)
            }
            (Op::Const, _, Op::Add, &[x, y]) => {
                let rest = self.constant_like(a, self.ir.as_constant(a)?.wrapping_sub(self.ir.as_constant(y)?));
                self.make_binary(Op::Sub, NONE, rest, x)
            }
            (Op::Ptrtoint, &[end], Op::Ptrtoint, &[start]) => {
                self.ir.matches(end, Op::PtrAdd).filter(|&[base, _]| base == start).map(|[_, bytes]| bytes)
            }
            _ => None,
        }
    }

    fn simplify_logic(&mut self, op: Op, a: Value, b: Value) -> Option<Value> {
        match (op, self.ir.op(a), self.ir.operands(a)) {
            // An undefined operand may as well be the one that changes nothing.
            (_, Op::Undef, _) => Some(b),
            (Op::And, Op::And, &[x, y]) | (Op::Or, Op::Or, &[x, y]) if x == b || y == b => Some(a),
            (Op::And, Op::Or, &[x, y]) | (Op::Or, Op::And, &[x, y]) if x == b || y == b => Some(b),
            (Op::Xor, Op::Xor, &[x, y]) if x == b || y == b => Some(if x == b { y } else { x }),
            (Op::Or, Op::And, &[x, mask]) => {
                let (mask, (y, other_mask)) = (self.ir.as_constant(mask)?, self.with_constant(b, Op::And)?);
                if x == y { self.make_with(Op::And, NONE, x, mask | other_mask) } else { None }
            }
            (_, Op::Zext, &[x]) if self.ir.ty(x) == Type::I1 => {
                let [y] = self.ir.matches(b, Op::Zext).filter(|&[y]| self.ir.ty(y) == Type::I1)?;
                let condition = self.make_binary(op, NONE, x, y)?;
                self.make_conversion(Op::Zext, condition, self.ir.ty(a))
            }
            _ => None,
        }
    }

    fn simplify_mask(&mut self, a: Value, mask: u64) -> Option<Value> {
        if self.possible_bits(a) & !mask == 0 {
            return Some(a);
        }
        let (source, first) = self.with_constant(a, Op::And).unwrap_or((a, u64::MAX));
        let source = self.only_bits(source, first & mask);
        if source == a { None } else { self.make_with(Op::And, NONE, source, first & mask) }
    }

    fn simplify_shift(&mut self, node: Node, a: Value, amount: u64) -> Option<Value> {
        let (all, width) = (all_bits(node.ty), u64::from(node.ty.bits()));
        let inner = self.ir[a];
        match (inner.op, node.op, self.with_constant(a, inner.op)) {
            (first, second, Some((x, before))) if first == second && before < width - amount => {
                self.make_with(node.op, node.flags & inner.flags, x, before + amount)
            }
            (Op::Shl, Op::Lshr, Some((x, before))) if before == amount => {
                self.make_with(Op::And, NONE, x, all >> amount)
            }
            (Op::Shl, Op::Ashr, Some((x, before))) if before == amount && inner.flags.contains(Flags::NSW) => Some(x),
            // This is how LLVM spells an index that is cut to 32 bits, sign-extended and scaled.
            (Op::Shl | Op::Add, Op::Ashr, _) if width == 64 && amount <= 32 => {
                let (shifted, addend) = self.with_constant(a, Op::Add).unwrap_or((a, 0));
                let (x, _) = self.with_constant(shifted, Op::Shl).filter(|&(_, by)| by == 32 && addend as u32 == 0)?;
                let low = self.make_conversion(Op::Trunc, x, Type::I32)?;
                let index = self.make_with(Op::Add, NONE, low, addend >> 32)?;
                let wide = self.make_conversion(Op::Sext, index, node.ty)?;
                self.make_with(Op::Shl, Flags::NSW, wide, 32 - amount)
            }
            (Op::Lshr | Op::Ashr, Op::Shl, Some((x, before))) if before == amount => {
                if inner.flags.contains(Flags::EXACT) {
                    Some(x)
                } else {
                    self.make_with(Op::And, NONE, x, all << amount)
                }
            }
            (Op::Or, Op::Lshr, _) => {
                let source = self.only_bits(a, all << amount);
                if source == a { None } else { self.make_with(Op::Lshr, NONE, source, amount) }
            }
            _ => None,
        }
    }

    /// Unsigned division is cheaper than signed, and that of 32 bits far cheaper than that of 64.
    fn simplify_division(&mut self, node: Node, a: Value, b: Value) -> Option<Value> {
        let possible = self.possible_bits(a) | self.possible_bits(b);
        match node.op {
            Op::Sdiv | Op::Srem if possible & sign_bit(node.ty) == 0 => {
                self.make_binary(if node.op == Op::Sdiv { Op::Udiv } else { Op::Urem }, node.flags, a, b)
            }
            Op::Udiv | Op::Urem if node.ty.bits() > 32 && possible <= u32::MAX.into() => {
                let (a, b) =
                    (self.make_conversion(Op::Trunc, a, Type::I32)?, self.make_conversion(Op::Trunc, b, Type::I32)?);
                let narrow = self.make_binary(node.op, node.flags, a, b)?;
                self.make_conversion(Op::Zext, narrow, node.ty)
            }
            _ => None,
        }
    }
}

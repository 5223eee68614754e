//! Rules for conversions.

use ptxc_intrinsics::space;
use ptxc_ir::{Flags, Node, Op, Type, Value};

use super::known_bits::all_bits;
use super::state::Simplifier;

impl Simplifier<'_> {
    pub(super) fn simplify_conversion(&mut self, node: Node, operand: Value) -> Option<Value> {
        let (ty, inner) = (node.ty, self.ir[operand]);
        if inner.ty == ty {
            return Some(operand);
        }
        if let Some([condition, a, b]) = self.ir.matches(operand, Op::Select)
            && [a, b].iter().all(|&choice| self.ir.op(choice) == Op::Const)
            && node.op != Op::Addrspacecast
            && self.ir.ty(condition) == Type::I1
        {
            let operands = [condition, self.make(node, &[a])?, self.make(node, &[b])?];
            return self.make(Node::new(Op::Select, ty), &operands);
        }
        if node.op == Op::Sext && self.is_non_negative(operand) {
            return self.make(Node::new(Op::Zext, ty).with_flags(Flags::NNEG), &[operand]);
        }
        if !inner.op.is_conversion() {
            return match node.op {
                Op::Trunc if inner.ty.is_int() && inner.ty.bits() <= 64 => self.truncate(operand, ty),
                Op::Fptrunc if (inner.ty, ty) == (Type::F64, Type::F32) => self.compute_in_single(operand),
                _ => None,
            };
        }
        let source = self.ir.operand(operand, 0);
        let source_ty = self.ir.ty(source);
        match (inner.op, node.op) {
            (Op::Ptrtoint, Op::Inttoptr) | (Op::Inttoptr, Op::Ptrtoint) if source_ty == ty => Some(source),
            (Op::Fpext, Op::Fptrunc) if source_ty == ty => Some(source),
            (Op::Sext, Op::Sitofp) if source_ty.element() == Type::I32 => self.make(node, &[source]),
            (Op::Zext, Op::Sitofp | Op::Uitofp) if source_ty.element() == Type::I32 => {
                self.make_conversion(Op::Uitofp, source, ty)
            }
            // The other way round, the two casts tell which space a generic pointer is in.
            (Op::Addrspacecast, Op::Addrspacecast) if source_ty == ty && inner.ty.space() == Some(space::GENERIC) => {
                Some(source)
            }
            (Op::Bitcast, Op::Bitcast)
            | (Op::Trunc, Op::Trunc)
            | (Op::Zext, Op::Zext | Op::Sext)
            | (Op::Sext, Op::Sext) => self.make_conversion(inner.op, source, ty),
            (Op::Zext | Op::Sext, Op::Trunc) => {
                let op = if source_ty.element_bits() < ty.element_bits() { inner.op } else { Op::Trunc };
                self.make_conversion(op, source, ty)
            }
            (Op::Trunc, Op::Zext | Op::Sext) if source_ty == ty && ty.is_int() && ty.bits() <= 64 => {
                let kept = all_bits(inner.ty) >> u32::from(node.op == Op::Sext);
                (self.possible_bits(source) & !kept == 0).then_some(source)
            }
            _ => None,
        }
    }

    /// Truncates the result of arithmetic, by doing less of it.
    fn truncate(&mut self, wide: Value, ty: Type) -> Option<Value> {
        let source = self.only_bits(wide, all_bits(ty));
        if source != wide {
            return self.make_conversion(Op::Trunc, source, ty);
        }
        let op = self.ir.op(wide);
        // Unoptimised front ends keep their conditions in bytes.
        if let Some([condition, a, b]) = self.ir.matches(wide, Op::Select)
            && ty == Type::I1
            && self.is_cheap_choice(a)
            && self.is_cheap_choice(b)
        {
            let (a, b) = (self.make_conversion(Op::Trunc, a, ty)?, self.make_conversion(Op::Trunc, b, ty)?);
            return self.make(Node::new(Op::Select, ty), &[condition, a, b]);
        }
        let &[a, b] = self.ir.operands(wide) else { return None };
        let is_extended =
            |value| matches!(self.ir.op(value), Op::Zext | Op::Sext) && self.ir.ty(self.ir.operand(value, 0)) == ty;
        let is_narrow = |value| is_extended(value) || self.ir.op(value) == Op::Const;
        if !matches!(op, Op::Add | Op::Sub | Op::Mul | Op::And | Op::Or | Op::Xor) || !is_narrow(a) || !is_narrow(b) {
            return None;
        }
        let (a, b) = (self.make_conversion(Op::Trunc, a, ty)?, self.make_conversion(Op::Trunc, b, ty)?);
        self.make_binary(op, Flags::empty(), a, b)
    }
}

//! The notation of expansions: operators and short methods on [`Val`], each of which emits an instruction.

use std::ops;

use ptxc_ir::{Access, Flags, Node, Op, Type};

use super::code::{Val, Vals};

/// A value, or a number that takes the type of the value that it meets.
pub trait Operand<'l>: Copy {
    fn like(self, other: Val<'l>) -> Val<'l>;
}

impl<'l> Operand<'l> for Val<'l> {
    fn like(self, _: Val<'l>) -> Val<'l> {
        self
    }
}

impl<'l> Operand<'l> for i32 {
    fn like(self, other: Val<'l>) -> Val<'l> {
        other.code.val(|function| function.signed_constant(other.ty, self.into()))
    }
}

impl<'l> Operand<'l> for u32 {
    fn like(self, other: Val<'l>) -> Val<'l> {
        u64::from(self).like(other)
    }
}

impl<'l> Operand<'l> for u64 {
    fn like(self, other: Val<'l>) -> Val<'l> {
        other.code.constant(other.ty, self)
    }
}

macro_rules! operators {
    ($($Trait:ident $method:ident $on_ints:ident $on_floats:ident,)*) => {$(
        impl<'l, B: Operand<'l>> ops::$Trait<B> for Val<'l> {
            type Output = Self;

            fn $method(self, other: B) -> Self {
                self.binary(if self.ty.element().is_float() { Op::$on_floats } else { Op::$on_ints }, other)
            }
        }
    )*};
}

// Division and the right shift are unsigned. Float operations have no flags, so each rounds on its own.
operators! {
    Add add Add Fadd, Sub sub Sub Fsub, Mul mul Mul Fmul, Div div Udiv Fdiv, Rem rem Urem Frem,
    BitAnd bitand And And, BitOr bitor Or Or, BitXor bitxor Xor Xor, Shl shl Shl Shl, Shr shr Lshr Lshr,
}

impl ops::Not for Val<'_> {
    type Output = Self;

    fn not(self) -> Self {
        self ^ -1
    }
}

impl ops::Neg for Val<'_> {
    type Output = Self;

    fn neg(self) -> Self {
        if self.ty.element().is_float() { self.unary(Op::Fneg) } else { 0.like(self) - self }
    }
}

macro_rules! shorthands {
    ($via:ident: $($method:ident $op:ident),*) => {$(
        pub fn $method(self, other: impl Operand<'l>) -> Self {
            self.$via(Op::$op, other)
        }
    )*};
}

impl<'l> Val<'l> {
    shorthands!(binary: ashr Ashr, smin Smin, smax Smax, umin Umin, umax Umax);
    shorthands!(compare: eq IcmpEq, ne IcmpNe, ult IcmpUlt, ugt IcmpUgt, uge IcmpUge, slt IcmpSlt, sgt IcmpSgt);

    // ---- What a value is.

    /// The width of a scalar, or of each lane.
    pub fn width(self) -> u32 {
        self.ty.element_bits()
    }

    pub fn node(self) -> Node {
        self.code.function()[self.value]
    }

    pub fn as_constant(self) -> Option<u64> {
        self.code.function().as_constant(self.value)
    }

    pub fn is_zero(self) -> bool {
        self.as_constant() == Some(0)
    }

    /// The operands of the instruction that made this value, if it is an `op`.
    pub fn matches<const N: usize>(self, op: Op) -> Option<[Self; N]> {
        let operands = self.code.function().matches::<N>(self.value, op)?;
        Some(operands.map(|operand| self.code.val(|_| operand)))
    }

    // ---- Parts.

    pub fn part(self, index: u32) -> Self {
        self.code.val(|function| self.code.legaliser.parts.part(function, self.value, index))
    }

    /// All the parts. A value that stays whole is its own only part.
    pub fn parts(self) -> Vals<'l> {
        match self.code.split(self.ty) {
            Some((_, count)) => (0..count).map(|index| self.part(index)).collect(),
            None => [self].into_iter().collect(),
        }
    }

    // ---- Arithmetic.

    pub fn unary(self, op: Op) -> Self {
        self.code.build(op, self.ty, &[self])
    }

    pub fn binary(self, op: Op, other: impl Operand<'l>) -> Self {
        self.code.build(op, self.ty, &[self, other.like(self)])
    }

    pub fn ternary(self, op: Op, second: impl Operand<'l>, third: impl Operand<'l>) -> Self {
        self.code.build(op, self.ty, &[self, second.like(self), third.like(self)])
    }

    pub fn compare(self, op: Op, other: impl Operand<'l>) -> Self {
        self.code.build(op, self.ty.with_element(Type::I1), &[self, other.like(self)])
    }

    pub fn select(self, if_true: Self, if_false: impl Operand<'l>) -> Self {
        self.code.build(Op::Select, if_true.ty, &[self, if_true, if_false.like(if_true)])
    }

    /// This value, but `instead` where `condition` holds.
    pub fn unless(self, condition: Self, instead: impl Operand<'l>) -> Self {
        condition.select(instead.like(self), self)
    }

    /// The most negative integer of this value's type.
    pub fn sign_bit(self) -> Self {
        self.code.mask(self.ty, self.width() - 1..self.width())
    }

    /// The most positive integer of this value's type.
    pub fn signed_max(self) -> Self {
        self.code.mask(self.ty, 0..self.width() - 1)
    }

    /// All ones if this integer is negative, and else zero.
    pub fn sign_fill(self) -> Self {
        self.ashr(self.width() - 1)
    }

    // ---- Conversions. None emits anything for a value that has the type already.

    pub fn convert(self, op: Op, ty: Type) -> Self {
        if self.ty == ty { self } else { self.code.build(op, ty, &[self]) }
    }

    /// Brings an integer to the width of `ty`, by `extension` or by truncation.
    pub fn resize(self, extension: Op, ty: Type) -> Self {
        self.convert(if self.width() < ty.element_bits() { extension } else { Op::Trunc }, ty)
    }

    /// [`Self::resize`] for an unsigned integer.
    pub fn to(self, ty: Type) -> Self {
        self.resize(Op::Zext, ty)
    }

    /// The same bits as another type, which may be a pointer.
    pub fn cast(self, ty: Type) -> Self {
        match (self.ty.space(), ty.space()) {
            _ if self.ty == ty => self,
            (Some(_), _) => self.convert(Op::Ptrtoint, self.ty.to_int()).cast(ty),
            (_, Some(_)) => self.cast(ty.to_int()).convert(Op::Inttoptr, ty),
            _ => self.convert(Op::Bitcast, ty),
        }
    }

    /// The bits of each lane, as an integer.
    pub fn as_int(self) -> Self {
        self.cast(self.ty.to_int())
    }

    // ---- Memory.

    /// The address `bytes` further on in the same object.
    pub fn advance(self, bytes: Self) -> Self {
        let node = Node::new(Op::PtrAdd, self.ty).with_flags(Flags::INBOUNDS);
        self.code.emit(node, &[self, bytes.to(self.ty.to_int())])
    }

    pub fn offset(self, bytes: u64) -> Self {
        if bytes == 0 { self } else { self.advance(self.code.constant(self.ty.to_int(), bytes)) }
    }

    pub fn load(self, ty: Type, access: Access, flags: Flags) -> Self {
        self.code.emit(Node::new(Op::Load, ty).with_access(access).with_flags(flags), &[self])
    }

    pub fn store(self, value: Self, access: Access, flags: Flags) -> Self {
        self.code.emit(Node::new(Op::Store, Type::VOID).with_access(access).with_flags(flags), &[value, self])
    }
}

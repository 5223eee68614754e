//! What a target can select, as the tables tell it.

use ptxc_intrinsics::Target;
use ptxc_ir::{Flags, Op, Type};

use super::tables::{self, REGISTER_CLASSES, Rule};

/// The instructions of one target.
#[derive(Clone, Copy, Debug)]
pub struct Selector {
    pub target: Target,
}

impl Selector {
    pub fn new(target: Target) -> Selector {
        Selector { target }
    }

    /// Whether one register holds a value of this type.
    #[inline]
    pub fn is_register(&self, ty: Type) -> bool {
        class_of(ty).is_some_and(|class| self.target.allows(REGISTER_CLASSES[usize::from(class)].requirement))
    }

    /// Whether `op` can be selected whatever its operands are. `operand` is the type of the first of them.
    #[inline]
    pub fn is_legal(&self, op: Op, flags: Flags, result: Type, operand: Type) -> bool {
        let selects = |rule: &Rule| rule.is_general && self.target.allows(rule.template().requirement());
        candidates(op, flags, result, operand).any(selects) || is_free(op, result, operand)
    }
}

/// The index of the register class that holds a type. A tuple has none.
#[inline]
pub(crate) fn class_of(ty: Type) -> Option<u8> {
    tables::class_index(as_matched(ty))
}

/// The type that patterns see, in which a pointer is an integer.
#[inline]
pub(super) fn as_matched(ty: Type) -> Type {
    if ty.element().is_pointer() { ty.to_int() } else { ty }
}

/// The operation that patterns see.
#[inline]
pub(super) fn matched_op(op: Op) -> Op {
    if op == Op::PtrAdd { Op::Add } else { op }
}

/// The rules that suit an instruction's operation, flags and types, best first.
#[inline]
pub(super) fn candidates(op: Op, flags: Flags, result: Type, operand: Type) -> impl Iterator<Item = &'static Rule> {
    let operand = as_matched(operand);
    let rules = tables::rules_for(matched_op(op), as_matched(result), operand).iter();
    rules.filter(move |rule| flags.contains(rule.flags) && rule.operand.is_none_or(|ty| ty == operand))
}

/// Whether an operation only renames registers, and so needs no instruction.
#[inline]
pub(super) fn is_free(op: Op, result: Type, operand: Type) -> bool {
    let is_tuple =
        |ty: Type| ty.is_aggregate() || ty.is_vector() && class_of(ty).is_none() && class_of(ty.element()).is_some();
    match op {
        Op::Bitcast | Op::Ptrtoint | Op::Inttoptr | Op::Freeze => match class_of(result) {
            Some(class) => class_of(operand) == Some(class),
            None => {
                is_tuple(result)
                    && is_tuple(operand)
                    && result.lanes() == operand.lanes()
                    && result.bits() == operand.bits()
            }
        },
        Op::Build => is_tuple(result),
        Op::Extract => is_tuple(operand),
        _ => false,
    }
}

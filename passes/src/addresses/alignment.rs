//! The alignment of a pointer, as far as the object and the offsets that it comes from tell.

use ptxc_ir::{Align, Context, EntityRef, Function, Op, Type, Value};

use crate::analysis::alias::derivation;

/// How deep an offset is searched for factors of two.
const MAX_DEPTH: u32 = 5;

/// The type that a load or a store moves.
pub fn moved_type(function: &Function, inst: Value) -> Type {
    function.ty(if function.op(inst) == Op::Load { inst } else { function.operand(inst, 0) })
}

/// The most that `pointer` is sure to be aligned to.
pub fn known_alignment(function: &Function, context: &Context, pointer: Value) -> Align {
    let object = derivation(function, pointer).last().unwrap_or(pointer);
    let of_object = match function.op(object) {
        Op::Alloca => Some(function[object].access().align),
        Op::Param => context.signature_of(function).parameters[object.index()].align,
        _ => function.as_symbol(object).and_then(|symbol| context.globals[symbol].as_variable()?.align),
    };
    let Some(of_object) = of_object.filter(|&align| align > Align::BYTE) else { return Align::BYTE };
    let offsets = derivation(function, pointer).filter_map(|derived| function.matches(derived, Op::PtrAdd));
    offsets.fold(of_object, |align, [_, bytes]| align.at(1 << trailing_zeros(function, bytes, MAX_DEPTH)))
}

/// How many low bits of an integer are sure to be zero, up to 32.
fn trailing_zeros(function: &Function, value: Value, depth: u32) -> u32 {
    let of = |index| trailing_zeros(function, function.operand(value, index), depth - 1);
    let zeros = match function.op(value) {
        Op::Const => function.as_constant(value).map_or(0, u64::trailing_zeros),
        _ if depth == 0 => 0,
        Op::Trunc | Op::Zext | Op::Sext => of(0),
        Op::Add | Op::Sub | Op::Or | Op::Xor => of(0).min(of(1)),
        Op::And => of(0).max(of(1)),
        Op::Mul => of(0) + of(1),
        Op::Shl => of(0) + function.as_constant(function.operand(value, 1)).map_or(0, |amount| amount.min(32) as u32),
        _ => 0,
    };
    zeros.min(32)
}

//! The alignment of a pointer, as far as the object and the offsets that it comes from tell.

use ptxc_ir::{Access, Align, Context, EntityRef, Function, Op, Value};

use crate::alias::derivation;

/// How deep an offset is searched for factors of two.
const MAX_DEPTH: u32 = 5;

/// Whether `base + offset` is aligned to `wanted`. If a stack object needs more alignment for that, it gets it.
pub fn ensure_alignment(function: &mut Function, context: &Context, base: Value, offset: i64, wanted: Align) -> bool {
    let (mut object, mut low_bits) = (base, offset.cast_unsigned());
    for pointer in derivation(function, base) {
        object = pointer;
        if let Some([_, bytes]) = function.matches(pointer, Op::PtrAdd) {
            low_bits |= 1 << trailing_zeros(function, bytes, MAX_DEPTH);
        }
    }
    if wanted.at(low_bits) < wanted {
        return false;
    }
    let known = match function.op(object) {
        Op::Alloca => {
            let node = &mut function[object];
            *node = node.with_access(Access::aligned(node.access().align.max(wanted)));
            Some(wanted)
        }
        Op::Param => context.signature_of(function).parameters[object.index()].align,
        _ => function.as_symbol(object).and_then(|symbol| context.globals[symbol].as_variable()?.align),
    };
    known.is_some_and(|known| known >= wanted)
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

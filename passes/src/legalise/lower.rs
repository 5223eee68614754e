//! Chooses how to legalise an instruction, by its operation and the class of its types.

use ptxc_intrinsics::space;
use ptxc_ir::{Flags, Function, Node, Op, Type, Value};

use super::code::{Code, Legaliser, Val, Vals};
use super::{
    accesses, atomics, bits, conversions, copies, division, floats, integers, narrow, pointers, shortcuts, tuples,
    vectors, wide,
};
use crate::settings::Contraction;

/// Whether the selector takes `inst` as it stands. Nearly every instruction ends here.
#[inline]
pub fn is_settled(legaliser: &Legaliser, function: &Function, inst: Value) -> bool {
    use Op::*;
    let (node, operands) = (&function[inst], function.operands(inst));
    let first = operands.first().map_or(Type::VOID, |&operand| function.ty(operand));
    let is_whole = |ty| legaliser.parts.is_whole(ty);
    if !is_whole(node.ty) || first != node.ty && !is_whole(first) {
        return false;
    }
    match node.op {
        Phi | Jump | Branch | Switch | Ret | Unreachable | CallStart | CallEnd | Trap | Debugtrap => true,
        Readcyclecounter | Readsteadycounter => true,
        Bitcast => !matches!(function.op(operands[0]), Fneg | Fabs),
        Ptrtoint | Inttoptr | Freeze => true,
        Call | Asm | Intrinsic => operands.iter().all(|&operand| is_whole(function.ty(operand))),
        Addrspacecast => pointers::is_direct_cast(first, node.ty),
        Alloca => node.ty.space() == Some(space::LOCAL),
        Extract => first.is_aggregate(),
        Load | Store => {
            let (ty, access) = (if node.op == Load { node.ty } else { first }, node.access());
            let is_plain = !access.is_atomic() && access.align.bytes() >= ty.bytes().into() && ty != Type::I1;
            is_plain && legaliser.has(node.op, node.flags, node.ty, first)
        }
        Udiv | Sdiv | Urem | Srem if function.op(operands[1]) == Const => false,
        Sext if function.op(operands[0]) == Load => first.bits() > 16,
        op => op.is_lanewise() && is_selected(legaliser, node, first),
    }
}

/// Whether a pattern selects this lanewise operation on registers.
#[inline]
fn is_selected(legaliser: &Legaliser, node: &Node, first: Type) -> bool {
    !matches!(node.op, Op::Fmuladd | Op::Ldexp | Op::Powi) && legaliser.has(node.op, node.flags, node.ty, first)
}

/// Appends legal instructions that do what `node` does, and returns its result.
pub fn lower<'l>(code: &'l Code<'l>, node: Node, operands: &[Val<'l>]) -> Val<'l> {
    use Op::*;
    if let Some(result) = shortcuts::find(node, operands) {
        return result;
    }
    let ty = node.ty;
    let is_whole = || code.is_whole(ty) && operands.iter().all(|operand| code.is_whole(operand.ty));
    match (node.op, operands) {
        (Bitcast | Ptrtoint | Inttoptr | Freeze, _) if is_whole() => code.append(node, operands),
        (Bitcast, &[value]) => bits::bitcast(value, ty),
        (Freeze, &[value]) => code.join(ty, value.parts().into_iter().map(|part| part.unary(Freeze))),
        (Select, &[condition, a, b]) if !condition.ty.is_vector() && !code.is_whole(ty) => {
            code.join(ty, a.parts().into_iter().zip(b.parts()).map(|(a, b)| condition.select(a, b)))
        }
        (Addrspacecast, &[pointer]) if !ty.is_vector() => pointers::cast(node, pointer),
        (op, _) if op.is_lanewise() => arithmetic(code, node, operands, is_whole()),

        (Extract, &[vector]) if vector.ty.is_vector() => vector.lane(node.data),
        (Insert, &[vector, lane]) if ty.is_vector() => vector.with_lane(node.data, lane),
        (Build, _) if ty.is_vector() => code.vector(ty, |index| operands[index as usize]),
        (ExtractElement, &[vector, index]) => vectors::extract_at(vector, index),
        (InsertElement, &[vector, lane, index]) => vectors::insert_at(vector, lane, index),
        (Shuffle, &[a, b, ref choices @ ..]) => vectors::shuffle(code, ty, a, b, choices),
        (Reduce, &[ref start @ .., vector]) => vectors::reduce(node, start.first().copied(), vector),
        (MaskedLoad, &[pointer, mask, value]) | (MaskedStore, &[value, pointer, mask]) => {
            vectors::masked_access(node, pointer, mask, value)
        }

        (Alloca | DynamicAlloca | Stacksave | Stackrestore, _) => pointers::on_the_stack(code, node, operands),
        (Memcpy | Memmove | Memset, &[to, source, length]) => copies::lower(node, to, source, length),
        (Fence, _) => atomics::fence(code, node.access().ordering, node.access().scope),
        (Load, &[pointer]) if !node.access().is_atomic() => accesses::load(node, pointer),
        (Store, &[value, pointer]) if !node.access().is_atomic() => accesses::store(node, value, pointer),
        (op, _) if op.has_access() => atomics::lower(code, node, operands),

        (Asm | Intrinsic | Extract, _) => tuples::append(code, node, operands),
        _ => code.unsupported(node, operands),
    }
}

/// A lanewise operation. `is_whole` tells whether all its values are in registers.
fn arithmetic<'l>(code: &'l Code<'l>, node: Node, operands: &[Val<'l>], is_whole: bool) -> Val<'l> {
    use Op::*;
    let (op, ty, first, settings) = (node.op, node.ty, operands[0], code.legaliser.env.settings);
    if op.is_division()
        && ty.is_int()
        && settings.optimise
        && let Some(result) = division::by_constant(node, first, operands[1])
    {
        return result;
    }
    if op == Sext && first.node().op == Load {
        code.function()[first.value].flags |= Flags::SIGN_EXTENDED;
    }
    if is_whole && is_selected(code.legaliser, &node, first.ty) {
        return code.append(node, operands);
    }
    // Promises about overflow hold only in the type that they were made for.
    let node = node.with_flags(node.flags - Flags::NSW - Flags::NUW);
    let expanded = match (op, operands) {
        (Fmuladd, &[a, b, c]) if settings.precision.contraction == Contraction::Off => Some(a * b + c),
        (Select, &[condition, a, b]) if !condition.ty.is_vector() && ty != Type::I1 => {
            let int = Type::int(ty.bits());
            let wide = if ty == int { Type::I32 } else { int };
            Some(condition.select(a.cast(int).to(wide), b.cast(int).to(wide)).to(int).cast(ty))
        }
        _ if ty.is_vector() => Some(vectors::lanewise(code, node, operands)),
        (Ptrmask, &[pointer, mask]) => Some((pointer.as_int() & mask).cast(ty)),
        (Trunc | Zext | Sext, _) if is_whole => narrow::resize(op, first, ty),
        (Trunc | Zext | Sext, _) => narrow::resize(op, first, ty).or_else(|| Some(wide::resize(op, first, ty))),
        _ if op.is_conversion() => conversions::expand(op, first, ty),
        _ if first.ty.is_float() => floats::expand(node, operands),
        _ if first.ty.is_pointer() && op.is_int_compare() => {
            Some(code.emit(node, &operands.iter().map(|pointer| pointer.as_int()).collect::<Vals>()))
        }
        _ => on_integers(node, operands),
    };
    expanded.unwrap_or_else(|| code.unsupported(node, operands))
}

fn on_integers<'l>(node: Node, operands: &[Val<'l>]) -> Option<Val<'l>> {
    let first = operands[0];
    let has_limbs = !first.code.is_whole(first.ty) && narrow::container(first).is_none();
    let by_class = match *operands {
        [n, d] if has_limbs && node.op.is_division() => Some(division::of_limbs(node.op, n, d)),
        _ if has_limbs => wide::expand(node, operands),
        _ if first.ty == Type::I1 => {
            narrow::on_predicates(node.op, operands).or_else(|| narrow::promote(node, operands))
        }
        _ => narrow::promote(node, operands),
    };
    by_class.or_else(|| integers::expand(node.op, operands))
}

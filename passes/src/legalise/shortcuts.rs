//! Instructions that need not be emitted. Expansions are written for the general case, and often meet zeros.

use ptxc_ir::{Flags, Node, Op};
use smallvec::SmallVec;

use super::code::Val;
use crate::fold::{self, Scalar};

/// Any longer chain of `fneg` and `fabs` does what one of this length does.
const MAX_SIGN_CHANGES: u32 = 2;

/// The result of `node`, if it is at hand.
pub fn find<'l>(node: Node, operands: &[Val<'l>]) -> Option<Val<'l>> {
    if let Some(constant) = evaluate(node, operands) {
        return Some(constant);
    }
    match *operands {
        [a] if node.op.is_conversion() => conversion(node, a),
        [pointer, bytes] if node.op == Op::PtrAdd && !node.ty.is_vector() => offset(node, pointer, bytes),
        [a, b] if a.ty.is_int() && a.ty == b.ty && a.width() <= 64 => {
            let swaps = node.op.is_commutative() && a.as_constant().is_some();
            if swaps { binary(node, b, a) } else { binary(node, a, b) }
        }
        [condition, a, b] if node.op == Op::Select => match condition.as_constant() {
            Some(holds) => Some(if holds != 0 { a } else { b }),
            None => (a.value == b.value).then_some(a),
        },
        [high, _, amount] if node.op == Op::Fshl && amount.is_zero() => Some(high),
        [_, low, amount] if node.op == Op::Fshr && amount.is_zero() => Some(low),
        _ => None,
    }
}

fn evaluate<'l>(node: Node, operands: &[Val<'l>]) -> Option<Val<'l>> {
    let code = operands.first().filter(|_| node.op.is_lanewise() && node.ty.space().is_none())?.code;
    let constants: SmallVec<[_; 3]> =
        operands.iter().map(|operand| Scalar::of(&code.function(), operand.value)).collect::<Option<_>>()?;
    let result = fold::evaluate(node.op, node.data, node.ty.element(), &constants, true)?;
    Some(code.val(|function| result.to_value(function, node.ty)))
}

fn conversion<'l>(node: Node, a: Val<'l>) -> Option<Val<'l>> {
    let (code, ty) = (a.code, node.ty);
    match node.op {
        _ if a.ty == ty => Some(a),
        Op::Trunc | Op::Bitcast if a.node().op == Op::Undef => Some(code.undef(ty)),
        Op::Zext | Op::Trunc => Some(code.constant(ty, a.as_constant()?)),
        Op::Bitcast if matches!(a.node().op, Op::Fneg | Op::Fabs) => Some(signed_bits(a, MAX_SIGN_CHANGES).cast(ty)),
        Op::Bitcast => match a.as_constant() {
            Some(bits) if bits == 0 || a.ty.lanes() == ty.lanes() => Some(code.constant(ty, bits)),
            _ => a.matches(Op::Bitcast).map(|[source]| source).filter(|source| source.ty == ty),
        },
        _ => None,
    }
}

/// The bits of `float`, with its last `depth` changes of sign made in those bits. LLVM turns masks of a float's bits
/// into `fneg` and `fabs`, but the GPU's own instructions lose the payload of a NaN.
fn signed_bits(float: Val, depth: u32) -> Val {
    let inner = |op| float.matches(op).filter(|_| depth > 0).map(|[inner]| signed_bits(inner, depth - 1));
    (inner(Op::Fneg).map(|bits| bits ^ bits.sign_bit()))
        .or_else(|| inner(Op::Fabs).map(|bits| bits & bits.signed_max()))
        .unwrap_or_else(|| float.code.append(Node::new(Op::Bitcast, float.ty.to_int()), &[float]))
}

/// Keeps addresses as a base and one constant, the only form that the parameter space has.
fn offset<'l>(node: Node, pointer: Val<'l>, bytes: Val<'l>) -> Option<Val<'l>> {
    if bytes.as_constant()? == 0 {
        return Some(pointer);
    }
    let [base, earlier] = pointer.matches(Op::PtrAdd)?;
    earlier.as_constant()?;
    Some(
        base.code
            .append(node.with_flags(node.flags & pointer.node().flags & Flags::INBOUNDS), &[base, earlier + bytes]),
    )
}

fn binary<'l>(node: Node, a: Val<'l>, b: Val<'l>) -> Option<Val<'l>> {
    use Op::*;
    let ones = u64::MAX >> (64 - a.width());
    let result = |bits: u64| Some(a.code.constant(node.ty, bits));
    match (node.op, a.as_constant(), b.as_constant()) {
        (Add | Sub | Or | Xor | Shl | Lshr | Ashr, _, Some(0)) | (Shl | Lshr | Ashr, Some(0), _) => Some(a),
        (Mul | And | Umulh, _, Some(0)) | (Umulh, _, Some(1)) | (IcmpUlt, _, Some(0)) => result(0),
        (IcmpUge, _, Some(0)) => result(1),
        (IcmpUgt, _, Some(y)) if y == ones => result(0),
        (And, _, Some(y)) if y == ones => Some(a),
        (Or, _, Some(y)) if y == ones => Some(b),
        (Mul, _, Some(y)) if y.is_power_of_two() => Some(a << y.ilog2()),
        _ => None,
    }
}

//! Does operations on narrow and odd integers in a wider type.

use ptxc_ir::{Node, Op, Type};

use super::code::Val;

/// The type that holds an odd integer.
pub fn container(value: Val) -> Option<Type> {
    value.code.split(value.ty).filter(|&(_, count)| count == 1).map(|(container, _)| container)
}

/// `value` as the wider type `ty`, with unspecified high bits.
fn widen<'l>(value: Val<'l>, ty: Type) -> Val<'l> {
    if container(value).is_some() {
        return value.part(0).to(ty);
    }
    value.matches(Op::Trunc).map(|[source]| source).filter(|source| source.ty == ty).unwrap_or_else(|| value.to(ty))
}

/// `Trunc`, `Zext` or `Sext`, from or to an odd integer or an `i1`.
pub fn resize<'l>(op: Op, value: Val<'l>, ty: Type) -> Option<Val<'l>> {
    let code = value.code;
    if let Some(container) = container(value) {
        let (held, spare) = (value.part(0), container.bits() - value.width());
        let extended = match op {
            Op::Zext => held & code.mask(container, 0..value.width()),
            Op::Sext => (held << spare).ashr(spare),
            _ => held,
        };
        return Some(extended.resize(op, ty));
    }
    match code.split(ty) {
        Some((container, 1)) => {
            Some(code.join(ty, [value.resize(if op == Op::Trunc { Op::Zext } else { op }, container)]))
        }
        None if value.ty == Type::I1 => {
            Some(value.select(code.mask(ty, 0..if op == Op::Sext { ty.bits() } else { 1 }), 0))
        }
        None if ty == Type::I1 && code.is_whole(value.ty) => Some((value & 1).ne(0)),
        _ => None,
    }
}

/// Operations on `i1` that are plain logic.
pub fn on_predicates<'l>(op: Op, operands: &[Val<'l>]) -> Option<Val<'l>> {
    use Op::*;
    Some(match (op, operands) {
        (Add | Sub | IcmpNe, &[a, b]) => a ^ b,
        (IcmpEq, &[a, b]) => !(a ^ b),
        (Mul | Umin | Smax | UaddOverflow, &[a, b]) => a & b,
        (Umax | Smin | UaddSat | SaddSat, &[a, b]) => a | b,
        (IcmpUgt | IcmpSlt | UsubSat | SsubSat, &[a, b]) => a & !b,
        (IcmpUlt | IcmpSgt, &[a, b]) => !a & b,
        (IcmpUge | IcmpSle, &[a, b]) => a | !b,
        (IcmpUle | IcmpSge, &[a, b]) => !a | b,
        (Shl | Lshr | Ashr | Udiv | Sdiv | Abs | Ctpop | Bitreverse | Fshl, &[a, ..]) | (Fshr, &[_, a, _]) => a,
        (Select, &[condition, a, b]) => match (a.as_constant(), b.as_constant()) {
            (Some(1), _) => condition | b,
            (_, Some(1)) => !condition | a,
            _ => condition & a | !condition & b,
        },
        _ => return None,
    })
}

/// Does `node` in a wider type, if that is a way to do it.
pub fn promote<'l>(node: Node, operands: &[Val<'l>]) -> Option<Val<'l>> {
    use Op::*;
    let (op, a) = (node.op, operands[0]);
    let (code, width) = (a.code, a.width());
    let wide = match container(a) {
        Some(container) => container,
        // The GPU computes in 32 bits, so `i16` would only add masks. But its division is much the shorter.
        None if width < 16 && op.is_division() => Type::I16,
        None if width < 32 => Type::I32,
        None => return None,
    };
    let spare = wide.bits() - width;
    let (any, zext, sext) = (|x| widen(x, wide), |x: Val<'l>| x.to(wide), |x: Val<'l>| x.resize(Sext, wide));
    let result = match (op, operands) {
        (IcmpSgt | IcmpSge | IcmpSlt | IcmpSle, &[a, b]) => return Some(sext(a).compare(op, sext(b))),
        (_, &[a, b]) if op.is_int_compare() => return Some(zext(a).compare(op, zext(b))),
        (Add | Sub | Mul | And | Or | Xor, &[a, b]) => any(a).binary(op, any(b)),
        (Udiv | Urem | Umin | Umax | Lshr, &[a, b]) => zext(a).binary(op, zext(b)),
        (Sdiv | Srem | Smin | Smax, &[a, b]) => sext(a).binary(op, sext(b)),
        (Shl, &[a, b]) => any(a) << zext(b),
        (Ashr, &[a, b]) => sext(a).ashr(zext(b)),
        (SaddSat | SsubSat, &[a, b]) => {
            let exact = sext(a).binary(if op == SaddSat { Add } else { Sub }, sext(b));
            exact.smax(code.mask(wide, width - 1..wide.bits())).smin(code.mask(wide, 0..width - 1))
        }
        (UaddSat, &[a, b]) => (zext(a) + zext(b)).umin(code.mask(wide, 0..width)),
        (Umulh, &[a, b]) if spare >= width => (zext(a) * zext(b)) >> width,
        (Smulh, &[a, b]) if spare >= width => (sext(a) * sext(b)) >> width,
        (Umulh, &[a, b]) => (any(a) << spare).binary(op, zext(b)),
        (Smulh, &[a, b]) => (any(a) << spare).binary(op, sext(b)),
        (SaddOverflow | SsubOverflow | SmulOverflow, &[a, b]) if op != SmulOverflow || spare >= width => {
            let plain = match op {
                SaddOverflow => Add,
                SsubOverflow => Sub,
                _ => Mul,
            };
            let exact = sext(a).binary(plain, sext(b));
            return Some(exact.ne(sext(exact.to(a.ty))));
        }
        (Abs, _) => sext(a).unary(op),
        (Ctpop, _) => zext(a).unary(op),
        (Ctlz, _) => zext(a).unary(op) - spare,
        (Cttz, _) => (any(a) | code.mask(wide, width..width + 1)).unary(op),
        (Bswap | Bitreverse, _) => any(a).unary(op) >> spare,
        _ => return None,
    };
    Some(result.to(node.ty))
}

//! Integer operations: each is computed on unbounded integers, and then wrapped or clamped.

use num_bigint::BigInt;
use num_traits::{One, Signed, ToPrimitive, Zero};

use super::scalar::{Scalar, ScalarType};

/// The nearest value to `exact` that `ty` holds.
pub fn clamp(exact: BigInt, ty: ScalarType, signed: bool) -> BigInt {
    let end = BigInt::one() << (ty.bits() - u32::from(signed));
    let start = if signed { -&end } else { BigInt::ZERO };
    exact.clamp(start, end - 1)
}

/// Whether `ty` holds `exact`.
pub fn fits(exact: &BigInt, ty: ScalarType, signed: bool) -> bool {
    clamp(exact.clone(), ty, signed) == *exact
}

/// An integer's value, read as signed or as unsigned.
pub fn read(value: &Scalar, signed: bool) -> BigInt {
    if signed { value.signed() } else { value.unsigned() }
}

/// The result of `add`, `sub`, `mul` or `shl` before it wraps. A shift that is too far has none.
pub fn unbounded(name: &str, a: &Scalar, b: &Scalar, signed: bool) -> Option<BigInt> {
    match name {
        "add" => Some(read(a, signed) + read(b, signed)),
        "sub" => Some(read(a, signed) - read(b, signed)),
        "mul" => Some(read(a, signed) * read(b, signed)),
        "shl" => Some(read(a, signed) << shift_amount(b)?),
        _ => None,
    }
}

/// Both results of an intrinsic such as `llvm.sadd.with.overflow`, or `None` if it has no such name.
pub fn with_overflow(name: &str, a: &Scalar, b: &Scalar) -> Option<(Scalar, Scalar)> {
    let name = name.strip_prefix("llvm.").unwrap_or(name).strip_suffix(".with.overflow")?;
    if a.is_poison() || b.is_poison() {
        return Some((Scalar::poison(a.ty), Scalar::poison(ScalarType::Int(1))));
    }
    let signed = name.starts_with('s');
    let exact = unbounded(&name[1..], a, b, signed)?;
    let overflow = !fits(&exact, a.ty, signed);
    Some((Scalar::new(a.ty, exact), overflow.into()))
}

/// Applies an operation whose operands are integers, none of them poison.
pub fn evaluate(name: &str, operands: &[Scalar], result: ScalarType) -> Option<Scalar> {
    let signed = name.starts_with('s');
    let width = u64::from(operands[0].ty.bits());
    let value: Option<BigInt> = match (name, operands) {
        ("add" | "sub" | "mul" | "shl", [a, b]) => unbounded(name, a, b, false),
        ("and", [a, b]) => Some(a.unsigned() & b.unsigned()),
        ("or", [a, b]) => Some(a.unsigned() | b.unsigned()),
        ("xor", [a, b]) => Some(a.unsigned() ^ b.unsigned()),
        ("lshr" | "ashr", [a, b]) => shift_amount(b).map(|amount| read(a, name == "ashr") >> amount),
        ("udiv" | "sdiv", [a, b]) => quotient(a, b, signed),
        ("urem" | "srem", [a, b]) => quotient(a, b, signed).map(|whole| read(a, signed) - whole * read(b, signed)),
        ("umin" | "smin", [a, b]) => Some(read(a, signed).min(read(b, signed))),
        ("umax" | "smax", [a, b]) => Some(read(a, signed).max(read(b, signed))),
        ("ucmp" | "scmp", [a, b]) => Some((read(a, signed) - read(b, signed)).signum()),
        ("uadd.sat" | "sadd.sat" | "usub.sat" | "ssub.sat" | "ushl.sat" | "sshl.sat", [a, b]) => {
            unbounded(&name[1..4], a, b, signed).map(|exact| clamp(exact, result, signed))
        }
        ("abs", [a, flag @ ..]) => Some(a.signed().abs()).filter(|abs| fits(abs, result, true) || !is_set(flag)),
        ("ctlz" | "cttz", [a, flag @ ..]) if a.unsigned().is_zero() => (!is_set(flag)).then(|| width.into()),
        ("ctlz", [a, ..]) => Some((width - a.unsigned().bits()).into()),
        ("cttz", [a, ..]) => a.unsigned().trailing_zeros().map(BigInt::from),
        ("ctpop", [a]) => Some(a.unsigned().magnitude().count_ones().into()),
        ("bswap", [a]) => Some(reverse(a, 8)),
        ("bitreverse", [a]) => Some(reverse(a, 1)),
        ("fshl" | "fshr", [high, low, amount]) => {
            let amount = (amount.unsigned() % width).to_u64()?;
            let pair = (high.unsigned() << width) | low.unsigned();
            Some(pair >> if name == "fshl" { width - amount } else { amount })
        }
        (_, [a, b]) => Some(compare(name.strip_prefix("icmp ")?, a, b)?.into()),
        _ => return None,
    };
    Some(value.map_or(Scalar::poison(result), |value| Scalar::new(result, value)))
}

fn is_set(flag: &[Scalar]) -> bool {
    flag.first().is_some_and(Scalar::is_true)
}

fn shift_amount(amount: &Scalar) -> Option<u32> {
    amount.unsigned().to_u32().filter(|&bits| bits < amount.ty.bits())
}

fn quotient(a: &Scalar, b: &Scalar, signed: bool) -> Option<BigInt> {
    read(a, signed).checked_div(&read(b, signed)).filter(|quotient| fits(quotient, a.ty, signed))
}

/// Reverses the order of a value's groups of `group` bits.
fn reverse(value: &Scalar, group: u32) -> BigInt {
    let (bits, mask) = (value.unsigned(), BigInt::from((1 << group) - 1));
    (0..value.ty.bits() / group).fold(BigInt::ZERO, |done, i| (done << group) | ((&bits >> (i * group)) & &mask))
}

fn compare(predicate: &str, a: &Scalar, b: &Scalar) -> Option<bool> {
    let signed = predicate.starts_with('s');
    let order = read(a, signed).cmp(&read(b, signed));
    Some(match predicate {
        "eq" => order.is_eq(),
        "ne" => order.is_ne(),
        "ult" | "slt" => order.is_lt(),
        "ule" | "sle" => order.is_le(),
        "ugt" | "sgt" => order.is_gt(),
        "uge" | "sge" => order.is_ge(),
        _ => return None,
    })
}

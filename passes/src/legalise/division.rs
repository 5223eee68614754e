//! Integer division without a divide instruction: by constants, and of wide integers.

use ptxc_ir::{Flags, Node, Op, Type};

use super::code::Val;
use super::notation::Operand;
use super::wide;

/// Divides by shifts and multiplications, if the divisor is a suitable constant.
pub fn by_constant<'l>(node: Node, n: Val<'l>, divisor: Val<'l>) -> Option<Val<'l>> {
    let (code, is_signed) = (n.code, matches!(node.op, Op::Sdiv | Op::Srem));
    let signed = code.function().as_signed(divisor.value).filter(|_| is_signed);
    let d = signed.map(i64::unsigned_abs).or(divisor.as_constant()).filter(|&d| d != 0 && n.width() > 1)?;
    let magnitude = match node.op {
        Op::Urem if d.is_power_of_two() => return Some(n & (d - 1)),
        Op::Udiv if d.is_power_of_two() => n >> d.ilog2(),
        _ if d == 1 => n,
        _ if node.flags.contains(Flags::EXACT) && n.width() <= 64 => {
            n.binary(if is_signed { Op::Ashr } else { Op::Lshr }, d.trailing_zeros()) * inverse(d >> d.trailing_zeros())
        }
        _ if d.is_power_of_two() => (n + (n.sign_fill() >> (n.width() - d.ilog2()))).ashr(d.ilog2()),
        _ if !code.is_whole(n.ty) => return None,
        _ if n.width() <= 16 => narrow_quotient(n, d, is_signed),
        _ if is_signed => signed_quotient(n, d),
        _ => unsigned_quotient(n, d, leading_zeros(n)),
    };
    Some(match node.op {
        Op::Urem | Op::Srem => n + magnitude * (0.like(n) - d),
        _ if signed.is_some_and(|d| d < 0) => -magnitude,
        _ => magnitude,
    })
}

/// The number that gives 1 when multiplied by `odd`. Each of Newton's steps doubles the bits that are right.
fn inverse(odd: u64) -> u64 {
    (0..5).fold(odd, |guess, _| guess.wrapping_mul(2u64.wrapping_sub(odd.wrapping_mul(guess))))
}

/// How many high bits the instruction that made `value` leaves clear.
fn leading_zeros(value: Val) -> u32 {
    let constant_of = |op| value.matches(op).and_then(|[_, constant]| constant.as_constant());
    let zeros = (value.matches(Op::Zext).map(|[source]| value.width() - source.width()))
        .or_else(|| constant_of(Op::Lshr).map(|amount| amount as u32))
        .or_else(|| constant_of(Op::And).map(|mask| mask.leading_zeros() - (64 - value.width())));
    zeros.unwrap_or(0).min(value.width())
}

/// The least `shift` with a `multiplier` of `width` bits for which `n * multiplier >> (width + shift)` is `n / d`,
/// for every `n` with `zeros` leading zeros (Granlund and Montgomery, 1994).
fn reciprocal(d: u64, width: u32, zeros: u32) -> Option<(u64, u32)> {
    (0..=d.ilog2()).find_map(|shift| {
        let (scale, d) = (1u128 << (width + shift), u128::from(d));
        (d - scale % d <= 1 << (shift + zeros)).then(|| ((scale / d + 1) as u64, shift))
    })
}

fn unsigned_quotient(n: Val, d: u64, zeros: u32) -> Val {
    let width = n.width();
    if d.ilog2() == width - 1 {
        return n.uge(d).to(n.ty);
    }
    if let Some((multiplier, shift)) = reciprocal(d, width, zeros) {
        return n.binary(Op::Umulh, multiplier) >> shift;
    }
    if d.is_multiple_of(2) {
        return unsigned_quotient(n >> d.trailing_zeros(), d >> d.trailing_zeros(), d.trailing_zeros());
    }
    // The multiplier needs one bit more than the type has. That bit is an addition of `n`, halved so as not to overflow.
    let multiplier = (1u128 << (width + d.ilog2() + 1)) / u128::from(d) + 1;
    let high = n.binary(Op::Umulh, multiplier as u64);
    (((n - high) >> 1) + high) >> d.ilog2()
}

/// The quotient of an integer of at most 16 bits, by one product in a word.
fn narrow_quotient(n: Val, d: u64, is_signed: bool) -> Val {
    let (width, word) = (n.width(), n.resize(if is_signed { Op::Sext } else { Op::Zext }, Type::I32));
    let found = reciprocal(d, width, is_signed.into()).map(|(multiplier, shift)| (multiplier, width + shift));
    match found.or((width <= 8).then(|| ((1 << 16) / d + 1, 16))) {
        Some((multiplier, shift)) if is_signed => (word * multiplier).ashr(shift) + (word >> 31),
        Some((multiplier, shift)) => (word * multiplier) >> shift,
        None => unsigned_quotient(word, d, 32 - width),
    }
    .to(n.ty)
}

fn signed_quotient(n: Val, d: u64) -> Val {
    let (multiplier, shift) = reciprocal(d, n.width(), 1).expect("a spare bit makes the last shift exact enough");
    let high = n.binary(Op::Smulh, multiplier);
    // A multiplier with its top bit set was taken for negative.
    let floor = if multiplier.ilog2() == n.width() - 1 { high + n } else { high };
    floor.ashr(shift) + (floor >> (n.width() - 1))
}

/// A division or remainder of integers of several limbs.
pub fn of_limbs<'l>(op: Op, n: Val<'l>, d: Val<'l>) -> Val<'l> {
    let code = n.code;
    if matches!(op, Op::Sdiv | Op::Srem) {
        let (unsigned, sign) = if op == Op::Sdiv { (Op::Udiv, n ^ d) } else { (Op::Urem, n) };
        let magnitude = n.unary(Op::Abs).binary(unsigned, d.unary(Op::Abs));
        return sign.slt(0).select(-magnitude, magnitude);
    }
    let [result] = code.either(((n | d) >> 64).eq(0), |fits_a_limb| {
        if fits_a_limb {
            return [n.to(Type::I64).binary(op, d.to(Type::I64)).to(n.ty)];
        }
        let pick = |quotient, remainder| [if op == Op::Udiv { quotient } else { remainder }];
        code.when(n.uge(d), pick(0.like(n), n), || {
            let steps = wide::count_bits(Op::Ctlz, d) - wide::count_bits(Op::Ctlz, n);
            let [quotient, remainder, ..] = code.repeat([0.like(n), n, d << steps.to(n.ty), steps], long_division_step);
            pick(quotient, remainder)
        })
    });
    result
}

/// Finds the next bit of the quotient.
fn long_division_step<'l>([quotient, remainder, divisor, steps]: [Val<'l>; 4]) -> ([Val<'l>; 4], Val<'l>) {
    let fits = remainder.uge(divisor);
    let quotient = quotient << 1 | fits.to(quotient.ty);
    ([quotient, fits.select(remainder - divisor, remainder), divisor >> 1, steps - 1], steps.ne(0))
}

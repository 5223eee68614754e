//! Integer operations in terms of simpler ones of the same width.

use ptxc_ir::{Op, Type};

use super::bits;
use super::code::Val;
use super::notation::Operand;

/// The result of `op` by other operations, if it is not a basic one.
pub fn expand<'l>(op: Op, operands: &[Val<'l>]) -> Option<Val<'l>> {
    use Op::*;
    Some(match (op, operands) {
        (Smin, &[a, b]) => a.slt(b).select(a, b),
        (Smax, &[a, b]) => a.sgt(b).select(a, b),
        (Umin, &[a, b]) => a.ult(b).select(a, b),
        (Umax, &[a, b]) => a.ugt(b).select(a, b),
        (Abs, &[a]) => a.slt(0).select(-a, a),

        (UaddOverflow, &[a, b]) => (a + b).ult(a),
        (UsubOverflow, &[a, b]) => a.ult(b),
        (SaddOverflow, &[a, b]) => (((a + b) ^ a) & !(a ^ b)).slt(0),
        (SsubOverflow, &[a, b]) => (((a - b) ^ a) & (a ^ b)).slt(0),
        (UmulOverflow, &[a, b]) => a.binary(Umulh, b).ne(0),
        (SmulOverflow, &[a, b]) => a.binary(Smulh, b).ne((a * b).sign_fill()),
        (Smulh, &[a, b]) => a.binary(Umulh, b) - (a.sign_fill() & b) - (b.sign_fill() & a),

        (UaddSat, &[a, b]) => a.umin(!b) + b,
        (UsubSat, &[a, b]) => a.umax(b) - b,
        (SaddSat, &[a, b]) => (a + b).unless(a.compare(SaddOverflow, b), limit_towards(a)),
        (SsubSat, &[a, b]) => (a - b).unless(a.compare(SsubOverflow, b), limit_towards(a)),
        (UshlSat, &[a, b]) => (a << b).unless((a << b >> b).ne(a), -1),
        (SshlSat, &[a, b]) => (a << b).unless((a << b).ashr(b).ne(a), limit_towards(a)),

        (Cttz, &[a]) => a.unary(Bitreverse).unary(Ctlz),
        (Bswap, &[a]) if a.ty == Type::I64 => {
            bits::from_halves((a >> 32).to(Type::I32).unary(op), a.to(Type::I32).unary(op))
        }
        (Bswap, &[a]) => {
            let bytes = a.cast(Type::I8.vector(a.ty.bytes()));
            a.code.vector(bytes.ty, |index| bytes.lane(a.ty.bytes() - 1 - index)).cast(a.ty)
        }
        (Fshl | Fshr, &[high, low, amount]) => funnel_shift(op, high, low, amount),
        _ => return None,
    })
}

/// The signed integer furthest from zero on the side of `value`.
fn limit_towards(value: Val) -> Val {
    value.sign_fill() ^ value.signed_max()
}

fn funnel_shift<'l>(op: Op, high: Val<'l>, low: Val<'l>, amount: Val<'l>) -> Val<'l> {
    let (code, width) = (high.code, high.width());
    // The amount is brought below the width in its own type only where dropping its high bits would change it.
    let amount =
        if width.is_power_of_two() { amount.to(Type::I32) & (width - 1) } else { (amount % width).to(Type::I32) };
    if let Some(amount) = amount.as_constant() {
        let left = if op == Op::Fshl { amount as u32 } else { width - amount as u32 };
        return match left {
            0 => high,
            _ if left == width => low,
            _ if width == 64 && code.has_on(op, Type::I32) => {
                funnel_by_words(Op::Fshl, high, low, code.constant(Type::I32, left.into()))
            }
            _ => high << left | low >> (width - left),
        };
    }
    if width == 64 && code.has_on(op, Type::I32) {
        return funnel_by_words(op, high, low, amount);
    }
    if 2 * width <= 32 {
        let both = high.to(Type::I32) << width | low.to(Type::I32);
        return if op == Op::Fshl { both << amount >> width } else { both >> amount }.to(high.ty);
    }
    // Shifting in two steps avoids a shift by the whole width.
    let (amount, rest) = (amount.to(high.ty), ((width - 1).like(amount) - amount).to(high.ty));
    if op == Op::Fshl { high << amount | low >> 1 >> rest } else { high << 1 << rest | low >> amount }
}

/// A funnel shift of `i64` as two of `i32`, on the three of the four words that reach the result.
fn funnel_by_words<'l>(op: Op, high: Val<'l>, low: Val<'l>, amount: Val<'l>) -> Val<'l> {
    let words = [low, low >> 32, high, high >> 32].map(|word| word.to(Type::I32));
    let takes_low_words = (amount & 32).compare(if op == Op::Fshl { Op::IcmpNe } else { Op::IcmpEq }, 0);
    let [a, b, c] = [0, 1, 2].map(|index| takes_low_words.select(words[index], words[index + 1]));
    let amount = if amount.as_constant().is_some() { amount & 31 } else { amount };
    bits::from_halves(b.ternary(op, a, amount), c.ternary(op, b, amount))
}

//! Float operations that the GPU lacks, for all types or for the 16-bit ones. A `u64` next to a float is its bits.

use ptxc_ir::{Flags, Node, Op, Type};

use super::code::{Val, Vals};
use super::format::Format;
use super::notation::Operand;

/// The expansions that beat a detour through `float`, and work on packed registers too.
pub fn in_own_type<'l>(node: Node, operands: &[Val<'l>]) -> Option<Val<'l>> {
    use Op::*;
    let (code, ty) = (operands[0].code, node.ty);
    let format = || Format::of(ty);
    Some(match (node.op, operands) {
        (Fneg, &[a]) => (a.as_int() ^ a.as_int().sign_bit()).cast(ty),
        (Fabs, &[a]) => (a.as_int() & a.as_int().signed_max()).cast(ty),
        (Copysign, &[a, sign]) => {
            let (a, sign) = (a.as_int(), sign.as_int());
            (a & a.signed_max() | sign & sign.sign_bit()).cast(ty)
        }
        (Fmuladd, _) if code.has_on(Fma, ty) => code.emit(Node::new(Fma, ty).with_flags(node.flags), operands),
        (Fadd, &[a, b]) if code.has_on(Fma, ty) => a.ternary(Fma, format().power_of_two(0), b),
        (Fsub, &[a, b]) if code.has_on(Fma, ty) => b.ternary(Fma, format().sign() | format().power_of_two(0), a),
        (Fmul, &[a, b]) if code.has_on(Fma, ty) => a.ternary(Fma, b, format().sign()),
        // The GPU's minimum treats all NaNs alike, and puts -0 below +0.
        (Minimumnum, &[a, b]) => a.binary(Minnum, b),
        (Maximumnum, &[a, b]) => a.binary(Maxnum, b),
        (Minimum, &[a, b]) if node.flags.contains(Flags::NNAN) => a.binary(Minnum, b),
        (Maximum, &[a, b]) if node.flags.contains(Flags::NNAN) => a.binary(Maxnum, b),
        _ => return None,
    })
}

/// Expands an operation on scalar floats.
pub fn expand<'l>(node: Node, operands: &[Val<'l>]) -> Option<Val<'l>> {
    use Op::*;
    let (op, x) = (node.op, operands[0]);
    if let Some(result) = in_own_type(node, operands) {
        return Some(result);
    }
    if x.ty == Type::F128 {
        return None;
    }
    let (code, format) = (x.code, Format::of(x.ty));
    let flagged = |op, operands: &[Val<'l>]| code.emit(Node::new(op, x.ty).with_flags(node.flags), operands);
    Some(match (op, operands) {
        (IsFpclass, _) => is_in_classes(x, node.data),
        (Fmuladd, &[a, b, c]) => a * b + c,
        (Fma, &[a, b, c]) if x.width() == 16 => fused_through_double(a, b, c),
        _ if x.width() == 16 => through_float(node, operands),
        (Minimum, &[a, b]) => a.binary(Minnum, b).unless(a.compare(FcmpUno, b), format.quiet_nan()),
        (Maximum, &[a, b]) => a.binary(Maxnum, b).unless(a.compare(FcmpUno, b), format.quiet_nan()),
        // Adding a half itself would round the number just below it up.
        (Round, _) => (x + (format.power_of_two(-1) - 1).like(x).binary(Copysign, x)).unary(Ftrunc),
        (Frem, &[x, y]) if node.flags.contains(Flags::AFN) => {
            let rest = (-flagged(Fdiv, &[x, y]).unary(Ftrunc)).ternary(Fma, y, x);
            let is_finite = node.flags.contains(Flags::NINF);
            if is_finite { rest } else { rest.unless(y.unary(Fabs).compare(FcmpOeq, format.infinity()), x) }
        }
        (Frem, &[x, y]) => remainder(x, y),
        (Ldexp, &[x, exponent]) => scale(x, exponent),
        (Powi, &[x, exponent]) => integer_power(x, exponent),
        (FrexpFraction, _) => split_exponent(x)[0],
        (FrexpExponent, _) => split_exponent(x)[1].resize(Sext, node.ty),
        (Tan, _) if [Sin, Cos].iter().all(|&op| code.has(op, node.flags, x.ty, x.ty)) => {
            flagged(Fdiv, &[flagged(Sin, &[x]), flagged(Cos, &[x])])
        }
        _ if op.is_transcendental() => {
            let message = format!("PTX has no exact instruction for `llvm.{}` on `{}`", op.name(), x.ty);
            code.fail(x.ty, message, Some("link libdevice, which implements it: `--link libdevice.10.bc`"))
        }
        _ => return None,
    })
}

/// A `float` has more than twice the precision of a 16-bit type, so rounding twice gives what rounding once would.
fn through_float<'l>(node: Node, operands: &[Val<'l>]) -> Val<'l> {
    let code = operands[0].code;
    let widened: Vals =
        operands.iter().map(|&x| if x.ty.is_float() { x.convert(Op::Fpext, Type::F32) } else { x }).collect();
    if !node.ty.is_float() {
        return code.emit(node, &widened);
    }
    code.emit(node.with_type(Type::F32), &widened).convert(Op::Fptrunc, node.ty)
}

/// `rounded`, or its neighbour towards the exact result if that makes its last bit odd. A value that is rounded in
/// this way remembers whether it was exact, so rounding it to a narrower type is as good as rounding once.
pub fn round_to_odd<'l>(rounded: Val<'l>, is_inexact: Val<'l>, is_too_large: Val<'l>) -> Val<'l> {
    let bits = rounded.as_int();
    is_inexact.select((bits - is_too_large.to(bits.ty)) | 1, bits).cast(rounded.ty)
}

fn fused_through_double<'l>(a: Val<'l>, b: Val<'l>, c: Val<'l>) -> Val<'l> {
    let ty = a.ty;
    let [a, b, c] = [a, b, c].map(|x| x.convert(Op::Fpext, Type::F64));
    let product = a * b;
    let sum = product + c;
    // Between the least and the greatest half, a double has bits enough for whatever can tip the rounding.
    if ty == Type::F16 {
        return sum.convert(Op::Fptrunc, ty);
    }
    let added = sum - product;
    let error = (product - (sum - added)) + (c - added);
    round_to_odd(sum, error.compare(Op::FcmpOne, 0), (error.as_int() ^ sum.as_int()).slt(0)).convert(Op::Fptrunc, ty)
}

/// `llvm.is.fpclass`. Ordered by their bits, the classes are ranges, and neighbours in the mask share a test.
fn is_in_classes(x: Val, mask: u32) -> Val {
    let format = Format::of(x.ty);
    let infinity = format.infinity();
    let starts = [0, 1, format.least_normal(), infinity, infinity + 1, format.quiet_nan(), format.sign()];
    // The mask has two bits for NaNs, four for negatives from infinity to zero, and four for positives from zero on.
    // Each sign's bits are put in the order of `starts`: zero, subnormal, normal, infinite, signalling and quiet NaN.
    let nans = (mask & 3) << 4;
    let positive = mask >> 6 & 15 | nans;
    let negative = (mask >> 2 & 15).reverse_bits() >> 28 | nans;
    let both = positive & negative;
    let tests = [
        (format.magnitude(x), 0, both),
        (x.as_int(), 0, positive & !both),
        (x.as_int(), format.sign(), negative & !both),
    ];
    let mut result = x.code.constant(Type::I1, 0);
    for (bits, sign, mut classes) in tests {
        while classes != 0 {
            let first = classes.trailing_zeros();
            let end = first + (classes >> first).trailing_ones();
            let (start, count) = (starts[first as usize], starts[end as usize] - starts[first as usize]);
            let is_in_range = match count {
                1 => bits.eq(sign | start),
                _ if end as usize + 1 == starts.len() => bits.uge(start),
                _ => (bits - (sign | start)).ult(count),
            };
            result = result | is_in_range;
            classes = classes >> end << end;
        }
    }
    result
}

/// The exact remainder, by long division of the significands, several bits at a time.
fn remainder<'l>(x: Val<'l>, y: Val<'l>) -> Val<'l> {
    let (code, format) = (x.code, Format::of(x.ty));
    let (x_size, y_size) = (format.magnitude(x), format.magnitude(y));
    let is_defined = x_size.ult(format.infinity()) & (y_size - 1).ult(format.infinity());
    let [result] = code.when(is_defined & x_size.uge(y_size), [is_defined.select(x, format.quiet_nan())], || {
        let ([dividend, x_exponent], [divisor, y_exponent]) = (format.unpack(x), format.unpack(y));
        let [rest, _] = code.repeat([dividend, x_exponent - y_exponent], |[rest, distance]| {
            let step = distance.umin(format.exponent_bits);
            ([(rest << step.to(rest.ty)) % divisor, distance - step], distance.ne(step))
        });
        let fraction = rest.convert(Op::Uitofp, x.ty) * format.power_of_two(-(format.fraction_bits as i32));
        [(fraction * format.with_exponent(y_exponent)).binary(Op::Copysign, x)]
    });
    result
}

/// `x * 2^exponent`. A power that the type can't hold is applied in steps, of which only the last may round.
fn scale<'l>(mut x: Val<'l>, exponent: Val<'l>) -> Val<'l> {
    let format = Format::of(x.ty);
    let (highest, lowest) = (format.bias, 1 - format.bias);
    let down = lowest + format.fraction_bits as i32 + 1;
    let exponent = if exponent.width() > 32 { exponent.smin(i32::MAX).smax(i32::MIN) } else { exponent };
    let mut rest = exponent.resize(Op::Sext, Type::I32);
    for _ in 0..2 {
        let step = 0.like(rest).unless(rest.sgt(highest), highest).unless(rest.slt(lowest), down);
        (x, rest) = (x * format.with_exponent(step + format.bias), rest - step);
    }
    x * format.with_exponent(rest.smin(highest).smax(lowest) + format.bias)
}

/// `x` to an integer power, by repeated squaring.
fn integer_power<'l>(x: Val<'l>, exponent: Val<'l>) -> Val<'l> {
    let (code, one) = (x.code, Format::of(x.ty).power_of_two(0).like(x));
    let known = code.function().as_signed(exponent.value);
    if let Some(known) = known {
        let (mut power, mut square) = (None, x);
        for bit in 0..u64::BITS - known.unsigned_abs().leading_zeros() {
            square = if bit == 0 { x } else { square * square };
            if known.unsigned_abs() >> bit & 1 != 0 {
                power = Some(power.map_or(square, |power| power * square));
            }
        }
        let power = power.unwrap_or(one);
        return if known < 0 { one / power } else { power };
    }
    let [power, ..] = code.repeat([one, x, exponent.unary(Op::Abs)], |[power, square, bits]| {
        ([bits.to(Type::I1).select(power * square, power), square * square, bits >> 1], bits.ugt(1))
    });
    exponent.slt(0).select(one / power, power)
}

/// The fraction and the `i32` exponent of `frexp`.
fn split_exponent(x: Val) -> [Val; 2] {
    let format = Format::of(x.ty);
    let boost = format.fraction_bits as i32;
    let is_subnormal = format.exponent(x).eq(0);
    let normal = is_subnormal.select(x * format.power_of_two(boost), x);
    let fraction = (normal.as_int() & !format.infinity() | format.power_of_two(-1)).cast(x.ty);
    let field = format.exponent(normal);
    let exponent = is_subnormal.select(field - boost, field) - (format.bias - 1);
    let is_special = (field - 1).uge(2 * format.bias);
    [fraction.unless(is_special, normal), exponent.unless(is_special, 0)]
}

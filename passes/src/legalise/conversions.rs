//! Conversions from and to floats that the GPU has no instruction for. Each rounds just once.

use ptxc_ir::{Flags, Op, Type};

use super::code::Val;
use super::floats::round_to_odd;
use super::format::Format;
use super::notation::Operand;
use super::wide;

pub fn expand<'l>(op: Op, x: Val<'l>, ty: Type) -> Option<Val<'l>> {
    use Op::*;
    Some(match (op, x.ty, ty) {
        (_, Type::F128, _) | (_, _, Type::F128) => return None,
        (Fpext, Type::BF16, Type::F32) => (x.as_int().to(Type::I32) << 16).cast(ty),
        (Fpext, Type::F16 | Type::BF16, Type::F64) => x.convert(op, Type::F32).convert(op, ty),
        (Fptrunc, Type::F32, Type::BF16) => {
            let bits = x.as_int();
            // To nearest, with ties to even: a tie carries only if the last bit that is kept is odd.
            let rounded = (bits + (bits >> 16 & 1) + 0x7fff) >> 16;
            rounded.unless(x.compare(FcmpUno, x), Format::of(ty).quiet_nan()).to(Type::I16).cast(ty)
        }
        (Fptrunc, Type::F64, Type::F16 | Type::BF16) => {
            let rounded = x.convert(op, Type::F32);
            let back = rounded.convert(Fpext, x.ty);
            round_to_odd(rounded, back.compare(FcmpOne, x), back.unary(Fabs).compare(FcmpOgt, x.unary(Fabs)))
                .convert(op, ty)
        }
        (Fptoui | Fptosi, ..) => return to_integer(op, x, ty),
        (FptouiSat | FptosiSat, ..) => to_integer_saturating(op, x, ty),
        (Uitofp | Sitofp, ..) => return from_integer(op, x, ty),
        _ => return None,
    })
}

/// The narrowest of `i32`, `i64` and the integers of several limbs that has `bits` bits.
fn working_type(bits: u32) -> Type {
    if bits <= 32 { Type::I32 } else { Type::int(bits.next_multiple_of(64)) }
}

fn to_integer<'l>(op: Op, x: Val<'l>, ty: Type) -> Option<Val<'l>> {
    let working = if x.ty == Type::F16 { Type::I32 } else { working_type(ty.bits()) };
    if working != ty {
        return Some(x.convert(op, working).resize(if op == Op::Fptosi { Op::Sext } else { Op::Zext }, ty));
    }
    if x.width() == 16 {
        return Some(x.convert(Op::Fpext, Type::F32).convert(op, ty));
    }
    if ty.bits() <= 64 {
        return None;
    }
    // A number too large to have a fraction is its significand, shifted.
    let (format, limb) = (Format::of(x.ty), x.ty.to_int());
    let [significand, exponent] = format.unpack(x);
    let shift = exponent - (format.bias + format.fraction_bits as i32);
    let low = shift.sgt(0).select(significand, x.unary(Op::Fabs).convert(Op::Fptoui, limb));
    let magnitude = low.to(ty) << shift.smax(0).to(ty);
    Some(if op == Op::Fptosi { x.as_int().slt(0).select(-magnitude, magnitude) } else { magnitude })
}

fn to_integer_saturating<'l>(op: Op, x: Val<'l>, ty: Type) -> Val<'l> {
    let (code, is_signed) = (x.code, op == Op::FptosiSat);
    if x.width() == 16 {
        return x.convert(Op::Fpext, Type::F32).convert(op, ty);
    }
    let (working, value_bits) = (working_type(ty.bits()), ty.bits() - u32::from(is_signed));
    let (least, greatest) = (code.mask(working, value_bits..working.bits()), code.mask(working, 0..value_bits));
    if working != ty && code.has(op, Flags::empty(), working, x.ty) {
        let wider = x.convert(op, working);
        return if is_signed { wider.smax(least).smin(greatest) } else { wider.umin(greatest) }.to(ty);
    }
    let format = Format::of(x.ty);
    let limit = format.power_of_two(value_bits as i32);
    let result = x.convert(if is_signed { Op::Fptosi } else { Op::Fptoui }, working);
    let result = result.unless(x.compare(Op::FcmpOge, limit), greatest);
    if is_signed {
        result.unless(x.compare(Op::FcmpOle, format.sign() | limit), least).unless(x.compare(Op::FcmpUno, x), 0).to(ty)
    } else {
        result.unless(x.compare(Op::FcmpUle, 0), 0).to(ty)
    }
}

fn from_integer<'l>(op: Op, x: Val<'l>, ty: Type) -> Option<Val<'l>> {
    let (code, is_signed, working) = (x.code, op == Op::Sitofp, working_type(x.width()));
    let is_short = ty.bits() == 16;
    let float_precision = Type::F32.fraction_bits() + 1;
    if x.ty == Type::I1 {
        let format = Format::of(ty);
        return Some(
            x.select(code.constant(ty, format.power_of_two(0) | if is_signed { format.sign() } else { 0 }), 0),
        );
    }
    // An integer that a float must round is far beyond the greatest half.
    if is_short && !code.has(op, Flags::empty(), ty, working) && (ty == Type::F16 || x.width() <= float_precision) {
        return Some(x.convert(op, Type::F32).convert(Op::Fptrunc, ty));
    }
    if working != x.ty {
        return Some(x.resize(if is_signed { Op::Sext } else { Op::Zext }, working).convert(op, ty));
    }
    if !is_short && x.width() <= 64 {
        return None;
    }
    // Where a float would round, the low byte is far too small to matter, except that it may break a tie.
    if x.ty == Type::I32 {
        let is_exact = if is_signed { x.unary(Op::Abs) } else { x }.ult(1 << float_precision);
        let odd = (x | ((x & 0xff) + 0xff)) & !0xff;
        return Some(is_exact.select(x, odd).convert(op, Type::F32).convert(Op::Fptrunc, ty));
    }
    // Only the leading bits are converted, and the last of them tells whether any of the rest was set.
    let (format, kept) = if is_short { (Format::of(Type::F32), float_precision) } else { (Format::of(ty), 64) };
    let magnitude = if is_signed { x.unary(Op::Abs) } else { x };
    let zeros = wide::count_bits(Op::Ctlz, magnitude);
    let dropped = ((x.width() - kept).like(zeros) - zeros).smax(0);
    let leading = (magnitude >> dropped.to(x.ty)).to(working_type(kept));
    let sticky = wide::count_bits(Op::Cttz, magnitude).ult(dropped).to(leading.ty);
    let scale = format.with_exponent(dropped.umin(format.bias) + format.bias);
    let result = (leading | sticky).convert(Op::Uitofp, format.ty) * scale;
    Some(if is_signed { x.slt(0).select(-result, result) } else { result }.convert(Op::Fptrunc, ty))
}

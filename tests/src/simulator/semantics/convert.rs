//! `cvt`.

use rustc_apfloat::ieee::{Double, Float8E4M3FN, Float8E5M2};
use rustc_apfloat::{Float, FloatConvert, Round};

use super::form::{Form, Mode, Semantics};
use super::ieee;
use crate::simulator::opcode::Opcode;
use crate::simulator::types::{B32, Class, F32, F64, Type, ones};

/// The variant for `.satfinite`.
const FINITE: u8 = 1;

/// The meaning of a conversion.
pub fn form(op: &mut Opcode) -> Option<Form> {
    if op.flag("tf32") {
        return tensor_float(op);
    }
    if op.modifiers.iter().any(|name| matches!(*name, "e4m3x2" | "e5m2x2")) {
        return if op.modifiers.contains(&"e4m3x2") {
            byte_floats::<Float8E4M3FN>(op)
        } else {
            byte_floats::<Float8E5M2>(op)
        };
    }
    let (to, from) = (op.ty()?, op.ty()?);
    let mut mode = Mode { from, sat: op.flag("sat"), ..Mode::of(to) };
    mode.ftz = (to.lane() == F32 || from == F32) && op.flag("ftz");
    if to.is_float() && to.bits == 16 {
        mode.relu = op.flag("relu");
        mode.variant = if op.flag("satfinite") { FINITE } else { 0 };
    }
    let (to_float, to_integral) = (ieee::rounding(op, ""), ieee::rounding(op, "i"));
    mode.round = to_float.or(to_integral).unwrap_or(mode.round);
    // Between the two 16-bit formats, and from bf16 to a wider one, the rounding is optional.
    let needs_rounding = to.bits < from.bits;
    let allows_rounding = needs_rounding || to.class != from.class;
    let run: Semantics = match (to.is_float(), from.is_float(), to_float.is_some(), to_integral.is_some()) {
        _ if [to, from].iter().any(|ty| !ty.is_float() && !ty.is_integer()) || from.lanes > 1 => return None,
        (true, true, true, false) if to.lanes == 2 && to.bits == 16 && from == F32 => {
            let pair: Semantics =
                |m, [a, b, ..]| to_float_result(m, source(m, a)) << 16 | to_float_result(m, source(m, b));
            return Some(Form::new(mode, to, &[from; 2], pair));
        }
        _ if to.lanes > 1 => return None,
        (false, false, false, false) if mode.sat => |m, [a, ..]| m.ty.saturate(m.from.value(a)) as u64,
        (false, false, false, false) => |m, [a, ..]| m.ty.value(m.from.value(a) as u64) as u64,
        (false, true, false, true) => float_to_integer,
        (true, false, true, false) => |m, [a, ..]| ieee::finish(m, ieee::from_integer(m.ty, m.from.value(a), m.round)),
        (true, true, false, true) if to == from => |m, [a, ..]| to_float_result(m, integral(m, source(m, a))),
        (true, true, rounds, false) if rounds && allows_rounding || !rounds && !needs_rounding => {
            |m, [a, ..]| to_float_result(m, source(m, a))
        }
        _ => return None,
    };
    Some(Form::new(mode, to, &[from], run))
}

/// `.ftz` is about f32 alone, on either side.
fn source(mode: &Mode, raw: u64) -> f64 {
    ieee::read(&Mode { ty: mode.from, ftz: mode.ftz && mode.from == F32, ..*mode }, raw)
}

fn to_float_result(mode: &Mode, value: f64) -> u64 {
    let raw = ieee::write(&Mode { ftz: mode.ftz && mode.ty == F32, ..*mode }, value);
    let is_infinite = raw & !mode.ty.sign_bit() == ieee::infinity(mode.ty);
    raw - u64::from(is_infinite && mode.variant == FINITE)
}

fn integral(mode: &Mode, value: f64) -> f64 {
    match mode.round {
        Round::TowardZero => value.trunc(),
        Round::TowardNegative => value.floor(),
        Round::TowardPositive => value.ceil(),
        Round::NearestTiesToEven | Round::NearestTiesToAway => value.round_ties_even(),
    }
}

fn float_to_integer(mode: &Mode, [a, ..]: [u64; 4]) -> u64 {
    let value = source(mode, a);
    if value.is_nan() && (mode.from == F64 || mode.ty.bits == 64) {
        return mode.ty.value(mode.ty.sign_bit()) as u64;
    }
    mode.ty.saturate(integral(mode, value) as i128) as u64
}

/// To or from a pair of the 8-bit floats `Byte`.
fn byte_floats<Byte: FloatConvert<Double>>(op: &mut Opcode) -> Option<Form>
where
    Double: FloatConvert<Byte>,
{
    const PAIR: Type = Type::scalar(Class::Bits, 16);
    let widens = op.modifiers.pop_if(|last| last.starts_with('e')).is_some();
    let other = op.ty().filter(|&ty| ty == F32 && !widens || Some(ty) == Type::named("f16x2"))?;
    op.one_of(&["rn"])?;
    let mode = Mode { relu: op.flag("relu"), ..Mode::of(other) };
    if widens {
        return Some(Form::new(mode, other, &[PAIR], |m, [a, ..]| {
            let value = |raw: u64| Byte::from_bits((raw as u8).into()).convert(&mut false).value.to_bits() as u64;
            ieee::write(m, f64::from_bits(value(a >> 8))) << 16 | ieee::write(m, f64::from_bits(value(a)))
        }));
    }
    op.one_of(&["e4m3x2", "e5m2x2"]).and(op.one_of(&["satfinite"]))?;
    Some(Form::new(mode, PAIR, &[other; 2][..2 / usize::from(other.lanes)], |m, [a, b, ..]| {
        let narrow = |raw: u64| {
            let value = Double::from_bits(ieee::to_f64(m.ty, ieee::finish(m, raw)).to_bits().into());
            let largest = Byte::largest().convert(&mut false).value;
            let byte: Byte = value.minimum(largest).maximum(-largest).convert(&mut false).value;
            if value.is_nan() { 0x7f } else { byte.to_bits() as u64 }
        };
        let [high, low] = if m.ty == F32 { [a, b] } else { [a >> 16, a & 0xffff] };
        narrow(high) << 8 | narrow(low)
    }))
}

/// An f32 rounded to ten bits of fraction.
fn tensor_float(op: &mut Opcode) -> Option<Form> {
    let from = op.ty().filter(|ty| ty.class == Class::Float && ty.bits == 32)?;
    let round = if op.flag("rna") { Round::NearestTiesToAway } else { ieee::rounding(op, "")? };
    let variant = if op.flag("satfinite") { FINITE } else { 0 };
    let mode = Mode { round, variant, relu: op.flag("relu"), ..Mode::of(from) };
    Some(Form::new(mode, B32, &[from], |m, [a, ..]| {
        let bias = match m.round {
            _ if ieee::is_nan(F32, a) => return ieee::canonical_nan(F32),
            Round::NearestTiesToAway => 0x1000,
            Round::NearestTiesToEven => 0xfff + (a >> 13 & 1),
            _ => 0,
        };
        let rounded = ieee::finish(m, (a + bias) & !ones(13));
        let is_infinite = rounded & !F32.sign_bit() == ieee::infinity(F32);
        rounded - if is_infinite && m.variant == FINITE { 0x2000 } else { 0 }
    }))
}

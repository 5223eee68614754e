//! Floating-point instructions.

use std::num::FpCategory;

use rustc_apfloat::Round;

use super::form::{Form, Mode, Semantics};
use super::ieee::{self, flush, is_nan, read, write};
use crate::simulator::opcode::Opcode;
use crate::simulator::types::{F32, F64, PRED, Type, ones};

pub const ADD: Semantics = |m, [a, b, ..]| ieee::add(m, a, b);
pub const MIN: Semantics = |m, [a, b, ..]| extreme(m, a, b, false);
pub const MAX: Semantics = |m, [a, b, ..]| extreme(m, a, b, true);

/// `a * b + c`, where bit 0 of the variant negates the product and bit 1 the addend.
pub const FUSED: Semantics = |m, [a, b, c, _]| {
    let sign = |bit: u8| if m.variant & bit != 0 { m.ty.sign_bit() } else { 0 };
    ieee::multiply_add(m, a ^ sign(1), b, c ^ sign(2))
};

// The variants of `min` and `max`.
const PROPAGATE_NAN: u8 = 1;
const ABSOLUTE: u8 = 2;
const XOR_SIGN: u8 = 4;

/// The meaning of an instruction on the float type `ty` that has `count` sources.
pub fn form(op: &mut Opcode, ty: Type, count: usize) -> Option<Form> {
    let mut mode = Mode::of(ty);
    mode.ftz = op.flag("ftz");
    if op.flag("approx") {
        return approximate(op, ty, mode);
    }
    if op.name == "div" && ty == F32 && op.flag("full") {
        return Some(Form::new(mode, ty, &[ty; 2], divide_full_range));
    }
    if mode.ftz && ty == F64 {
        return None;
    }
    if matches!(op.name, "add" | "sub" | "mul" | "fma" | "mad") {
        mode.sat = ty != F64 && op.flag("sat");
        mode.relu = op.name == "fma" && ty.bits == 16 && op.flag("relu");
    }
    match op.name {
        "add" | "sub" | "mul" => mode.round = ieee::rounding(op, "").unwrap_or(mode.round),
        "fma" | "mad" | "div" | "rcp" | "sqrt" => mode.round = ieee::rounding(op, "")?,
        "min" | "max" if ty != F64 => {
            let variants = [("NaN", PROPAGATE_NAN), ("abs", ABSOLUTE), ("xorsign", XOR_SIGN)];
            mode.variant = std::iter::from_fn(|| op.choose(&variants)).sum();
        }
        _ => {}
    }
    if ty == F32
        && !mode.ftz
        && let Some(narrow) = op.ty()
    {
        return mixed(op.name, Mode { from: narrow, ..mode });
    }
    let large = ty == F32 || ty == F64;
    let (count, run): (usize, Semantics) = match op.name {
        "add" => (2, ADD),
        "sub" => (2, |m, [a, b, ..]| ieee::add(m, a, b ^ m.ty.sign_bit())),
        "mul" => (2, |m, [a, b, ..]| ieee::multiply(m, a, b)),
        "fma" | "mad" => (3, FUSED),
        "div" if large => (2, |m, [a, b, ..]| ieee::divide(m, a, b)),
        "rcp" if large => (1, |m, [a, ..]| ieee::divide(m, ieee::one(m.ty), a)),
        "sqrt" if large => (1, |m, [a, ..]| ieee::square_root(m, a)),
        "abs" => (1, |m, [a, ..]| flush(m, a) & !m.ty.sign_bit()),
        "neg" => (1, |m, [a, ..]| flush(m, a) ^ m.ty.sign_bit()),
        "copysign" if large => (2, |m, [a, b, ..]| a & m.ty.sign_bit() | b & !m.ty.sign_bit()),
        "min" if count == 3 && ty == F32 => (3, |m, [a, b, c, _]| extreme(m, extreme(m, a, b, false), c, false)),
        "max" if count == 3 && ty == F32 => (3, |m, [a, b, c, _]| extreme(m, extreme(m, a, b, true), c, true)),
        "min" => (2, MIN),
        "max" => (2, MAX),
        "testp" if large => return test(op, mode),
        _ => return None,
    };
    Some(Form::new(mode, ty, &[ty; 3][..count], run))
}

/// f32 arithmetic whose sources, but for the last, are 16-bit floats.
fn mixed(name: &str, mode: Mode) -> Option<Form> {
    fn widen(mode: &Mode, raw: u64) -> u64 {
        ieee::from_f64(F32, ieee::to_f64(mode.from, raw), Round::NearestTiesToEven)
    }
    let narrow = Some(mode.from).filter(|ty| ty.is_float() && ty.width() == 16)?;
    let (sources, run): (&[Type], Semantics) = match name {
        "add" => (&[narrow, F32], |m, [a, c, ..]| ieee::add(m, widen(m, a), c)),
        "sub" => (&[narrow, F32], |m, [a, c, ..]| ieee::add(m, widen(m, a), c ^ F32.sign_bit())),
        "fma" => (&[narrow, narrow, F32], |m, [a, b, c, _]| ieee::multiply_add(m, widen(m, a), widen(m, b), c)),
        _ => return None,
    };
    Some(Form::new(mode, F32, sources, run))
}

/// Where an exact instruction exists, the approximate one uses up some of its allowance, so that tests tell them apart.
fn approximate(op: &mut Opcode, ty: Type, mut mode: Mode) -> Option<Form> {
    if matches!(op.name, "rcp" | "sqrt") {
        mode.round = Round::TowardZero;
    }
    let run: Semantics = match op.name {
        "ex2" if ty != F64 => |m, [a, ..]| write(m, read(m, a).exp2()),
        "tanh" if ty != F64 => |m, [a, ..]| write(m, read(m, a).tanh()),
        "rcp" if ty == F64 && mode.ftz => |m, [a, ..]| on_upper_word(m, a, f64::recip),
        "rsqrt" if ty == F64 && mode.ftz => |m, [a, ..]| on_upper_word(m, a, |x| x.sqrt().recip()),
        "rsqrt" if ty == F64 || ty == F32 => |m, [a, ..]| write(m, read(m, a).sqrt().recip()),
        _ if ty != F32 => return None,
        "rcp" => |m, [a, ..]| match read(m, a).recip() {
            huge if huge.abs() > f32::MAX.into() => write(m, huge * f64::INFINITY),
            value => write(m, value),
        },
        "sqrt" => |m, [a, ..]| ieee::square_root(m, a),
        "lg2" => |m, [a, ..]| write(m, read(m, a).log2()),
        "sin" => |m, [a, ..]| write(m, read(m, a).sin()),
        "cos" => |m, [a, ..]| write(m, read(m, a).cos()),
        "div" => return Some(Form::new(mode, ty, &[ty; 2], divide_fast)),
        _ => return None,
    };
    Some(Form::new(mode, ty, &[ty], run))
}

/// The coarse f64 approximations read and write the upper word alone.
fn on_upper_word(mode: &Mode, a: u64, function: fn(f64) -> f64) -> u64 {
    let value = function(read(mode, a & !ones(32)));
    (if value.is_nan() { ieee::canonical_nan(F64) } else { write(mode, value) }) & !ones(32)
}

/// Multiplies by a reciprocal of f32 precision, but of unlimited range.
fn divide_full_range(mode: &Mode, [a, b, ..]: [u64; 4]) -> u64 {
    write(mode, read(mode, a) * f64::from_bits(read(mode, b).recip().to_bits() & !ones(29)))
}

/// The reciprocal of a divisor beyond 2^126 is zero.
fn divide_fast(mode: &Mode, sources @ [a, b, ..]: [u64; 4]) -> u64 {
    match read(mode, b) {
        huge if huge.abs() > 2f64.powi(126) => write(mode, read(mode, a) * 0f64.copysign(huge)),
        _ => divide_full_range(mode, sources),
    }
}

fn extreme(mode: &Mode, a: u64, b: u64, greatest: bool) -> u64 {
    let (ty, sign) = (mode.ty, mode.ty.sign_bit());
    let new_sign = if mode.variant & XOR_SIGN != 0 { (a ^ b) & sign } else { 0 };
    let [a, b] = [a, b].map(|x| flush(mode, if mode.variant & ABSOLUTE != 0 { x & !sign } else { x }));
    let chosen = match (is_nan(ty, a), is_nan(ty, b)) {
        (false, false) if read(mode, a).total_cmp(&read(mode, b)).is_gt() == greatest => a,
        (false, false) => b,
        (false, true) if mode.variant & PROPAGATE_NAN == 0 => a,
        (true, false) if mode.variant & PROPAGATE_NAN == 0 => b,
        _ => return ieee::canonical_nan(ty),
    };
    chosen | new_sign
}

fn test(op: &mut Opcode, mut mode: Mode) -> Option<Form> {
    use FpCategory::*;
    let categories: &[FpCategory] = op.choose(&[
        ("finite", &[Zero, Subnormal, Normal][..]),
        ("infinite", &[Infinite]),
        ("number", &[Zero, Subnormal, Normal, Infinite]),
        ("notanumber", &[Nan]),
        ("normal", &[Zero, Normal]),
        ("subnormal", &[Subnormal]),
    ])?;
    mode.variant = categories.iter().map(|&category| 1 << category as u8).sum();
    Some(Form::new(mode, PRED, &[mode.ty], |m, [a, ..]| {
        let category = if m.ty == F32 { f32::from_bits(a as u32).classify() } else { f64::from_bits(a).classify() };
        (m.variant >> category as u8 & 1).into()
    }))
}

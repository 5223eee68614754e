//! IEEE 754 arithmetic on bit patterns: native for the nearest f32 and f64, in software otherwise.

use rustc_apfloat::ieee::{BFloat, Double, Half, Quad, Single};
use rustc_apfloat::{Float, FloatConvert, Round};

use super::form::Mode;
use crate::simulator::opcode::Opcode;
use crate::simulator::types::{Class, F32, Type, ones};

const NEAREST: Round = Round::NearestTiesToEven;

/// Takes `.rn`, `.rz`, `.rm` or `.rp`, each followed by `suffix`.
pub fn rounding(op: &mut Opcode, suffix: &str) -> Option<Round> {
    op.take(|name| match name.strip_suffix(suffix)? {
        "rn" => Some(NEAREST),
        "rz" => Some(Round::TowardZero),
        "rm" => Some(Round::TowardNegative),
        "rp" => Some(Round::TowardPositive),
        _ => None,
    })
}

/// Evaluates `$body` with `$format` as the software type for `$ty`.
macro_rules! in_software {
    ($ty:expr, $format:ident => $body:expr) => {
        match ($ty.class, $ty.bits) {
            (Class::BrainFloat, _) => in_software!(@ $format = BFloat, $body),
            (_, 16) => in_software!(@ $format = Half, $body),
            (_, 32) => in_software!(@ $format = Single, $body),
            _ => in_software!(@ $format = Double, $body),
        }
    };
    (@ $format:ident = $concrete:ty, $body:expr) => {{
        type $format = $concrete;
        $body
    }};
}

/// Defines an operation from its native and its software spelling.
macro_rules! operation {
    ($name:ident($($x:ident),+) = $native:expr, $software:ident($($rest:ident),+)) => {
        pub fn $name(mode: &Mode, first: u64, $($rest: u64),+) -> u64 {
            let sources = [first, $($rest),+].map(|source| flush(mode, source));
            let result = match (mode.round, mode.ty.bits) {
                (NEAREST, 32) => {
                    let [$($x),+] = sources.map(|source| f32::from_bits(source as u32));
                    $native.to_bits().into()
                }
                (NEAREST, 64) => {
                    let [$($x),+] = sources.map(f64::from_bits);
                    $native.to_bits()
                }
                (round, _) => in_software!(mode.ty, Format => {
                    let [first, $($rest),+] = sources.map(|source| Format::from_bits(source.into()));
                    first.$software($($rest),+, round).value.to_bits() as u64
                }),
            };
            finish(mode, result)
        }
    };
}

operation!(add(a, b) = a + b, add_r(b));
operation!(multiply(a, b) = a * b, mul_r(b));
operation!(divide(a, b) = a / b, div_r(b));
operation!(multiply_add(a, b, c) = a.mul_add(b, c), mul_add_r(b, c));

pub fn square_root(mode: &Mode, a: u64) -> u64 {
    let square = read(mode, a);
    // An f64 has more than twice the digits of an f32, so rounding twice does no harm.
    let nearest = from_f64(mode.ty, square.sqrt(), NEAREST);
    let exact = |value: f64| -> Quad { Double::from_bits(value.to_bits().into()).convert(&mut false).value };
    let root = exact(to_f64(mode.ty, nearest));
    let result = match (mode.round, (root * root).value.partial_cmp(&exact(square))) {
        (Round::TowardPositive, Some(std::cmp::Ordering::Less)) => nearest + 1,
        (Round::TowardZero | Round::TowardNegative, Some(std::cmp::Ordering::Greater)) => nearest - 1,
        _ => nearest,
    };
    finish(mode, result)
}

/// Exact, as every format fits in an f64.
pub fn to_f64(ty: Type, raw: u64) -> f64 {
    match (ty.class, ty.bits) {
        (_, 64) => f64::from_bits(raw),
        (_, 32) => f32::from_bits(raw as u32).into(),
        (Class::BrainFloat, _) => to_f64(F32, raw << 16),
        _ => {
            let wide: Double = Half::from_bits((raw as u16).into()).convert(&mut false).value;
            f64::from_bits(wide.to_bits() as u64)
        }
    }
}

pub fn from_f64(ty: Type, value: f64, round: Round) -> u64 {
    match (round, ty.bits) {
        (_, 64) => value.to_bits(),
        (NEAREST, 32) => (value as f32).to_bits().into(),
        _ => in_software!(ty, Format => {
            let narrow: Format = Double::from_bits(value.to_bits().into()).convert_r(round, &mut false).value;
            narrow.to_bits() as u64
        }),
    }
}

pub fn from_integer(ty: Type, value: i128, round: Round) -> u64 {
    in_software!(ty, Format => Format::from_i128_r(value, round).value.to_bits() as u64)
}

/// The bits of the exponent, which are also those of infinity.
pub fn infinity(ty: Type) -> u64 {
    match (ty.class, ty.bits) {
        (Class::BrainFloat, _) => 0x7f80,
        (_, 16) => 0x7c00,
        (_, 32) => 0x7f80_0000,
        _ => 0x7ff0 << 48,
    }
}

pub fn one(ty: Type) -> u64 {
    infinity(ty) >> 1 & infinity(ty)
}

/// The NaN that a GPU makes.
pub fn canonical_nan(ty: Type) -> u64 {
    ones(u32::from(ty.bits) - 1)
}

pub fn is_nan(ty: Type, raw: u64) -> bool {
    raw & !ty.sign_bit() > infinity(ty)
}

/// Under `.ftz`, turns a subnormal into a zero of its sign.
pub fn flush(mode: &Mode, raw: u64) -> u64 {
    if mode.ftz && raw & infinity(mode.ty) == 0 { raw & mode.ty.sign_bit() } else { raw }
}

/// The value of a source.
pub fn read(mode: &Mode, raw: u64) -> f64 {
    to_f64(mode.ty, flush(mode, raw))
}

/// Rounds a value to a result.
pub fn write(mode: &Mode, value: f64) -> u64 {
    finish(mode, from_f64(mode.ty, value, mode.round))
}

/// Applies `.ftz`, `.sat` and `.relu` to a result. Only f64 keeps the payload of a NaN.
pub fn finish(mode: &Mode, raw: u64) -> u64 {
    let ty = mode.ty;
    match is_nan(ty, raw) {
        true if mode.sat => 0,
        true if ty.bits == 64 => raw,
        true => canonical_nan(ty),
        false if (mode.sat || mode.relu) && raw & ty.sign_bit() != 0 => 0,
        false if mode.sat => flush(mode, raw).min(one(ty)),
        false => flush(mode, raw),
    }
}

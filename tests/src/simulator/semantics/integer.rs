//! Integer, bit and logic instructions.

use super::form::{ADD, AND, Form, MAX, MIN, Mode, NOT, OR, Semantics, XOR};
use crate::simulator::opcode::Opcode;
use crate::simulator::types::{B32, Class, Type, garbage, ones};

/// The meaning of an instruction on `ty`, which is not a float type.
pub fn form(op: &mut Opcode, ty: Type) -> Option<Form> {
    match (ty.bits, ty.lanes) {
        (8 | 128, _) => None,
        (_, 2) if !matches!(op.name, "add" | "min" | "max") => None,
        _ if ty.is_integer() => arithmetic(op, ty).or_else(|| fields(op, ty)),
        _ => logic(op, ty).or_else(|| fields(op, ty)),
    }
}

fn arithmetic(op: &mut Opcode, ty: Type) -> Option<Form> {
    let signed = ty.class == Class::Signed;
    let mut mode = Mode::of(ty);
    mode.sat = signed && ty.bits == 32 && matches!(op.name, "add" | "sub" | "mad" | "mad24") && op.flag("sat");
    mode.relu = signed && matches!(op.name, "min" | "max") && op.flag("relu");
    let (count, run): (usize, Semantics) = match op.name {
        "add" if mode.sat => (2, |m, [a, b, ..]| m.ty.saturate(m.ty.value(a) + m.ty.value(b)) as u64),
        "sub" if mode.sat => (2, |m, [a, b, ..]| m.ty.saturate(m.ty.value(a) - m.ty.value(b)) as u64),
        "add" => (2, ADD),
        "sub" => (2, |_, [a, b, ..]| a.wrapping_sub(b)),
        "div" => (2, |m, [a, b, ..]| m.ty.value(a).checked_div(m.ty.value(b)).map_or(garbage(a), |q| q as u64)),
        "rem" => (2, |m, [a, b, ..]| m.ty.value(a).checked_rem(m.ty.value(b)).map_or(garbage(a), |r| r as u64)),
        "min" => (2, MIN),
        "max" => (2, MAX),
        "abs" if signed => (1, |m, [a, ..]| m.ty.value(a).unsigned_abs() as u64),
        "neg" if signed => (1, |_, [a, ..]| a.wrapping_neg()),
        "sad" => (3, |m, [a, b, c, _]| c.wrapping_add(m.ty.value(a).abs_diff(m.ty.value(b)) as u64)),
        "mul" | "mad" | "mul24" | "mad24" => return multiply(op, mode),
        "dp4a" | "dp2a" if ty.bits == 32 => {
            mode.from = Type { bits: 8, ..op.ty()? };
            mode.ty.bits = if op.name == "dp4a" { 8 } else { 16 };
            mode.variant = if op.name == "dp4a" { 0 } else { op.choose(&[("lo", 0), ("hi", 16)])? };
            (3, dot_product)
        }
        _ => return None,
    };
    Some(Form::new(mode, ty, &[ty; 3][..count], run))
}

fn multiply(op: &mut Opcode, mut mode: Mode) -> Option<Form> {
    let (ty, narrow) = (mode.ty, op.name.ends_with("24"));
    let mut result = ty;
    mode.from.bits = if narrow { 24 } else { ty.bits };
    match op.one_of(&["lo", "hi", "wide"])? {
        "hi" => mode.variant = if narrow { 16 } else { ty.bits },
        "wide" if ty.bits == 64 || narrow => return None,
        "wide" => result.bits *= 2,
        _ => {}
    }
    let run: Semantics = if mode.sat {
        |m, [a, b, c, _]| m.ty.saturate(m.ty.value(product(m, a, b)) + m.ty.value(c)) as u64
    } else {
        |m, [a, b, c, _]| product(m, a, b).wrapping_add(c)
    };
    Some(Form::new(mode, result, &[ty, ty, result][..if op.name.starts_with("mad") { 3 } else { 2 }], run))
}

/// The part of a product that starts at bit `variant`.
fn product(mode: &Mode, a: u64, b: u64) -> u64 {
    (mode.from.value(a).wrapping_mul(mode.from.value(b)) >> mode.variant) as u64
}

fn dot_product(mode: &Mode, [a, b, c, _]: [u64; 4]) -> u64 {
    let term = |i: u8| mode.ty.value(a >> (i * mode.ty.bits)) * mode.from.value(b >> (mode.variant + i * 8));
    c.wrapping_add((0..32 / mode.ty.bits).map(term).sum::<i128>() as u64)
}

/// A link of a carry chain. Its fourth source is the carry in; the second result computes the carry out.
pub fn carrying(op: &mut Opcode, ty: Type) -> Option<(Form, Semantics)> {
    fn sum(_: &Mode, [a, b, _, carry]: [u64; 4]) -> i128 {
        i128::from(a) + i128::from(b) + i128::from(carry)
    }
    fn difference(_: &Mode, [a, b, _, borrow]: [u64; 4]) -> i128 {
        i128::from(a) - i128::from(b) - i128::from(borrow)
    }
    fn multiply_add(mode: &Mode, [a, b, c, carry]: [u64; 4]) -> i128 {
        sum(mode, [product(mode, a, b) & ones(mode.ty.width()), c, 0, carry])
    }
    let mut mode = Mode::of(ty);
    let (count, low, carry): (usize, Semantics, Semantics) = match op.name {
        _ if !ty.is_integer() || ty.bits < 32 => return None,
        "add" | "addc" => (2, |m, s| sum(m, s) as u64, |m, s| (sum(m, s) >> m.ty.bits) as u64),
        "sub" | "subc" => (2, |m, s| difference(m, s) as u64, |m, s| (difference(m, s) < 0).into()),
        "mad" | "madc" => {
            mode.variant = op.choose(&[("lo", 0), ("hi", ty.bits)])?;
            (3, |m, s| multiply_add(m, s) as u64, |m, s| (multiply_add(m, s) >> m.ty.bits) as u64)
        }
        _ => return None,
    };
    Some((Form::new(mode, ty, &[ty; 3][..count], low), carry))
}

fn logic(op: &mut Opcode, ty: Type) -> Option<Form> {
    let (count, run): (usize, Semantics) = match op.name {
        "and" => (2, AND),
        "or" => (2, OR),
        "xor" => (2, XOR),
        "not" => (1, NOT),
        "cnot" => (1, |_, [a, ..]| (a == 0).into()),
        "lop3" if ty == B32 => (4, |_, [a, b, c, table]| {
            let literal = |value: u64, row: u64, bit: u64| if row & bit != 0 { value } else { !value };
            let minterm = |row| literal(a, row, 4) & literal(b, row, 2) & literal(c, row, 1);
            (0..8).filter(|row| table >> row & 1 != 0).map(minterm).fold(0, |all, term| all | term)
        }),
        _ => return None,
    };
    Some(Form::new(Mode::of(ty), ty, &[ty; 4][..count], run))
}

/// Shifts, bit fields and bit counts.
fn fields(op: &mut Opcode, ty: Type) -> Option<Form> {
    let (name, untyped, large) = (op.name, ty.class == Class::Bits, ty.bits >= 32);
    let mut mode = Mode::of(ty);
    if matches!(name, "shf" | "szext" | "bmsk") {
        mode.sat = op.choose(&[("clamp", true), ("wrap", false)]).filter(|_| ty.bits == 32)?;
    }
    let (result, sources, run): (Type, &[Type], Semantics) = match name {
        "shl" if untyped => (ty, &[ty, B32], |_, [a, b, ..]| a.unbounded_shl(b as u32)),
        "shr" if ty.bits > 1 => (ty, &[ty, B32], |m, [a, b, ..]| (m.ty.value(a) >> b.min(64)) as u64),
        "shf" if op.flag("l") => (ty, &[B32; 3], |m, [a, b, c, _]| (b << 32 | a) << amount(m, c) >> 32),
        "shf" if op.flag("r") => (ty, &[B32; 3], |m, [a, b, c, _]| (b << 32 | a) >> amount(m, c)),
        "popc" if untyped && large => (B32, &[ty], |_, [a, ..]| a.count_ones().into()),
        "clz" if untyped && large => (B32, &[ty], |m, [a, ..]| (a.leading_zeros() + m.ty.width() - 64).into()),
        "brev" if untyped && large => (ty, &[ty], |m, [a, ..]| a.reverse_bits() >> (64 - m.ty.bits)),
        "bfind" if !untyped && large => {
            mode.variant = op.flag("shiftamt").into();
            (B32, &[ty], find_top_bit)
        }
        "bfe" if !untyped && large => (ty, &[ty, B32, B32], extract_field),
        "bfi" if untyped && large => (ty, &[ty, ty, B32, B32], insert_field),
        "bmsk" => (ty, &[B32; 2], |m, [start, length, ..]| ones(amount(m, length)) << amount(m, start)),
        "szext" => (ty, &[B32; 2], |m, [a, length, ..]| match amount(m, length) as u8 {
            0 => 0,
            bits => Type { bits, ..m.ty }.value(a) as u64,
        }),
        "fns" if ty == B32 => (ty, &[B32; 3], find_nth_bit),
        "prmt" if ty == B32 => {
            mode.variant = op.take(|name| PERMUTATIONS.iter().position(|p| p.0 == name)).map_or(0, |at| at as u8 + 1);
            (ty, &[B32; 3], permute)
        }
        _ => return None,
    };
    Some(Form::new(mode, result, sources, run))
}

/// A bit count under `.clamp` or `.wrap`.
fn amount(mode: &Mode, count: u64) -> u32 {
    (if mode.sat { count.min(32) } else { count % 32 }) as u32
}

fn find_top_bit(mode: &Mode, [a, ..]: [u64; 4]) -> u64 {
    let value = mode.ty.value(a);
    match (if value < 0 { !value } else { value }).checked_ilog2() {
        None => u64::MAX,
        Some(bit) if mode.variant == 0 => bit.into(),
        Some(bit) => (mode.ty.width() - 1 - bit).into(),
    }
}

fn find_nth_bit(_: &Mode, [mask, base, offset, _]: [u64; 4]) -> u64 {
    let is_set = |bit: &u64| mask >> bit & 1 != 0;
    let found = match offset as i32 {
        _ if base > 31 => Some(garbage(mask)),
        0 => Some(base).filter(is_set),
        offset @ 1.. => (base..32).filter(is_set).nth(offset as usize - 1),
        offset => (0..=base).rev().filter(is_set).nth(offset.unsigned_abs() as usize - 1),
    };
    found.unwrap_or(u64::MAX)
}

/// A field's start and length are at most 255. Only the 32-bit instructions ignore the higher bits.
fn is_wild_field(mode: &Mode, start: u64, length: u64) -> bool {
    mode.ty.bits == 64 && start.max(length) > 0xff
}

fn insert_field(mode: &Mode, [field, into, start, length]: [u64; 4]) -> u64 {
    if is_wild_field(mode, start, length) {
        return garbage(field);
    }
    let start = start as u32 & 0xff;
    let mask = ones(length as u32 & 0xff).unbounded_shl(start);
    into & !mask | field.unbounded_shl(start) & mask
}

fn extract_field(mode: &Mode, [a, start, length, _]: [u64; 4]) -> u64 {
    if is_wild_field(mode, start, length) {
        return garbage(a);
    }
    let shifted = (mode.ty.value(a) >> (start & 0xff).min(64)) as u64;
    match (length as u8).min(64) {
        0 => 0,
        bits => Type { bits, ..mode.ty }.value(shifted) as u64,
    }
}

/// `prmt`'s named modes, as the selector that each value of the low two bits stands for.
const PERMUTATIONS: [(&str, [u64; 4]); 6] = [
    ("f4e", [0x3210, 0x4321, 0x5432, 0x6543]),
    ("b4e", [0x5670, 0x6701, 0x7012, 0x0123]),
    ("rc8", [0x0000, 0x1111, 0x2222, 0x3333]),
    ("ecl", [0x3210, 0x3211, 0x3222, 0x3333]),
    ("ecr", [0x0000, 0x1110, 0x2210, 0x3210]),
    ("rc16", [0x1010, 0x3232, 0x1010, 0x3232]),
];

fn permute(mode: &Mode, [a, b, c, _]: [u64; 4]) -> u64 {
    let selector = if mode.variant == 0 { c } else { PERMUTATIONS[mode.variant as usize - 1].1[c as usize % 4] };
    let bytes = (b << 32 | a).to_le_bytes();
    let pick = |position: u32| {
        let nibble = selector as usize >> (4 * position);
        if nibble & 8 != 0 { (bytes[nibble % 8] as i8 >> 7) as u8 } else { bytes[nibble % 8] }
    };
    u32::from_le_bytes([0, 1, 2, 3].map(pick)).into()
}

//! The comparisons of `setp`, `set` and `slct`.

use std::cmp::Ordering;

use super::form::{Mode, Semantics};
use super::ieee;
use crate::simulator::opcode::Opcode;
use crate::simulator::types::{Class, Type};

// A comparison's variant is the set of outcomes for which it holds.
const LESS: u8 = 1;
pub const EQUAL: u8 = 2;
pub const GREATER: u8 = 4;
const UNORDERED: u8 = 8;

/// Whether the first two sources compare as the variant says.
pub const HOLDS: Semantics = |mode, [a, b, ..]| {
    let ordering = if mode.ty.is_float() {
        ieee::read(mode, a).partial_cmp(&ieee::read(mode, b))
    } else {
        Some(mode.ty.value(a).cmp(&mode.ty.value(b)))
    };
    let outcome = match ordering {
        Some(Ordering::Less) => LESS,
        Some(Ordering::Equal) => EQUAL,
        Some(Ordering::Greater) => GREATER,
        None => UNORDERED,
    };
    (mode.variant & outcome != 0).into()
};

/// Takes the comparison of two values of `ty`.
pub fn comparison(op: &mut Opcode, ty: Type) -> Option<Mode> {
    let (float, unsigned, ordered) = (ty.is_float(), ty.class == Class::Unsigned, ty.class != Class::Bits);
    let plain = |name: &str| match name {
        "eq" => Some(EQUAL),
        "ne" => Some(LESS | GREATER),
        "lt" if ordered => Some(LESS),
        "le" if ordered => Some(LESS | EQUAL),
        "gt" if ordered => Some(GREATER),
        "ge" if ordered => Some(GREATER | EQUAL),
        _ => None,
    };
    let variant = op.take(|name| match name {
        _ if !(16..=64).contains(&ty.bits) => None,
        "lo" if unsigned => plain("lt"),
        "ls" if unsigned => plain("le"),
        "hi" if unsigned => plain("gt"),
        "hs" if unsigned => plain("ge"),
        "num" if float => Some(LESS | EQUAL | GREATER),
        "nan" if float => Some(UNORDERED),
        _ if float && name.ends_with('u') => Some(plain(&name[..name.len() - 1])? | UNORDERED),
        _ => plain(name),
    })?;
    Some(Mode { variant, ftz: float && ty.bits < 64 && op.flag("ftz"), ..Mode::of(ty) })
}

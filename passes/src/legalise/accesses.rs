//! Splits loads and stores into the widest pieces that are legal and fully aligned.

use ptxc_intrinsics::{feature, space};
use ptxc_ir::{Flags, Node, Op, Type};

use super::bits::BitString;
use super::code::{Code, Val};
use super::tuples;

use crate::machine::WIDEST_ACCESS;

pub fn load<'l>(node: Node, pointer: Val<'l>) -> Val<'l> {
    let code = pointer.code;
    let mut bits = BitString::new(code);
    for (offset, ty) in pieces(node, pointer, node.ty) {
        let piece = node.with_type(ty).with_access(node.access().at(offset));
        bits.push(tuples::append(code, piece, &[pointer.offset(offset)]));
    }
    bits.read(0, node.ty)
}

pub fn store<'l>(node: Node, value: Val<'l>, pointer: Val<'l>) -> Val<'l> {
    let code = pointer.code;
    let mut bits = BitString::new(code);
    bits.push(value);
    if !value.ty.bits().is_multiple_of(8) {
        bits.push(code.constant(Type::I8, 0));
    }
    for (offset, ty) in pieces(node, pointer, value.ty) {
        let operands = [bits.read(8 * offset as u32, ty), pointer.offset(offset)];
        tuples::append(code, node.with_access(node.access().at(offset)), &operands);
    }
    code.nothing()
}

/// The offset and type of each access that makes up `node`, which loads or stores a `ty`.
fn pieces<'l>(node: Node, pointer: Val<'l>, ty: Type) -> impl Iterator<Item = (u64, Type)> {
    let code = pointer.code;
    let is_wide = pointer.ty.space() == Some(space::GLOBAL)
        && !node.flags.contains(Flags::UNIFORM)
        && code.legaliser.env.settings.target.has(feature::WIDE_ACCESSES);
    let widest = if is_wide { 2 * WIDEST_ACCESS } else { WIDEST_ACCESS };
    let register = code.split(ty).map_or(ty, |(part, _)| part);
    let is_legal = move |piece: &Type| match node.op {
        Op::Load => code.has(node.op, node.flags, *piece, pointer.ty),
        _ => code.has(node.op, node.flags, Type::VOID, *piece),
    };
    let mut end = 0;
    std::iter::from_fn(move || {
        if !code.affords(0) {
            return None;
        }
        let (offset, rest) = (end, u64::from(ty.bytes()) - end);
        let most = rest.min(widest).min(node.access().align.at(offset).bytes());
        let sizes = (1..=most.checked_ilog2()?).rev().map(|power| 8 << power);
        let piece = sizes.flat_map(|bits| candidates(code, register, bits)).find(is_legal).unwrap_or(Type::I8);
        end += u64::from(piece.bytes());
        Some((offset, piece))
    })
}

/// The types of `bits` bits that an access might have, best first for a value that is held in `register`s.
fn candidates(code: &Code, register: Type, bits: u32) -> impl Iterator<Item = Type> {
    let own = match register {
        _ if register.bits() == bits => register,
        _ if register.is_vector() || register.is_pointer() => Type::int(register.bits()),
        _ => register,
    };
    let lanes = [own, Type::int(bits.min(32)), Type::I64].into_iter();
    lanes
        .filter(move |&lane| code.is_whole(lane) && (8..=bits).contains(&lane.bits()))
        .map(move |lane| if lane.bits() == bits { lane } else { lane.vector(bits / lane.bits()) })
}

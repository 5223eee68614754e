//! The operations of `atom` and `red` that combine memory with operands.

use super::float;
use super::form::{self, Semantics};
use crate::simulator::opcode::Opcode;
use crate::simulator::types::{Class, Type};

/// Takes the operation. Its sources are the old value and the operand.
pub fn operation(op: &mut Opcode, ty: Type) -> Option<Semantics> {
    let name = op.one_of(&["add", "min", "max", "and", "or", "xor", "inc", "dec"])?;
    if ty.is_float() && ty.bits == 16 && !op.flag("noftz") {
        return None;
    }
    Some(match (name, ty.class) {
        ("add", Class::Float | Class::BrainFloat) => float::ADD,
        ("min", Class::Float | Class::BrainFloat) if ty.bits == 16 => float::MIN,
        ("max", Class::Float | Class::BrainFloat) if ty.bits == 16 => float::MAX,
        _ if ty.bits != 32 && ty.bits != 64 => return None,
        ("add", Class::Signed | Class::Unsigned) => form::ADD,
        ("min", Class::Signed | Class::Unsigned) => form::MIN,
        ("max", Class::Signed | Class::Unsigned) => form::MAX,
        ("and", Class::Bits) => form::AND,
        ("or", Class::Bits) => form::OR,
        ("xor", Class::Bits) => form::XOR,
        ("inc", Class::Unsigned) => |_, [old, limit, ..]| if old >= limit { 0 } else { old + 1 },
        ("dec", Class::Unsigned) => |_, [old, limit, ..]| if old == 0 || old > limit { limit } else { old - 1 },
        _ => return None,
    })
}

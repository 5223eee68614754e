//! Instructions whose operands or results are more than ordinary registers: tuples, `i128`, and the operands of inline
//! assembly.

use ptxc_ir::{Node, Op, Type};
use smallvec::SmallVec;

use super::code::{Code, Val, Vals};

const LIMB_PAIR: Type = Type::I64.vector(2);

/// The integer register that carries a value of a split type.
fn carrier(ty: Type) -> Type {
    Type::int(ty.bits().next_power_of_two().max(8))
}

/// The type in which an instruction takes or gives a value of type `ty`, if there is one.
fn passed_type(code: &Code, ty: Type, has_tuples: bool) -> Option<Type> {
    if code.is_whole(ty) || has_tuples && ty.is_vector() && code.is_whole(ty.element()) {
        return Some(ty);
    }
    (ty.bits() <= 128).then(|| carrier(ty))
}

/// Brings a value to its [`passed_type`].
fn pass<'l>(value: Val<'l>, ty: Type) -> Val<'l> {
    let code = value.code;
    if ty.is_vector() {
        return if code.is_whole(ty) { value } else { code.append(Node::new(Op::Build, ty), &value.lanes()) };
    }
    let value = if value.ty == ty { value } else { value.cast(Type::int(value.ty.bits())).to(ty) };
    if ty != Type::I128 {
        return value;
    }
    code.append(Node::new(Op::Bitcast, ty), &[code.append(Node::new(Op::Build, LIMB_PAIR), &value.parts())])
}

/// The inverse of [`pass`].
fn receive<'l>(passed: Val<'l>, ty: Type) -> Val<'l> {
    let code = passed.code;
    if code.is_whole(ty) {
        return passed;
    }
    if passed.ty.is_vector() {
        return code.vector(ty, |index| passed.extract(index));
    }
    let value = if passed.ty == Type::I128 {
        let limbs = code.append(Node::new(Op::Bitcast, LIMB_PAIR), &[passed]);
        code.join(Type::I128, [limbs.extract(0), limbs.extract(1)])
    } else {
        passed
    };
    value.to(Type::int(ty.bits())).cast(ty)
}

/// Appends an instruction that the target has for these very types. Inline assembly has no tuples, so its vectors are
/// integers, and an `Extract` of one of its results has the type of that integer.
pub fn append<'l>(code: &'l Code<'l>, node: Node, operands: &[Val<'l>]) -> Val<'l> {
    let producer = if node.op == Op::Extract { operands[0].node().op } else { node.op };
    let passed = |ty| {
        passed_type(code, ty, producer != Op::Asm).unwrap_or_else(|| {
            let message = format!("no register holds a value of type `{ty}`, as `{}` needs", producer.name());
            code.fail(ty, message, None).ty
        })
    };
    let result = passed(node.ty);
    let types: SmallVec<[Type; 8]> = operands.iter().map(|operand| passed(operand.ty)).collect();
    // An access has its address and its lanes to go with it.
    if !code.affords(4) {
        return code.undef(node.ty);
    }
    let operands: Vals = operands.iter().zip(types).map(|(&operand, ty)| pass(operand, ty)).collect();
    receive(code.append(node.with_type(result), &operands), node.ty)
}

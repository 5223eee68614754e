//! Computes the addresses of small spaces in 32 bits, which PTX accepts whatever the size of its pointers.
//!
//! An index then needs no extension, so its constant can leave it even if the addition may wrap.

use cranelift_entity::packed_option::PackedOption;
use ptxc_intrinsics::space;
use ptxc_ir::{Builder, EntityRef, Function, Op, Rewrite, Type, Value};

use crate::alias::split_offset;

/// The type of the same pointer in 32 bits, if it has more and needs no more.
fn narrow_type(ty: Type) -> Option<Type> {
    let space = ty.space().filter(|space| matches!(*space, space::SHARED | space::LOCAL | space::CONST))?;
    (ty == Type::pointer(space, 64)).then_some(Type::pointer(space, 32))
}

/// A cast within one space gives the narrow pointer that offsets start from. Returns whether any address
/// changed, which leaves dead code behind.
pub fn narrow_addresses(function: &mut Function) -> bool {
    let mut is_wanted = vec![false; function.value_count()];
    let mut leaves = Vec::new();
    for inst in function.all_instructions().rev() {
        let pointers = match function.op(inst) {
            Op::PtrAdd if is_wanted[inst.index()] => &[0],
            op => op.address_operands(),
        };
        for pointer in pointers.iter().map(|&index| function.operand(inst, index)) {
            if narrow_type(function.ty(pointer)).is_some()
                && (is_wanted[inst.index()] && function.op(inst) == Op::PtrAdd || has_index(function, pointer))
                && !std::mem::replace(&mut is_wanted[pointer.index()], true)
            {
                leaves.extend(function.op(pointer).is_leaf().then_some(pointer));
            }
        }
    }
    if !is_wanted.contains(&true) {
        return false;
    }
    let mut narrow: Vec<PackedOption<Value>> = vec![None.into(); function.value_count()];
    let mut waiting = leaves;
    function.rewrite(|builder, inst| {
        let op = builder.op(inst);
        if op != Op::Phi {
            waiting.drain(..).for_each(|root| narrow[root.index()] = cast(builder, root).into());
        }
        for &index in op.address_operands() {
            let address = &mut builder.operands_mut(inst)[index];
            *address = narrow[address.index()].expand().unwrap_or(*address);
        }
        match builder.matches(inst, Op::PtrAdd) {
            _ if !is_wanted[inst.index()] => {}
            Some([base, bytes]) => {
                let bytes = match builder.as_constant(bytes) {
                    Some(constant) => builder.constant(Type::I32, constant),
                    None => builder.convert(Op::Trunc, bytes, Type::I32),
                };
                narrow[inst.index()] = builder.binary(Op::PtrAdd, narrow[base.index()].unwrap(), bytes).into();
            }
            None => waiting.push(inst),
        }
        Rewrite::Keep
    });
    true
}

/// Whether an offset that is not constant goes into `pointer`.
fn has_index(function: &Function, pointer: Value) -> bool {
    function.op(split_offset(function, pointer).0) == Op::PtrAdd
}

fn cast(builder: &mut Builder, pointer: Value) -> Option<Value> {
    narrow_type(builder.ty(pointer)).map(|ty| builder.build(Op::Addrspacecast, ty, &[pointer]))
}

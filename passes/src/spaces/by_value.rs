//! Decides where each `byval` parameter is accessed: in the parameter space, or in a copy.
//!
//! A kernel's parameters are read-only, but have addresses. Those of a device function can only be named, with a
//! constant offset: taking the address of one makes ptxas put it on the stack, and yields a local pointer.

use ptxc_intrinsics::{feature, space};
use ptxc_ir::{
    Access, Builder, Context, EntityRef, Function, Node, Op, Parameter, ParameterFlags, Result, Rewrite, Type, Value,
};

use super::prologue::substitute_leaves;
use crate::analysis::provenance::{Provenance, source};
use crate::environment::Environment;
use crate::stack;

/// Up to this size, a device function copies a parameter that it writes, as the copy may then live in registers.
const MAX_SPLIT_BYTES: u64 = 256;

/// Retypes each `byval` parameter as a pointer into the parameter space, and gives its users a cast of that or a copy.
/// [`specialise_pointers`](super::specialise_pointers) then takes out the casts that only reads depend on.
pub fn place_by_value_parameters(function: &mut Function, env: Environment) -> Result<()> {
    let (context, target) = (env.context, env.settings.target);
    let parameters = &context.signature_of(function).parameters;
    let in_parameter_space = context.pointers.pointer(space::PARAM);
    let by_value: Vec<Value> = function
        .parameters()
        .filter(|&value| parameters[value.index()].by_value.is_some() && function.ty(value) != in_parameter_space)
        .collect();
    if by_value.is_empty() {
        return Ok(());
    }
    let bit = |value: Value| by_value.binary_search(&value).ok().map(|index| source(index as u32));
    let usage = Provenance::trace(function, bit).usage(function, context);
    let is_kernel = context.callable(function).is_kernel;
    let mut has_copy = false;
    substitute_leaves(function, &by_value, |builder, value| {
        let parameter = &parameters[value.index()];
        let size = parameter.by_value.map_or(0, |ty| context.types.size(ty));
        let [is_inspected, is_written, escapes] = [usage.inspected, usage.written, usage.escaped | usage.recast]
            .map(|all| bit(value).is_some_and(|b| all & b != 0));
        let declared = std::mem::replace(&mut builder[value].ty, in_parameter_space);
        let (address, needs_copy) = if is_kernel {
            let has_address = if parameter.flags.contains(ParameterFlags::GRID_CONSTANT) {
                target.allows(feature::GENERIC_PARAMETERS)
            } else {
                target.has(feature::GENERIC_PARAMETERS)
                    && (!escapes || parameter.flags.contains(ParameterFlags::READ_ONLY))
            };
            let is_generic = declared.space() == Some(space::GENERIC);
            (value, is_written || !is_generic || ((is_inspected || escapes) && !has_address))
        } else {
            let local = builder.build(Op::Addrspacecast, context.pointers.pointer(space::LOCAL), &[value]);
            (local, is_written && !escapes && size <= MAX_SPLIT_BYTES)
        };
        has_copy |= needs_copy;
        let address = if needs_copy { copy_to_stack(builder, context, address, parameter, size) } else { address };
        if builder.ty(address) == declared {
            return address;
        }
        let generic = builder.convert(Op::Addrspacecast, address, context.pointers.pointer(space::GENERIC));
        builder.convert(Op::Addrspacecast, generic, declared)
    });
    if has_copy && env.optimises(function) {
        stack::free_objects(function, env);
    }
    Ok(())
}

fn copy_to_stack(builder: &mut Builder, context: &Context, from: Value, parameter: &Parameter, size: u64) -> Value {
    let access = stack::by_value_copy(parameter, context);
    let generic = context.pointers.pointer(space::GENERIC);
    let bytes = builder.constant(generic.to_int(), size);
    let copy = builder.emit(Node::new(Op::Alloca, generic).with_access(Access::aligned(access.align)), &[bytes]);
    builder.emit(Node::new(Op::Memcpy, Type::VOID).with_access(access), &[copy, from, bytes]);
    copy
}

/// In legal IR, where copies have become loads: reads a device function's parameter by name, if all that is done with
/// its local address is to load at constant offsets.
pub fn forward_parameter_loads(function: &mut Function) {
    let takes_address = |&inst: &Value| {
        function.ty(inst).space() == Some(space::LOCAL)
            && function.matches(inst, Op::Addrspacecast).is_some_and(|[of]| function.op(of) == Op::Slot)
    };
    if !function.instructions(function.layout[0]).iter().any(takes_address) {
        return;
    }
    // For each address inside a parameter: the slot, and the offset.
    let mut places: Vec<Option<(Value, u64)>> = vec![None; function.value_count()];
    for inst in function.all_instructions() {
        places[inst.index()] = match function.matches(inst, Op::PtrAdd) {
            Some([base, bytes]) => (places[base.index()].zip(function.as_signed(bytes)))
                .map(|((slot, offset), bytes)| (slot, offset.wrapping_add_signed(bytes))),
            None => takes_address(&inst).then(|| (function.operand(inst, 0), 0)),
        };
    }
    let mut needs_address = vec![false; function.value_count()];
    for inst in function.all_instructions().filter(|&inst| function.op(inst) != Op::Load) {
        for (slot, offset) in function.operands(inst).iter().filter_map(|operand| places[operand.index()]) {
            let stays_near = places[inst.index()].is_some_and(|(_, next)| i32::try_from(next.max(offset)).is_ok());
            needs_address[slot.index()] |= !stays_near;
        }
    }
    function.rewrite(|builder, inst| {
        if let Some([address]) = builder.matches(inst, Op::Load)
            && let Some((slot, offset)) = places[address.index()].filter(|(slot, _)| !needs_address[slot.index()])
        {
            builder.operands_mut(inst)[0] = builder.offset(slot, offset);
        }
        Rewrite::Keep
    });
    function.remove_dead_code();
}

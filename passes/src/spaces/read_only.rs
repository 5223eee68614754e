//! Marks the loads from global memory that nothing writes while the kernel runs. They can use the non-coherent cache.

use ptxc_intrinsics::space;
use ptxc_ir::{Context, EntityRef, Flags, Function, Op, ParameterFlags, Value};

use crate::analysis::provenance::{NULL, Provenance, STRAY, Sources, source};

/// A constant, or a `noalias` parameter that is declared to be only read.
const UNWRITTEN: Sources = source(0);

pub fn mark_read_only_loads(function: &mut Function, context: &Context) {
    let is_kernel = context.callable(function).is_kernel;
    let parameters = &context.signature_of(function).parameters;
    let root = |value: Value| match function.op(value) {
        Op::Symbol => context.globals[function.as_symbol(value)?].as_variable()?.is_constant.then_some(UNWRITTEN),
        Op::Param if is_kernel => {
            let parameter = &parameters[value.index()];
            let is_declared = parameter.flags.contains(ParameterFlags::READ_ONLY);
            (parameter.flags.contains(ParameterFlags::NO_ALIAS) && parameter.by_value.is_none())
                .then(|| if is_declared { UNWRITTEN } else { source(value.as_u32() + 1) })
        }
        _ => None,
    };
    let roots = function.nodes().filter_map(|(value, _)| root(value)).fold(0, |all, root| all | root);
    if roots == 0 {
        return;
    }
    let provenance = Provenance::trace(function, root);
    let mut unwritten = UNWRITTEN | NULL | STRAY;
    if roots != UNWRITTEN {
        let usage = provenance.usage(function, context);
        unwritten |= roots & !(usage.written | usage.escaped);
    }
    function.update_each(|function, inst| {
        let op = function.op(inst);
        if matches!(op, Op::Load | Op::MaskedLoad | Op::Memcpy | Op::Memmove) && function[inst].is_plain_access() {
            let address = function.operand(inst, matches!(op, Op::Memcpy | Op::Memmove).into());
            let sources = provenance.of(address);
            if function.ty(address).space() == Some(space::GLOBAL) && sources & roots != 0 && sources & !unwritten == 0
            {
                function[inst].flags |= Flags::INVARIANT;
            }
        }
    });
}

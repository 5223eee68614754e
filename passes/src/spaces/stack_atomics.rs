//! Finds the atomic accesses that may reach a thread's own stack through a generic pointer.
//!
//! PTX leaves those undefined, so the legaliser tests their addresses. A module that never lets the address of a
//! stack object out of sight pays only where an atomic is seen to use one.

use ptxc_ir::{Context, EntityRef, Flags, Function, Module, Node, Op, Result, Value};

use crate::analysis::provenance::{Provenance, Sources, source};

const STACK: Sources = source(0);

pub(crate) fn mark_stack_atomics(Module { context, functions }: &mut Module) -> Result<()> {
    if !functions.iter().any(|function| function.nodes().any(|(_, node)| is_atomic_access(node))) {
        return Ok(());
    }
    let traces: Vec<_> = functions.iter().map(|function| trace_stack(function, context)).collect();
    let escapes = functions.iter().zip(&traces).any(|(function, trace)| {
        trace.as_ref().is_some_and(|trace| trace.usage(function, context).escaped & STACK != 0)
    });
    for (function, trace) in functions.iter_mut().zip(traces).filter(|(_, trace)| escapes || trace.is_some()) {
        function.update_each(|function, inst| {
            let is_on_stack = |&operand: &Value| trace.as_ref().is_some_and(|trace| trace.of(operand) & STACK != 0);
            if is_atomic_access(&function[inst]) && (escapes || function.operands(inst).iter().any(is_on_stack)) {
                function[inst].flags |= Flags::MAY_BE_LOCAL;
            }
        });
    }
    Ok(())
}

fn is_atomic_access(node: &Node) -> bool {
    !node.op.address_operands().is_empty() && node.access().is_atomic()
}

/// Which pointers may lead to the function's stack, if it has anything there.
fn trace_stack(function: &Function, context: &Context) -> Option<Provenance> {
    let parameters = &context.signature_of(function).parameters;
    let root = |value: Value| match function.op(value) {
        Op::Alloca | Op::DynamicAlloca => Some(STACK),
        Op::Param => parameters[value.index()].by_value.map(|_| STACK),
        _ => None,
    };
    function.nodes().any(|(value, _)| root(value).is_some()).then(|| Provenance::trace(function, root))
}

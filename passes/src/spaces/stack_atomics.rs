//! Finds the atomic accesses that may reach a thread's own stack through a generic pointer.
//!
//! PTX leaves those undefined, so the legaliser tests their addresses. A module that never lets the address of a
//! stack object out of sight pays nothing.

use ptxc_ir::{Context, EntityRef, Flags, Function, Module, Node, Op, Result};

pub(crate) fn mark_stack_atomics(module: &mut Module) -> Result<()> {
    let Module { context, functions } = module;
    let has_atomics = functions.iter().any(|function| function.nodes().any(|(_, node)| is_atomic_access(node)));
    if !has_atomics || !functions.iter().any(|function| lets_stack_escape(function, context)) {
        return Ok(());
    }
    for function in functions {
        let atomics: Vec<_> = function.all_instructions().filter(|&inst| is_atomic_access(&function[inst])).collect();
        atomics.into_iter().for_each(|atomic| function[atomic].flags |= Flags::MAY_BE_LOCAL);
    }
    Ok(())
}

fn is_atomic_access(node: &Node) -> bool {
    !node.op.address_operands().is_empty() && node.access().is_atomic()
}

/// Whether the address of a stack object does more than get offset, compared and accessed.
fn lets_stack_escape(function: &Function, context: &Context) -> bool {
    let mut on_stack = vec![false; function.value_count()];
    for (parameter, declared) in function.parameters().zip(&context.signature_of(function).parameters) {
        on_stack[parameter.index()] = declared.by_value.is_some();
    }
    for inst in function.all_instructions() {
        let node = &function[inst];
        let derives = matches!(node.op, Op::PtrAdd | Op::Addrspacecast) && on_stack[function.operand(inst, 0).index()];
        on_stack[inst.index()] = derives || matches!(node.op, Op::Alloca | Op::DynamicAlloca);
    }
    function.all_instructions().any(|inst| {
        let op = function.op(inst);
        let is_harmless = matches!(op, Op::PtrAdd | Op::Addrspacecast) || op.is_int_compare();
        let mut operands = function.operands(inst).iter().enumerate();
        !is_harmless
            && operands.any(|(index, value)| on_stack[value.index()] && !op.address_operands().contains(&index))
    })
}

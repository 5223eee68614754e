//! Aligns the objects that only this module sees, so that their accesses can be wide.

use ptxc_intrinsics::space;
use ptxc_ir::{Access, Align, Context, Function, GlobalKind, Linkage, Module, Op, Result};

use super::alignment::{known_alignment, moved_type};
use crate::machine::WIDEST_ACCESS;
use crate::settings::Settings;

/// The alignment of the widest access that fits in an object.
fn useful_alignment(size: u64) -> Align {
    Align::fitting(1 << size.clamp(1, WIDEST_ACCESS).ilog2())
}

/// Aligns the constant tables in global memory. Shared and constant memory are too scarce for padding.
pub fn align_variables(Module { context, .. }: &mut Module, settings: &Settings) -> Result<()> {
    for global in context.globals.values_mut() {
        if let GlobalKind::Variable(variable) = &mut global.kind
            && settings.optimise
            && variable.is_constant
            && global.linkage == Linkage::Internal
            && global.pointer.space() == Some(space::GLOBAL)
        {
            let declared = variable.align.unwrap_or(context.types.align(variable.ty));
            variable.align = Some(declared.max(useful_alignment(context.types.size(variable.ty))));
        }
    }
    Ok(())
}

/// Aligns the stack objects, and tells the accesses that would be split how well their addresses are aligned.
pub fn align_accesses(function: &mut Function, context: &Context) {
    function.update_each(|function, inst| {
        let node = function[inst];
        let is_whole = || {
            let ty = moved_type(function, inst);
            !ty.is_aggregate() && node.access().align.bytes() >= ty.bytes().into()
        };
        if !node.op.has_access() || matches!(node.op, Op::Load | Op::Store) && is_whole() {
            return;
        }
        let mut access: Access = node.access();
        let known = |index| known_alignment(function, context, function.operand(inst, index));
        match (node.op, node.op.address_operands()) {
            (Op::Alloca, _) => {
                let size = function.as_constant(function.operand(inst, 0)).unwrap_or(1);
                access.align = access.align.max(useful_alignment(size));
            }
            (_, &[address]) => access.align = access.align.max(known(address)),
            (_, &[to, from]) => {
                access.align = access.align.max(known(to));
                access.source_align = access.source_align.max(known(from));
            }
            _ => {}
        }
        function[inst] = node.with_access(access);
    });
}

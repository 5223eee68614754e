//! Removes the stack objects that are only copies of something that never changes, and reads that instead.
//!
//! This is what a constant table in a function becomes, and an array in a `byval` parameter that is passed on.

use ptxc_ir::{Align, Block, Builder, Context, EntityRef, Function, Op, Rewrite, Value};

use crate::analysis::alias::split_offset;

/// What is done with the memory of a stack object or a `byval` parameter.
#[derive(Clone, Copy, PartialEq)]
enum Usage {
    OnlyRead,
    /// Only read, but for this one copy to it.
    CopiedTo(Value),
    Other,
}

/// Returns whether any object went.
pub(super) fn read_through_copies(function: &mut Function, context: &Context) -> bool {
    if !function.all_instructions().any(|inst| function.op(inst) == Op::Memcpy) {
        return false;
    }
    let usages = find_usages(function, context);
    let original = |function: &Function, object: Value| {
        let Some(&Usage::CopiedTo(copy)) = usages.get(object.index()) else { return None };
        Original::of(function, context, object, copy, &usages)
    };
    if !function.instructions(Block::ENTRY).iter().any(|&object| original(function, object).is_some()) {
        return false;
    }
    let mut copies = Vec::new();
    function.rewrite(|builder, inst| match original(builder, inst) {
        Some(original) => {
            copies.push(original.copy);
            Rewrite::Replace(original.address(builder, inst))
        }
        None => Rewrite::Keep,
    });
    copies.sort_unstable();
    function.retain(|_, inst| copies.binary_search(&inst).is_err());
    true
}

/// The usage of each object and parameter, by its index.
fn find_usages(function: &Function, context: &Context) -> Vec<Usage> {
    let mut usages = vec![Usage::Other; function.value_count()];
    let mut roots: Vec<Option<Value>> = vec![None; function.value_count()];
    let parameters = function.parameters().zip(&context.signature_of(function).parameters);
    let by_value = parameters.filter(|(_, parameter)| parameter.by_value.is_some()).map(|(value, _)| value);
    let objects = function.instructions(Block::ENTRY).iter().copied().filter(|&inst| function.op(inst) == Op::Alloca);
    for root in by_value.chain(objects) {
        (usages[root.index()], roots[root.index()]) = (Usage::OnlyRead, Some(root));
    }
    for inst in function.all_instructions().filter(|&inst| function.op(inst) == Op::PtrAdd) {
        roots[inst.index()] = roots[function.operand(inst, 0).index()];
    }
    for inst in function.all_instructions() {
        for (index, &operand) in function.operands(inst).iter().enumerate() {
            let Some(root) = roots[operand.index()] else { continue };
            let usage = &mut usages[root.index()];
            match (function.op(inst), index) {
                (Op::PtrAdd, _) => {}
                (Op::Load, 0) | (Op::Memcpy, 1) if function[inst].is_plain_access() => {}
                (Op::Memcpy, 0) if operand == root && *usage == Usage::OnlyRead && function[inst].is_plain_access() => {
                    *usage = Usage::CopiedTo(inst);
                }
                _ => *usage = Usage::Other,
            }
        }
    }
    usages
}

/// Where an object's bytes were copied from.
struct Original {
    copy: Value,
    /// A symbol or a parameter.
    base: Value,
    offset: u64,
}

impl Original {
    fn of(function: &Function, context: &Context, object: Value, copy: Value, usages: &[Usage]) -> Option<Original> {
        let ([size], [_, from, copied]) = (function.matches(object, Op::Alloca)?, function.matches(copy, Op::Memcpy)?);
        let (base, offset) = split_offset(function, from);
        let base = function.matches(base, Op::Addrspacecast).map_or(base, |[source]| source);
        let align: Align = match function.as_symbol(base) {
            Some(symbol) => {
                let variable = context.globals[symbol].as_variable().filter(|variable| variable.is_constant)?;
                variable.align.unwrap_or(context.types.align(variable.ty))
            }
            None if function.op(base) == Op::Param && usages[base.index()] == Usage::OnlyRead => {
                function[copy].access().source_align
            }
            None => return None,
        };
        let offset = u64::try_from(offset).ok()?;
        let is_whole = function.as_constant(size) == function.as_constant(copied);
        (is_whole && function.ty(from) == function.ty(object) && align.at(offset) >= function[object].access().align)
            .then_some(Original { copy, base, offset })
    }

    fn address(&self, builder: &mut Builder, object: Value) -> Value {
        let base = builder.convert(Op::Addrspacecast, self.base, builder.ty(object));
        builder.offset(base, self.offset)
    }
}

//! Which parts of its parameters and of its calls' results a function uses. Only those are loaded.

use ptxc_ir::{EntityRef, Function, Op, TypeTable, Value};
use rustc_hash::FxHashMap;

/// A value that is all or part of one that arrives in memory.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Part {
    whole: Value,
    pub offset: u64,
    pub value: Value,
}

pub(super) struct Received {
    is_used: Vec<bool>,
    /// The used parts of aggregates, in order.
    parts: Vec<Part>,
}

impl Received {
    pub fn new(function: &Function, types: &TypeTable) -> Received {
        let mut is_used = vec![false; function.value_count()];
        let mut parts: FxHashMap<Value, Part> = FxHashMap::default();
        let entire = |whole| (whole, Part { whole, offset: 0, value: whole });
        parts.extend(function.parameters().filter(|&parameter| function.ty(parameter).is_aggregate()).map(entire));
        function.all_instructions().for_each(|inst| {
            let node = &function[inst];
            if let Some([outer]) = function.matches(inst, Op::Extract)
                && let Some(&part) = parts.get(&outer).filter(|_| function.ty(outer).is_aggregate())
            {
                let offset = part.offset + types.offset(function.ty(outer), node.data.into());
                parts.insert(inst, Part { offset, value: inst, ..part });
                return;
            } else if matches!(node.op, Op::Call | Op::VaArg) && node.ty.is_aggregate() {
                parts.extend([entire(inst)]);
            }
            function.operands(inst).iter().for_each(|operand| is_used[operand.index()] = true);
        });
        let mut parts: Vec<Part> = parts.into_values().filter(|part| is_used[part.value.index()]).collect();
        parts.sort_unstable();
        Received { is_used, parts }
    }

    /// Whether `value` is used other than by taking it apart.
    pub fn is_used(&self, value: Value) -> bool {
        self.is_used[value.index()]
    }

    /// The used parts of an aggregate, which may include all of it.
    pub fn parts_of(&self, whole: Value) -> &[Part] {
        let rest = &self.parts[self.parts.partition_point(|part| part.whole < whole)..];
        &rest[..rest.partition_point(|part| part.whole == whole)]
    }
}

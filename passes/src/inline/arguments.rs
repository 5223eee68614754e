//! Makes the arguments undefined that a function never looks at, so that its callers need not compute them.
//!
//! A panic in a debug build is the usual case: its message is formatted on the stack, for a handler that only traps.

use cranelift_entity::SecondaryMap;
use ptxc_ir::{Context, Function, FunctionFlags, Linkage, Op, Symbol};

/// Whether this body is the only one that a call of the function can reach.
pub(super) fn is_private(function: &Function, context: &Context) -> bool {
    context.globals[function.symbol].linkage == Linkage::Internal
        && !context.callable(function).is_kernel
        && !context.attributes_of(function).flags.contains(FunctionFlags::OPT_NONE)
}

/// For each function, a bit for each of its first 64 parameters that is unused.
#[derive(Default)]
pub(super) struct UnusedParameters(SecondaryMap<Symbol, u64>);

impl UnusedParameters {
    pub fn find(&mut self, function: &Function, context: &Context) {
        let bit = |index: u32| 1u64.unbounded_shl(index);
        // A `byval` argument is copied whether or not it is used.
        let plain = context
            .signature_of(function)
            .parameters
            .iter()
            .zip(0..)
            .filter(|(parameter, _)| parameter.by_value.is_none());
        let mut unused = plain.fold(0, |bits, (_, index)| bits | bit(index));
        for &operand in function.all_instructions().flat_map(|inst| function.operands(inst)) {
            if function.op(operand) == Op::Param {
                unused &= !bit(function[operand].data);
            }
            if unused == 0 {
                return;
            }
        }
        self.0[function.symbol] = unused;
    }

    /// Returns whether `caller` had any such argument.
    pub fn drop_arguments(&self, caller: &mut Function, context: &Context) -> bool {
        let mut has_changed = false;
        caller.update_each(|caller, inst| {
            let unused = caller.called_symbol(inst).map_or(0, |callee| self.0[callee]);
            if unused == 0 {
                return;
            }
            let parameters = &context.signature(caller[inst].signature()).parameters;
            for (index, parameter) in parameters.iter().enumerate().take(u64::BITS as usize) {
                if unused >> index & 1 != 0 && parameter.by_value.is_none() {
                    let undef = caller.undef(parameter.ty);
                    has_changed |= std::mem::replace(&mut caller.operands_mut(inst)[1 + index], undef) != undef;
                }
            }
        });
        has_changed
    }
}

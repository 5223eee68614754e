//! Turns a function's `"unsafe-fp-math"` into flags on its own arithmetic, before inlining mixes that with exact code.

use ptxc_ir::{Flags, Module, Result};

pub(crate) fn flag_unsafe_math(Module { context, functions }: &mut Module) -> Result<()> {
    for function in functions {
        if context.attributes_of(function).get("unsafe-fp-math") == Some("true") {
            function.update_each(|function, inst| {
                if function.op(inst).is_float_arithmetic() {
                    function[inst].flags |= Flags::AFN | Flags::CONTRACT;
                }
            });
        }
    }
    Ok(())
}

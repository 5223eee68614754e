//! Prints the IR as text that LLVM reads back.

use crate::{Context, Function, Module};

/// The text of a module. `intrinsic_name` names the data of an [`Op::Intrinsic`](crate::Op::Intrinsic).
pub fn print_module(_module: &Module, _intrinsic_name: &dyn Fn(u32) -> &'static str) -> String {
    String::new()
}

/// The text of one definition, without the declarations that it needs.
pub fn print_function(
    _function: &Function,
    _context: &Context,
    _intrinsic_name: &dyn Fn(u32) -> &'static str,
) -> String {
    String::new()
}

//! Which globals a body or a piece of inline assembly names.

use ptxc_ir::{Context, Function, Symbol};
use rustc_hash::FxHashSet;

/// The globals that a body names, with repeats.
pub(crate) fn symbols_in(body: &Function) -> impl Iterator<Item = Symbol> {
    body.all_instructions().flat_map(|inst| body.operands(inst)).filter_map(|&operand| body.as_symbol(operand))
}

/// Every word of the module's inline assembly that could be the name of a global.
pub(crate) fn words_in_assembly(context: &Context) -> FxHashSet<&[u8]> {
    let texts = context.asms.values().map(|asm| &*asm.text).chain([&*context.module_asm]);
    let is_separator = |byte: &u8| !byte.is_ascii_alphanumeric() && !b"_$".contains(byte);
    texts.flat_map(|text| text.split(is_separator)).collect()
}

//! What the passes need to know of the target.

use ptxc_ir::{Context, Flags, Function, Op, Result, Type};

/// The bytes in the widest access that every space of every GPU has.
pub(crate) const WIDEST_ACCESS: u64 = 16;

/// The target, as the passes see it. The answers come from the selector's own tables, so the two cannot disagree.
pub trait Machine: Sync {
    /// Whether one register holds a value of this type.
    fn is_register(&self, ty: Type) -> bool;

    /// Whether some pattern selects `op` whatever its operands are. `operand` is the type of the first of them, and
    /// `void` if there is none. A pointer counts as the integer of its width.
    fn is_legal(&self, op: Op, flags: Flags, result: Type, operand: Type) -> bool;

    /// Applies the calling convention: parameters, arguments and results become loads and stores of [`Op::Slot`]s.
    fn lower_calls(&self, function: &mut Function, context: &Context) -> Result<()>;
}

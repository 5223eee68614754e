//! Moves constant offsets out of casts from the generic space, so that they fold into addresses.

use ptxc_intrinsics::space;
use ptxc_ir::{Block, Flags, Function, Op, Rewrite, Value};
use rustc_hash::FxHashMap;

/// Such a cast is defined only inside its window. A pointer that is accessed lies there, and so does its base if the
/// offset between them is `inbounds` and not negative.
pub fn move_offsets_past_casts(function: &mut Function) {
    if !function.nodes().any(|(cast, node)| node.op == Op::Addrspacecast && split(function, cast).is_some()) {
        return;
    }
    let mut casts: FxHashMap<(Block, Value, _), Value> = FxHashMap::default();
    function.rewrite(|builder, inst| {
        let Some(index) = builder.op(inst).accessed_operand() else { return Rewrite::Keep };
        let address = builder.operand(inst, index);
        if let Some((base, offset)) = split(builder, address) {
            let ty = builder.ty(address);
            let cast = *casts
                .entry((builder.block(), base, ty))
                .or_insert_with(|| builder.build(Op::Addrspacecast, ty, &[base]));
            builder.operands_mut(inst)[index] = builder.offset(cast, offset);
        }
        Rewrite::Keep
    });
}

/// The generic base and the offset of a cast that they may leave.
fn split(function: &Function, cast: Value) -> Option<(Value, u64)> {
    let [sum] = function.matches(cast, Op::Addrspacecast)?;
    let [base, offset] = function.matches(sum, Op::PtrAdd)?;
    let may_move = function.ty(sum).space() == Some(space::GENERIC) && function[sum].flags.contains(Flags::INBOUNDS);
    Some((base, u64::try_from(function.as_signed(offset)?).ok()?)).filter(|_| may_move)
}

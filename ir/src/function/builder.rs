//! Appends instructions to blocks.

use std::ops::{Deref, DerefMut};

use super::body::Function;
use super::node::{Block, Node, Value};
use crate::access::Access;
use crate::debug::Origin;
use crate::flags::Flags;
use crate::op::Op;
use crate::types::Type;

/// Fills one block after another. It derefs to its function, for constants and queries.
///
/// A block gets its instructions when the builder leaves it, by [`Self::enter`] or by being dropped.
pub struct Builder<'f> {
    function: &'f mut Function,
    block: Block,
    pending: Vec<Value>,
    /// The origin of the instructions that are made.
    pub origin: Origin,
}

impl Deref for Builder<'_> {
    type Target = Function;

    #[inline]
    fn deref(&self) -> &Function {
        self.function
    }
}

impl DerefMut for Builder<'_> {
    #[inline]
    fn deref_mut(&mut self) -> &mut Function {
        self.function
    }
}

impl Drop for Builder<'_> {
    fn drop(&mut self) {
        self.store_block();
    }
}

impl<'f> Builder<'f> {
    /// Starts to fill `block` anew.
    pub fn new(function: &'f mut Function, block: Block) -> Builder<'f> {
        Builder { function, block, pending: Vec::new(), origin: Origin::default() }
    }

    /// The block being filled.
    pub fn block(&self) -> Block {
        self.block
    }

    /// What the block being filled holds so far.
    pub fn placed(&self) -> &[Value] {
        &self.pending
    }

    /// Finishes the current block, and starts to fill `block` anew.
    pub fn enter(&mut self, block: Block) {
        self.store_block();
        self.pending.clear();
        self.block = block;
    }

    /// Lets `edit` change any block, the one being filled included.
    pub(crate) fn edit_function(&mut self, edit: impl FnOnce(&mut Function)) {
        self.store_block();
        edit(self.function);
        self.pending = self.function.instructions(self.block).to_vec();
    }

    /// Appends an instruction that exists already.
    #[inline]
    pub fn place(&mut self, inst: Value) {
        self.pending.push(inst);
    }

    /// Gives the block being filled what it holds so far, so that the function can be queried.
    pub(crate) fn store_block(&mut self) {
        self.function.set_instructions(self.block, &self.pending);
    }

    /// Takes back all but the first `count` instructions of the block being filled.
    pub(crate) fn take_placed(&mut self, count: usize, into: &mut Vec<Value>) {
        into.extend(self.pending.drain(count..));
    }

    /// Appends a new instruction.
    #[inline]
    pub fn emit(&mut self, mut node: Node, operands: &[Value]) -> Value {
        node.origin = self.origin;
        let inst = self.function.add(node, operands);
        self.place(inst);
        inst
    }

    /// Appends an instruction without flags or data.
    #[inline]
    pub fn build(&mut self, op: Op, ty: Type, operands: &[Value]) -> Value {
        self.emit(Node::new(op, ty), operands)
    }

    pub fn unary(&mut self, op: Op, a: Value) -> Value {
        self.build(op, self.ty(a), &[a])
    }

    pub fn binary(&mut self, op: Op, a: Value, b: Value) -> Value {
        self.build(op, self.ty(a), &[a, b])
    }

    /// `a op constant`.
    pub fn binary_with(&mut self, op: Op, a: Value, constant: i64) -> Value {
        let b = self.function.signed_constant(self.function.ty(a), constant);
        self.binary(op, a, b)
    }

    pub fn compare(&mut self, op: Op, a: Value, b: Value) -> Value {
        self.build(op, self.ty(a).with_element(Type::I1), &[a, b])
    }

    /// Compares `a` with a constant.
    pub fn compare_with(&mut self, op: Op, a: Value, constant: i64) -> Value {
        let b = self.function.signed_constant(self.function.ty(a), constant);
        self.compare(op, a, b)
    }

    pub fn select(&mut self, condition: Value, if_true: Value, if_false: Value) -> Value {
        self.build(Op::Select, self.ty(if_true), &[condition, if_true, if_false])
    }

    /// Converts `value` with `op`, unless it has the type `ty` already.
    pub fn convert(&mut self, op: Op, value: Value, ty: Type) -> Value {
        if self.ty(value) == ty { value } else { self.build(op, ty, &[value]) }
    }

    /// Brings an integer to the width of `ty`, by `extension` or by truncation.
    pub fn resize(&mut self, extension: Op, value: Value, ty: Type) -> Value {
        let widens = self.ty(value).element_bits() < ty.element_bits();
        self.convert(if widens { extension } else { Op::Trunc }, value, ty)
    }

    /// The same bits as another scalar or vector type of the same width. Either may be of pointers.
    pub fn reinterpret(&mut self, value: Value, ty: Type) -> Value {
        let without_pointers = |ty: Type| if ty.space().is_some() { ty.to_int() } else { ty };
        let numbers = self.convert(Op::Ptrtoint, value, without_pointers(self.ty(value)));
        let numbers = self.convert(Op::Bitcast, numbers, without_pointers(ty));
        self.convert(Op::Inttoptr, numbers, ty)
    }

    /// The lane or member of `whole` at `index`, which has the type `ty`.
    pub fn extract(&mut self, whole: Value, index: u32, ty: Type) -> Value {
        self.emit(Node::new(Op::Extract, ty).with_data(index), &[whole])
    }

    /// The address `bytes` after `pointer`, inside the same object.
    pub fn offset(&mut self, pointer: Value, bytes: u64) -> Value {
        if bytes == 0 {
            return pointer;
        }
        let ty = self.ty(pointer);
        let bytes = self.constant(ty.to_int(), bytes);
        self.emit(Node::new(Op::PtrAdd, ty).with_flags(Flags::INBOUNDS), &[pointer, bytes])
    }

    pub fn load(&mut self, ty: Type, pointer: Value, access: Access, flags: Flags) -> Value {
        self.emit(Node::new(Op::Load, ty).with_access(access).with_flags(flags), &[pointer])
    }

    pub fn store(&mut self, value: Value, pointer: Value, access: Access, flags: Flags) -> Value {
        self.emit(Node::new(Op::Store, Type::VOID).with_access(access).with_flags(flags), &[value, pointer])
    }

    /// Appends a phi, or a terminator that has targets.
    pub fn emit_with_targets(&mut self, op: Op, ty: Type, operands: &[Value], targets: &[Block]) -> Value {
        let inst = self.build(op, ty, operands);
        self.set_targets(inst, targets);
        inst
    }

    /// Appends a phi. A value that does not exist yet can be set later, through [`Function::operands_mut`].
    pub fn phi(&mut self, ty: Type, values: &[Value], from: &[Block]) -> Value {
        self.emit_with_targets(Op::Phi, ty, values, from)
    }

    pub fn jump(&mut self, to: Block) {
        self.emit_with_targets(Op::Jump, Type::VOID, &[], &[to]);
    }

    pub fn branch(&mut self, condition: Value, if_true: Block, if_false: Block) {
        self.emit_with_targets(Op::Branch, Type::VOID, &[condition], &[if_true, if_false]);
    }
}

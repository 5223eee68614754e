//! Nodes, which are instructions and leaves alike, and the indices of nodes and blocks.

use std::ops::Range;

use cranelift_entity::entity_impl;

use crate::access::Access;
use crate::debug::Origin;
use crate::flags::Flags;
use crate::op::Op;
use crate::signature::SignatureId;
use crate::types::Type;

/// The index of a [`Node`] in its function: an instruction and the value that it yields, or a leaf.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Value(pub(super) u32);
entity_impl!(Value, "%v");

#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Block(u32);
entity_impl!(Block, "b");

impl Block {
    /// Where every function starts. Nothing branches to it.
    pub const ENTRY: Block = Block(0);
}

/// A run of entries in one of a function's pools.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Span {
    pub start: u32,
    pub len: u32,
}

impl Span {
    #[inline]
    pub fn range(self) -> Range<usize> {
        self.start as usize..self.start as usize + self.len as usize
    }

    /// Stores `items` where the span is if they fit, and else at the end of the pool.
    #[inline]
    pub fn store<T: Copy>(&mut self, pool: &mut Vec<T>, items: &[T]) {
        let fits = items.len() <= self.len as usize;
        self.len = items.len() as u32;
        if fits {
            pool[self.range()].copy_from_slice(items);
        } else {
            self.start = pool.len() as u32;
            pool.extend_from_slice(items);
        }
    }
}

/// An instruction or a leaf.
#[derive(Clone, Copy, Debug)]
pub struct Node {
    pub op: Op,
    pub flags: Flags,
    /// The type of the result.
    pub ty: Type,
    /// A payload that each [`Op`] documents.
    pub data: u32,
    pub origin: Origin,
    pub(super) operands: Span,
}

impl Node {
    /// A node without flags, data or origin. [`Function::add`](crate::Function::add) gives it its operands.
    pub fn new(op: Op, ty: Type) -> Node {
        Node { op, flags: Flags::empty(), ty, data: 0, origin: Origin::default(), operands: Span::default() }
    }

    pub fn with_flags(self, flags: Flags) -> Node {
        Node { flags, ..self }
    }

    pub fn with_data(self, data: u32) -> Node {
        Node { data, ..self }
    }

    pub fn with_access(self, access: Access) -> Node {
        self.with_data(access.pack())
    }

    pub fn with_type(self, ty: Type) -> Node {
        Node { ty, ..self }
    }

    /// The payload of a memory operation.
    pub fn access(&self) -> Access {
        debug_assert!(self.op.has_access());
        Access::unpack(self.data)
    }

    /// The payload of a call.
    #[inline]
    pub fn signature(&self) -> SignatureId {
        SignatureId::from_u32(self.data)
    }

    /// Whether this memory operation is neither volatile nor atomic.
    pub fn is_plain_access(&self) -> bool {
        !self.flags.contains(Flags::VOLATILE) && !self.access().is_atomic()
    }

    /// Whether the instruction must stay even if nothing uses its result.
    #[inline]
    pub fn has_effects(&self) -> bool {
        match self.op {
            op if op.is_inert() => false,
            Op::Load | Op::MaskedLoad => !self.is_plain_access(),
            Op::Call | Op::Asm | Op::Intrinsic => !self.flags.contains(Flags::NO_EFFECTS),
            Op::Stacksave => false,
            _ => true,
        }
    }

    /// Whether the instruction may be merged with an equal one that dominates it.
    #[inline]
    pub fn is_pure(&self) -> bool {
        self.op.is_arithmetic() || self.flags.contains(Flags::PURE)
    }

    /// Whether the instruction may write memory, or make another thread's writes visible.
    pub fn clobbers_memory(&self) -> bool {
        self.has_effects() && !self.flags.contains(Flags::NO_MEMORY) && !self.op.is_terminator()
    }
}

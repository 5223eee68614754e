//! Where expansions put their instructions. They may use any operation on any type, as each is legalised in turn.

use std::cell::{Cell, OnceCell, RefCell, RefMut};

use ptxc_intrinsics::Requirement;
use ptxc_ir::{Block, Builder, Error, Flags, Function, Node, Op, Position, Type, Value};
use smallvec::SmallVec;

use super::parts::Parts;
use crate::environment::Environment;
use crate::splitting::growth::{self, Budget};

/// How deep expansions may nest. Only a target that lacks a basic operation gets this far.
const MAX_DEPTH: u32 = 32;

/// What stays the same throughout a function.
pub struct Legaliser<'l> {
    pub env: Environment<'l>,
    pub parts: Parts<'l>,
    pub budget: Budget,
    /// For each operation, the flags and types with which it was last found legal. Most come again and again.
    pub last_legal: [Cell<(Flags, Type, Type)>; Op::ALL.len()],
    /// Appends legal instructions that do what the node does, and returns its result.
    pub lower: for<'c> fn(&'c Code<'c>, Node, &[Val<'c>]) -> Val<'c>,
}

impl Legaliser<'_> {
    /// Whether a pattern selects `op`. Its values may still have to be made tuples.
    #[inline]
    pub fn has(&self, op: Op, flags: Flags, result: Type, operand: Type) -> bool {
        let (last, question) = (&self.last_legal[op as usize], (flags, result, operand));
        let is_legal = last.get() == question || self.env.machine.is_legal(op, flags, result, operand);
        if is_legal {
            last.set(question);
        }
        is_legal
    }
}

/// A shared [`Builder`] without its lifetimes.
pub trait Output {
    fn function(&self) -> RefMut<'_, Function>;
    fn append(&self, node: Node, operands: &[Value]) -> Value;
    fn block(&self) -> Block;
    fn enter(&self, block: Block);
}

impl Output for RefCell<&mut Builder<'_>> {
    fn function(&self) -> RefMut<'_, Function> {
        RefMut::map(self.borrow_mut(), |builder| &mut ***builder)
    }

    fn append(&self, node: Node, operands: &[Value]) -> Value {
        self.borrow_mut().emit(node, operands)
    }

    fn block(&self) -> Block {
        self.borrow().block()
    }

    fn enter(&self, block: Block) {
        self.borrow_mut().enter(block);
    }
}

/// The replacement of one instruction, as it is being written.
///
/// After a failure every operation yields `undef`, so that expansions need not check for errors.
pub struct Code<'l> {
    pub legaliser: &'l Legaliser<'l>,
    pub output: &'l dyn Output,
    position: Position,
    /// The type that the instruction is about.
    subject: Type,
    depth: Cell<u32>,
    error: OnceCell<Error>,
}

/// A value of any type, with the code that operations on it go to.
#[derive(Clone, Copy)]
pub struct Val<'l> {
    pub code: &'l Code<'l>,
    pub value: Value,
    pub ty: Type,
}

pub type Vals<'l> = SmallVec<[Val<'l>; 4]>;

fn values(operands: &[Val]) -> SmallVec<[Value; 8]> {
    operands.iter().map(|operand| operand.value).collect()
}

impl<'l> Code<'l> {
    pub fn new(legaliser: &'l Legaliser<'l>, output: &'l dyn Output, position: Position, subject: Type) -> Self {
        Code { legaliser, output, position, subject, depth: Cell::new(0), error: OnceCell::new() }
    }

    // ---- Questions about the target.

    pub fn has(&self, op: Op, flags: Flags, result: Type, operand: Type) -> bool {
        self.legaliser.has(op, flags, result, operand)
    }

    /// Whether a pattern selects `op` from and to `ty`.
    pub fn has_on(&self, op: Op, ty: Type) -> bool {
        self.has(op, Flags::empty(), ty, ty)
    }

    pub fn allows(&self, feature: Requirement) -> bool {
        self.legaliser.env.settings.target.allows(feature)
    }

    pub fn is_whole(&self, ty: Type) -> bool {
        self.legaliser.parts.is_whole(ty)
    }

    pub fn split(&self, ty: Type) -> Option<(Type, u32)> {
        self.legaliser.parts.split(ty)
    }

    pub fn pointer(&self, space: u32) -> Type {
        self.legaliser.env.context.pointers.pointer(space)
    }

    // ---- Values.

    pub fn function(&self) -> RefMut<'l, Function> {
        self.output.function()
    }

    /// The value that `make` finds in the function or adds to it.
    pub fn val(&'l self, make: impl FnOnce(&mut Function) -> Value) -> Val<'l> {
        let mut function = self.function();
        let value = make(&mut function);
        Val { code: self, value, ty: function.ty(value) }
    }

    pub fn undef(&'l self, ty: Type) -> Val<'l> {
        self.val(|function| function.undef(ty))
    }

    /// The result of an instruction that has none.
    pub fn nothing(&'l self) -> Val<'l> {
        self.undef(Type::VOID)
    }

    pub fn constant(&'l self, ty: Type, bits: u64) -> Val<'l> {
        self.val(|function| function.constant(ty, bits))
    }

    /// The constant in which just the bits in `range` are set.
    pub fn mask(&'l self, ty: Type, range: std::ops::Range<u32>) -> Val<'l> {
        let below = |bit: u32, word: u32| !u64::MAX.unbounded_shl(bit.saturating_sub(64 * word));
        let words = (0..range.end.div_ceil(64)).map(|word| below(range.end, word) & !below(range.start, word));
        self.val(|function| function.wide_constant(ty, &words.collect::<SmallVec<[u64; 2]>>()))
    }

    /// The value of a split type that has these parts.
    pub fn join(&'l self, ty: Type, parts: impl IntoIterator<Item = Val<'l>>) -> Val<'l> {
        let parts: SmallVec<[Value; 8]> = parts.into_iter().map(|part| part.value).collect();
        if !self.affords(parts.len() as u64) {
            return self.undef(ty);
        }
        self.val(|function| function.add(Node::new(Op::Build, ty), &parts))
    }

    // ---- Instructions.

    /// Appends an instruction that is legal as it stands.
    pub fn append(&'l self, node: Node, operands: &[Val<'l>]) -> Val<'l> {
        // The next step to ask finds out if that was too much.
        self.legaliser.budget.spend(1);
        Val { code: self, value: self.output.append(node, &values(operands)), ty: node.ty }
    }

    /// Appends any instruction, legalised.
    pub fn emit(&'l self, node: Node, operands: &[Val<'l>]) -> Val<'l> {
        if !self.affords(1) {
            return self.undef(node.ty);
        }
        let depth = self.depth.get();
        if depth == MAX_DEPTH {
            return self.unsupported(node, operands);
        }
        self.depth.set(depth + 1);
        let result = (self.legaliser.lower)(self, node, operands);
        self.depth.set(depth);
        debug_assert_eq!(result.ty, node.ty, "the expansion of {:?}", node.op);
        result
    }

    /// [`Self::emit`] without flags or data.
    pub fn build(&'l self, op: Op, ty: Type, operands: &[Val<'l>]) -> Val<'l> {
        self.emit(Node::new(op, ty), operands)
    }

    // ---- Errors.

    /// Whether nothing has failed, and the budget had `count` more steps.
    pub fn affords(&self, count: u64) -> bool {
        if !self.legaliser.budget.spend(count) {
            self.error.get_or_init(|| growth::too_large(self.position, self.subject));
        }
        self.error.get().is_none()
    }

    /// Records an error, and returns a stand-in for the result.
    pub fn fail(&'l self, ty: Type, message: String, help: Option<&str>) -> Val<'l> {
        self.error.get_or_init(|| help.into_iter().fold(Error::new(self.position, message), Error::with_help));
        self.undef(ty)
    }

    /// Fails because the target has no way to do `node`.
    pub fn unsupported(&'l self, node: Node, operands: &[Val<'l>]) -> Val<'l> {
        let (name, target) = (node.op.name(), self.legaliser.env.settings.target);
        let types = match operands.first() {
            Some(source) if node.op.is_conversion() => format!("from `{}` to `{}`", source.ty, node.ty),
            Some(first) if node.ty == Type::VOID || node.ty == Type::I1 => format!("on `{}`", first.ty),
            _ => format!("on `{}`", node.ty),
        };
        self.fail(node.ty, format!("`{name}` {types} is not supported on {target}"), None)
    }

    pub fn error(&self) -> Option<Error> {
        self.error.get().cloned()
    }
}

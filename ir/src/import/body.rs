//! A function body under construction: its constants, forward references, phis and blocks.

use std::ops::{Deref, DerefMut};

use cranelift_entity::EntityRef;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::allocas;
use super::importer::Importer;
use crate::debug::LocationId;
use crate::error::{Error, Result};
use crate::flags::Flags;
use crate::function::{Block, Builder, Function, Node, Value};
use crate::global::{GlobalKind, Symbol};
use crate::op::Op;
use crate::types::Type;

/// All that tells one instruction from another: its operation, type, data, flags and operands.
type Computation = (Op, Type, u32, Flags, SmallVec<[Value; 4]>);

/// Builds one function. Outside any function, it builds the constant expressions of initialisers.
pub struct Body<'f> {
    builder: Builder<'f>,
    pub importer: &'f mut Importer,
    /// The instructions that compute constants. They go to the top of the entry block.
    pub(super) prologue: Vec<Value>,
    prologue_index: FxHashMap<Computation, Value>,
    phis: Vec<Value>,
    /// By block, the number of the last phi that named it.
    phi_stamps: Vec<u32>,
    /// Whether something other than a phi may have used a value before its definition.
    pub has_early_uses: bool,
    /// Whether an edge of the input was left out, as the unwind edge of an `invoke` is.
    has_lost_edges: bool,
    /// Whether a block other than the entry makes a stack object.
    pub(super) has_late_allocas: bool,
}

impl<'f> Deref for Body<'f> {
    type Target = Builder<'f>;

    #[inline]
    fn deref(&self) -> &Builder<'f> {
        &self.builder
    }
}

impl DerefMut for Body<'_> {
    #[inline]
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.builder
    }
}

impl<'f> Body<'f> {
    pub fn new(importer: &'f mut Importer, function: &'f mut Function) -> Body<'f> {
        Body {
            builder: Builder::new(function, Block::ENTRY),
            importer,
            prologue: Vec::new(),
            prologue_index: FxHashMap::default(),
            phis: Vec::new(),
            phi_stamps: Vec::new(),
            has_early_uses: false,
            has_lost_edges: false,
            has_late_allocas: false,
        }
    }

    /// An error in the current instruction.
    #[cold]
    pub fn error(&self, message: impl Into<String>) -> Error {
        Error::new(self.origin.position, message)
    }

    /// LLVM's spelling of a type, for a message.
    #[cold]
    pub fn spell(&self, ty: Type) -> String {
        self.importer.context.types.describe(ty)
    }

    /// Accounts for `count` values, or as much other work, that a few bytes of input ask for.
    pub fn spend(&mut self, count: u64) -> Result<()> {
        let left = self.importer.expansion_budget.checked_sub(count);
        self.importer.expansion_budget =
            left.ok_or_else(|| self.error("the module expands to far more values than it spells out"))?;
        Ok(())
    }

    /// Gives a source location to the instructions of the current block from number `first` on.
    #[inline]
    pub fn locate(&mut self, first: usize, location: Option<LocationId>) {
        for index in first..self.placed().len() {
            let inst = self.placed()[index];
            self.builder[inst].origin.location = location.into();
        }
    }

    // ---- Constants.

    /// The address of a global, as a value.
    pub fn global(&mut self, symbol: Symbol) -> Result<Value> {
        let global = &self.importer.context.globals[symbol];
        if global.is_intrinsic() {
            return Err(self.error(format!("the intrinsic `@{}` can only be called", global.name.escape_ascii())));
        }
        self.callee(symbol)
    }

    /// The address of a global, to call it.
    pub(super) fn callee(&mut self, symbol: Symbol) -> Result<Value> {
        let global = &self.importer.context.globals[symbol];
        if let GlobalKind::Removed = global.kind {
            return Err(self.importer.removed_global(symbol, self.origin.position));
        }
        Ok(self.builder.address_of(symbol, global.pointer))
    }

    /// Moves the instructions of the current block from number `first` on, which compute the constant `value`, to the
    /// prologue. Those that it has already are not repeated.
    pub fn hoist(&mut self, first: usize, value: Value) -> Value {
        let start = self.prologue.len();
        let mut kept = start;
        self.builder.take_placed(first, &mut self.prologue);
        for index in start..self.prologue.len() {
            let inst = self.prologue[index];
            self.builder.resolve_operands(inst);
            let Node { op, ty, data, flags, .. } = self.builder[inst];
            let key = (op, ty, data, flags, self.builder.operands(inst).into());
            match *self.prologue_index.entry(key).or_insert(inst) {
                earlier if earlier != inst => self.builder.replace(inst, earlier),
                _ => {
                    self.prologue[kept] = inst;
                    kept += 1;
                }
            }
        }
        self.prologue.truncate(kept);
        self.resolve(value)
    }

    /// The vector or aggregate with these members: a leaf, if one can stand for it.
    pub fn compose(&mut self, ty: Type, members: &[Value]) -> Value {
        let is_zero = |&member: &Value| self.as_constant(member) == Some(0);
        if members.iter().all(is_zero) {
            return self.constant(ty, 0);
        }
        if members.iter().all(|&member| self.op(member) == Op::Undef) {
            return self.undef(ty);
        }
        let first = self.as_words(members[0]).filter(|_| ty.is_vector());
        match first.filter(|_| members.iter().all(|&member| self.as_words(member) == first)) {
            Some(words) => {
                let words = SmallVec::<[u64; 2]>::from_slice(words);
                self.wide_constant(ty, &words)
            }
            None => self.build(Op::Build, ty, members),
        }
    }

    /// A vector with `lanes` copies of a scalar.
    pub fn splat(&mut self, scalar: Value, lanes: u32) -> Result<Value> {
        let is_uniform = matches!(self.op(scalar), Op::Const | Op::Undef);
        let copies = if is_uniform { 1 } else { lanes };
        self.spend(copies.into())?;
        let ty = self.ty(scalar).vector(lanes);
        Ok(self.compose(ty, &vec![scalar; copies as usize]))
    }

    // ---- Forward references.

    /// Stands for a value whose definition is yet to come.
    pub fn placeholder(&mut self, ty: Type) -> Value {
        self.add(Node::new(Op::Slot, ty), &[])
    }

    /// Makes `value` the definition that `placeholder` stood for.
    pub fn fulfil(&mut self, placeholder: Value, value: Value) -> Result<()> {
        let (expected, found) = (self.ty(placeholder), self.ty(value));
        if expected != found {
            let (expected, found) = (self.spell(expected), self.spell(found));
            return Err(self.error(format!("this value has type `{found}`, but is used as `{expected}`")));
        }
        // Unreachable code may define a value as a cast of itself.
        let value = if self.resolve(value) == placeholder { self.undef(found) } else { value };
        self.replace(placeholder, value);
        Ok(())
    }

    // ---- Control flow.

    /// Appends a phi. LLVM repeats a predecessor for each of its edges, and only the first is kept.
    pub fn import_phi(&mut self, node: Node, values: &[Value], from: &[Block]) -> Result<Value> {
        let phi = self.emit(node, values);
        self.set_targets(phi, from);
        self.phis.push(phi);
        self.phi_stamps.resize(self.builder.block_count(), 0);
        let (stamps, stamp) = (&mut self.phi_stamps, self.phis.len() as u32);
        self.builder.retain_incoming(phi, |block| std::mem::replace(&mut stamps[block.index()], stamp) != stamp);
        if self.operands(phi).len() < values.len() {
            let kept: FxHashMap<Block, Value> = self.incoming(phi).collect();
            if !from.iter().zip(values).all(|(block, &value)| kept[block] == value) {
                return Err(self.error("this phi has different values for one predecessor"));
            }
        }
        Ok(phi)
    }

    /// Ends the block of an `invoke`. Nothing unwinds on a GPU, so only the edge to `normal` is made.
    pub fn end_invoke(&mut self, normal: Block) {
        self.has_lost_edges = true;
        self.jump(normal);
    }

    pub fn ret(&mut self, value: Option<Value>) -> Result<()> {
        let expected = self.importer.context.signature_of(&self.builder).result.ty;
        if value.map_or(Type::VOID, |value| self.ty(value)) != expected {
            return Err(self.error(format!("the function must return `{}`", self.spell(expected))));
        }
        self.build(Op::Ret, Type::VOID, value.as_slice());
        Ok(())
    }

    /// Completes the function. Every block must have its terminator, and every placeholder its definition.
    pub fn finish(mut self) {
        self.builder.store_block();
        if !self.prologue.is_empty() {
            let mut entry = std::mem::take(&mut self.prologue);
            self.enter(Block::ENTRY);
            entry.extend_from_slice(self.instructions(Block::ENTRY));
            entry.into_iter().for_each(|inst| self.place(inst));
        }
        self.layout = self.reverse_post_order();
        // Otherwise the phis stay as they are, for the verifier to hold against the predecessors.
        if self.has_lost_edges || self.layout.len() < self.block_count() {
            self.order_blocks();
        }
        if self.has_early_uses {
            self.resolve_all();
        } else {
            self.phis.iter().for_each(|&phi| self.builder.resolve_operands(phi));
        }
        if self.has_late_allocas {
            self.builder.edit_function(allocas::hoist);
        }
    }
}

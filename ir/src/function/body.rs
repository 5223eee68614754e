//! The body of a function: nodes, their operands and their blocks, each in one flat vector.

use std::collections::hash_map::Entry;
use std::ops::{Index, IndexMut, Range};

use cranelift_entity::PrimaryMap;
use cranelift_entity::packed_option::PackedOption;
use rustc_hash::FxHashMap;

use super::node::{Block, Node, Span, Value};
use crate::debug::LocationId;
use crate::global::Symbol;
use crate::op::Op;
use crate::types::Type;

/// The body of a function.
///
/// Between passes, [`Self::layout`] holds exactly the reachable blocks, each after its dominators; phis lead their
/// blocks; and no operand is [`Op::Replaced`].
#[derive(Clone)]
pub struct Function {
    pub symbol: Symbol,
    /// The blocks in order. [`Self::order_blocks`] makes it a reverse post-order.
    pub layout: Vec<Block>,
    /// Where the function starts in the source program.
    pub location: PackedOption<LocationId>,
    nodes: PrimaryMap<Value, Node>,
    blocks: PrimaryMap<Block, Span>,
    operands: Vec<Value>,
    instructions: Vec<Value>,
    targets: Vec<Block>,
    words: Vec<u64>,
    leaves: FxHashMap<(Op, Type, u64), Value>,
    /// The constants that need more than 64 bits.
    wide_constants: FxHashMap<(Type, Box<[u64]>), Value>,
    parameter_count: u32,
    /// Whether any operand may be [`Op::Replaced`].
    has_replacements: bool,
}

impl Index<Value> for Function {
    type Output = Node;

    #[inline]
    fn index(&self, value: Value) -> &Node {
        &self.nodes[value]
    }
}

impl IndexMut<Value> for Function {
    #[inline]
    fn index_mut(&mut self, value: Value) -> &mut Node {
        &mut self.nodes[value]
    }
}

impl Function {
    /// A function with these parameters and an empty entry block.
    pub fn new(symbol: Symbol, parameters: impl IntoIterator<Item = Type>) -> Function {
        let nodes: PrimaryMap<_, _> =
            parameters.into_iter().zip(0..).map(|(ty, index)| Node::new(Op::Param, ty).with_data(index)).collect();
        Function {
            symbol,
            layout: vec![Block::ENTRY],
            location: None.into(),
            parameter_count: nodes.len() as u32,
            nodes,
            blocks: [Span::default()].into_iter().collect(),
            operands: Vec::new(),
            instructions: Vec::new(),
            targets: Vec::new(),
            words: Vec::new(),
            leaves: FxHashMap::default(),
            wide_constants: FxHashMap::default(),
            has_replacements: false,
        }
    }

    /// Makes room for about this many more instructions.
    pub fn reserve(&mut self, instructions: usize) {
        self.nodes.reserve(instructions);
        self.operands.reserve(2 * instructions);
        self.instructions.reserve(instructions);
        self.leaves.reserve((instructions / 8).min(64));
    }

    // ---- Nodes.

    /// One more than the highest [`Value`]: the length of a side table.
    pub fn value_count(&self) -> usize {
        self.nodes.len()
    }

    /// Every node ever made, whether or not it is still in use.
    pub fn nodes(&self) -> impl ExactSizeIterator<Item = (Value, &Node)> {
        self.nodes.iter()
    }

    pub fn parameters(&self) -> impl ExactSizeIterator<Item = Value> + use<> {
        (0..self.parameter_count).map(Value)
    }

    /// Makes a node, which is in no block yet.
    #[inline]
    pub fn add(&mut self, mut node: Node, operands: &[Value]) -> Value {
        node.operands = Span { start: self.operands.len() as u32, len: operands.len() as u32 };
        self.operands.extend_from_slice(operands);
        self.nodes.push(node)
    }

    #[inline]
    pub fn ty(&self, value: Value) -> Type {
        self[value].ty
    }

    #[inline]
    pub fn op(&self, value: Value) -> Op {
        self[value].op
    }

    #[inline]
    pub fn operands(&self, value: Value) -> &[Value] {
        &self.operands[self[value].operands.range()]
    }

    #[inline]
    pub fn operands_mut(&mut self, value: Value) -> &mut [Value] {
        &mut self.operands[self.nodes[value].operands.range()]
    }

    #[inline]
    pub fn operand(&self, value: Value, index: usize) -> Value {
        self.operands(value)[index]
    }

    /// The operands of `value`, if it is an `op` with `N` of them.
    #[inline]
    pub fn matches<const N: usize>(&self, value: Value, op: Op) -> Option<[Value; N]> {
        if self.op(value) == op { self.operands(value).try_into().ok() } else { None }
    }

    /// Changes all the operands. For a phi or a switch, use [`Self::set_targets`] too.
    pub fn set_operands(&mut self, value: Value, operands: &[Value]) {
        self.nodes[value].operands.store(&mut self.operands, operands);
    }

    /// Lets `change` give every node the numbers of another module: of its type, global, signature and so on.
    pub(crate) fn renumber(&mut self, change: impl FnMut(&mut Node)) {
        self.nodes.values_mut().for_each(change);
        let leaves = std::mem::take(&mut self.leaves).into_iter().map(|((op, _, bits), value)| {
            let node = &self.nodes[value];
            ((op, node.ty, if op == Op::Const { bits } else { node.data.into() }), value)
        });
        self.leaves = leaves.collect();
    }

    // ---- Leaves.

    /// The one leaf with this operation, type and data.
    pub fn leaf(&mut self, op: Op, ty: Type, data: u32) -> Value {
        *self.leaves.entry((op, ty, data.into())).or_insert_with(|| self.nodes.push(Node::new(op, ty).with_data(data)))
    }

    pub fn undef(&mut self, ty: Type) -> Value {
        self.leaf(Op::Undef, ty, 0)
    }

    /// The address of a global, whose [`Global::pointer`](crate::Global::pointer) is `pointer`.
    pub fn address_of(&mut self, symbol: Symbol, pointer: Type) -> Value {
        self.leaf(Op::Symbol, pointer, symbol.as_u32())
    }

    /// The constant with these bits, cut or zero-extended to the width of `ty`'s lanes.
    pub fn constant(&mut self, ty: Type, bits: u64) -> Value {
        let width = ty.element_bits();
        let bits = if width < 64 { bits & ((1 << width) - 1) } else { bits };
        *self.leaves.entry((Op::Const, ty, bits)).or_insert_with(|| {
            let start = self.words.len();
            self.words.push(bits);
            self.words.resize(start + word_count(ty), 0);
            self.nodes.push(Node::new(Op::Const, ty).with_data(start as u32))
        })
    }

    /// The constant with this value, cut or sign-extended to the width of `ty`'s lanes.
    pub fn signed_constant(&mut self, ty: Type, value: i64) -> Value {
        if value >= 0 || word_count(ty) == 1 {
            return self.constant(ty, value as u64);
        }
        let mut words = vec![u64::MAX; word_count(ty)];
        words[0] = value as u64;
        self.wide_constant(ty, &words)
    }

    /// The constant with these words, lowest first, cut or zero-extended to the width of `ty`'s lanes.
    pub fn wide_constant(&mut self, ty: Type, words: &[u64]) -> Value {
        let (start, count) = (self.words.len(), word_count(ty));
        self.words.extend(words.iter().copied().chain(std::iter::repeat(0)).take(count));
        self.words[start + count - 1] &= u64::MAX >> (ty.element_bits().wrapping_neg() % 64);
        if self.words[start + 1..].iter().all(|&word| word == 0) {
            let low = self.words[start];
            self.words.truncate(start);
            return self.constant(ty, low);
        }
        match self.wide_constants.entry((ty, self.words[start..].into())) {
            Entry::Vacant(entry) => *entry.insert(self.nodes.push(Node::new(Op::Const, ty).with_data(start as u32))),
            Entry::Occupied(entry) => {
                self.words.truncate(start);
                *entry.get()
            }
        }
    }

    /// The bits of a constant, lowest word first: of each lane, for a vector.
    #[inline]
    pub fn as_words(&self, value: Value) -> Option<&[u64]> {
        let node = &self[value];
        (node.op == Op::Const).then(|| &self.words[node.data as usize..][..word_count(node.ty)])
    }

    /// The bits of a constant (of each lane, for a vector), if they fit in 64 as an unsigned number.
    #[inline]
    pub fn as_constant(&self, value: Value) -> Option<u64> {
        let node = Some(&self[value]).filter(|node| node.op == Op::Const)?;
        (!node.ty.has_wide_lanes() || self.has_no_high_words(value)).then(|| self.words[node.data as usize])
    }

    #[cold]
    fn has_no_high_words(&self, constant: Value) -> bool {
        self.as_words(constant).is_some_and(|words| words[1..].iter().all(|&word| word == 0))
    }

    /// The signed value of a constant whose lanes have at most 64 bits.
    #[inline]
    pub fn as_signed(&self, value: Value) -> Option<i64> {
        let &[bits] = self.as_words(value)? else { return None };
        let unused = self.ty(value).element_bits().wrapping_neg() % 64;
        Some((bits << unused) as i64 >> unused)
    }

    /// The global that `value` is the address of.
    pub fn as_symbol(&self, value: Value) -> Option<Symbol> {
        (self.op(value) == Op::Symbol).then(|| Symbol::from_u32(self[value].data))
    }

    /// The global that `inst` calls, if it is a call by name.
    #[inline]
    pub fn called_symbol(&self, inst: Value) -> Option<Symbol> {
        if self.op(inst) == Op::Call { self.as_symbol(self.operand(inst, 0)) } else { None }
    }

    // ---- Replacement.

    /// Makes `old` stand for `new`. Its users see that once their operands are resolved, and the caller takes it out
    /// of its block. `old` is no leaf, unless it is a parameter.
    pub fn replace(&mut self, old: Value, new: Value) {
        debug_assert!(old != self.resolve(new), "{old} would stand for itself");
        self.has_replacements = true;
        let node = &mut self[old];
        (node.op, node.data, node.operands.len) = (Op::Replaced, new.0, 0);
    }

    /// The value that `value` stands for.
    #[inline]
    pub fn resolve(&self, mut value: Value) -> Value {
        while self[value].op == Op::Replaced {
            value = Value(self[value].data);
        }
        value
    }

    /// Points the operands of `user` past replaced values.
    #[inline]
    pub fn resolve_operands(&mut self, user: Value) {
        if self.has_replacements && self.operands(user).iter().any(|&operand| self.op(operand) == Op::Replaced) {
            self.skip_replaced(user);
        }
    }

    fn skip_replaced(&mut self, user: Value) {
        for slot in self[user].operands.range() {
            let mut operand = self.operands[slot];
            let resolved = self.resolve(operand);
            self.operands[slot] = resolved;
            // Shortening the chain keeps many walks along it linear.
            while operand != resolved {
                operand = Value(std::mem::replace(&mut self[operand].data, resolved.0));
            }
        }
    }

    /// Takes replaced values out of their blocks, and resolves the operands of all other instructions.
    pub fn resolve_all(&mut self) {
        self.retain(|function, inst| {
            function.resolve_operands(inst);
            function.op(inst) != Op::Replaced
        });
    }

    /// Says that a pass has ended, and so has left no operand replaced. The next need not look for any.
    pub fn end_pass(&mut self) {
        self.has_replacements = false;
    }

    // ---- Blocks.

    /// One more than the highest [`Block`]: the length of a side table.
    pub fn block_count(&self) -> usize {
        self.blocks.len()
    }

    /// Makes an empty block, which is not in the layout yet.
    pub fn add_block(&mut self) -> Block {
        self.blocks.push(Span::default())
    }

    #[inline]
    pub fn instructions(&self, block: Block) -> &[Value] {
        &self.instructions[self.blocks[block].range()]
    }

    pub fn set_instructions(&mut self, block: Block, instructions: &[Value]) {
        self.blocks[block].store(&mut self.instructions, instructions);
    }

    /// Every instruction, in layout order.
    #[inline]
    pub fn all_instructions(&self) -> impl Iterator<Item = Value> {
        // `flat_map` keeps a second place for walking backwards, which makes each of the many loops over this larger.
        let (mut blocks, mut rest) = (self.layout.iter(), [].iter());
        std::iter::from_fn(move || {
            loop {
                match rest.next() {
                    Some(&inst) => return Some(inst),
                    None => rest = self.instructions(*blocks.next()?).iter(),
                }
            }
        })
    }

    /// Every instruction, from the last to the first.
    pub fn backwards(&self) -> impl Iterator<Item = Value> {
        self.layout.iter().rev().flat_map(|&block| self.instructions(block).iter().rev().copied())
    }

    pub fn instruction_count(&self) -> usize {
        self.layout.iter().map(|&block| self.blocks[block].len as usize).sum()
    }

    /// Visits every instruction in layout order. `update` may change nodes and make leaves, but not change blocks.
    pub fn update_each(&mut self, mut update: impl FnMut(&mut Function, Value)) {
        for position in 0..self.layout.len() {
            for slot in self.blocks[self.layout[position]].range() {
                update(self, self.instructions[slot]);
            }
        }
    }

    /// Visits every instruction in layout order, and takes out those that `keep` refuses.
    pub fn retain(&mut self, mut keep: impl FnMut(&mut Function, Value) -> bool) {
        for position in 0..self.layout.len() {
            let block = self.layout[position];
            let slots = self.blocks[block].range();
            let mut end = slots.start;
            for slot in slots.clone() {
                let inst = self.instructions[slot];
                if keep(self, inst) {
                    self.instructions[end] = inst;
                    end += 1;
                }
            }
            self.blocks[block].len = (end - slots.start) as u32;
        }
    }

    /// The phis that lead `block`.
    pub fn phis(&self, block: Block) -> &[Value] {
        let instructions = self.instructions(block);
        &instructions[..instructions.iter().take_while(|&&inst| self.op(inst) == Op::Phi).count()]
    }

    #[inline]
    pub fn terminator(&self, block: Block) -> Value {
        *self.instructions(block).last().expect("a block ends in a terminator")
    }

    /// The targets of the block's terminator. They may repeat.
    #[inline]
    pub fn successors(&self, block: Block) -> &[Block] {
        self.targets(self.terminator(block))
    }

    #[inline]
    fn target_range(&self, inst: Value) -> Range<usize> {
        let node = &self[inst];
        let len = match node.op {
            Op::Jump => 1,
            Op::Branch => 2,
            Op::Switch | Op::Phi => node.operands.len,
            _ => return 0..0,
        };
        Span { start: node.data, len }.range()
    }

    /// The blocks that a terminator goes to, or that the operands of a phi come from.
    #[inline]
    pub fn targets(&self, inst: Value) -> &[Block] {
        &self.targets[self.target_range(inst)]
    }

    pub fn targets_mut(&mut self, inst: Value) -> &mut [Block] {
        let range = self.target_range(inst);
        &mut self.targets[range]
    }

    /// Gives a terminator or a phi its targets: as many as its operation and operands call for.
    pub fn set_targets(&mut self, inst: Value, targets: &[Block]) {
        self[inst].data = self.targets.len() as u32;
        self.targets.extend_from_slice(targets);
    }

    /// The predecessors of a phi, each with the value that comes from it.
    pub fn incoming(&self, phi: Value) -> impl Iterator<Item = (Block, Value)> {
        self.targets(phi).iter().copied().zip(self.operands(phi).iter().copied())
    }

    /// Drops the entries of a phi whose predecessor `keep` refuses.
    pub fn retain_incoming(&mut self, phi: Value, mut keep: impl FnMut(Block) -> bool) {
        let (values, blocks) = (self[phi].operands.range(), self.target_range(phi));
        let mut kept = 0;
        for (value, block) in values.clone().zip(blocks.clone()) {
            if keep(self.targets[block]) {
                self.operands[values.start + kept] = self.operands[value];
                self.targets[blocks.start + kept] = self.targets[block];
                kept += 1;
            }
        }
        self[phi].operands.len = kept as u32;
    }
}

/// How many words hold a constant of this type.
#[inline]
fn word_count(ty: Type) -> usize {
    ty.element_bits().div_ceil(64).max(1) as usize
}

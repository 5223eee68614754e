//! Copies the body of a function to the place of a call.

use cranelift_entity::SecondaryMap;
use cranelift_entity::packed_option::PackedOption;
use ptxc_intrinsics::space;
use ptxc_ir::{
    Access, Block, Builder, Context, DebugInfo, EntityRef, Function, Location, LocationId, Node, Op, Parameter, Type,
    Value,
};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::stack;

/// Whether `call` passes and expects the types that `callee` has, and any copy by value can be made on the stack.
pub(super) fn fits(caller: &Function, call: Value, callee: &Function, context: &Context) -> bool {
    let signature = context.signature_of(callee);
    let arguments = caller.operands(call)[1..].iter().map(|&argument| caller.ty(argument));
    let mut by_value = signature.parameters.iter().filter(|parameter| parameter.by_value.is_some());
    caller.ty(call) == signature.result.ty
        && arguments.eq(signature.parameters.iter().map(|parameter| parameter.ty))
        && by_value.all(|parameter| matches!(parameter.ty.space(), Some(space::GENERIC | space::LOCAL)))
}

/// Inlines calls into one caller after another.
#[derive(Default)]
pub(super) struct Copier {
    /// What each parameter and instruction of the callee has become.
    values: SecondaryMap<Value, PackedOption<Value>>,
    blocks: Vec<Block>,
    locations: FxHashMap<LocationId, LocationId>,
    /// The caller's new stack objects.
    objects: Vec<Value>,
    /// No two inlined calls run at once, so they share objects that have the same size and alignment.
    /// The key is an `alloca`'s size, data and type.
    pools: FxHashMap<(Value, u32, Type), Pool>,
}

/// Stack objects that are alike.
#[derive(Default)]
struct Pool {
    objects: Vec<Value>,
    /// The latest call that has used any, and how many.
    user: Option<Value>,
    used: usize,
}

impl Copier {
    /// Appends the body of `callee`, and returns the result of the call.
    pub fn copy(&mut self, builder: &mut Builder, call: Value, callee: &Function, context: &mut Context) -> Value {
        let call_origin = builder[call].origin;
        for (value, parameter) in callee.parameters().zip(&context.signature_of(callee).parameters) {
            let argument = builder.operand(call, 1 + value.index());
            self.values[value] = self.pass(builder, argument, parameter, context).into();
        }
        self.locations = FxHashMap::default();
        self.blocks.resize(self.blocks.len().max(callee.block_count()), Block::ENTRY);
        self.blocks[Block::ENTRY.index()] = builder.block();
        callee.layout[1..].iter().for_each(|block| self.blocks[block.index()] = builder.add_block());
        let is_straight = callee.layout.len() == 1 && callee.op(callee.terminator(Block::ENTRY)) == Op::Ret;
        let after = (!is_straight).then(|| builder.add_block());

        let (mut results, mut exits, mut phis) = (Vec::new(), Vec::new(), Vec::new());
        for &block in &callee.layout {
            if block != Block::ENTRY {
                builder.enter(self.blocks[block.index()]);
            }
            for &inst in callee.instructions(block) {
                builder.origin = callee[inst].origin;
                builder.origin.location = match (builder.origin.location.expand(), call_origin.location.expand()) {
                    (Some(inner), Some(outer)) => self.inlined_at(inner, outer, &mut context.debug).into(),
                    _ => call_origin.location,
                };
                match callee.op(inst) {
                    Op::Ret => {
                        results.extend(self.operands(builder, callee, inst));
                        exits.push(builder.block());
                        if let Some(after) = after {
                            builder.jump(after);
                        }
                    }
                    Op::Alloca => self.values[inst] = self.share_object(builder, call, callee, inst).into(),
                    Op::Phi => {
                        phis.push(inst);
                        self.values[inst] = builder.emit(callee[inst], &[]).into();
                    }
                    _ => self.values[inst] = self.copy_instruction(builder, callee, inst).into(),
                }
            }
        }
        for phi in phis {
            let (copy, operands) = (self.values[phi].unwrap(), self.operands(builder, callee, phi));
            builder.set_operands(copy, &operands);
            self.copy_targets(builder, callee, phi, copy);
        }

        if let Some(after) = after {
            builder.enter(after);
        }
        builder.origin = call_origin;
        let ty = builder.ty(call);
        match results[..] {
            [] => builder.undef(ty),
            [only] => only,
            _ => builder.phi(ty, &results, &exits),
        }
    }

    /// Puts the new stack objects in the caller's entry block.
    pub fn finish(&mut self, caller: &mut Function) {
        if !self.objects.is_empty() {
            self.objects.extend_from_slice(caller.instructions(Block::ENTRY));
            caller.set_instructions(Block::ENTRY, &self.objects);
            self.objects.clear();
            self.pools = FxHashMap::default();
        }
    }

    /// What the callee sees of an argument: the argument itself, or the address of a copy.
    fn pass(&mut self, builder: &mut Builder, argument: Value, parameter: &Parameter, context: &Context) -> Value {
        let Some(ty) = parameter.by_value else { return argument };
        let access = stack::by_value_copy(parameter, context);
        let size = builder.constant(parameter.ty.to_int(), context.types.size(ty));
        let object =
            builder.add(Node::new(Op::Alloca, parameter.ty).with_access(Access::aligned(access.align)), &[size]);
        self.objects.push(object);
        builder.emit(Node::new(Op::Memcpy, Type::VOID).with_access(access), &[object, argument, size]);
        object
    }

    fn share_object(&mut self, caller: &mut Function, call: Value, callee: &Function, alloca: Value) -> Value {
        let (mut node, size) = (callee[alloca], self.operands(caller, callee, alloca)[0]);
        let pool = self.pools.entry((size, node.data, node.ty)).or_default();
        pool.used = if pool.user.replace(call) == Some(call) { pool.used + 1 } else { 1 };
        if pool.used > pool.objects.len() {
            node.origin.location = None.into();
            pool.objects.push(caller.add(node, &[size]));
            self.objects.extend(pool.objects.last());
        }
        pool.objects[pool.used - 1]
    }

    fn copy_instruction(&mut self, builder: &mut Builder, callee: &Function, inst: Value) -> Value {
        let (node, operands) = (callee[inst], self.operands(builder, callee, inst));
        let copy = builder.emit(node, &operands);
        if !callee.targets(inst).is_empty() {
            self.copy_targets(builder, callee, inst, copy);
        }
        copy
    }

    fn copy_targets(&self, caller: &mut Function, callee: &Function, inst: Value, copy: Value) {
        let targets: SmallVec<[Block; 4]> =
            callee.targets(inst).iter().map(|target| self.blocks[target.index()]).collect();
        caller.set_targets(copy, &targets);
    }

    fn operands(&self, caller: &mut Function, callee: &Function, inst: Value) -> SmallVec<[Value; 4]> {
        let copy = |&operand: &Value| match (&callee[operand], callee.as_words(operand)) {
            (node, Some(&[word])) => caller.constant(node.ty, word),
            (node, Some(words)) => caller.wide_constant(node.ty, words),
            (node, None) if node.op.is_leaf() && node.op != Op::Param => caller.leaf(node.op, node.ty, node.data),
            _ => self.values[operand].expect("an operand is copied before its user"),
        };
        callee.operands(inst).iter().map(copy).collect()
    }

    /// The place `location`, with `call` added at the end of the chain of calls that it was inlined at.
    fn inlined_at(&mut self, location: LocationId, call: LocationId, debug: &mut DebugInfo) -> LocationId {
        let mut unmapped: SmallVec<[LocationId; 8]> = SmallVec::new();
        let mut outer = call;
        let chain = std::iter::successors(Some(location), |&link| debug.locations[link].inlined_at.expand());
        for link in chain.take(Location::MAX_DEPTH) {
            if let Some(&mapped) = self.locations.get(&link) {
                outer = mapped;
                break;
            }
            unmapped.push(link);
        }
        for &link in unmapped.iter().rev() {
            outer = debug.locations.push(Location { inlined_at: outer.into(), ..debug.locations[link] });
            self.locations.insert(link, outer);
        }
        outer
    }
}

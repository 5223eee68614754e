//! Replaces struct and array values with their scalar and vector leaves.
//!
//! While the pass runs, an aggregate is a node in no block that lists its members. Aggregates remain only where the
//! calling convention or an instruction needs them: as results that `Extract`s take apart, and as `Build`s that are
//! passed or returned. Recursion here follows the nesting of a type, which the type table limits.

use ptxc_ir::{Access, Builder, Context, Flags, Function, Node, Op, Result, Rewrite, Type, TypeTable, Value};
use smallvec::SmallVec;

use super::growth::{self, Budget};
use super::insertions::{self, Insertions};

/// An aggregate of more bytes than this is copied or cleared as memory where that is possible.
const LARGE: u64 = 128;

/// Splits the aggregates of `function`. It fails if they have too many leaves.
pub fn split_aggregates(function: &mut Function, context: &Context) -> Result<()> {
    if !function.nodes().any(|(_, node)| node.ty.is_aggregate())
        || !function.all_instructions().any(|inst| needs_splitting(function, inst))
    {
        return Ok(());
    }
    let mut splitter = Splitter {
        types: &context.types,
        insertions: Insertions::default(),
        parameters: Vec::new(),
        phis: Vec::new(),
        use_counts: Vec::new(),
        budget: Budget::new(function),
    };
    if function.nodes().any(|(_, node)| splitter.is_large_load(node)) {
        splitter.use_counts = function.use_counts();
        splitter.copy_large_values(function);
    }
    function.try_rewrite(|builder, inst| splitter.visit(builder, inst))?;
    splitter.complete_phis(function);
    function.remove_dead_code();
    Ok(())
}

/// Whether `inst` does more with an aggregate than to receive it and take it apart.
fn needs_splitting(function: &Function, inst: Value) -> bool {
    match function.op(inst) {
        Op::Load | Op::Phi | Op::Select | Op::Freeze | Op::Insert | Op::Build => function.ty(inst).is_aggregate(),
        Op::Store => function.ty(function.operand(inst, 0)).is_aggregate(),
        Op::Extract => {
            let whole = &function[function.operand(inst, 0)];
            whole.ty.is_aggregate() && matches!(whole.op, Op::Const | Op::Undef)
        }
        _ => false,
    }
}

struct Splitter<'a> {
    types: &'a TypeTable,
    insertions: Insertions,
    /// What stands for each parameter.
    parameters: Vec<Value>,
    /// For each aggregate phi, the phis of its leaves and its incoming aggregates.
    phis: Vec<(Value, SmallVec<[Value; 2]>)>,
    use_counts: Vec<u32>,
    budget: Budget,
}

/// Makes a member from its index and type.
type MakeMember<'m, 'a> = &'m mut dyn FnMut(&mut Splitter<'a>, &mut Builder, u32, Type) -> Result<Value>;

impl<'a> Splitter<'a> {
    fn is_large_load(&self, node: &Node) -> bool {
        node.op == Op::Load && node.ty.is_aggregate() && self.types.size(node.ty) > LARGE
    }

    /// Turns a large load whose only use is the store right after it into a copy.
    fn copy_large_values(&self, function: &mut Function) {
        function.rewrite(|builder, inst| {
            let Some([value, to]) = builder.matches(inst, Op::Store) else { return Rewrite::Keep };
            let (load, store) = (builder[value], builder[inst]);
            if !self.is_large_load(&load)
                || builder.placed().last() != Some(&value)
                || self.use_counts[value.as_u32() as usize] != 1
                || !(load.is_plain_access() && store.is_plain_access())
            {
                return Rewrite::Keep;
            }
            let bytes = builder.constant(Type::I64, self.types.size(load.ty));
            let access = Access { source_align: load.access().align, ..store.access() };
            let from = builder.operand(value, 0);
            builder.emit(Node::new(Op::Memmove, Type::VOID).with_access(access), &[to, from, bytes]);
            Rewrite::Remove
        });
        function.remove_dead_code();
    }

    fn visit(&mut self, builder: &mut Builder, inst: Value) -> Result<Rewrite> {
        if self.parameters.len() < builder.parameters().len() {
            for parameter in builder.parameters() {
                let members = self.extract_all(builder, parameter)?;
                self.parameters.push(members);
            }
        }
        let node = builder[inst];
        let is_aggregate = |&value: &Value| builder.ty(value).is_aggregate();
        if !is_aggregate(&inst) && !builder.operands(inst).iter().any(is_aggregate) {
            return Ok(Rewrite::Keep);
        }
        let operands: SmallVec<[Value; 4]> = builder.operands(inst).into();
        Ok(Rewrite::Replace(match (node.op, &operands[..]) {
            (Op::Build, _) => return Ok(Rewrite::Remove),
            (Op::Extract, &[whole]) => self.member(builder, whole, node.data),
            (Op::Insert, &[whole, member]) => {
                self.insertions.insert(builder, whole, self.types.member_count(node.ty), node.data, member)
            }
            (Op::Load, &[pointer]) => self.load(builder, node, pointer, 0)?,
            (Op::Store, &[value, pointer]) => {
                self.store(builder, node, value, pointer, 0)?;
                return Ok(Rewrite::Remove);
            }
            (Op::Select | Op::Freeze, _) => self.map_leaves(builder, node, &operands)?,
            (Op::Phi, _) => {
                let phis = self.split_phi(builder, inst, node.ty)?;
                self.phis.push((phis, builder.operands(inst).into()));
                phis
            }
            _ => {
                let built: Vec<_> = operands.iter().map(|&value| self.build(builder, value)).collect::<Result<_>>()?;
                let result = builder.emit(node, &built);
                self.extract_all(builder, result)?
            }
        }))
    }

    fn member(&self, function: &mut Function, whole: Value, index: u32) -> Value {
        let ty = function.ty(whole);
        self.insertions.find(function, whole, self.types.member_count(ty), index).unwrap_or_else(|base| match function
            .op(base)
        {
            Op::Param => self.member(function, self.parameters[function[base].data as usize], index),
            Op::Const => function.constant(self.types.member(ty, index.into()), 0),
            _ => function.undef(self.types.member(ty, index.into())),
        })
    }

    /// The members of `ty` that have to be visited: none, if it has no bytes.
    fn member_count(&self, builder: &Builder, ty: Type) -> Result<u32> {
        let count = if self.types.size(ty) == 0 { 0 } else { self.types.member_count(ty) };
        // A member may need an offset, an address and an access.
        if !self.budget.spend(count.saturating_mul(3)) {
            return Err(growth::too_large(builder.origin.position, self.types.describe(ty)));
        }
        Ok(count as u32)
    }

    /// An aggregate of type `ty` that is in no block, with the members that `make` gives.
    fn gather(&mut self, builder: &mut Builder, ty: Type, make: MakeMember<'_, 'a>) -> Result<Value> {
        let members: SmallVec<[Value; 16]> = (0..self.member_count(builder, ty)?)
            .map(|index| make(self, builder, index, self.types.member(ty, index.into())))
            .collect::<Result<_>>()?;
        let node = Node::new(Op::Build, ty);
        Ok(if members.is_empty() { builder.undef(ty) } else { builder.add(node, &members) })
    }

    fn extract_all(&mut self, builder: &mut Builder, whole: Value) -> Result<Value> {
        if !builder.ty(whole).is_aggregate() {
            return Ok(whole);
        }
        self.gather(builder, builder.ty(whole), &mut |this, builder, index, ty| {
            let member = builder.extract(whole, index, ty);
            this.extract_all(builder, member)
        })
    }

    /// Makes `value` by instructions of the current block.
    fn build(&mut self, builder: &mut Builder, value: Value) -> Result<Value> {
        if !builder.ty(value).is_aggregate() {
            return Ok(value);
        }
        let built = self.gather(builder, builder.ty(value), &mut |this, builder, index, _| {
            let member = this.member(builder, value, index);
            this.build(builder, member)
        })?;
        if builder.op(built) == Op::Build {
            builder[built].origin = builder.origin;
            builder.place(built);
        }
        Ok(built)
    }

    /// Applies `node` to the corresponding leaves of its aggregate operands.
    fn map_leaves(&mut self, builder: &mut Builder, node: Node, operands: &[Value]) -> Result<Value> {
        if !node.ty.is_aggregate() {
            return Ok(builder.emit(node.with_flags(Flags::empty()), operands));
        }
        self.gather(builder, node.ty, &mut |this, builder, index, ty| {
            let mut members = SmallVec::<[Value; 3]>::from(operands);
            for operand in &mut members[usize::from(node.op == Op::Select)..] {
                *operand = this.member(builder, *operand, index);
            }
            this.map_leaves(builder, node.with_type(ty), &members)
        })
    }

    fn load(&mut self, builder: &mut Builder, load: Node, pointer: Value, offset: u64) -> Result<Value> {
        if !load.ty.is_aggregate() {
            let address = builder.offset(pointer, offset);
            return Ok(builder.load(load.ty, address, load.access().at(offset), load.flags));
        }
        self.gather(builder, load.ty, &mut |this, builder, index, ty| {
            this.load(builder, load.with_type(ty), pointer, offset + this.types.offset(load.ty, index.into()))
        })
    }

    fn store(&self, builder: &mut Builder, store: Node, value: Value, pointer: Value, offset: u64) -> Result<()> {
        let (ty, access) = (builder.ty(value), store.access().at(offset));
        if builder.op(value) == Op::Undef && store.is_plain_access() {
            return Ok(());
        }
        if !ty.is_aggregate() {
            let address = builder.offset(pointer, offset);
            builder.store(value, address, access, store.flags);
        } else if builder.op(value) == Op::Const && self.types.size(ty) > LARGE {
            let address = builder.offset(pointer, offset);
            let operands = [address, builder.constant(Type::I8, 0), builder.constant(Type::I64, self.types.size(ty))];
            builder.emit(Node::new(Op::Memset, Type::VOID).with_access(access).with_flags(store.flags), &operands);
        } else {
            for index in 0..self.member_count(builder, ty)? {
                let member = self.member(builder, value, index);
                self.store(builder, store, member, pointer, offset + self.types.offset(ty, index.into()))?;
            }
        }
        Ok(())
    }

    /// Copies `phi` for each leaf of `ty`. The copies get their operands when all the aggregates are known.
    fn split_phi(&mut self, builder: &mut Builder, phi: Value, ty: Type) -> Result<Value> {
        if ty.is_aggregate() {
            return self.gather(builder, ty, &mut |this, builder, _, member| this.split_phi(builder, phi, member));
        }
        if !self.budget.spend(builder.operands(phi).len() as u64) {
            return Err(growth::too_large(builder.origin.position, self.types.describe(builder.ty(phi))));
        }
        let (from, values): (SmallVec<[_; 4]>, SmallVec<[_; 4]>) = builder.incoming(phi).unzip();
        Ok(builder.phi(ty, &values, &from))
    }

    fn complete_phis(&self, function: &mut Function) {
        let member = |function: &mut Function, whole, index| self.member(function, whole, index);
        for (phis, incoming) in &self.phis {
            for (edge, &value) in incoming.iter().enumerate() {
                insertions::set_incoming(function, *phis, edge, function.resolve(value), &member);
            }
        }
    }
}

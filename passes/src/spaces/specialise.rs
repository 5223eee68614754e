//! Makes accesses name their space.
//!
//! Each generic pointer of a known space gets a twin that is computed in that space, and accesses go through the twin.
//! For its other users the pointer becomes a cast of its twin, or stays as it is where that could change its value.

use cranelift_entity::packed_option::PackedOption;
use ptxc_intrinsics::{Intrinsic, space};
use ptxc_ir::{Builder, Context, EntityRef, Flags, Function, Op, Result, Rewrite, Type, Value};

use super::infer::{Known, Spaces};
use crate::analysis::provenance::{parents, reads_through};
use crate::environment::Environment;

/// Afterwards every `alloca` yields a local pointer.
pub fn specialise_pointers(function: &mut Function, Environment { context, .. }: Environment) -> Result<()> {
    let generic = context.pointers.pointer(space::GENERIC);
    if !function.nodes().any(|(_, node)| node.ty == generic) {
        return Ok(());
    }
    let mut specialiser = Specialiser {
        context,
        spaces: Spaces::infer(function, context),
        twins: vec![None.into(); function.value_count()],
        phis: Vec::new(),
        displaced_phis: Vec::new(),
    };
    let mut parameters = function.parameters();
    function.rewrite(|builder, inst| {
        parameters.by_ref().for_each(|parameter| specialiser.cast_to_twin(builder, parameter));
        specialiser.visit(builder, inst)
    });
    for &phi in &specialiser.phis {
        for index in 0..function.operands(phi).len() {
            let twin = specialiser.twin_or_null(function, function.operand(phi, index), function.ty(phi));
            function.operands_mut(phi)[index] = twin;
        }
    }
    function.remove_dead_code();
    Ok(())
}

struct Specialiser<'a> {
    context: &'a Context,
    spaces: Spaces,
    twins: Vec<PackedOption<Value>>,
    /// The twins that are phis. Their operands are generic until the sweep is over.
    phis: Vec<Value>,
    /// The phis of this block that have become casts, which must wait for the last phi.
    displaced_phis: Vec<Value>,
}

impl Specialiser<'_> {
    #[inline]
    fn twin(&self, pointer: Value) -> Option<Value> {
        self.twins.get(pointer.index()).and_then(|twin| twin.expand())
    }

    /// A parent without a twin is null or undefined, so nothing is accessed through it.
    fn twin_or_null(&self, function: &mut Function, pointer: Value, ty: Type) -> Value {
        self.twin(pointer).unwrap_or_else(|| function.constant(ty, 0))
    }

    fn cast_to_twin(&mut self, builder: &mut Builder, pointer: Value) {
        if let Some(known) = self.spaces.of(pointer) {
            let ty = self.context.pointers.pointer(known.space);
            self.twins[pointer.index()] = builder.build(Op::Addrspacecast, ty, &[pointer]).into();
        }
    }

    fn visit(&mut self, builder: &mut Builder, inst: Value) -> Rewrite {
        let op = builder.op(inst);
        if op != Op::Phi {
            self.displaced_phis.drain(..).for_each(|cast| builder.place(cast));
        }
        match op {
            Op::Intrinsic => {
                if let Some(answer) = self.answer_space_test(builder, inst) {
                    return Rewrite::Replace(builder.constant(Type::I1, answer.into()));
                }
                self.specialise_operands(builder, inst);
            }
            Op::Addrspacecast => {
                let twin = self.twin(builder.operand(inst, 0));
                if let Some(twin) = twin.filter(|&twin| builder.ty(twin) == builder.ty(inst)) {
                    return Rewrite::Replace(twin);
                }
            }
            Op::IcmpEq | Op::IcmpNe | Op::IcmpUgt | Op::IcmpUge | Op::IcmpUlt | Op::IcmpUle => {
                self.specialise_comparison(builder, inst);
            }
            _ if op == Op::Call || op.has_access() => self.specialise_operands(builder, inst),
            _ => {}
        }
        self.spaces.of(inst).map_or(Rewrite::Keep, |known| self.make_twin(builder, inst, known))
    }

    fn make_twin(&mut self, builder: &mut Builder, inst: Value, known: Known) -> Rewrite {
        let ty = self.context.pointers.pointer(known.space);
        let node = builder[inst].with_type(ty);
        let parent = |builder: &mut Builder, index| {
            let parent = parents(builder, inst)[index];
            self.twin_or_null(builder, parent, ty)
        };
        let twin = match node.op {
            Op::Addrspacecast => {
                self.twins[inst.index()] = builder.operand(inst, 0).into();
                return Rewrite::Keep;
            }
            Op::Alloca | Op::DynamicAlloca => {
                let bytes = narrow(builder, builder.operand(inst, 0), ty);
                builder.emit(node, &[bytes])
            }
            _ if parents(builder, inst).is_empty() => {
                builder.place(inst);
                self.cast_to_twin(builder, inst);
                return Rewrite::Remove;
            }
            Op::PtrAdd | Op::Ptrmask => {
                let operands = [parent(builder, 0), narrow(builder, builder.operand(inst, 1), ty)];
                builder.emit(node, &operands)
            }
            Op::Select => {
                let operands = [builder.operand(inst, 0), parent(builder, 0), parent(builder, 1)];
                builder.emit(node, &operands)
            }
            Op::Phi => {
                let (values, from) = (builder.operands(inst).to_vec(), builder.targets(inst).to_vec());
                let phi = builder.phi(ty, &values, &from);
                self.phis.push(phi);
                phi
            }
            Op::Freeze => {
                let operand = parent(builder, 0);
                builder.emit(node, &[operand])
            }
            _ => parent(builder, 0),
        };
        self.twins[inst.index()] = twin.into();
        if known.is_in_window {
            let cast = &mut builder[inst];
            (cast.op, cast.flags, cast.data) = (Op::Addrspacecast, Flags::empty(), 0);
            builder.set_operands(inst, &[twin]);
            if node.op == Op::Phi {
                self.displaced_phis.push(inst);
                return Rewrite::Remove;
            }
        }
        Rewrite::Keep
    }

    fn specialise_operands(&self, function: &mut Function, inst: Value) {
        for index in 0..function.operands(inst).len() {
            if let Some(twin) = self.twin(function.operand(inst, index))
                && function.ty(twin).space().is_some_and(|space| self.accepts(function, inst, index, space))
            {
                function.operands_mut(inst)[index] = twin;
            }
        }
    }

    /// Whether `inst` can do its work with a pointer into `space` as its operand at `index`.
    fn accepts(&self, function: &Function, inst: Value, index: usize, space: u32) -> bool {
        let node = &function[inst];
        let only_reads = reads_through(function, self.context, inst, index);
        match node.op {
            // The space of a resulting pointer would have to change too.
            Op::Intrinsic => !node.ty.is_pointer() && Intrinsic(node.data).accepts_space(index, space),
            Op::Call => only_reads,
            op if !op.address_operands().contains(&index) => false,
            _ => match space {
                space::CONST | space::PARAM => only_reads && node.is_plain_access(),
                // PTX has no volatile local access. Nor has it an atomic one, but that must not stay generic either.
                space::LOCAL => node.access().is_atomic() || !node.flags.contains(Flags::VOLATILE),
                _ => true,
            },
        }
    }

    fn specialise_comparison(&self, function: &mut Function, inst: Value) {
        let (a, b) = (function.operand(inst, 0), function.operand(inst, 1));
        if let (Some(twin_a), Some(twin_b)) = (self.twin(a), self.twin(b))
            && self.spaces.of(a).is_some_and(|known| known.is_in_window && self.spaces.of(b) == Some(known))
        {
            function.set_operands(inst, &[twin_a, twin_b]);
        }
    }

    /// The result of `inst`, if it is an `isspacep` that the space of its pointer settles.
    fn answer_space_test(&self, function: &Function, inst: Value) -> Option<bool> {
        let [pointer] = function.matches(inst, Op::Intrinsic)?;
        let actual = self.spaces.of(pointer).filter(|known| known.is_in_window)?.space;
        let asked = match Intrinsic(function[inst].data).name().strip_prefix("llvm.nvvm.isspacep.")? {
            "global" => space::GLOBAL,
            "shared" => space::SHARED,
            "shared.cluster" => space::SHARED_CLUSTER,
            "const" => space::CONST,
            "local" => space::LOCAL,
            _ => return None,
        };
        // Some windows lie inside others.
        match (actual, asked) {
            (space::SHARED, space::SHARED_CLUSTER) => Some(true),
            (space::SHARED_CLUSTER, space::SHARED) | (space::CONST, space::GLOBAL) | (space::PARAM, _) => None,
            _ => Some(actual == asked),
        }
    }
}

/// Cuts an offset or a size to the width of `pointer`.
fn narrow(builder: &mut Builder, bytes: Value, pointer: Type) -> Value {
    let ty = pointer.to_int();
    match builder.as_constant(bytes) {
        _ if builder.ty(bytes) == ty => bytes,
        Some(constant) => builder.constant(ty, constant),
        None => builder.resize(Op::Sext, bytes, ty),
    }
}

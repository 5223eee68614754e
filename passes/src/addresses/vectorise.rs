//! Merges loads, or stores, of neighbouring addresses into one access of a vector.

use ptxc_intrinsics::space;
use ptxc_ir::{Access, Align, Builder, Context, EntityRef, Function, Op, Rewrite, Type, Value};
use smallvec::SmallVec;

use super::alignment::{known_alignment, moved_type};
use super::neighbours::{Member, find_groups};
use super::reading::displace;
use crate::machine::WIDEST_ACCESS;

/// Accesses that become one.
struct Merge {
    base: Value,
    offset: i64,
    ty: Type,
    /// In order of address.
    lanes: SmallVec<[Value; 4]>,
    /// How many of them the rewrite has met.
    visited: usize,
    loaded: Option<Value>,
}

pub fn vectorise_accesses(function: &mut Function, context: &Context) {
    let mut merges = Vec::new();
    for (base, mut members) in find_groups(function, context) {
        // Parameters end up in registers or as operands, one by one.
        if function.ty(base).space() != Some(space::PARAM) {
            plan(function, context, base, &mut members, &mut merges);
        }
    }
    if merges.is_empty() {
        return;
    }
    // For each access, the index of its merge and its lane there.
    let mut roles: Vec<Option<(u32, u8)>> = vec![None; function.value_count()];
    for (merge, index) in merges.iter().zip(0..) {
        merge.lanes.iter().zip(0..).for_each(|(inst, lane)| roles[inst.index()] = Some((index, lane)));
    }
    function.rewrite(|builder, inst| match roles[inst.index()] {
        Some((index, lane)) if builder.op(inst) == Op::Load => {
            Rewrite::Replace(merges[index as usize].load_lane(builder, inst, lane.into()))
        }
        Some((index, _)) => {
            merges[index as usize].store_lane(builder, inst);
            Rewrite::Remove
        }
        None => Rewrite::Keep,
    });
}

/// Cuts a group into the widest runs that are contiguous and aligned.
fn plan(function: &Function, context: &Context, base: Value, members: &mut Vec<Member>, merges: &mut Vec<Merge>) {
    // The base or the best-aligned access tells the most about all the others.
    let alignments = members.iter().map(|member| (function[member.inst].access().align, member.offset));
    let (anchor_align, anchor_offset) = alignments.fold((known_alignment(function, context, base), 0), Ord::max);
    members.retain(|member| {
        let ty = moved_type(function, member.inst);
        matches!(ty.bits(), 8 | 16 | 32 | 64) && ty.element_bits() >= 8 && (ty.is_pointer() || ty.space().is_none())
    });
    members.sort_by_key(|member| (member.is_store, member.bytes, member.offset));
    members.dedup_by_key(|member| (member.is_store, member.bytes, member.offset));
    let mut rest = &members[..];
    while let [first, ..] = rest {
        let flags = function[first.inst].flags;
        let continues = |&(member, lane): &(&Member, u32)| {
            (member.is_store, member.bytes, function[member.inst].flags) == (first.is_store, first.bytes, flags)
                && member.offset == first.offset.wrapping_add((lane * first.bytes).into())
        };
        let align = anchor_align.at(first.offset.wrapping_sub(anchor_offset).cast_unsigned());
        let most = (align.bytes().min(WIDEST_ACCESS) as u32 / first.bytes).max(1);
        let lanes = 1 << rest.iter().zip(0..most).take_while(continues).count().ilog2();
        let run;
        (run, rest) = rest.split_at(lanes as usize);
        if lanes > 1 {
            let ty = moved_type(function, first.inst);
            let is_uniform = ty.is_float() && run.iter().all(|member| moved_type(function, member.inst) == ty);
            let ty = if is_uniform { ty } else { Type::int(ty.bits()) }.vector(lanes);
            let lanes = run.iter().map(|member| member.inst).collect();
            merges.push(Merge { base, offset: first.offset, ty, lanes, visited: 0, loaded: None });
        }
    }
}

impl Merge {
    fn access(&self) -> Access {
        Access::aligned(Align::fitting(self.ty.bytes().into()))
    }

    fn address(&self, builder: &mut Builder) -> Value {
        let base = builder.resolve(self.base);
        displace(builder, base, self.offset)
    }

    /// The vector is loaded where the first of its lanes was.
    fn load_lane(&mut self, builder: &mut Builder, load: Value, lane: u32) -> Value {
        let node = builder[load];
        let vector = self.loaded.unwrap_or_else(|| {
            let address = self.address(builder);
            builder.load(self.ty, address, self.access(), node.flags)
        });
        self.loaded = Some(vector);
        let bits = builder.extract(vector, lane, self.ty.element());
        builder.reinterpret(bits, node.ty)
    }

    /// The vector is stored where the last of its lanes was.
    fn store_lane(&mut self, builder: &mut Builder, store: Value) {
        self.visited += 1;
        if self.visited < self.lanes.len() {
            return;
        }
        let stored = |&store: &Value| builder.reinterpret(builder.operand(store, 0), self.ty.element());
        let lanes: SmallVec<[Value; 16]> = self.lanes.iter().map(stored).collect();
        let vector = builder.build(Op::Build, self.ty, &lanes);
        let address = self.address(builder);
        builder.store(vector, address, self.access(), builder[store].flags);
    }
}

//! Splits stack objects into one object for each piece, which can then be promoted.

use std::ops::Range;

use ptxc_ir::{Access, Align, Builder, Flags, Function, Node, Op, Rewrite, Type, Value};
use smallvec::SmallVec;

use super::pieces::{Pieces, has_byte_lanes};

/// Values that lie side by side in memory, each with its offset from the start of an access.
type Parts = SmallVec<[(u32, Value); 4]>;

/// Returns whether any object was split.
pub(super) fn split(function: &mut Function) -> bool {
    let Some(pieces) = Pieces::find(function) else { return false };
    let mut splitter = Splitter { objects: vec![None; pieces.byte_count()], pieces: &pieces };
    function.rewrite(|builder, inst| splitter.rewrite(builder, inst));
    true
}

struct Splitter<'a> {
    pieces: &'a Pieces,
    /// The new object of each piece, at its first byte.
    objects: Vec<Option<Value>>,
}

impl Splitter<'_> {
    fn rewrite(&mut self, builder: &mut Builder, inst: Value) -> Rewrite {
        let node = builder[inst];
        let bytes_at = |pointer, size: u64| self.pieces.byte_at(pointer).map(|start| start..start + size as usize);
        match (node.op, builder.operands(inst)) {
            (Op::Alloca, _) => {
                let Some(bytes) = self.pieces.bytes_of_object(inst) else { return Rewrite::Keep };
                for (start, ty) in self.pieces.within(bytes) {
                    let size = builder.constant(node.ty.to_int(), ty.bytes().into());
                    self.objects[start] = Some(builder.emit(Node::new(Op::Alloca, node.ty), &[size]));
                }
            }
            (Op::PtrAdd | Op::Addrspacecast, _) if self.pieces.byte_at(inst).is_some() => {}
            (Op::Load, &[pointer]) => {
                let Some(bytes) = bytes_at(pointer, node.ty.bytes().into()) else { return Rewrite::Keep };
                let parts = self.load(builder, bytes);
                return Rewrite::Replace(assemble(builder, &parts, 0, node.ty));
            }
            (Op::Store, &[value, pointer]) => {
                let Some(bytes) = bytes_at(pointer, builder.ty(value).bytes().into()) else { return Rewrite::Keep };
                self.store(builder, bytes, |builder, offset, ty| assemble(builder, &[(0, value)], offset, ty));
            }
            (Op::Memset, &[to, byte, size]) => {
                let Some(bytes) = builder.as_constant(size).and_then(|size| bytes_at(to, size)) else {
                    return Rewrite::Keep;
                };
                self.store(builder, bytes, |builder, _, ty| repeat(builder, byte, ty));
            }
            (Op::Memcpy | Op::Memmove, &[to, from, size]) => {
                let Some(size) = builder.as_constant(size) else { return Rewrite::Keep };
                return self.copy(builder, node.access(), (to, bytes_at(to, size)), (from, bytes_at(from, size)));
            }
            _ => return Rewrite::Keep,
        }
        Rewrite::Remove
    }

    /// Each side is a pointer, with its bytes if they are in an object that is split.
    fn copy(
        &self,
        builder: &mut Builder,
        access: Access,
        (to, to_bytes): (Value, Option<Range<usize>>),
        (from, from_bytes): (Value, Option<Range<usize>>),
    ) -> Rewrite {
        match (to_bytes, from_bytes.map(|bytes| self.load(builder, bytes))) {
            (Some(bytes), Some(parts)) => {
                self.store(builder, bytes, |builder, offset, ty| assemble(builder, &parts, offset, ty))
            }
            (Some(bytes), None) => self.store(builder, bytes, |builder, offset, ty| {
                let pointer = builder.offset(from, offset.into());
                builder.load(ty, pointer, Access::aligned(access.source_align.at(offset.into())), Flags::empty())
            }),
            (None, Some(parts)) => {
                for (offset, value) in parts {
                    let pointer = builder.offset(to, offset.into());
                    builder.store(value, pointer, Access::aligned(access.align.at(offset.into())), Flags::empty());
                }
            }
            (None, None) => return Rewrite::Keep,
        }
        Rewrite::Remove
    }

    fn object_of(&self, start: usize) -> Value {
        self.objects[start].expect("an object dominates its accesses")
    }

    fn load(&self, builder: &mut Builder, bytes: Range<usize>) -> Parts {
        let load = |(start, ty)| {
            let value = builder.load(ty, self.object_of(start), Access::aligned(Align::BYTE), Flags::empty());
            ((start - bytes.start) as u32, value)
        };
        self.pieces.within(bytes.clone()).map(load).collect()
    }

    /// Stores to each piece in `bytes` what `part` gives for its offset and type.
    fn store(
        &self,
        builder: &mut Builder,
        bytes: Range<usize>,
        mut part: impl FnMut(&mut Builder, u32, Type) -> Value,
    ) {
        for (start, ty) in self.pieces.within(bytes.clone()) {
            let value = part(builder, (start - bytes.start) as u32, ty);
            builder.store(value, self.object_of(start), Access::aligned(Align::BYTE), Flags::empty());
        }
    }
}

/// The value of type `ty` that lies `offset` bytes into `parts`.
fn assemble(builder: &mut Builder, parts: &[(u32, Value)], offset: u32, ty: Type) -> Value {
    let first = parts.partition_point(|&(start, _)| start <= offset) - 1;
    let parts = &parts[first..parts.partition_point(|&(start, _)| start < offset + ty.bytes())];
    if let &[(start, whole)] = parts {
        let (whole_ty, inner) = (builder.ty(whole), offset - start);
        if whole_ty == ty {
            return whole;
        }
        let lane_size = whole_ty.element().bytes();
        if has_byte_lanes(whole_ty) && inner % lane_size + ty.bytes() <= lane_size {
            let lane = builder.extract(whole, inner / lane_size, whole_ty.element());
            return assemble(builder, &[(0, lane)], inner % lane_size, ty);
        }
    } else if has_byte_lanes(ty) {
        let lane = |index| assemble(builder, parts, offset + index * ty.element().bytes(), ty.element());
        let lanes: SmallVec<[Value; 4]> = (0..ty.lanes()).map(lane).collect();
        return builder.build(Op::Build, ty, &lanes);
    }
    let int = Type::int(ty.bits());
    let mut result = None;
    for &(start, part) in parts {
        let mut bits = builder.reinterpret(part, Type::int(builder.ty(part).bits()));
        if start < offset {
            bits = builder.binary_with(Op::Lshr, bits, (8 * (offset - start)).into());
        }
        bits = builder.resize(Op::Zext, bits, int);
        if start > offset {
            bits = builder.binary_with(Op::Shl, bits, (8 * (start - offset)).into());
        }
        result = Some(result.map_or(bits, |lower| builder.binary(Op::Or, lower, bits)));
    }
    builder.reinterpret(result.expect("an access covers a piece"), ty)
}

/// The value of type `ty` that has `byte` in each of its bytes.
fn repeat(builder: &mut Builder, byte: Value, ty: Type) -> Value {
    if builder.as_constant(byte) == Some(0) {
        return builder.constant(ty, 0);
    }
    let int = Type::int(ty.bits());
    let wide = builder.resize(Op::Zext, byte, int);
    let ones = builder.wide_constant(int, &vec![0x0101_0101_0101_0101; ty.bytes().div_ceil(8) as usize]);
    let bits = builder.binary(Op::Mul, wide, ones);
    builder.reinterpret(bits, ty)
}

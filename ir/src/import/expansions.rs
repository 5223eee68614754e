//! The operations that each generic intrinsic stands for. `None` means that the call does not fit the intrinsic.

use super::body::Body;
use super::generic::Expansion;
use crate::access::{Access, Align};
use crate::flags::Flags;
use crate::function::{Node, Value};
use crate::op::Op;
use crate::signature::Parameter;
use crate::types::Type;

/// The classes of `llvm.is.fpclass` that are infinite.
const INFINITIES: u32 = 1 << 2 | 1 << 9;

/// A call to a generic intrinsic.
pub struct Arguments<'a> {
    pub values: &'a [Value],
    pub parameters: &'a [Parameter],
    /// The strings among its `metadata` arguments.
    pub texts: &'a [Vec<u8>],
    /// The type of its result.
    pub ty: Type,
    pub flags: Flags,
}

impl Arguments<'_> {
    /// About how many values the expansion makes lane by lane, or bit by bit.
    pub fn lanes_made(&self, expansion: Expansion) -> u64 {
        use Expansion::*;
        let by_lane = matches!(expansion, ExpandLoad | CompressStore | Reverse | Splice | SpliceRight | InsertVector)
            || matches!(expansion, ExtractVector | Interleave | Deinterleave | StepVector | ActiveLaneMask)
            || expansion == TrailingZeroLanes;
        let types = self.parameters.iter().map(|parameter| parameter.ty).chain([self.ty]);
        match expansion {
            CarrylessProduct => 5 * u64::from(self.ty.element_bits()),
            _ if by_lane => types.map(|ty| u64::from(ty.lanes())).sum(),
            _ => 0,
        }
    }

    fn align(&self, index: usize) -> Align {
        self.parameters[index].align.unwrap_or(Align::BYTE)
    }
}

impl Body<'_> {
    pub(super) fn expand(&mut self, expansion: Expansion, call: &Arguments) -> Option<Value> {
        use Expansion::*;
        let Arguments { values, ty, flags, .. } = *call;
        let node = |op| Node::new(op, ty).with_flags(flags);
        Some(match (expansion, values) {
            (Nothing, _) => self.undef(ty),
            (FirstArgument, &[first, ..]) => first,
            (Constant(value), _) if ty.has_lanes() => self.signed_constant(ty, value.into()),
            (IsConstant, &[value]) if ty == Type::I1 => {
                let is_constant = self.op(value) == Op::Const;
                self.constant(ty, is_constant.into())
            }
            _ if !values.iter().all(|&value| self.ty(value).has_lanes()) => return None,
            (Pair(first, second), _) => {
                let [a, b] = self.pair_types(ty)?;
                let parts = [(first, a), (second, b)].map(|(op, ty)| self.emit(node(op).with_type(ty), values));
                self.build(Op::Build, ty, &parts)
            }
            (Modf, &[x]) => self.modf(ty, x),
            (Deinterleave, &[vector]) => self.deinterleave(ty, vector)?,
            _ if !ty.has_lanes() && ty != Type::VOID => return None,
            (Plain(op), _) | (Hinted(op), &[_, ..]) => {
                self.emit(node(op), &values[..values.len() - usize::from(expansion == Hinted(op))])
            }
            (Transfer(op), _) => self.transfer(op, call)?,
            (MaskedLoad, _) => self.masked(Op::MaskedLoad, 0, call)?,
            (MaskedStore, _) => self.masked(Op::MaskedStore, 1, call)?,
            (CompressStore, &[value, pointer, mask]) => {
                let (pointers, access) = self.packed_addresses(self.ty(value), pointer, mask, call.align(1))?;
                self.emit(node(Op::MaskedStore).with_access(access), &[value, pointers, mask])
            }
            _ if ty == Type::VOID => return None,
            (ExpandLoad, &[pointer, mask, otherwise]) => {
                let (pointers, access) = self.packed_addresses(ty, pointer, mask, call.align(0))?;
                self.emit(node(Op::MaskedLoad).with_access(access), &[pointers, mask, otherwise])
            }
            (Reduce(op), &[start, vector]) if self.op(start) == Op::Undef => {
                // The oldest form ignores its start under fast-math, so front ends left it undefined.
                let first = self.float_identity(op, ty);
                self.emit(node(Op::Reduce).with_data(op as u32), &[first, vector])
            }
            (Reduce(op), _) => self.emit(node(Op::Reduce).with_data(op as u32), values),
            (FloatCompare, &[a, b]) => {
                self.emit(node(Op::FcmpOeq.variant_up_to(Op::FcmpUne, call.texts.first()?)?), &[a, b])
            }
            (IsFpclass, &[x, classes]) => {
                let classes = self.as_constant(classes)? as u32;
                self.emit(node(Op::IsFpclass).with_data(classes), &[x])
            }
            _ => return self.expand_scalar(expansion, ty, values).or_else(|| self.expand_lanes(expansion, ty, values)),
        })
    }

    fn expand_scalar(&mut self, expansion: Expansion, ty: Type, values: &[Value]) -> Option<Value> {
        Some(match (expansion, values) {
            (Expansion::RoundToInt(rounding), &[x]) => {
                let rounded = self.unary(rounding, x);
                self.build(Op::Fptosi, ty, &[rounded])
            }
            (Expansion::ThreeWay(less), &[a, b]) => {
                let [below, above] = [(a, b), (b, a)].map(|(a, b)| self.compare(less, a, b));
                let (minus_one, otherwise) = (self.signed_constant(ty, -1), self.build(Op::Zext, ty, &[above]));
                self.select(below, minus_one, otherwise)
            }
            (Expansion::FixedPoint { op, is_signed, saturates }, &[a, b, scale]) => {
                let exact = self.fixed_point(op, is_signed, [a, b], self.as_constant(scale)?)?;
                let exact = if saturates { self.saturate(exact, is_signed, ty) } else { exact };
                self.build(Op::Trunc, ty, &[exact])
            }
            (Expansion::CarrylessProduct, &[a, b]) if ty.element().is_int() => {
                let zero = self.constant(ty, 0);
                (0..ty.element_bits().into()).fold(zero, |sum, bit| {
                    let (rest, term) = (self.binary_with(Op::Lshr, b, bit), self.binary_with(Op::Shl, a, bit));
                    let is_set = self.convert(Op::Trunc, rest, ty.with_element(Type::I1));
                    let term = self.select(is_set, term, zero);
                    self.binary(Op::Xor, sum, term)
                })
            }
            (Expansion::LoadRelative, &[base, offset]) if ty.is_pointer() => {
                let offset = self.resize(Op::Sext, offset, ty.to_int());
                let entry = self.build(Op::PtrAdd, ty, &[base, offset]);
                let distance = self.load(Type::I32, entry, Access::aligned(Align::fitting(4)), Flags::empty());
                let distance = self.resize(Op::Sext, distance, ty.to_int());
                self.build(Op::PtrAdd, ty, &[base, distance])
            }
            (Expansion::Ptrmask, &[pointer, mask]) => {
                let mask = self.resize(Op::Zext, mask, ty.to_int());
                self.build(Op::Ptrmask, ty, &[pointer, mask])
            }
            (Expansion::ObjectSize, &[_, wants_minimum, ..]) => {
                let unknown = if self.as_constant(wants_minimum)? == 0 { -1 } else { 0 };
                self.signed_constant(ty, unknown)
            }
            (Expansion::ToHalf, &[x]) => {
                let half = self.convert(Op::Fptrunc, x, Type::F16);
                self.build(Op::Bitcast, ty, &[half])
            }
            (Expansion::FromHalf, &[bits]) => {
                let half = self.build(Op::Bitcast, Type::F16, &[bits]);
                self.convert(Op::Fpext, half, ty)
            }
            _ => return None,
        })
    }

    fn pair_types(&self, ty: Type) -> Option<[Type; 2]> {
        let types = &self.importer.context.types;
        (ty.is_aggregate() && types.member_count(ty) == 2).then(|| [0, 1].map(|index| types.member(ty, index)))
    }

    /// -0.0 for a sum, and 1.0 for a product.
    fn float_identity(&mut self, op: Op, ty: Type) -> Value {
        let integer = self.constant(Type::I32, (op == Op::Fmul).into());
        let float = self.build(Op::Uitofp, ty, &[integer]);
        if op == Op::Fmul { float } else { self.unary(Op::Fneg, float) }
    }

    fn modf(&mut self, ty: Type, x: Value) -> Value {
        let float = self.ty(x);
        let whole = self.unary(Op::Ftrunc, x);
        let is_infinite = self.emit(Node::new(Op::IsFpclass, float.with_element(Type::I1)).with_data(INFINITIES), &[x]);
        let (zero, rest) = (self.constant(float, 0), self.binary(Op::Fsub, x, whole));
        let magnitude = self.select(is_infinite, zero, rest);
        let fraction = self.binary(Op::Copysign, magnitude, x);
        self.build(Op::Build, ty, &[fraction, whole])
    }

    /// A fixed-point product or quotient in twice the width, rounded down as LLVM's are.
    fn fixed_point(&mut self, op: Op, is_signed: bool, operands: [Value; 2], scale: u64) -> Option<Value> {
        let ty = self.ty(operands[0]);
        let bits = ty.element_bits();
        let wide =
            (2 * bits <= Type::MAX_INT_BITS && scale <= bits.into()).then(|| ty.with_element(Type::int(2 * bits)))?;
        let [a, b] = operands.map(|operand| self.build(if is_signed { Op::Sext } else { Op::Zext }, wide, &[operand]));
        if op == Op::Mul {
            let product = self.binary(op, a, b);
            return Some(self.binary_with(if is_signed { Op::Ashr } else { Op::Lshr }, product, scale as i64));
        }
        let a = self.binary_with(Op::Shl, a, scale as i64);
        let quotient = self.binary(op, a, b);
        if !is_signed {
            return Some(quotient);
        }
        let (remainder, signs) = (self.binary(Op::Srem, a, b), self.binary(Op::Xor, a, b));
        let (is_inexact, is_negative) =
            (self.compare_with(Op::IcmpNe, remainder, 0), self.compare_with(Op::IcmpSlt, signs, 0));
        let (was_rounded_up, lower) =
            (self.binary(Op::And, is_inexact, is_negative), self.binary_with(Op::Sub, quotient, 1));
        Some(self.select(was_rounded_up, lower, quotient))
    }

    /// Clamps a wide integer to the range of `narrow`.
    fn saturate(&mut self, value: Value, is_signed: bool, narrow: Type) -> Value {
        let wide = self.ty(value);
        let ones = self.signed_constant(wide, -1);
        let unused_bits = i64::from(wide.element_bits()) - i64::from(narrow.element_bits()) + i64::from(is_signed);
        let highest = self.binary_with(Op::Lshr, ones, unused_bits);
        if !is_signed {
            return self.binary(Op::Umin, value, highest);
        }
        let (lowest, capped) = (self.binary(Op::Xor, highest, ones), self.binary(Op::Smin, value, highest));
        self.binary(Op::Smax, capped, lowest)
    }

    // ---- Memory.

    /// `memcpy`, `memmove` or `memset`. Before LLVM 7, the alignment was their fourth argument.
    fn transfer(&mut self, op: Op, call: &Arguments) -> Option<Value> {
        let (aligns, is_volatile) = match *call.values {
            [_, _, _, is_volatile] => ([call.align(0), call.align(1)], is_volatile),
            [_, _, _, align, is_volatile] => ([Align::new(self.as_constant(align)?.max(1))?; 2], is_volatile),
            _ => return None,
        };
        let source_align = if op == Op::Memset { Align::BYTE } else { aligns[1] };
        let flags = if self.as_constant(is_volatile)? == 0 { Flags::empty() } else { Flags::VOLATILE };
        let node = Node::new(op, Type::VOID).with_access(Access { source_align, ..Access::aligned(aligns[0]) });
        Some(self.emit(node.with_flags(flags), &call.values[..3]))
    }

    /// A masked access whose address is argument `pointer`. Before LLVM 22, the alignment was the next one.
    fn masked(&mut self, op: Op, pointer: usize, call: &Arguments) -> Option<Value> {
        let mut operands = call.values.to_vec();
        let align = match operands.len() {
            3 => call.align(pointer),
            4 => match self.as_constant(operands.remove(pointer + 1))? {
                0 => self.importer.context.types.align(self.ty(operands[2 - 2 * pointer]).element()),
                bytes => Align::new(bytes)?,
            },
            _ => return None,
        };
        Some(self.emit(Node::new(op, call.ty).with_access(Access::aligned(align)), &operands))
    }

    /// For each lane of a `vector`, the address that it has if only the lanes of `mask` are in memory.
    fn packed_addresses(&mut self, vector: Type, first: Value, mask: Value, align: Align) -> Option<(Value, Access)> {
        let pointer = Some(self.ty(first)).filter(|pointer| pointer.is_pointer())?;
        let size = self.importer.context.types.size(vector.element());
        let [step, stay] = [size, 0].map(|bytes| self.constant(pointer.to_int(), bytes));
        let mut addresses = vec![first];
        for lane in 0..vector.lanes() - 1 {
            let is_active = self.extract(mask, lane, Type::I1);
            let bytes = self.select(is_active, step, stay);
            addresses.push(self.build(Op::PtrAdd, pointer, &[addresses[lane as usize], bytes]));
        }
        Some((self.build(Op::Build, pointer.vector(vector.lanes()), &addresses), Access::aligned(align.at(size))))
    }

    // ---- Lanes.

    fn expand_lanes(&mut self, expansion: Expansion, ty: Type, values: &[Value]) -> Option<Value> {
        let lanes = ty.lanes();
        let index = |value| self.as_signed(value).filter(|index| index.unsigned_abs() <= lanes.into());
        Some(match (expansion, values) {
            (Expansion::TrailingZeroLanes, &[vector, _]) if ty.is_int() && self.ty(vector).is_vector() => {
                let count = self.ty(vector).lanes();
                let (is_set, steps) = (self.compare_with(Op::IcmpNe, vector, 0), self.steps(ty.vector(count)));
                let none = self.constant(ty.vector(count), count.into());
                let candidates = self.select(is_set, steps, none);
                self.emit(Node::new(Op::Reduce, ty).with_data(Op::Umin as u32), &[candidates])
            }
            _ if !ty.is_vector() => return None,
            (Expansion::Reverse, &[vector]) => self.pick_lanes(ty, |lane| (vector, lanes - 1 - lane)),
            (Expansion::Splice | Expansion::SpliceRight, &[a, b, offset]) => {
                let start = match index(offset)? {
                    offset if expansion == Expansion::SpliceRight => lanes - offset.unsigned_abs() as u32,
                    offset => (offset + if offset < 0 { lanes.into() } else { 0 }) as u32,
                };
                self.pick_lanes(ty, |lane| (if start + lane < lanes { a } else { b }, (start + lane) % lanes))
            }
            (Expansion::InsertVector, &[whole, part, start]) => {
                let start = u32::try_from(index(start)?).ok()?;
                let inserted = start..start + self.ty(part).lanes();
                self.pick_lanes(ty, |lane| if inserted.contains(&lane) { (part, lane - start) } else { (whole, lane) })
            }
            (Expansion::ExtractVector, &[whole, start]) => {
                let start = u32::try_from(self.as_constant(start)?).ok()?;
                self.pick_lanes(ty, |lane| (whole, start.saturating_add(lane)))
            }
            (Expansion::Interleave, &[_, ..]) => {
                self.pick_lanes(ty, |lane| (values[lane as usize % values.len()], lane / values.len() as u32))
            }
            (Expansion::StepVector, &[]) => self.steps(ty),
            (Expansion::ActiveLaneMask, &[base, count]) if values.iter().all(|&value| self.ty(value).is_int()) => {
                let remaining = self.binary(Op::UsubSat, count, base);
                let wide = if self.ty(remaining).bits() < 32 { Type::I32 } else { self.ty(remaining) };
                let remaining = self.convert(Op::Zext, remaining, wide);
                let (steps, remaining) = (self.steps(wide.vector(lanes)), self.splat(remaining, lanes).ok()?);
                self.compare(Op::IcmpUlt, steps, remaining)
            }
            _ => return None,
        })
    }

    /// The vector `<0, 1, 2, ...>`.
    fn steps(&mut self, ty: Type) -> Value {
        let lanes: Vec<Value> = (0..ty.lanes()).map(|lane| self.constant(ty.element(), lane.into())).collect();
        self.compose(ty, &lanes)
    }

    /// The vector in which each lane is the one that `source` names: a vector, and a lane of it.
    fn pick_lanes(&mut self, ty: Type, source: impl Fn(u32) -> (Value, u32)) -> Value {
        let lanes: Vec<Value> =
            (0..ty.lanes()).map(source).map(|(vector, lane)| self.extract(vector, lane, ty.element())).collect();
        self.build(Op::Build, ty, &lanes)
    }

    fn deinterleave(&mut self, ty: Type, vector: Value) -> Option<Value> {
        let whole = self.ty(vector);
        let count = u32::try_from(self.importer.context.types.member_count(ty)).ok()?;
        let part = (count > 0 && whole.lanes().is_multiple_of(count))
            .then(|| whole.element().vector(whole.lanes() / count))?;
        let parts: Vec<Value> =
            (0..count).map(|first| self.pick_lanes(part, |lane| (vector, first + lane * count))).collect();
        Some(self.build(Op::Build, ty, &parts))
    }
}

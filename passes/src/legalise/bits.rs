//! Regroups the bits of values, for bitcasts and for accesses that are split.

use ptxc_ir::{Flags, Node, Op, Type};
use smallvec::SmallVec;

use super::code::{Code, Val};
use super::tuples;

/// Bits `start..end` of a string, which are the low bits of a register.
#[derive(Clone, Copy)]
struct Piece<'l> {
    start: u32,
    end: u32,
    register: Val<'l>,
}

/// The bits of some values, one after the other, lowest first.
pub struct BitString<'l> {
    code: &'l Code<'l>,
    pieces: SmallVec<[Piece<'l>; 4]>,
}

/// A bitcast from or to a type that is split.
pub fn bitcast<'l>(value: Val<'l>, ty: Type) -> Val<'l> {
    let mut bits = BitString::new(value.code);
    bits.push(value);
    bits.read(0, ty)
}

/// The `i64` that has these two `i32` halves.
pub fn from_halves<'l>(low: Val<'l>, high: Val<'l>) -> Val<'l> {
    let (code, pair) = (low.code, Type::I32.vector(2));
    if high.is_zero() || !code.has(Op::Bitcast, Flags::empty(), Type::I64, pair) {
        return low.to(Type::I64) | high.to(Type::I64) << 32;
    }
    tuples::append(code, Node::new(Op::Bitcast, Type::I64), &[code.join(pair, [low, high])])
}

impl<'l> BitString<'l> {
    pub fn new(code: &'l Code<'l>) -> Self {
        BitString { code, pieces: SmallVec::new() }
    }

    pub fn push(&mut self, value: Val<'l>) {
        if self.code.affords((value.ty.bits() / 64).max(value.ty.lanes()).into()) {
            self.push_low(value, value.ty.bits());
        }
    }

    fn push_low(&mut self, value: Val<'l>, bits: u32) {
        if let Some((part, count)) = self.code.split(value.ty) {
            (0..count).for_each(|index| self.push_low(value.part(index), part.bits().min(bits - index * part.bits())));
        } else {
            let start = self.pieces.last().map_or(0, |last| last.end);
            self.pieces.push(Piece { start, end: start + bits, register: value });
        }
    }

    /// The value of type `ty` whose bits are those from `start` on.
    pub fn read(&self, start: u32, ty: Type) -> Val<'l> {
        self.read_low(start, start + ty.bits(), ty)
    }

    /// A value of type `ty` whose low bits are those in `start..end`.
    fn read_low(&self, start: u32, end: u32, ty: Type) -> Val<'l> {
        let code = self.code;
        if !code.affords(0) {
            return code.undef(ty);
        }
        if let Some((part, count)) = code.split(ty) {
            let starts = (0..count).map(|index| start + index * part.bits());
            return code.join(ty, starts.map(|start| self.read_low(start, end.min(start + part.bits()), part)));
        }
        let pieces = &self.pieces[self.pieces.partition_point(|piece| piece.end <= start)..];
        let first = pieces[0];
        let packed = Type::int(first.end - first.start).vector((32 / (first.end - first.start)).max(1));
        match end - start {
            _ if end <= first.end => field(first.register, start - first.start, end - start, ty),
            _ if ty.is_vector() => code.vector(ty, |lane| self.read(start + lane * ty.element_bits(), ty.element())),
            64 => from_halves(self.read(start, Type::I32), self.read(start + 32, Type::I32)).cast(ty),
            32 if ty.bits() == 32 && start == first.start && code.is_whole(packed) => self.read(start, packed).cast(ty),
            _ => {
                let work = Type::int(ty.bits().max(32));
                let placed = pieces.iter().take_while(|piece| piece.start < end).map(|piece| {
                    let (from, to) = (piece.start.max(start), piece.end.min(end));
                    let bits = field(piece.register, from - piece.start, to - from, work);
                    let has_more_bits = to < end && to < piece.start + piece.register.ty.bits();
                    (if has_more_bits { bits & code.mask(work, 0..to - from) } else { bits }) << (from - start)
                });
                placed.fold(code.constant(work, 0), |all, bits| all | bits).to(Type::int(ty.bits())).cast(ty)
            }
        }
    }
}

/// A register of type `ty` whose low `bits` are those of `register` from `offset` on. What follows them is either
/// more of `register` or zeros.
fn field<'l>(register: Val<'l>, offset: u32, bits: u32, ty: Type) -> Val<'l> {
    let (whole, lane) = (register.ty.bits(), register.width());
    if offset == 0 && whole == ty.bits() {
        return register.cast(ty);
    }
    if register.ty.is_vector() && offset % lane + bits <= lane {
        return field(register.lane(offset / lane), offset % lane, bits, ty);
    }
    let int = register.cast(Type::int(whole));
    if ty == Type::I1 {
        return (int & int.code.mask(int.ty, offset..offset + 1)).ne(0);
    }
    let shifted = if offset == 0 { int } else { int.to(Type::int(whole.max(32))) >> offset };
    shifted.to(Type::int(ty.bits())).cast(ty)
}

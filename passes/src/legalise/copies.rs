//! `memcpy`, `memmove` and `memset`: as wide as their alignment allows, unrolled when small and else loops.

use ptxc_intrinsics::space;
use ptxc_ir::{Access, Flags, Node, Op, Type};

use super::code::{Val, Vals};
use super::notation::Operand;
use crate::machine::WIDEST_ACCESS;

/// A known length is unrolled if it has at most this many bytes, or at most this many of the widest accesses.
const UNROLLED_BYTES: u64 = 128;
const UNROLLED_ACCESSES: u64 = 16;

#[derive(Clone, Copy)]
struct Transfer<'l> {
    to: Val<'l>,
    /// The pointer to copy from, or the byte to set.
    source: Val<'l>,
    access: Access,
    flags: Flags,
}

pub fn lower<'l>(node: Node, to: Val<'l>, source: Val<'l>, length: Val<'l>) -> Val<'l> {
    let (code, access) = (to.code, node.access());
    let transfer = Transfer { to, source, access, flags: node.flags };
    let source_align = if node.op == Op::Memset { access.align } else { access.source_align };
    let (least, greatest) = (access.align.min(source_align).bytes(), access.align.max(source_align).bytes());
    // Whole words regroup at no cost, so the better aligned side may have wider accesses than the other.
    let unit = if least >= 4 { greatest } else { least }.min(WIDEST_ACCESS);
    let is_parameter = |pointer: Val| pointer.ty.space() == Some(space::PARAM);
    match length.as_constant() {
        Some(bytes) if bytes <= UNROLLED_BYTES.max(UNROLLED_ACCESSES * unit) => transfer.unrolled(0, bytes, unit),
        // The slots of a call can only be addressed by constants.
        Some(bytes) if is_parameter(to) || is_parameter(source) => transfer.unrolled(0, bytes, unit),
        _ => {
            let backwards = if node.op == Op::Memmove { is_above(to, source) } else { code.constant(Type::I1, 0) };
            let is_short = length.width() <= 32 || length.as_constant().is_some_and(|bytes| bytes < 1 << 31);
            let length = length.to(if is_short { Type::I32 } else { Type::int(to.width().max(source.width())) });
            code.either(backwards, |backwards| {
                transfer.in_loops(length, unit, backwards);
                []
            });
        }
    }
    code.nothing()
}

/// Whether `to` may lie above `from` in the same object.
fn is_above<'l>(to: Val<'l>, from: Val<'l>) -> Val<'l> {
    let code = to.code;
    let is_apart = |pointer: Val| !matches!(pointer.ty.space(), Some(space::GENERIC | space::SHARED_CLUSTER));
    let is_read_only = matches!(from.ty.space(), Some(space::CONST | space::PARAM));
    if to.ty == from.ty {
        to.ugt(from)
    } else if is_read_only || is_apart(to) && is_apart(from) {
        code.constant(Type::I1, 0)
    } else {
        let generic = code.pointer(space::GENERIC);
        to.convert(Op::Addrspacecast, generic).ugt(from.convert(Op::Addrspacecast, generic))
    }
}

impl<'l> Transfer<'l> {
    /// The `bytes` bytes at `offset`, which is a multiple of `multiple`.
    fn read(self, offset: Val<'l>, multiple: u64, bytes: u64) -> Val<'l> {
        let (code, lane) = (self.to.code, Type::int(8 * bytes.min(4) as u32));
        let ty = if bytes > 4 { lane.vector(bytes as u32 / 4) } else { lane };
        if self.source.ty.is_pointer() {
            let access = Access::aligned(self.access.source_align.at(multiple));
            return self.source.advance(offset).load(ty, access, self.flags);
        }
        let repeated = self.source.to(lane) * 0x0101_0101;
        if ty.is_vector() { code.vector(ty, |_| repeated) } else { repeated }
    }

    fn write(self, offset: Val<'l>, multiple: u64, value: Val<'l>) {
        let access = Access::aligned(self.access.align.at(multiple));
        self.to.advance(offset).store(value, access, self.flags & Flags::VOLATILE);
    }

    /// Reads everything before it writes, which is right for any overlap and lets the loads be in flight together.
    fn unrolled(self, start: u64, end: u64, unit: u64) {
        let code = self.to.code;
        if !code.affords((end - start) / unit) {
            return;
        }
        let size_at = |offset: u64| 1 << (end - offset).min(unit).ilog2();
        let offsets = std::iter::successors(Some(start).filter(|_| start < end), |&offset| {
            Some(offset + size_at(offset)).filter(|&next| next < end)
        });
        let at = |offset| code.constant(Type::I64, offset);
        let values: Vals = offsets.clone().map(|offset| self.read(at(offset), offset, size_at(offset))).collect();
        offsets.zip(values).for_each(|(offset, value)| self.write(at(offset), offset, value));
    }

    /// Whole units, and then or before that the bytes that are left.
    fn in_loops(self, length: Val<'l>, unit: u64, backwards: bool) {
        let whole = length & unit.wrapping_neg();
        let rest = || match (whole.as_constant(), length.as_constant()) {
            (Some(start), Some(end)) => self.unrolled(start, end, unit),
            _ if unit == 1 => {}
            _ => self.in_a_loop(whole, length, 1, backwards, Flags::NO_UNROLL),
        };
        if backwards {
            rest();
        }
        self.in_a_loop(0.like(length), whole, unit, backwards, Flags::empty());
        if !backwards {
            rest();
        }
    }

    fn in_a_loop(self, start: Val<'l>, end: Val<'l>, unit: u64, backwards: bool, flags: Flags) {
        let (code, (first, last)) = (self.to.code, if backwards { (end, start) } else { (start, end) });
        code.when(end.ne(start), [], || {
            code.repeat_with(flags, [first], |[done]| {
                let next = if backwards { done - unit } else { done + unit };
                let offset = if backwards { next } else { done };
                self.write(offset, unit, self.read(offset, unit, unit));
                ([next], next.ne(last))
            });
            []
        });
    }
}

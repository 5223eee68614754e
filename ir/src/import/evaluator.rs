//! Evaluates the constant expressions of initialisers, aliases and metadata.

use cranelift_entity::SecondaryMap;

use super::body::Body;
use crate::error::Result;
use crate::function::Value;
use crate::global::{Address, GlobalKind, Symbol};
use crate::op::Op;
use crate::verify::Typing;

/// The value of a constant expression.
#[derive(Clone, Copy)]
pub(super) enum Known {
    /// All the bits of a scalar or of a short vector.
    Bits(u128),
    /// The low bits of an address.
    Address(Address, u32),
}

/// Evaluates the prologue of a body, as far as it has grown.
#[derive(Default)]
pub struct Evaluator {
    values: SecondaryMap<Value, Option<Known>>,
    evaluated: usize,
}

impl Evaluator {
    /// The address that a constant is, if it is one.
    pub fn address(&mut self, body: &Body, value: Value) -> Option<Address> {
        if let Known::Address(address, _) = self.evaluate(body, value)? { Some(address) } else { None }
    }

    /// Makes `alias` stand for the constant `target`.
    pub fn define_alias(&mut self, body: &mut Body, alias: Symbol, target: Value) -> Result<()> {
        let address = self.address(body, target).filter(|_| body.ty(target).is_pointer());
        let address = address.ok_or_else(|| body.error("an alias must stand for the address of a global"))?;
        let pointer = body.ty(target);
        let global = &mut body.importer.context.globals[alias];
        (global.kind, global.pointer) = (GlobalKind::Alias(address), pointer);
        Ok(())
    }

    pub(super) fn evaluate(&mut self, body: &Body, value: Value) -> Option<Known> {
        for &inst in &body.prologue[self.evaluated..] {
            let is_typed = Typing::new(body, &body.importer.context).check(inst).is_ok();
            let known = if is_typed { self.compute(body, inst) } else { None };
            self.values[inst] = known.map(|known| narrow(known, body.ty(inst).bits()));
        }
        self.evaluated = body.prologue.len();
        self.known(body, value)
    }

    fn known(&self, body: &Body, value: Value) -> Option<Known> {
        let ty = body.ty(value);
        match body.op(value) {
            _ if !(1..=u128::BITS).contains(&ty.bits()) => None,
            Op::Undef => Some(Known::Bits(0)),
            Op::Symbol => {
                Some(Known::Address(Address { symbol: body.as_symbol(value)?, addend: 0, pointer: ty }, ty.bits()))
            }
            Op::Const => {
                let lane = body.as_words(value)?.iter().rfold(0, |bits, &word| bits << 64 | u128::from(word));
                Some(Known::Bits((0..ty.lanes()).fold(0, |bits, index| bits | lane << (index * ty.element_bits()))))
            }
            _ => self.values[value],
        }
    }

    fn compute(&self, body: &Body, inst: Value) -> Option<Known> {
        use Known::{Address as At, Bits};
        let (op, ty) = (body.op(inst), body.ty(inst));
        let operands: Vec<Known> =
            body.operands(inst).iter().map(|&value| self.known(body, value)).collect::<Option<_>>()?;
        let from = body.ty(*body.operands(inst).first()?).bits();
        let signed = |bits: u128| (bits << (128 - from)) as i128 >> (128 - from);
        let moved = |address: Address, by: i128| Address { addend: address.addend.wrapping_add(by as i64), ..address };
        Some(match (op, &operands[..]) {
            _ if !(1..=u128::BITS).contains(&ty.bits()) => return None,
            (Op::Bitcast, &[known]) => known,
            (Op::Build, lanes) => Bits(lanes.iter().rev().try_fold(0u128, |all, lane| match lane {
                Bits(bits) => Some(all.unbounded_shl(from) | bits),
                At(..) => None,
            })?),
            _ if ty.is_vector() => return None,
            (Op::Addrspacecast, &[At(address, _)]) => At(Address { pointer: ty, ..address }, ty.bits()),
            (Op::Addrspacecast | Op::Ptrtoint | Op::Inttoptr | Op::Trunc | Op::Zext, &[known]) => known,
            (Op::Sext, &[Bits(a)]) => Bits(signed(a) as u128),
            (Op::Add | Op::PtrAdd, &[At(address, bits), Bits(by)] | &[Bits(by), At(address, bits)]) => {
                At(moved(address, signed(by)), bits)
            }
            (Op::Sub, &[At(address, bits), Bits(by)]) => At(moved(address, signed(by).wrapping_neg()), bits),
            (Op::Sub, &[At(a, _), At(b, _)]) if (a.symbol, a.pointer) == (b.symbol, b.pointer) => {
                Bits(a.addend.wrapping_sub(b.addend) as u128)
            }
            (Op::Select, &[Bits(condition), a, b]) => [b, a][(condition & 1) as usize],
            (_, &[Bits(a), Bits(b)]) => Bits(match op {
                Op::Add | Op::PtrAdd => a.wrapping_add(b),
                Op::Sub => a.wrapping_sub(b),
                Op::Mul => a.wrapping_mul(b),
                Op::Udiv => a.checked_div(b)?,
                Op::Urem => a.checked_rem(b)?,
                Op::Sdiv => signed(a).checked_div(signed(b))? as u128,
                Op::Srem => signed(a).checked_rem(signed(b))? as u128,
                Op::And => a & b,
                Op::Or => a | b,
                Op::Xor => a ^ b,
                Op::Shl => a.unbounded_shl(b as u32),
                Op::Lshr => a.unbounded_shr(b as u32),
                Op::Ashr => signed(a).unbounded_shr(b as u32) as u128,
                Op::IcmpEq => (a == b).into(),
                Op::IcmpNe => (a != b).into(),
                _ => return None,
            }),
            _ => return None,
        })
    }
}

fn narrow(known: Known, width: u32) -> Known {
    match known {
        Known::Bits(bits) => Known::Bits(bits & u128::MAX >> (u128::BITS - width)),
        Known::Address(address, bits) => Known::Address(address, bits.min(width)),
    }
}

//! Initialisers: evaluates their constant expressions, and lays them out as bytes and relocations.

use cranelift_entity::SecondaryMap;

use super::body::Body;
use crate::error::Result;
use crate::function::Value;
use crate::global::{Address, GlobalKind, Initializer, Relocation, Symbol};
use crate::op::Op;

/// How many bytes all the initialisers of a module may have, not counting the zeros that end each.
const MAX_INITIALIZED_BYTES: u64 = 1 << 27;

/// The value of a constant expression.
#[derive(Clone, Copy)]
enum Known {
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
        let global = &mut body.module.context.globals[alias];
        (global.kind, global.pointer) = (GlobalKind::Alias(address), pointer);
        Ok(())
    }

    fn evaluate(&mut self, body: &Body, value: Value) -> Option<Known> {
        for &inst in &body.prologue[self.evaluated..] {
            self.values[inst] = self.compute(body, inst).map(|known| narrow(known, body.ty(inst).bits()));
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

/// An initialiser under construction. Its parts come in order of offset, and offsets count bits, as lanes are packed.
#[derive(Default)]
pub struct Image {
    initializer: Initializer,
    has_defined_part: bool,
}

impl Image {
    /// Writes whole bytes.
    #[inline]
    pub fn put_bytes(&mut self, body: &Body, offset: u64, bytes: &[u8]) -> Result<()> {
        self.has_defined_part = true;
        if let Some(last) = bytes.iter().rposition(|&byte| byte != 0) {
            let start = offset / 8;
            self.grow(body, start + last as u64 + 1)?;
            self.initializer.bytes[start as usize..][..=last].copy_from_slice(&bytes[..=last]);
        }
        Ok(())
    }

    /// Writes the low `width` bits of `word`, where `width` is 1 to 64.
    #[inline]
    pub fn put_word(&mut self, body: &Body, offset: u64, width: u32, word: u64) -> Result<()> {
        let shared = self.initializer.bytes.get((offset / 8) as usize).map_or(0, |&byte| byte.into());
        let bits = u128::from(word & u64::MAX >> (64 - width)) << (offset % 8) | shared;
        self.put_bytes(body, offset, &bits.to_le_bytes()[..16 - bits.leading_zeros() as usize / 8])
    }

    fn put_words(&mut self, body: &Body, offset: u64, width: u32, words: &[u64]) -> Result<()> {
        let mut parts = (0..width).step_by(64).zip(words);
        parts.try_for_each(|(start, &word)| {
            self.put_word(body, offset + u64::from(start), (width - start).min(64), word)
        })
    }

    #[inline]
    fn grow(&mut self, body: &Body, size: u64) -> Result<()> {
        if body.module.initialized_bytes + size > MAX_INITIALIZED_BYTES {
            return Err(body
                .error(format!("the initialisers of a module may have at most {} MiB", MAX_INITIALIZED_BYTES >> 20)));
        }
        if self.initializer.bytes.len() < size as usize {
            self.initializer.bytes.resize(size as usize, 0);
        }
        Ok(())
    }

    /// Writes any constant but an aggregate with members.
    pub fn put(&mut self, body: &mut Body, evaluator: &mut Evaluator, offset: u64, value: Value) -> Result<()> {
        let ty = body.ty(value);
        let lane_offset = |lane: u32| offset + u64::from(lane) * u64::from(ty.element_bits());
        match body.op(value) {
            Op::Undef => self.initializer.is_undefined = true,
            Op::Const if body.as_constant(value) == Some(0) => self.has_defined_part = true,
            Op::Const => {
                body.spend(u64::from(ty.lanes() - 1) * u64::from(ty.element_bits().div_ceil(64)))?;
                let words = body.as_words(value).unwrap_or_default();
                (0..ty.lanes())
                    .try_for_each(|lane| self.put_words(body, lane_offset(lane), ty.element_bits(), words))?;
            }
            Op::Build if ty.is_vector() => {
                for lane in 0..ty.lanes() {
                    self.put(body, evaluator, lane_offset(lane), body.operand(value, lane as usize))?;
                }
            }
            _ => match evaluator.evaluate(body, value) {
                Some(Known::Bits(bits)) => {
                    self.put_words(body, offset, ty.bits(), &[bits as u64, (bits >> 64) as u64])?
                }
                Some(Known::Address(address, bits)) if (offset | u64::from(bits)).is_multiple_of(8) => {
                    self.has_defined_part = true;
                    body.module.initialized_bytes += u64::from(bits / 8);
                    self.grow(body, 0)?;
                    body.spend(1)?;
                    self.initializer.relocations.push(Relocation { offset: offset / 8, size: bits / 8, address });
                }
                _ => return Err(body.error("an initialiser can only hold numbers, and addresses plus offsets")),
            },
        }
        Ok(())
    }

    /// Makes this the initialiser of `variable`.
    pub fn finish(mut self, body: &mut Body, variable: Symbol) {
        self.initializer.is_undefined &= !self.has_defined_part;
        body.module.initialized_bytes += self.initializer.bytes.len() as u64;
        if let GlobalKind::Variable(variable) = &mut body.module.context.globals[variable].kind {
            variable.initializer = Some(self.initializer);
        }
    }
}

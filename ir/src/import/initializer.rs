//! Lays an initialiser out as bytes and relocations.

use super::body::Body;
use super::evaluator::{Evaluator, Known};
use crate::error::Result;
use crate::function::Value;
use crate::global::{GlobalKind, Initializer, Relocation, Symbol};
use crate::op::Op;

/// How many bytes all the initialisers of a module may have, not counting the zeros that end each.
const MAX_INITIALIZED_BYTES: u64 = 1 << 27;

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
        if body.importer.initialized_bytes + size > MAX_INITIALIZED_BYTES {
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
                    body.importer.initialized_bytes += u64::from(bits / 8);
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
        body.importer.initialized_bytes += self.initializer.bytes.len() as u64;
        if let GlobalKind::Variable(variable) = &mut body.importer.context.globals[variable].kind {
            variable.initializer = Some(self.initializer);
        }
    }
}

//! The fields of a record, once the stream has decoded them.

use std::ops::Range;

use super::stream::damaged;
use crate::error::Result;

/// The fields of a record that are still to be read.
#[derive(Clone, Copy)]
pub struct Fields<'r>(pub &'r [u64]);

impl<'r> Fields<'r> {
    #[inline(always)]
    pub fn next(&mut self) -> Result<u64> {
        self.optional().ok_or_else(|| damaged("a record is too short"))
    }

    #[inline(always)]
    pub fn optional(&mut self) -> Option<u64> {
        self.0.split_off_first().copied()
    }

    #[inline(always)]
    pub fn array<const N: usize>(&mut self) -> Result<[u64; N]> {
        let (array, rest) = self.0.split_first_chunk().ok_or_else(|| damaged("a record is too short"))?;
        self.0 = rest;
        Ok(*array)
    }

    pub fn take(&mut self, count: u64) -> Result<&'r [u64]> {
        self.0.split_off(..count as usize).ok_or_else(|| damaged("a record is too short"))
    }

    /// Skips a range of integers of this width.
    pub fn skip_range(&mut self, bits: u64) -> Result<()> {
        let words = if bits <= 64 { 2 } else { self.next().map(|counts| (counts >> 32) + (counts & 0xffff_ffff))? };
        self.take(words).map(drop)
    }
}

/// Fields that each hold a byte.
pub fn bytes(fields: &[u64]) -> Vec<u8> {
    fields.iter().map(|&field| field as u8).collect()
}

/// A number whose lowest bit is its sign.
#[inline]
pub fn signed(field: u64) -> i64 {
    match field {
        1 => i64::MIN,
        _ if field & 1 == 1 => -((field >> 1) as i64),
        _ => (field >> 1) as i64,
    }
}

/// The fields of many records, in one vector.
#[derive(Clone, Default)]
pub struct Pool(pub Vec<u64>);

impl Pool {
    #[inline]
    pub fn keep(&mut self, fields: &[u64]) -> Range<usize> {
        self.0.extend_from_slice(fields);
        self.0.len() - fields.len()..self.0.len()
    }
}

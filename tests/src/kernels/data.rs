//! Inputs for kernels, and the exact comparison of their outputs.

use std::sync::Arc;

use crate::device::{Argument, Launch, Shape};
use crate::executed::check::Check;

/// Repeatable words without a pattern. Each seed gives others.
pub fn words(seed: u32, count: u32) -> Vec<u32> {
    let mix = |x: u32| (x ^ x >> 15).wrapping_mul(0x2c1b_3c6d);
    (0..count).map(|index| mix(mix(mix(index.wrapping_add(seed.wrapping_mul(0x9e37_79b9)))))).collect()
}

/// Whole numbers from -8 to 7, whose sums and products are exact in any order.
pub fn small_numbers(seed: u32, count: u32) -> Vec<f32> {
    words(seed, count).into_iter().map(|word| (word as i32 >> 28) as f32).collect()
}

/// `a * b`, for matrices by rows of which `a` has `inner` columns.
pub fn matrix_product(a: &[f32], b: &[f32], inner: usize) -> Vec<f32> {
    let columns = b.len() / inner;
    let entry = |row: &[f32], column| {
        row.iter().zip(b.chunks(columns)).fold(0.0, |sum, (x, y): (_, &[f32])| sum + x * y[column])
    };
    a.chunks(inner).flat_map(|row| (0..columns).map(move |column: usize| entry(row, column))).collect()
}

pub fn word_bytes(words: &[u32]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}

pub fn float_bytes(floats: &[f32]) -> Vec<u8> {
    floats.iter().flat_map(|float| float.to_le_bytes()).collect()
}

/// A 32-bit parameter.
pub fn word(value: u32) -> Argument {
    Argument::Value(value.to_le_bytes().into())
}

/// A check of the kernel `name` that wants the last buffers to be exactly `expected`.
pub fn exact(name: &str, source: &str, shape: Shape, arguments: Vec<Argument>, expected: Vec<Vec<u8>>) -> Check {
    let verdict = move |buffers: &[Vec<u8>]| {
        for (actual, wanted) in buffers.iter().rev().zip(expected.iter().rev()) {
            if let Some((index, (got, want))) =
                actual.chunks(4).zip(wanted.chunks(4)).enumerate().find(|(_, (a, b))| a != b)
            {
                return Err(format!("word {index} holds the bytes {got:02x?}, not {want:02x?}"));
            }
            assert_eq!(actual.len(), wanted.len(), "the expectation covers the buffer");
        }
        Ok(())
    };
    let launch = Launch { kernel: name.into(), shape, arguments };
    Check { name: name.into(), source: source.into(), flags: String::new(), launch, verdict: Arc::new(verdict) }
}

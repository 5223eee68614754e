//! The classic kernels of `tests/kernels`, each against plain Rust.

use super::data::{exact, float_bytes, matrix_product, small_numbers, word, word_bytes, words};
use crate::device::Argument::Buffer;
use crate::device::Shape;
use crate::executed::check::Check;

const THREADS: u32 = 128;

/// The kernels on inputs that grow with `scale`: 1 suits the simulator, and thousands a measurement on a GPU.
pub fn checks(scale: u32) -> Vec<Check> {
    [saxpy, matmul, reduction, scan, histogram, sha256].map(|check| check(scale)).into()
}

fn saxpy(scale: u32) -> Check {
    let (n, a) = (300 * scale, 1.7f32);
    let [x, y] = [1, 2].map(|seed| words(seed, n).into_iter().map(|word| word as i32 as f32 / 1e6).collect::<Vec<_>>());
    let expected: Vec<_> = x.iter().zip(&y).map(|(&x, &y)| a.mul_add(x, y)).collect();
    let arguments = vec![word(n), word(a.to_bits()), Buffer(float_bytes(&x)), Buffer(float_bytes(&y))];
    let shape = Shape::linear(n.div_ceil(THREADS), THREADS);
    exact("saxpy", include_str!("../../kernels/saxpy.ll"), shape, arguments, vec![float_bytes(&expected)])
}

fn matmul(scale: u32) -> Check {
    const TILE: u32 = 8;
    let n = (19.0 * f64::from(scale).powf(0.4)) as u32;
    let [a, b, stale] = [1, 2, 3].map(|seed| small_numbers(seed, n * n));
    let expected = float_bytes(&matrix_product(&a, &b, n as usize));
    let arguments = vec![word(n), Buffer(float_bytes(&a)), Buffer(float_bytes(&b)), Buffer(float_bytes(&stale))];
    let shape = Shape { grid: [n.div_ceil(TILE), n.div_ceil(TILE), 1], block: [TILE, TILE, 1], dynamic_shared: 0 };
    exact("matmul", include_str!("../../kernels/matmul.ll"), shape, arguments, vec![expected])
}

fn reduction(scale: u32) -> Check {
    let values = words(1, 2001 * scale);
    let total = values.iter().fold(0u32, |sum, &value| sum.wrapping_add(value));
    let arguments = vec![word(values.len() as u32), Buffer(word_bytes(&values)), Buffer(vec![0; 4])];
    let shape = Shape::linear(3 * scale, THREADS);
    exact("reduction", include_str!("../../kernels/reduction.ll"), shape, arguments, vec![word_bytes(&[total])])
}

fn scan(scale: u32) -> Check {
    let values = words(1, 3 * scale * THREADS);
    let mut sums = values.clone();
    for block in sums.chunks_mut(THREADS as usize) {
        (1..block.len()).for_each(|index| block[index] = block[index].wrapping_add(block[index - 1]));
    }
    let shape = Shape { dynamic_shared: 2 * 4 * THREADS, ..Shape::linear(3 * scale, THREADS) };
    exact(
        "scan",
        include_str!("../../kernels/scan.ll"),
        shape,
        vec![Buffer(word_bytes(&values))],
        vec![word_bytes(&sums)],
    )
}

fn histogram(scale: u32) -> Check {
    let bytes = word_bytes(&words(1, 777 * scale));
    let mut counts = [0; 256];
    bytes.iter().for_each(|&byte| counts[usize::from(byte)] += 1);
    let arguments = vec![word(bytes.len() as u32), Buffer(bytes), Buffer(vec![0; 4 * 256])];
    let shape = Shape::linear(2 * scale, THREADS);
    exact("histogram", include_str!("../../kernels/histogram.ll"), shape, arguments, vec![word_bytes(&counts)])
}

fn sha256(scale: u32) -> Check {
    let message = |index| word_bytes(&words(index, 14))[..index as usize % 56].to_vec();
    let blocks: Vec<_> = (0..64 * scale).map(|index| pad(&message(index))).collect();
    let constants = sha256_constants();
    let digests: Vec<u8> = blocks.iter().flat_map(|block| digest(block, &constants)).collect();
    let arguments = vec![Buffer(blocks.concat()), Buffer(vec![0; digests.len()])];
    exact("sha256", include_str!("../../kernels/sha256.ll"), Shape::linear(scale, 64), arguments, vec![digests])
}

/// The block of a message of at most 55 bytes.
fn pad(message: &[u8]) -> [u8; 64] {
    let mut block = [0; 64];
    block[..message.len()].copy_from_slice(message);
    block[message.len()] = 0x80;
    block[56..].copy_from_slice(&(8 * message.len() as u64).to_be_bytes());
    block
}

/// The first state and the round constants, from their definition as the fractions of roots of primes.
fn sha256_constants() -> ([u32; 8], [u32; 64]) {
    let primes: Vec<u32> = (2..).filter(|&n| (2..n).all(|divisor| n % divisor != 0)).take(64).collect();
    let fraction = |root: f64| (root.fract() * 2f64.powi(32)) as u32;
    (
        std::array::from_fn(|index| fraction(f64::from(primes[index]).sqrt())),
        std::array::from_fn(|index| fraction(f64::from(primes[index]).cbrt())),
    )
}

fn digest(block: &[u8; 64], (start, rounds): &([u32; 8], [u32; 64])) -> Vec<u8> {
    let sum = |terms: &[u32]| terms.iter().fold(0u32, |sum, &term| sum.wrapping_add(term));
    let spread = |x: u32, turns: &[u32]| turns.iter().fold(0, |all, &turn| all ^ x.rotate_right(turn));
    let mut schedule: Vec<u32> = block.as_chunks().0.iter().map(|&word| u32::from_be_bytes(word)).collect();
    for index in 16..64 {
        let [w, x, y, z] = [16, 15, 7, 2].map(|back| schedule[index - back]);
        schedule.push(sum(&[w, spread(x, &[7, 18]) ^ x >> 3, y, spread(z, &[17, 19]) ^ z >> 10]));
    }
    let end = rounds.iter().zip(schedule).fold(*start, |[a, b, c, d, e, f, g, h], (&round, word)| {
        let first = sum(&[h, spread(e, &[6, 11, 25]), e & f | !e & g, round, word]);
        [sum(&[first, spread(a, &[2, 13, 22]), a & b | c & (a | b)]), a, b, c, sum(&[d, first]), e, f, g]
    });
    start.iter().zip(end).flat_map(|(start, end)| start.wrapping_add(end).to_be_bytes()).collect()
}

#[test]
fn the_reference_hashes_abc_as_the_standard_says() {
    let digest: String = digest(&pad(b"abc"), &sha256_constants()).iter().map(|byte| format!("{byte:02x}")).collect();
    assert_eq!(digest, "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
}

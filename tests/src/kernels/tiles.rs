//! Tensor-core tiles, which only a GPU runs.

use rustc_apfloat::Float;
use rustc_apfloat::ieee::Half;

use super::data::{exact, float_bytes, matrix_product, small_numbers};
use crate::device::Argument::Buffer;
use crate::device::Shape;
use crate::executed::check::Check;

/// The rows of a tile, and the length of the sums in its product.
const SIZE: usize = 16;

/// `wmma` on whole matrices, and `mma` on the fragments that the PTX manual assigns to each lane.
pub fn checks() -> Vec<Check> {
    let wmma = tile("wmma", include_str!("../../kernels/wmma.ll"), SIZE, |matrices| matrices);
    let mma = tile("mma", include_str!("../../kernels/mma.ll"), 8, |[a, b, c, d]| {
        let accumulator = |matrix| fragments(matrix, &[(0, 0), (8, 0)], |group, pair| group * 8 + pair);
        [
            fragments(a, &[(0, 0), (8, 0), (0, 8), (8, 8)], |group, pair| group * SIZE + pair),
            fragments(b, &[(0, 0), (0, 8)], |group, pair| pair * 8 + group),
            accumulator(c),
            accumulator(d),
        ]
    });
    vec![wmma, mma]
}

/// Lane `4 * g + t` holds two neighbours, `2 * t` and `2 * t + 1`, in line `g` of each 8 by 8 square at `corners`.
fn fragments(matrix: Vec<f32>, corners: &[(usize, usize)], index: fn(usize, usize) -> usize) -> Vec<f32> {
    let places =
        (0..32).flat_map(|lane| corners.iter().map(move |(line, along)| (line + lane / 4, along + lane % 4 * 2)));
    places.flat_map(|(group, pair)| [matrix[index(group, pair)], matrix[index(group, pair + 1)]]).collect()
}

/// A check of `d = a * b + c`, where `arrange` puts the four matrices in the kernel's order.
fn tile(name: &str, source: &str, columns: usize, arrange: fn([Vec<f32>; 4]) -> [Vec<f32>; 4]) -> Check {
    let [a, b, c] =
        [(1, SIZE), (2, columns), (3, columns)].map(|(seed, width)| small_numbers(seed, (SIZE * width) as u32));
    let d = matrix_product(&a, &b, SIZE).iter().zip(&c).map(|(product, c)| product + c).collect();
    let [a, b, c, d] = arrange([a, b, c, d]);
    let half = |&x: &f32| (Half::from_i128(x as i128).value.to_bits() as u16).to_le_bytes();
    let halves = |matrix: Vec<f32>| Buffer(matrix.iter().flat_map(half).collect());
    let arguments = vec![halves(a), halves(b), Buffer(float_bytes(&c))];
    let check = exact(name, source, Shape::linear(1, 32), arguments, vec![float_bytes(&d)]);
    Check { flags: "-mcpu=sm_80 -mattr=+ptx70".into(), ..check }
}

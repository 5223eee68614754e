//! The values of each type at which operations tend to go wrong.

use num_bigint::BigInt;
use num_traits::One;

use super::scalar::{Scalar, ScalarType};

/// A few dozen distinct values: the ends of the type's ranges, their neighbours, and ties for rounding.
pub fn edge_values(ty: ScalarType) -> Vec<Scalar> {
    let mut distinct = Vec::new();
    for value in if ty.is_float() { floats(ty) } else { integers(ty) } {
        if !distinct.contains(&value) {
            distinct.push(value);
        }
    }
    distinct
}

fn integers(ty: ScalarType) -> Vec<Scalar> {
    let bits = ty.bits();
    let small = [0, 1, 2, 3, 7, 10, bits - 1, bits].map(BigInt::from);
    let boundaries = [bits / 2, bits - 1, 7, 8, 15, 16, 31, 32, 63, 64].into_iter().filter(|&shift| shift < bits);
    let near_boundaries = boundaries.flat_map(|shift| [BigInt::one() << shift, (BigInt::one() << shift) - 1]);
    let magnitudes = small.into_iter().chain(near_boundaries).chain([(BigInt::one() << bits) / 3]);
    magnitudes.flat_map(|value| [Scalar::new(ty, -&value), Scalar::new(ty, value)]).collect()
}

fn floats(ty: ScalarType) -> Vec<Scalar> {
    let bits_of = |value: f64| Scalar::rounded(ty, value).unsigned();
    let (infinity, smallest_normal) = (bits_of(f64::INFINITY), BigInt::one() << ty.fraction_bits());
    let first_without_fraction = 2f64.powi(ty.fraction_bits() as i32);
    let plain = [0.0, 0.1, 1.5, 2.0, 2.5, 3.0, 127.5, 255.0, 32768.0, 65520.0].map(bits_of);
    let with_predecessors =
        [0.5, 1.0, first_without_fraction, 2f64.powi(31), 2f64.powi(32), 2f64.powi(63), 2f64.powi(64)]
            .map(bits_of)
            .into_iter()
            .chain([smallest_normal, infinity.clone()])
            .flat_map(|bits| [&bits - 1, bits]);
    let special = [BigInt::one(), bits_of(1.0) + 1, infinity + 1, Scalar::canonical_nan(ty).unsigned()];
    let sign = BigInt::one() << (ty.bits() - 1);
    let magnitudes = plain.into_iter().chain(with_predecessors).chain(special);
    magnitudes.flat_map(|bits| [Scalar::new(ty, &bits | &sign), Scalar::new(ty, bits)]).collect()
}

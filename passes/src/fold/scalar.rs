//! The constants that are folded.

use ptxc_ir::{Function, Type, Value};

/// An integer, float or pointer, as its bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Scalar {
    pub ty: Type,
    pub bits: u128,
}

impl Scalar {
    /// The value of a constant: of each lane, for a vector.
    pub fn of(function: &Function, value: Value) -> Option<Scalar> {
        let bits = match *function.as_words(value)? {
            [low] => low.into(),
            [low, high] => u128::from(high) << 64 | u128::from(low),
            _ => return None,
        };
        let ty = function.ty(value).element();
        (ty.element_bits() > 0).then_some(Scalar { ty, bits })
    }

    /// The constant of type `ty` that has these bits in each lane.
    pub fn to_value(self, function: &mut Function, ty: Type) -> Value {
        match (self.bits as u64, (self.bits >> 64) as u64) {
            (low, 0) => function.constant(ty, low),
            (low, high) => function.wide_constant(ty, &[low, high]),
        }
    }
}

//! The layout of the float types.

use ptxc_ir::Type;

use super::code::Val;

#[derive(Clone, Copy)]
pub struct Format {
    pub ty: Type,
    /// The bits of the fraction, without the implicit one.
    pub fraction_bits: u32,
    pub exponent_bits: u32,
    /// Also the highest exponent of a finite number.
    pub bias: i32,
}

impl Format {
    /// The format of a float, or of the lanes of a vector, of at most 64 bits.
    pub fn of(ty: Type) -> Format {
        let fraction_bits = ty.fraction_bits();
        let exponent_bits = ty.element_bits() - 1 - fraction_bits;
        Format { ty, fraction_bits, exponent_bits, bias: (1 << (exponent_bits - 1)) - 1 }
    }

    /// The bits of the least normal number, which is also the implicit bit of the fraction.
    pub fn least_normal(self) -> u64 {
        1 << self.fraction_bits
    }

    pub fn infinity(self) -> u64 {
        self.power_of_two(self.bias + 1)
    }

    pub fn quiet_nan(self) -> u64 {
        self.infinity() | self.least_normal() >> 1
    }

    pub fn sign(self) -> u64 {
        1 << (self.fraction_bits + self.exponent_bits)
    }

    /// The bits of a normal power of two, or of infinity if it is too large.
    pub fn power_of_two(self, exponent: i32) -> u64 {
        ((exponent.min(self.bias + 1) + self.bias) as u64) << self.fraction_bits
    }

    /// The power of two that has the `i32` `biased` as its exponent field.
    pub fn with_exponent(self, biased: Val) -> Val {
        (biased.to(self.ty.to_int()) << self.fraction_bits).cast(self.ty)
    }

    /// The exponent field of `value`, as an `i32`.
    pub fn exponent(self, value: Val) -> Val {
        (value.as_int() >> self.fraction_bits).to(Type::I32) & ((1u32 << self.exponent_bits) - 1)
    }

    /// The bits of `value` without its sign.
    pub fn magnitude(self, value: Val) -> Val {
        value.as_int() & (self.sign() - 1)
    }

    /// The integer significand of a finite `value`, and the exponent field that it would have if it were normal.
    pub fn unpack(self, value: Val) -> [Val; 2] {
        let (fraction, exponent) = (value.as_int() & (self.least_normal() - 1), self.exponent(value));
        [exponent.eq(0).select(fraction, fraction | self.least_normal()), exponent.umax(1)]
    }
}

//! Typed scalar values: integers of any width and the four float formats.

use std::fmt;

use num_bigint::{BigInt, Sign};
use num_traits::{One, ToPrimitive};
use rustc_apfloat::ieee::{BFloat, Double, Half, Single};
use rustc_apfloat::{Float, FloatConvert};

/// The type of a [`Scalar`]. It displays as LLVM spells it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ScalarType {
    Int(u32),
    Half,
    BFloat,
    Float,
    Double,
}

impl ScalarType {
    /// The width in bits.
    pub fn bits(self) -> u32 {
        match self {
            Self::Int(bits) => bits,
            Self::Half | Self::BFloat => 16,
            Self::Float => 32,
            Self::Double => 64,
        }
    }

    /// Whether this is one of the float formats.
    pub fn is_float(self) -> bool {
        self.fraction_bits() > 0
    }

    /// How many bits a float stores after its binary point; zero for an integer.
    pub fn fraction_bits(self) -> u32 {
        match self {
            Self::Int(_) => 0,
            Self::Half => 10,
            Self::BFloat => 7,
            Self::Float => 23,
            Self::Double => 52,
        }
    }
}

impl fmt::Display for ScalarType {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Int(bits) => write!(f, "i{bits}"),
            Self::Half => f.write_str("half"),
            Self::BFloat => f.write_str("bfloat"),
            Self::Float => f.write_str("float"),
            Self::Double => f.write_str("double"),
        }
    }
}

/// What is known of a value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Content {
    /// Every bit, as a number that isn't negative.
    Bits(BigInt),
    /// A NaN that arithmetic made, whose sign and payload are unspecified.
    Nan,
    /// Nothing: any result is right.
    Poison,
}

/// A value with its type. It displays as an LLVM constant, without the type.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scalar {
    pub ty: ScalarType,
    pub content: Content,
}

impl Scalar {
    /// The value whose bits are the low bits of `bits`, in two's complement.
    pub fn new(ty: ScalarType, bits: impl Into<BigInt>) -> Self {
        let mut bits = bits.into();
        if bits < BigInt::ZERO || bits.bits() > ty.bits().into() {
            bits &= (BigInt::one() << ty.bits()) - 1;
        }
        Self { ty, content: Content::Bits(bits) }
    }

    /// The value that these bytes of memory hold.
    pub fn from_bytes(ty: ScalarType, bytes: &[u8]) -> Self {
        Self::new(ty, BigInt::from_bytes_le(Sign::Plus, bytes))
    }

    /// The poison value of a type.
    pub fn poison(ty: ScalarType) -> Self {
        Self { ty, content: Content::Poison }
    }

    /// The float nearest to `value`, ties to even.
    pub fn rounded(ty: ScalarType, value: f64) -> Self {
        fn narrow<F: Float>(value: f64) -> u128
        where
            Double: FloatConvert<F>,
        {
            Double::from_bits(value.to_bits().into()).convert(&mut false).value.to_bits()
        }
        match ty {
            _ if value.is_nan() => Self { ty, content: Content::Nan },
            ScalarType::Half => Self::new(ty, narrow::<Half>(value)),
            ScalarType::BFloat => Self::new(ty, narrow::<BFloat>(value)),
            ScalarType::Float => Self::new(ty, narrow::<Single>(value)),
            ScalarType::Double => Self::new(ty, value.to_bits()),
            ScalarType::Int(_) => panic!("{ty} is not a float type"),
        }
    }

    /// The quiet NaN with no sign and no payload.
    pub fn canonical_nan(ty: ScalarType) -> Self {
        Self::new(ty, (1u64 << (ty.bits() - 1)) - (1 << (ty.fraction_bits() - 1)))
    }

    /// The bits, if they are all specified.
    pub fn bits(&self) -> Option<&BigInt> {
        match &self.content {
            Content::Bits(bits) => Some(bits),
            _ => None,
        }
    }

    /// The bits as `count` bytes of memory. Panics unless they are all specified.
    pub fn bytes(&self, count: usize) -> Vec<u8> {
        let mut bytes = self.unsigned().to_bytes_le().1;
        bytes.resize(count, 0);
        bytes
    }

    /// An integer's value as unsigned. Panics on poison.
    pub fn unsigned(&self) -> BigInt {
        self.bits().expect("the bits are specified").clone()
    }

    /// An integer's value as signed. Panics on poison.
    pub fn signed(&self) -> BigInt {
        self.unsigned() - (BigInt::from(self.sign_bit()) << self.ty.bits())
    }

    /// A float's value, which a double holds exactly.
    pub fn real(&self) -> f64 {
        fn widen<F: FloatConvert<Double>>(bits: u64) -> f64 {
            f64::from_bits(F::from_bits(bits.into()).convert(&mut false).value.to_bits() as u64)
        }
        match (self.ty, self.bits().and_then(BigInt::to_u64)) {
            (ScalarType::Half, Some(bits)) => widen::<Half>(bits),
            (ScalarType::BFloat, Some(bits)) => widen::<BFloat>(bits),
            (ScalarType::Float, Some(bits)) => f32::from_bits(bits as u32).into(),
            (ScalarType::Double, Some(bits)) => f64::from_bits(bits),
            _ => f64::NAN,
        }
    }

    /// Whether the highest bit is known to be set.
    pub fn sign_bit(&self) -> bool {
        self.bits().is_some_and(|bits| bits.bit(u64::from(self.ty.bits()) - 1))
    }

    /// Whether this is the `i1` value `true`.
    pub fn is_true(&self) -> bool {
        self.bits().is_some_and(One::is_one)
    }

    /// Whether this is poison.
    pub fn is_poison(&self) -> bool {
        self.content == Content::Poison
    }

    /// Whether `actual` is a right answer where this value is expected.
    pub fn admits(&self, actual: &Scalar) -> bool {
        match self.content {
            Content::Bits(_) => self == actual,
            Content::Nan => actual.real().is_nan(),
            Content::Poison => true,
        }
    }
}

impl From<bool> for Scalar {
    fn from(value: bool) -> Self {
        Self::new(ScalarType::Int(1), value)
    }
}

impl fmt::Display for Scalar {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (&self.content, self.ty) {
            (Content::Poison, _) => f.write_str("poison"),
            (Content::Nan, ty) => Self::canonical_nan(ty).fmt(f),
            (_, ScalarType::Int(1)) => self.is_true().fmt(f),
            (_, ScalarType::Int(_)) => self.signed().fmt(f),
            (Content::Bits(bits), ScalarType::Half) => write!(f, "0xH{bits:04X}"),
            (Content::Bits(bits), ScalarType::BFloat) => write!(f, "0xR{bits:04X}"),
            (Content::Bits(bits), ScalarType::Double) => write!(f, "0x{bits:016X}"),
            // A float is spelled as a double. Converting a NaN would quieten it, so its fields are moved.
            (Content::Bits(bits), ScalarType::Float) if self.real().is_nan() => {
                write!(
                    f,
                    "0x{:016X}",
                    (bits >> 31 << 63) | (BigInt::from(0x7ff) << 52) | ((bits & BigInt::from(0x7f_ffff)) << 29)
                )
            }
            (_, ScalarType::Float) => write!(f, "0x{:016X}", self.real().to_bits()),
        }
    }
}

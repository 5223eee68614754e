//! PTX's fundamental types and the arithmetic of their bits.

/// How the bits of a type are read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    Predicate,
    Bits,
    Unsigned,
    Signed,
    Float,
    BrainFloat,
}

/// A type such as `.s32` or `.f16x2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Type {
    pub class: Class,
    /// The width of one lane.
    pub bits: u8,
    pub lanes: u8,
}

pub const PRED: Type = Type::scalar(Class::Predicate, 1);
pub const B32: Type = Type::scalar(Class::Bits, 32);
pub const B64: Type = Type::scalar(Class::Bits, 64);
pub const F32: Type = Type::scalar(Class::Float, 32);
pub const F64: Type = Type::scalar(Class::Float, 64);

impl Type {
    pub const fn scalar(class: Class, bits: u8) -> Self {
        Self { class, bits, lanes: 1 }
    }

    /// The type that a modifier names, if it names one.
    pub fn named(name: &str) -> Option<Self> {
        use Class::*;
        let (class, size) = match name.as_bytes() {
            b"pred" => return Some(PRED),
            [b'b', b'f', size @ ..] => (BrainFloat, size),
            [b'b', size @ ..] => (Bits, size),
            [b'u', size @ ..] => (Unsigned, size),
            [b's', size @ ..] => (Signed, size),
            [b'f', size @ ..] => (Float, size),
            _ => return None,
        };
        let (bits, lanes) = match (size, class) {
            (b"8", Bits | Unsigned | Signed) => (8, 1),
            (b"16", _) => (16, 1),
            (b"32", Bits | Unsigned | Signed | Float) => (32, 1),
            (b"64", Bits | Unsigned | Signed | Float) => (64, 1),
            (b"128", Bits) => (128, 1),
            (b"16x2", Unsigned | Signed | Float | BrainFloat) => (16, 2),
            (b"32x2", Float) => (32, 2),
            _ => return None,
        };
        Some(Self { class, bits, lanes })
    }

    /// The bits of all lanes together.
    pub fn width(self) -> u32 {
        u32::from(self.bits) * u32::from(self.lanes)
    }

    pub fn bytes(self) -> usize {
        self.width() as usize / 8
    }

    pub fn lane(self) -> Self {
        Self { lanes: 1, ..self }
    }

    pub fn is_float(self) -> bool {
        matches!(self.class, Class::Float | Class::BrainFloat)
    }

    pub fn is_integer(self) -> bool {
        matches!(self.class, Class::Unsigned | Class::Signed)
    }

    /// The top bit of a lane.
    pub fn sign_bit(self) -> u64 {
        1 << (self.bits - 1)
    }

    /// The number in the low lane of `raw`: signed for a signed type, else unsigned.
    #[inline]
    pub fn value(self, raw: u64) -> i128 {
        let spare = 64 - self.bits;
        match self.class {
            Class::Signed => ((raw << spare) as i64 >> spare) as i128,
            _ => (raw << spare >> spare) as i128,
        }
    }

    /// The number of this integer type that is nearest to `value`.
    pub fn saturate(self, value: i128) -> i128 {
        let lowest = if self.class == Class::Signed { -(1 << (self.bits - 1)) } else { 0 };
        value.clamp(lowest, lowest + (1 << self.bits) - 1)
    }
}

/// A mask of the low `bits` bits.
pub fn ones(bits: u32) -> u64 {
    if bits >= 64 { u64::MAX } else { (1 << bits) - 1 }
}

/// What stands where PTX leaves a value undefined: repeatable, and unlikely to be what a test expects.
pub fn garbage(seed: u64) -> u64 {
    let mixed = (seed ^ 0x5bd1_e995).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    mixed ^ (mixed >> 29)
}

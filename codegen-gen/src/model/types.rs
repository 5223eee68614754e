//! The types of operands.

use std::fmt;

use ptxc_dsl::Record;

use super::fields::Fields;
use super::mistake::{Mistake, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Type {
    pub scalar: Scalar,
    /// 1 for a scalar.
    pub lanes: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Scalar {
    Void,
    Int(u8),
    Half,
    BFloat,
    Float,
    Double,
    /// `spaces` has a bit for each address space that it may point into.
    Pointer {
        spaces: u128,
        bits: Option<u8>,
    },
    Metadata,
    Any,
}

impl Type {
    pub const VOID: Type = Type::scalar(Scalar::Void);

    pub const fn scalar(scalar: Scalar) -> Type {
        Type { scalar, lanes: 1 }
    }

    pub(super) fn read(record: Record) -> Result<Type> {
        let lanes: u8 = record.number("Lanes")?;
        let bits = record.number::<u32>("Bits")? / u32::from(lanes.max(1));
        let bits = u8::try_from(bits).map_err(|_| Mistake::new(format!("no register holds {bits} bits")))?;
        if record.is_a("Vector") && (lanes < 2 || record.record("Lane")?.is_a("Vector")) {
            return Err(Mistake::new("a vector has two lanes or more, and they are scalars"));
        }
        let scalar = match record.text("Scalar")? {
            "int" if bits == 0 => return Err(Mistake::new("an integer has at least one bit")),
            "int" => Scalar::Int(bits),
            "half" => Scalar::Half,
            "bfloat" => Scalar::BFloat,
            "float" => Scalar::Float,
            "double" => Scalar::Double,
            "metadata" => Scalar::Metadata,
            "any" => Scalar::Any,
            "pointer" => {
                let mut spaces = 0;
                for space in record.records("Spaces")? {
                    let bit = 1u128.checked_shl(space.number("Number")?);
                    spaces |= bit.ok_or_else(|| Mistake::new("the number of a state space is below 128"))?;
                }
                if spaces == 0 || ![0, 32, 64].contains(&bits) {
                    return Err(Mistake::new("a pointer has at least one state space, and 32 or 64 bits"));
                }
                Scalar::Pointer { spaces, bits: (bits != 0).then_some(bits) }
            }
            other => return Err(Mistake::new(format!("`{other}` is no kind of scalar"))),
        };
        Ok(Type { scalar, lanes })
    }

    /// The width of all its lanes together, where that is fixed.
    pub fn bits(self) -> Option<u32> {
        let lane = match self.scalar {
            Scalar::Int(bits) => bits,
            Scalar::Half | Scalar::BFloat => 16,
            Scalar::Float => 32,
            Scalar::Double => 64,
            Scalar::Pointer { bits, .. } => bits?,
            Scalar::Void | Scalar::Metadata | Scalar::Any => return None,
        };
        Some(u32::from(lane) * u32::from(self.lanes))
    }

    pub fn is_int(self) -> bool {
        matches!(self.scalar, Scalar::Int(_))
    }

    pub fn is_float(self) -> bool {
        matches!(self.scalar, Scalar::Half | Scalar::BFloat | Scalar::Float | Scalar::Double)
    }

    /// The type that patterns see, in which a pointer is an integer. A pointer of either width has none.
    pub fn as_matched(self) -> Option<Type> {
        match self.scalar {
            Scalar::Pointer { bits, .. } => Some(Type { scalar: Scalar::Int(bits?), ..self }),
            _ => Some(self),
        }
    }

    /// The spaces that a pointer may point into.
    pub fn spaces(self) -> Option<u128> {
        if let Scalar::Pointer { spaces, .. } = self.scalar { Some(spaces) } else { None }
    }

    /// The numbers of those spaces, in order.
    pub fn space_numbers(self) -> impl Iterator<Item = u32> {
        (0..u128::BITS).filter(move |number| self.spaces().unwrap_or(0) >> number & 1 != 0)
    }

    /// Whether some value has both types.
    pub fn overlaps(self, other: Type) -> bool {
        match (self.spaces(), other.spaces()) {
            (Some(ours), Some(theirs)) => ours & theirs != 0,
            _ => self == other || self.scalar == Scalar::Any || other.scalar == Scalar::Any,
        }
    }
}

/// The description's own spelling, such as `v2f16`. Pointers are `p`, with their spaces: `p0|1`.
impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.lanes > 1 {
            write!(f, "v{}", self.lanes)?;
        }
        match self.scalar {
            Scalar::Void => f.write_str("void"),
            Scalar::Int(bits) => write!(f, "i{bits}"),
            Scalar::Half => f.write_str("f16"),
            Scalar::BFloat => f.write_str("bf16"),
            Scalar::Float => f.write_str("f32"),
            Scalar::Double => f.write_str("f64"),
            Scalar::Metadata => f.write_str("metadata"),
            Scalar::Any => f.write_str("any"),
            Scalar::Pointer { .. } => {
                let numbers: Vec<_> = self.space_numbers().map(|number| number.to_string()).collect();
                write!(f, "p{}", numbers.join("|"))
            }
        }
    }
}

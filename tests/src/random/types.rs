//! The IR types of random programs.

use std::fmt;
use std::rc::Rc;

use crate::reference::ScalarType;

/// An address space, with LLVM's number for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Space {
    Generic = 0,
    Global = 1,
    Shared = 3,
    Constant = 4,
    Local = 5,
}

impl fmt::Display for Space {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if *self == Self::Generic { Ok(()) } else { write!(f, " addrspace({})", *self as u8) }
    }
}

/// An IR type. It displays as LLVM spells it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Type {
    Void,
    Scalar(ScalarType),
    Vector(u32, ScalarType),
    /// `writable` isn't part of the IR: it tells the generator what it may do with a pointer that it is handed.
    Pointer {
        space: Space,
        writable: bool,
    },
    Array(u32, Rc<Type>),
    Struct {
        fields: Rc<[Type]>,
        packed: bool,
    },
}

impl Type {
    pub fn int(bits: u32) -> Self {
        Self::Scalar(ScalarType::Int(bits))
    }

    pub fn pointer(space: Space) -> Self {
        Self::Pointer { space, writable: false }
    }

    /// The pair that `cmpxchg` and the overflow intrinsics return.
    pub fn with_flag(&self) -> Self {
        Self::Struct { fields: [self.clone(), self.with_lane(ScalarType::Int(1))].into(), packed: false }
    }

    /// A scalar's own type, or a vector's element type.
    pub fn lane(&self) -> Option<ScalarType> {
        match *self {
            Self::Scalar(lane) | Self::Vector(_, lane) => Some(lane),
            _ => None,
        }
    }

    /// The lane type, if it is an integer.
    pub fn int_lane(&self) -> Option<ScalarType> {
        self.lane().filter(|lane| !lane.is_float())
    }

    /// The lane type, if it is a float.
    pub fn float_lane(&self) -> Option<ScalarType> {
        self.lane().filter(|lane| lane.is_float())
    }

    /// A vector's length.
    pub fn length(&self) -> Option<u32> {
        if let Self::Vector(length, _) = *self { Some(length) } else { None }
    }

    /// The scalar or vector of the same length with another lane type.
    pub fn with_lane(&self, lane: ScalarType) -> Self {
        self.length().map_or(Self::Scalar(lane), |length| Self::Vector(length, lane))
    }

    /// The width of a scalar or a vector, whose lanes are packed.
    pub fn bits(&self) -> Option<u32> {
        Some(self.lane()?.bits() * self.length().unwrap_or(1))
    }

    /// The size of a scalar or vector that fills whole bytes. Only those may be loaded from memory that another type wrote.
    pub fn whole_bytes(&self) -> Option<u64> {
        self.bits().filter(|bits| bits % 8 == 0).map(|bits| u64::from(bits / 8))
    }

    pub fn space(&self) -> Option<Space> {
        if let Self::Pointer { space, .. } = *self { Some(space) } else { None }
    }

    pub fn is_aggregate(&self) -> bool {
        matches!(self, Self::Array(..) | Self::Struct { .. })
    }

    /// The types of the lanes, elements or fields.
    pub fn members(&self) -> Vec<Type> {
        match self {
            Self::Vector(length, lane) => vec![Self::Scalar(*lane); *length as usize],
            Self::Array(length, element) => vec![Type::clone(element); *length as usize],
            Self::Struct { fields, .. } => fields.to_vec(),
            _ => Vec::new(),
        }
    }

    /// Whether the type, or any part of an aggregate, passes a test.
    pub fn contains(&self, test: &impl Fn(&Type) -> bool) -> bool {
        test(self)
            || match self {
                Self::Array(_, element) => element.contains(test),
                Self::Struct { fields, .. } => fields.iter().any(|field| field.contains(test)),
                _ => false,
            }
    }

    pub fn has_pointer(&self) -> bool {
        self.contains(&|ty| ty.space().is_some())
    }

    /// Whether a value of one type can stand for a value of the other.
    pub fn matches(&self, other: &Type) -> bool {
        self == other || self.space().is_some_and(|space| other.space() == Some(space))
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Void => f.write_str("void"),
            Self::Scalar(scalar) => scalar.fmt(f),
            Self::Vector(length, lane) => write!(f, "<{length} x {lane}>"),
            Self::Pointer { space, .. } => write!(f, "ptr{space}"),
            Self::Array(length, element) => write!(f, "[{length} x {element}]"),
            Self::Struct { fields, packed } => {
                let fields = fields.iter().map(Type::to_string).collect::<Vec<_>>().join(", ");
                if *packed { write!(f, "<{{ {fields} }}>") } else { write!(f, "{{ {fields} }}") }
            }
        }
    }
}

//! The handle of a type. Scalars and vectors are encoded in it, so passes make them without a table or a lock.

use std::fmt;

/// A type. Equal types have equal handles.
///
/// The low 13 bits name a scalar, and the next 18 count its lanes (0 for a scalar). If the top bit is set, the rest
/// is an index into the [`TypeTable`](crate::TypeTable) instead.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Type(u32);

const LANE_SHIFT: u32 = 13;
const SCALAR_MASK: u32 = (1 << LANE_SHIFT) - 1;
const AGGREGATE: u32 = 1 << 31;
// The kinds of scalar. An integer is its own width, and the floats follow the widest of those.
const RESERVED: u32 = 0x1100;
const POINTER: u32 = 0x1800;
const POINTER_IS_WIDE: u32 = 0x400;

impl Type {
    /// The widest integer.
    pub const MAX_INT_BITS: u32 = 4096;
    /// The longest vector.
    pub const MAX_LANES: u32 = (1 << 18) - 1;
    /// The highest address space.
    pub const MAX_SPACE: u32 = POINTER_IS_WIDE - 1;

    pub const VOID: Type = Type(0);
    pub const I1: Type = Type::int(1);
    pub const I8: Type = Type::int(8);
    pub const I16: Type = Type::int(16);
    pub const I32: Type = Type::int(32);
    pub const I64: Type = Type::int(64);
    pub const I128: Type = Type::int(128);
    pub const F16: Type = Type(0x1001);
    pub const BF16: Type = Type(0x1002);
    pub const F32: Type = Type(0x1003);
    pub const F64: Type = Type(0x1004);
    pub const F128: Type = Type(0x1005);
    /// The type of a `metadata` or `token` operand, whose value is never kept.
    pub const METADATA: Type = Type(0x1006);

    /// An integer of 1 to [`Self::MAX_INT_BITS`] bits.
    pub const fn int(bits: u32) -> Type {
        debug_assert!(bits >= 1 && bits <= Self::MAX_INT_BITS);
        Type(bits)
    }

    /// A pointer of 32 or 64 bits. [`PointerWidths::pointer`](crate::PointerWidths::pointer) knows which.
    pub const fn pointer(space: u32, bits: u32) -> Type {
        debug_assert!(space <= Self::MAX_SPACE);
        Type(POINTER | if bits == 64 { POINTER_IS_WIDE } else { 0 } | space)
    }

    /// A vector of 1 to [`Self::MAX_LANES`] of this scalar.
    pub const fn vector(self, lanes: u32) -> Type {
        debug_assert!(self.0 <= SCALAR_MASK && lanes >= 1 && lanes <= Self::MAX_LANES);
        Type(self.0 | lanes << LANE_SHIFT)
    }

    pub(crate) const fn aggregate(index: usize) -> Type {
        Type(AGGREGATE | index as u32)
    }

    pub(crate) const fn aggregate_index(self) -> Option<usize> {
        if self.is_aggregate() { Some((self.0 & !AGGREGATE) as usize) } else { None }
    }

    /// A handle that no value has. The readers use these for the types that the IR lacks.
    pub(crate) const fn reserved(index: u8) -> Type {
        Type(RESERVED | index as u32)
    }

    pub(crate) const fn reserved_index(self) -> Option<usize> {
        if self.0 & !0xff == RESERVED { Some(self.0 as usize & 0xff) } else { None }
    }

    /// Whether this is an integer, a float or a pointer, or a vector of them.
    pub const fn has_lanes(self) -> bool {
        let element = self.element();
        element.is_int() || element.is_pointer() || element.is_float()
    }

    /// Whether values of this type can be in memory: it is neither `void` nor `metadata`.
    pub const fn has_size(self) -> bool {
        self.has_lanes() || self.is_aggregate()
    }

    /// Whether this is a struct or an array.
    pub const fn is_aggregate(self) -> bool {
        self.0 & AGGREGATE != 0
    }

    pub const fn is_vector(self) -> bool {
        !self.is_aggregate() && self.0 > SCALAR_MASK
    }

    /// Whether this is a scalar integer. Ask [`Self::element`] to include vectors.
    pub const fn is_int(self) -> bool {
        self.0 >= 1 && self.0 <= Self::MAX_INT_BITS
    }

    /// Whether this is a scalar float.
    pub const fn is_float(self) -> bool {
        self.0 >= Self::F16.0 && self.0 <= Self::F128.0
    }

    /// Whether this is a scalar pointer.
    pub const fn is_pointer(self) -> bool {
        self.0 >= POINTER && self.0 <= SCALAR_MASK
    }

    /// A vector's element, and any other type itself.
    pub const fn element(self) -> Type {
        if self.is_aggregate() { self } else { Type(self.0 & SCALAR_MASK) }
    }

    /// A vector's length, and 1 for any other type.
    pub const fn lanes(self) -> u32 {
        if self.is_vector() { self.0 >> LANE_SHIFT } else { 1 }
    }

    /// The scalar or vector of the same shape with another element.
    pub const fn with_element(self, element: Type) -> Type {
        Type(self.0 & !SCALAR_MASK | element.0)
    }

    /// The integer, or vector of integers, with the same bits in each lane.
    pub const fn to_int(self) -> Type {
        self.with_element(Type::int(self.element_bits()))
    }

    /// The address space of a pointer or a vector of pointers.
    pub const fn space(self) -> Option<u32> {
        if self.element().is_pointer() { Some(self.0 & Self::MAX_SPACE) } else { None }
    }

    /// The width of a scalar or of one lane, and 0 for any other type.
    #[inline]
    pub const fn element_bits(self) -> u32 {
        if self.0 <= Self::MAX_INT_BITS { self.0 } else { self.other_element_bits() }
    }

    const fn other_element_bits(self) -> u32 {
        match self.element() {
            element if element.is_int() => element.0,
            element if element.is_pointer() => 32 << (element.0 & POINTER_IS_WIDE != 0) as u32,
            Self::F16 | Self::BF16 => 16,
            Self::F32 => 32,
            Self::F64 => 64,
            Self::F128 => 128,
            _ => 0,
        }
    }

    /// The bits after the exponent of a float or of one lane, and 0 for any other type.
    pub const fn fraction_bits(self) -> u32 {
        match self.element() {
            Self::F16 => 10,
            Self::BF16 => 7,
            Self::F32 => 23,
            Self::F64 => 52,
            Self::F128 => 112,
            _ => 0,
        }
    }

    /// Whether a scalar, or each lane of a vector, has more than 64 bits.
    #[inline]
    pub const fn has_wide_lanes(self) -> bool {
        let element = self.element().0;
        element > 64 && element <= Self::MAX_INT_BITS || element == Self::F128.0
    }

    /// The width of a whole scalar or vector. Lanes are packed bit by bit.
    #[inline]
    pub const fn bits(self) -> u32 {
        if self.0 <= Self::MAX_INT_BITS { self.0 } else { self.other_element_bits() * self.lanes() }
    }

    /// The bytes that a store of this scalar or vector writes.
    pub const fn bytes(self) -> u32 {
        self.bits().div_ceil(8)
    }
}

/// LLVM's spelling. [`TypeTable::display`](crate::TypeTable::display) can spell out aggregates too.
impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            ty if ty.is_aggregate() => f.write_str("aggregate"),
            ty if ty.is_vector() => write!(f, "<{} x {}>", ty.lanes(), ty.element()),
            ty if ty.is_int() => write!(f, "i{}", ty.0),
            Type::VOID => f.write_str("void"),
            Type::F16 => f.write_str("half"),
            Type::BF16 => f.write_str("bfloat"),
            Type::F32 => f.write_str("float"),
            Type::F64 => f.write_str("double"),
            Type::F128 => f.write_str("fp128"),
            Type::METADATA => f.write_str("metadata"),
            pointer => match pointer.space() {
                Some(space @ 1..) => write!(f, "ptr addrspace({space})"),
                _ => f.write_str("ptr"),
            },
        }
    }
}

impl fmt::Debug for Type {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

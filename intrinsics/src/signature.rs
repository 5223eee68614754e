//! What is known of an intrinsic besides its name: its types, its effects and its meaning.

/// The type of a parameter or a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ValueType {
    pub scalar: Scalar,
    /// 1 for a scalar.
    pub lanes: u8,
}

impl ValueType {
    /// Whether this is the type of a pointer into `space`.
    pub fn accepts_space(self, space: u32) -> bool {
        matches!(self.scalar, Scalar::Pointer(spaces) if spaces.checked_shr(space).is_some_and(|rest| rest & 1 != 0))
    }
}

/// The type of one lane.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scalar {
    Int(u8),
    Half,
    BFloat,
    Float,
    Double,
    /// A pointer into any of these spaces, with a bit for each.
    Pointer(u128),
    Metadata,
    /// Any type at all, vectors included.
    Any,
}

/// What a call does besides computing its result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effects {
    /// Nothing, and the result depends on the arguments alone, within one thread.
    Pure,
    /// It reads memory or other state that changes.
    Reads,
    /// It must execute, and in its place, but touches no memory that the program can see.
    Convergent,
    /// Anything.
    Writes,
}

/// A step of a synonym's meaning, in postfix order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Term {
    Argument(u8),
    Constant(i64, ValueType),
    /// The IR operation of this name, on the last `operands` values. Without a type, it has that of the call.
    Operation {
        name: &'static str,
        operands: u8,
        result: Option<ValueType>,
    },
    /// Why a call cannot be compiled.
    Refusal(&'static str),
}

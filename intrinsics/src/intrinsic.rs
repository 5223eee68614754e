//! The intrinsics: their names, signatures and effects.

use std::ops::Range;

use crate::tables::{HASH_DISPLACEMENTS, HASH_KEY, HASH_SLOTS, INTRINSICS, NAMES, SIGNATURES, TERMS, TYPES};

/// One `Intrinsic`, `Synonym` or `Refused` record. Overloads share a name and have consecutive numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Intrinsic(pub u32);

/// Where its name starts in `NAMES`, the name's length, and its index in `SIGNATURES`.
pub(crate) struct IntrinsicRow(pub u32, pub u8, pub u16);

/// What many intrinsics have in common.
pub(crate) struct SignatureRow {
    pub results: Range<u16>,
    pub parameters: Range<u16>,
    pub meaning: Range<u16>,
    pub effects: Effects,
    pub result_bits: u8,
}

/// The type of a parameter or a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ValueType {
    pub scalar: Scalar,
    /// 1 for a scalar.
    pub lanes: u8,
}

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

fn slice<T>(table: &'static [T], range: &Range<u16>) -> &'static [T] {
    &table[range.start.into()..range.end.into()]
}

impl Intrinsic {
    pub fn all() -> impl Iterator<Item = Intrinsic> {
        (0..INTRINSICS.len() as u32).map(Intrinsic)
    }

    /// The overloads of exactly this name.
    pub fn named(name: &str) -> impl Iterator<Item = Intrinsic> + Clone {
        let hashes = phf_shared::hash(name, &HASH_KEY);
        let first = HASH_SLOTS[phf_shared::get_index(&hashes, &HASH_DISPLACEMENTS, HASH_SLOTS.len()) as usize];
        (first.into()..INTRINSICS.len() as u32).map(Intrinsic).take_while(move |overload| overload.name() == name)
    }

    pub fn name(self) -> &'static str {
        let IntrinsicRow(start, len, _) = INTRINSICS[self.0 as usize];
        &NAMES[start as usize..][..len.into()]
    }

    fn signature(self) -> &'static SignatureRow {
        &SIGNATURES[usize::from(INTRINSICS[self.0 as usize].2)]
    }

    /// Several results come as a struct.
    pub fn results(self) -> &'static [ValueType] {
        slice(&TYPES, &self.signature().results)
    }

    pub fn parameters(self) -> &'static [ValueType] {
        slice(&TYPES, &self.signature().parameters)
    }

    pub fn effects(self) -> Effects {
        self.signature().effects
    }

    /// How many low bits of the result may be set, if that is fewer than all.
    pub fn result_bits(self) -> Option<u32> {
        Some(self.signature().result_bits.into()).filter(|&bits| bits != 0)
    }

    /// The IR that a synonym stands for. It is empty for an intrinsic that is an instruction.
    pub fn meaning(self) -> &'static [Term] {
        slice(&TERMS, &self.signature().meaning)
    }

    /// Whether the parameter at `index` may be a pointer into `space`.
    pub fn accepts_space(self, index: usize, space: u32) -> bool {
        self.parameters().get(index).is_some_and(|parameter| parameter.accepts_space(space))
    }
}

impl ValueType {
    /// Whether this is the type of a pointer into `space`.
    pub fn accepts_space(self, space: u32) -> bool {
        matches!(self.scalar, Scalar::Pointer(spaces) if spaces.checked_shr(space).is_some_and(|rest| rest & 1 != 0))
    }
}

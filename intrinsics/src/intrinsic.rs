//! Looking up an intrinsic in the generated tables.

use std::ops::Range;

use crate::signature::{Effects, Term, ValueType};
use crate::tables::{
    HASH_DISPLACEMENTS, HASH_KEY, HASH_SLOTS, INTRINSICS, IntrinsicRow, NAMES, SIGNATURES, SignatureRow, TERMS, TYPES,
};

/// One `Intrinsic`, `Synonym` or `Refused` record. Overloads share a name and have consecutive numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Intrinsic(pub u32);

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
        let IntrinsicRow(_, _, signature) = INTRINSICS[self.0 as usize];
        &SIGNATURES[usize::from(signature)]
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

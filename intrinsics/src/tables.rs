//! What the build script generates from the `td` folder, and the types of its rows.

use std::ops::Range;

use crate::requirement::Requirement;
use crate::signature::{Effects, Scalar, Term, ValueType};

pub(crate) struct GpuRow {
    pub name: &'static str,
    pub sm: u16,
    pub first_ptx: u16,
}

/// Where its name starts in `NAMES`, the name's length, and its index in `SIGNATURES`.
pub(crate) struct IntrinsicRow(pub u32, pub u8, pub u16);

/// What many intrinsics have in common. The ranges index `TYPES` and `TERMS`.
pub(crate) struct SignatureRow {
    pub results: Range<u16>,
    pub parameters: Range<u16>,
    pub meaning: Range<u16>,
    pub effects: Effects,
    pub result_bits: u8,
}

include!(concat!(env!("OUT_DIR"), "/tables.rs"));

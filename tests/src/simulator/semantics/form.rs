//! The shape of a decoded arithmetic instruction.

use rustc_apfloat::Round;

use crate::simulator::types::Type;

/// The modifiers that an instruction's meaning depends on.
#[derive(Clone, Copy, Debug)]
pub struct Mode {
    /// The type of one lane.
    pub ty: Type,
    /// The source type of a conversion, or the second type of a mixed instruction.
    pub from: Type,
    pub round: Round,
    pub ftz: bool,
    pub sat: bool,
    pub relu: bool,
    /// Means what the instruction wants it to.
    pub variant: u8,
}

impl Mode {
    pub fn of(ty: Type) -> Self {
        let ty = ty.lane();
        Self { ty, from: ty, round: Round::NearestTiesToEven, ftz: false, sat: false, relu: false, variant: 0 }
    }
}

/// Computes one lane of a result from up to four sources. Bits beyond the result's register are dropped.
pub type Semantics = fn(&Mode, [u64; 4]) -> u64;

/// An instruction's meaning, with the types of its operands.
pub struct Form {
    pub run: Semantics,
    pub mode: Mode,
    pub result: Type,
    pub sources: Vec<Type>,
}

impl Form {
    pub fn new(mode: Mode, result: Type, sources: &[Type], run: Semantics) -> Self {
        Self { run, mode, result, sources: sources.to_vec() }
    }
}

/// Applies `run` to both lanes of packed sources.
pub fn on_both_lanes(run: Semantics, mode: &Mode, sources: [u64; 4]) -> u64 {
    let (bits, mask) = (mode.ty.bits, u64::MAX >> (64 - mode.ty.bits));
    let lane = |shift: u8| (run(mode, sources.map(|source| source >> shift & mask)) & mask) << shift;
    lane(0) | lane(bits)
}

pub const COPY: Semantics = |_, [a, ..]| a;
pub const NOT: Semantics = |_, [a, ..]| !a;
pub const AND: Semantics = |_, [a, b, ..]| a & b;
pub const OR: Semantics = |_, [a, b, ..]| a | b;
pub const XOR: Semantics = |_, [a, b, ..]| a ^ b;
pub const ADD: Semantics = |_, [a, b, ..]| a.wrapping_add(b);
pub const SELECT: Semantics = |_, [a, b, c, _]| if c != 0 { a } else { b };
pub const MIN: Semantics = |m, [a, b, ..]| clamp_relu(m, m.ty.value(a).min(m.ty.value(b)));
pub const MAX: Semantics = |m, [a, b, ..]| clamp_relu(m, m.ty.value(a).max(m.ty.value(b)));

fn clamp_relu(mode: &Mode, value: i128) -> u64 {
    (if mode.relu { value.max(0) } else { value }) as u64
}

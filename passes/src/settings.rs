//! The options that bear on the passes.

use ptxc_intrinsics::Target;

use crate::splitting::growth::Excess;

#[derive(Debug)]
pub struct Settings {
    pub target: Target,
    /// False at `-O0`, which does only what correctness needs.
    pub optimise: bool,
    pub precision: Precision,
    /// Whether `atomicrmw` loses its ordering and scope, as in llc 22.
    pub relaxed_atomics: bool,
    /// Answers to `__nvvm_reflect` that override the built-in ones.
    pub reflect: Vec<(String, i64)>,
    /// Starts at zero for each module.
    pub excess: Excess,
}

/// The liberties that may be taken with all float arithmetic, beyond what each instruction's flags allow. By default
/// there are none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Precision {
    pub contraction: Contraction,
    /// How exact an `f32` division is, where its own flags don't allow less.
    pub division: Division,
    /// Whether an `f32` square root may be approximate without the `afn` flag.
    pub approximate_sqrt: bool,
    /// Whether an `f32` `log2` may be approximate without the `afn` flag.
    pub approximate_log2: bool,
    /// Whether `f32` subnormals are flushed to zero in every function.
    pub flush_f32: bool,
}

/// When a multiplication and an addition may be fused.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Contraction {
    /// Never.
    Off,
    /// Where the IR allows it, by `contract` flags or `llvm.fmuladd`.
    #[default]
    Flagged,
    Always,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Division {
    Approximate,
    /// Within two units in the last place.
    Full,
    #[default]
    Exact,
}

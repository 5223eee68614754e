//! The simplifier: one sweep that folds constants and branches, applies algebra, and reuses values and loads.
//!
//! Blocks come after their dominators, so each instruction meets operands that are as simple as they will get. [`sweep`]
//! drives it and [`state`] holds what it knows. The other files are its analyses, and its rules by kind of instruction.

mod assumptions;
mod compare;
mod constants;
mod conversion;
mod float;
mod floored;
mod graph;
mod integer;
mod known_bits;
mod make;
mod members;
mod memory;
mod numbering;
mod reachability;
mod select;
mod state;
mod sweep;

pub(crate) use sweep::{clean_up, simplify};

//! Tests of the readers, the verifier, the printer and the linker.

mod common;
mod dominators;
mod errors;
mod linking;
mod round_trips;

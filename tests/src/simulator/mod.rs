//! A PTX simulator that shares no code or table with the compiler.
//!
//! It is strict where a GPU is forgiving. State spaces are separate windows, objects have guard bytes between them and
//! no more alignment than they declare, and a misaligned or out-of-bounds access faults. So does `ld.global.nc` of
//! memory that the launch writes. Unwritten registers and memory hold garbage, a bare `mul` and `add` are fused, and an
//! approximate division or square root is inexact.

mod decode;
mod error;
mod execute;
mod memory;
mod opcode;
mod program;
mod semantics;
mod types;

pub use error::{Error, ErrorKind};
pub use execute::device::Simulator;
pub use execute::machine::Machine;
pub use program::Module;

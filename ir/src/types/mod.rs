//! Types, and their layout in memory.

mod handle;
mod table;

pub use handle::{PointerWidths, Type};
pub use table::{Aggregate, TypeTable};

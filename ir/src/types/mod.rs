//! Types, and their layout in memory.

mod handle;
mod pointers;
mod table;

pub use handle::Type;
pub use pointers::PointerWidths;
pub use table::{Aggregate, TypeTable};

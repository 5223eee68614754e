//! Instruction selection: a walker over the tables that `cargo build` generates from the `.td` files.

mod helpers;
mod legality;
mod matcher;
mod plan;
pub(crate) mod tables;

pub(crate) use helpers::Facts;
pub use legality::Selector;
pub(crate) use legality::class_of;
pub(crate) use matcher::Slots;
pub(crate) use plan::{Plan, Selection};

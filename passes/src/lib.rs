//! ptxc's IR-to-IR passes. [`pipeline`] lists them in order.

mod machine;
pub mod pipeline;
mod settings;

pub use machine::Machine;
pub use settings::{Contraction, Division, Settings};

//! ptxc's IR-to-IR passes. [`pipeline`] lists them in order.

mod addresses;
mod alias;
mod environment;
mod growth;
mod insertions;
mod intrinsic_calls;
mod legalise;
mod machine;
mod observer;
pub mod pipeline;
mod provenance;
mod settings;
mod spaces;
mod split_aggregates;

pub use machine::Machine;
pub use observer::Observer;
pub use settings::{Contraction, Division, Settings};

//! ptxc's IR-to-IR passes. [`pipeline`] lists them in order.

mod addresses;
mod alias;
mod block_order;
mod control_flow;
mod convergence;
mod duplicate;
mod environment;
mod fold;
mod growth;
mod inline;
mod insertions;
mod intrinsic_calls;
mod legalise;
mod library;
mod loops;
mod machine;
mod observer;
pub mod pipeline;
mod provenance;
mod redundant_phis;
mod reflect;
mod remainders;
mod revisit;
mod settings;
mod simplify;
mod spaces;
mod split_aggregates;
mod stack;
mod unsafe_math;
mod unused_globals;
mod unwritten_globals;

pub use growth::Excess;
pub use library::{call_library_functions, is_left_to_libdevice, needs_libdevice};
pub use machine::Machine;
pub use observer::Observer;
pub use settings::{Contraction, Division, Settings};

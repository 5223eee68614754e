//! ptxc's IR-to-IR passes. [`pipeline`] lists them in order.

mod addresses;
mod analysis;
mod block_order;
mod calls;
mod control_flow;
mod environment;
mod fold;
mod globals;
mod inline;
mod legalise;
mod loops;
mod machine;
mod observer;
pub mod pipeline;
mod promote_again;
mod redundant_phis;
mod remainders;
mod settings;
mod simplify;
mod sink;
mod spaces;
mod splitting;
mod stack;
mod unsafe_math;

pub use calls::{call_library_functions, is_left_to_libdevice, needs_libdevice};
pub use machine::Machine;
pub use observer::Observer;
pub use settings::{Contraction, Division, Precision, Settings};
pub use splitting::growth::Excess;

//! Runs decoded PTX.

mod block;
pub mod machine;
mod runtime;
mod thread;

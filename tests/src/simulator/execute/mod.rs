//! Runs decoded PTX.

mod block;
pub mod device;
pub mod machine;
mod printf;
mod runtime;
mod thread;

//! The model as Rust source. What is generated is data, for the small walkers in the crates that include it.

mod intrinsics;
mod pool;
mod rules;
mod selector;
mod templates;
mod tokens;

pub use intrinsics::intrinsic_tables;
pub use selector::selector_tables;

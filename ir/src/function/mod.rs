//! The body of a function, and the ways to build, change and analyse one.

mod body;
mod builder;
mod cfg;
mod dominators;
mod node;
mod rewrite;
mod uses;

pub use body::Function;
pub use builder::Builder;
pub use cfg::Predecessors;
pub use dominators::Dominators;
pub use node::{Block, Node, Value};
pub use rewrite::Rewrite;

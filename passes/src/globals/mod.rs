//! What a view of the whole module shows about its functions and variables.

mod unused;
mod unwritten;

pub(crate) use unused::remove_unused_globals;
pub(crate) use unwritten::mark_unwritten_globals;

//! Questions about the IR that several passes ask. Nothing here changes it.

pub mod alias;
pub mod convergence;
pub mod counter;
pub mod provenance;
pub mod references;

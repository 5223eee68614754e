//! Takes large values apart: the pass for aggregates, and what it shares with the legaliser.

mod aggregates;
pub mod growth;
pub mod insertions;

pub(crate) use aggregates::split_aggregates;

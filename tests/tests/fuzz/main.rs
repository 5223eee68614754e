//! Fuzzers for the two readers and for the pipeline behind them.
//!
//! Each runs a few fixed seeds. `PTXC_FUZZ_SECONDS` makes it run for that long instead, from `PTXC_FUZZ_SEED` on.

mod campaign;
mod mutate;
mod pipeline;
mod readers;

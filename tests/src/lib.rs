//! ptxc's test suites and PTX simulator.

pub mod case_files;
pub mod compiler;
pub mod device;
pub mod executed;
pub mod filecheck;
pub mod kernels;
pub mod random;
pub mod reference;
pub mod rng;
pub mod run_lines;
pub mod simulator;
pub mod tools;

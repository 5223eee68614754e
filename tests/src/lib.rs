//! ptxc's test suites and PTX simulator.

pub mod compiler;
pub mod device;
pub mod random;
pub mod reference;
pub mod simulator;

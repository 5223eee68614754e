//! ptxc's test suites and PTX simulator.

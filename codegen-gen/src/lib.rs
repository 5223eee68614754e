//! Turns ptxc's TableGen description into Rust tables.

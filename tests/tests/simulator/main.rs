//! The simulator's own tests, on PTX that is written for them.

mod arithmetic;
mod harness;
mod strictness;
mod threads;

//! Random programs without undefined behaviour, whose results an interpreter of our own predicts.
//!
//! A seed becomes a program (`generate`), which is run to make its flags and alignments true (`settle`), printed as IR,
//! compiled, and run on a device (`check`). A program is data, so a failing one can be edited down (`shrink`).

mod check;
pub mod csmith;
mod features;
mod generate;
mod interpret;
mod memory;
mod operations;
mod print;
mod program;
mod settle;
mod shrink;
mod types;
mod value;

pub use check::{Failure, LEVELS, Stage};
pub use features::Feature;

use crate::device::{Argument, Device};

/// A random program and its expected results.
pub struct RandomProgram(settle::Settled);

impl RandomProgram {
    /// The program for a seed. It suits the device, and uses none of the `excluded` features.
    pub fn new(seed: u64, excluded: &[Feature], device: &dyn Device) -> Self {
        let newest_gpu =
            device.gpu().trim_matches(|c: char| !c.is_ascii_digit()).parse().expect("a GPU is named sm_NN");
        let settled = settle::settle(generate::generate(seed, excluded, newest_gpu));
        Self(settled.unwrap_or_else(|reason| panic!("the generator is at fault: in seed {seed}, {reason}")))
    }

    /// Compiles the program at each of the [`LEVELS`], and runs it on each of its inputs.
    pub fn check(&self, device: &dyn Device) -> Result<(), Failure> {
        check::check(&self.0, device, &LEVELS)
    }

    /// A small program that fails as this one does, and its failure.
    pub fn shrink(self, device: &dyn Device, mut failure: Failure) -> (Self, Failure) {
        let smallest = shrink::shrink(self.0, |candidate| {
            let similar = check::check(candidate, device, &[failure.level]).err().filter(|it| it.resembles(&failure));
            similar.map(|similar| failure = similar).is_some()
        });
        (Self(smallest), failure)
    }
}

impl std::fmt::Display for RandomProgram {
    /// The IR, under comments that give its flags, inputs and results.
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let program = &self.0.program;
        writeln!(f, "; FLAGS: {}", check::target_flags(program).join(" "))?;
        for (input, outcome) in program.inputs.iter().zip(&self.0.outcomes) {
            for argument in check::arguments(program, input, outcome) {
                match argument {
                    Argument::Buffer(bytes) => writeln!(f, "; BUFFER: {}", check::hex(&bytes))?,
                    Argument::Value(bytes) => writeln!(f, "; VALUE: {}", check::hex(&bytes))?,
                }
            }
            writeln!(f, "; EXPECT: {} {}", check::hex(&outcome.results), check::hex(&outcome.scratch))?;
        }
        f.write_str(&print::print(program))
    }
}

//! Random programs without undefined behaviour, whose results an interpreter of our own predicts.
//!
//! A seed becomes a program (`generate`), which is run to make its flags and alignments true (`settle`), printed as IR,
//! compiled, and run on a device (`check`). A program is data, so a failing one can be edited down (`shrink`).

mod assembling;
mod case;
mod check;
pub mod csmith;
mod features;
mod generate;
mod interpret;
mod layout;
mod memory;
mod operations;
mod print;
mod program;
mod settle;
mod shrink;
mod types;
mod value;

pub use assembling::Assembling;
pub use check::{Failure, Stage};
pub use features::Feature;

use crate::device::Device;
use crate::executed::check::LEVELS;
use crate::tools;

/// A random program and its expected results.
pub struct RandomProgram(settle::Settled);

impl RandomProgram {
    /// The program for a seed. It suits the device, and uses none of the `excluded` features.
    pub fn new(seed: u64, excluded: &[Feature], device: &dyn Device) -> Self {
        let newest_gpu = tools::sm_number(&device.gpu()).expect("a GPU is named sm_NN");
        let settled = generate::generate(seed, excluded, newest_gpu);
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
    /// An executed case, which can go under `tests/cases` as it is.
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{}\n{}", case::launches(&self.0), print::print(&self.0.program))
    }
}

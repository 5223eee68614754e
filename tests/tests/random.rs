//! A fixed few hundred random programs. `ptxc-random` runs more, and shrinks one that fails.

use ptxc_tests::compiler;
use ptxc_tests::device::{Device, Launch};
use ptxc_tests::executed::annotated;
use ptxc_tests::random::{Feature, RandomProgram};
use ptxc_tests::simulator::Simulator;
use rayon::prelude::*;

const SEEDS: u64 = 400;

#[test]
fn random_programs_give_their_expected_results() {
    let device = Simulator::default();
    let failure = |seed| {
        let failure = RandomProgram::new(seed, &[], &device).check(&device).err()?;
        Some(format!("seed {seed} {failure}"))
    };
    let failures: Vec<_> = (0..SEEDS).into_par_iter().filter_map(failure).collect();
    assert!(failures.is_empty(), "{}\n`ptxc-random shrink SEED` prints a small case.", failures.join("\n"));
}

#[test]
fn a_printed_program_is_an_executed_case() {
    let device = Simulator::default();
    for seed in 0..10 {
        let text = RandomProgram::new(seed, &[], &device).to_string();
        for check in annotated::checks("printed", &text).unwrap() {
            let ptx = check.compile_by("-O2", compiler::compile).unwrap();
            (check.verdict)(&device.run(&ptx, &check.launch).unwrap()).unwrap();
        }
    }
}

/// A simulator whose arithmetic right shifts are logical.
struct Faulty;

impl Device for Faulty {
    fn gpu(&self) -> String {
        Simulator::default().gpu()
    }

    fn run(&self, ptx: &str, launch: &Launch) -> Result<Vec<Vec<u8>>, String> {
        Simulator::default().run(&ptx.replace("shr.s", "shr.u"), launch)
    }
}

#[test]
fn a_fault_is_found_and_shrunk() {
    let mut programs = (0..SEEDS).map(|seed| RandomProgram::new(seed, Feature::ALL, &Faulty));
    let (failure, program) = programs.find_map(|program| Some((program.check(&Faulty).err()?, program))).unwrap();
    let (small, _) = program.shrink(&Faulty, failure);
    let text = small.to_string();
    assert!(text.lines().filter(|line| line.starts_with("  ")).count() <= 12, "{text}");
    assert!(small.check(&Faulty).is_err() && small.check(&Simulator::default()).is_ok());
}

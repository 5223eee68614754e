//! The GPU suite. It takes a test harness's arguments, or `--times` to time kernels next to llc's.

mod array;
mod driver;
mod gpu;

use std::process::ExitCode;
use std::sync::Arc;

use libtest_mimic::{Arguments, Trial};
use ptxc_tests::device::Device;
use ptxc_tests::executed::annotated;
use ptxc_tests::executed::check::{Check, run_trials};
use ptxc_tests::kernels::{classic, images, libdevice, tiles};
use ptxc_tests::random::{Feature, RandomProgram};
use ptxc_tests::{compiler, tools};

use crate::gpu::Gpu;

/// The name and text of each case that states a launch.
const CASES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/cases.rs"));
const RANDOM_SEEDS: &str = "0..300";
/// Large enough that a kernel's work outweighs its launch.
const TIMING_SCALE: u32 = 20_000;

fn shared(gpu: Gpu) -> Arc<dyn Device> {
    Arc::new(gpu)
}

fn trials(gpu: Option<&Gpu>) -> Result<Vec<Trial>, String> {
    let mut checks = [classic::checks(1), libdevice::checks(), tiles::checks()].concat();
    for (name, source) in CASES {
        checks.extend(annotated::checks(name, source).map_err(|what| format!("{name}: {what}"))?);
    }
    // A 64-bit driver loads no 32-bit PTX.
    checks.retain(|check| !check.source.contains("triple = \"nvptx-"));
    let mut trials = run_trials(&checks, gpu.cloned().map(shared).as_ref());
    for (check, image) in images::checks() {
        trials.extend(check.run_trials(gpu.map(|gpu| shared(gpu.with_image(image))).as_ref()));
    }
    trials.extend(
        random_seeds()
            .ok_or("PTXC_GPU_SEEDS is a range, such as 0..5000")?
            .map(|seed| random_trial(seed, gpu.cloned())),
    );
    Ok(trials)
}

fn random_seeds() -> Option<std::ops::Range<u64>> {
    let range = std::env::var("PTXC_GPU_SEEDS").unwrap_or(RANDOM_SEEDS.into());
    let (first, end) = range.split_once("..")?;
    Some(first.parse().ok()?..end.parse().ok()?)
}

fn random_trial(seed: u64, gpu: Option<Gpu>) -> Trial {
    let is_ignored = gpu.is_none();
    let run = move || {
        let gpu = gpu.ok_or("there is no GPU")?;
        let program = RandomProgram::new(seed, &[Feature::NarrowPointers], &gpu);
        let Err(failure) = program.check(&gpu) else { return Ok(()) };
        let (program, failure) = program.shrink(&gpu, failure);
        Err(format!("{failure}\n{program}").into())
    };
    Trial::test(format!("random {seed}"), run).with_ignored_flag(is_ignored)
}

/// The microseconds of a kernel at `-O2`, once it has given the right result.
fn time(gpu: &Gpu, check: &Check, compile: impl Fn(&str, &[&str]) -> Result<String, String>) -> Result<f32, String> {
    let ptx = check.compile_by("-O2", compile)?;
    (check.verdict)(&gpu.run(&ptx, &check.launch)?).map_err(|what| format!("{}: {what}", check.name))?;
    gpu.time(&ptx, &check.launch)
}

fn print_times(gpu: Option<&Gpu>) -> Result<(), String> {
    let gpu = gpu.ok_or("there is no GPU")?;
    println!("{:<12}{:>12}{:>12}{:>8}", gpu.gpu(), "ptxc (us)", "llc (us)", "ratio");
    for check in classic::checks(TIMING_SCALE) {
        let ours = time(gpu, &check, compiler::compile)?;
        print!("{:<12}{ours:>12.1}", check.name);
        if tools::is_on_path("llc") {
            let theirs = time(gpu, &check, |source, flags| compiler::compile_with("llc", source, flags))?;
            print!("{theirs:>12.1}{:>8.3}", ours / theirs);
        }
        println!();
    }
    Ok(())
}

fn main() -> ExitCode {
    let gpu = Gpu::open();
    if std::env::args().any(|argument| argument == "--times") {
        return tools::exit_status(print_times(gpu.as_ref()));
    }
    match trials(gpu.as_ref()) {
        Ok(trials) => libtest_mimic::run(&Arguments::from_args(), trials).exit_code(),
        Err(message) => tools::exit_status(Err(message)),
    }
}

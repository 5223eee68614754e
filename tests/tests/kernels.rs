//! Runs the kernels that are checked against Rust in the simulator, and assembles those too that only a GPU can run.

use std::sync::Arc;

use libtest_mimic::Arguments;
use ptxc_tests::device::Device;
use ptxc_tests::executed::check::{assembly_trials, run_trials};
use ptxc_tests::kernels::{classic, images, libdevice, tiles};
use ptxc_tests::simulator::Simulator;

fn main() {
    let simulator: Arc<dyn Device> = Arc::new(Simulator::default());
    let mut checks = [classic::checks(1), libdevice::checks()].concat();
    let mut trials = run_trials(&checks, Some(&simulator));
    checks.extend(tiles::checks());
    checks.extend(images::checks().into_iter().map(|(check, _)| check));
    trials.extend(assembly_trials(&checks));
    libtest_mimic::run(&Arguments::from_args(), trials).exit()
}

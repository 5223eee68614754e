//! Runs every `.ll` file under `cases/`: its RUN and ASSEMBLE lines, and its launches in the simulator.

use std::path::Path;
use std::process::Command;
use std::sync::Arc;

use libtest_mimic::{Arguments, Trial};
use ptxc_tests::device::Device;
use ptxc_tests::executed::{annotated, check};
use ptxc_tests::run_lines::Script;
use ptxc_tests::simulator::Simulator;
use ptxc_tests::{case_files, compiler, tools};

/// Cargo builds only a package's own binaries for its tests, so this asks for ptxc, in the same folder and profile.
fn build_ptxc(binaries: &Path) -> Result<(), String> {
    let profile = binaries.file_name().filter(|&name| name != "debug").unwrap_or("dev".as_ref());
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--package", "ptxc", "--bin", "ptxc", "--profile"]).arg(profile);
    tools::run(cargo.arg("--target-dir").arg(binaries.join("..")).current_dir(env!("CARGO_MANIFEST_DIR")))
}

fn trials(name: &str, script: &Script) -> Result<Vec<Trial>, String> {
    let simulator: Arc<dyn Device> = Arc::new(Simulator::default());
    let source = tools::read_text(&script.case)?;
    let checks = annotated::checks(name, &source)?;
    let mut trials = script.trials(name, &source);
    trials.extend(check::run_trials(&checks, Some(&simulator)));
    trials.extend(check::assembly_trials(&checks));
    if trials.is_empty() { Err("the case has no RUN or LAUNCH line".into()) } else { Ok(trials) }
}

fn main() {
    let arguments = Arguments::from_args();
    let binaries = Path::new(env!("CARGO_BIN_EXE_FileCheck")).parent().expect("a binary is in a folder");
    if !arguments.list && compiler::substitute().is_none() {
        build_ptxc(binaries).unwrap_or_else(|message| panic!("building ptxc: {message}"));
    }
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("cases");
    let mut all = Vec::new();
    for case in case_files::find(&root).expect("the cases can be listed") {
        let name = case.strip_prefix(&root).unwrap_or(&case).display().to_string();
        let found = trials(&name, &Script { case, binaries: binaries.into() });
        all.extend(found.unwrap_or_else(|message| vec![Trial::test(name, move || Err(message.into()))]));
    }
    libtest_mimic::run(&arguments, all).exit()
}

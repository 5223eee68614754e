//! One executed test, and the trials that it gives on a device.

use std::sync::Arc;

use libtest_mimic::Trial;

use crate::device::{Device, Launch};
use crate::{compiler, tools};

/// Every executed test runs at each of these.
pub const LEVELS: [&str; 2] = ["-O0", "-O2"];

/// The GPU of a test that names none.
const DEFAULT_GPU: &str = "sm_75";

/// Judges the buffers that a launch leaves.
pub type Verdict = Arc<dyn Fn(&[Vec<u8>]) -> Result<(), String> + Send + Sync>;

/// A module, a launch of one of its kernels, and what must come of it.
#[derive(Clone)]
pub struct Check {
    /// What the test is called.
    pub name: String,
    /// LLVM IR.
    pub source: Arc<str>,
    /// llc-style flags, separated by spaces. `$LIBDEVICE` stands for that environment variable.
    pub flags: String,
    /// What to run.
    pub launch: Launch,
    /// Whether the result is right.
    pub verdict: Verdict,
}

impl Check {
    fn named_gpu(&self) -> Option<&str> {
        self.flags.split_whitespace().find_map(|flag| flag.strip_prefix("-mcpu="))
    }

    /// Hands the flags for one `-O` level to `compile`.
    pub fn compile_by(
        &self,
        level: &str,
        compile: impl Fn(&str, &[&str]) -> Result<String, String>,
    ) -> Result<String, String> {
        let (libdevice, default_gpu) = (std::env::var("LIBDEVICE").unwrap_or_default(), format!("-mcpu={DEFAULT_GPU}"));
        let mut flags: Vec<_> =
            self.flags.split_whitespace().map(|flag| flag.replace("$LIBDEVICE", &libdevice)).collect();
        if self.named_gpu().is_none() {
            flags.push(default_gpu);
        }
        compile(&self.source, &flags.iter().map(String::as_str).chain([level]).collect::<Vec<_>>())
    }

    /// Whether `device` exists and is new enough, and the compiler has the libraries that it needs.
    fn can_run_on(&self, device: Option<&Arc<dyn Device>>) -> bool {
        let needed = tools::sm_number(self.named_gpu().unwrap_or(DEFAULT_GPU));
        device.is_some_and(|device| tools::sm_number(&device.gpu()) >= needed)
            && !tools::may_skip_for_libdevice(&self.flags)
    }

    /// A trial for each `-O` level that runs the kernel. They are ignored without a device that can.
    pub fn run_trials(&self, device: Option<&Arc<dyn Device>>) -> impl Iterator<Item = Trial> {
        LEVELS.into_iter().map(move |level| {
            let (check, owned) = (self.clone(), device.cloned());
            let run = move || {
                let ptx = check.compile_by(level, compiler::compile)?;
                let outcome = owned.ok_or("there is no GPU")?.run(&ptx, &check.launch);
                Ok(outcome.and_then(|buffers| (check.verdict)(&buffers))?)
            };
            Trial::test(format!("{} {level}", self.name), run).with_ignored_flag(!self.can_run_on(device))
        })
    }

    /// A trial for each `-O` level that has ptxas assemble the module.
    pub fn assembly_trials(&self) -> impl Iterator<Item = Trial> {
        let gpu = self.named_gpu().unwrap_or(DEFAULT_GPU);
        let is_ignored = tools::may_skip(tools::assembler_for(gpu)) || tools::may_skip_for_libdevice(&self.flags);
        LEVELS.into_iter().map(move |level| {
            let (check, gpu) = (self.clone(), gpu.to_owned());
            let run = move || Ok(tools::assemble(&check.compile_by(level, compiler::compile)?, &gpu)?);
            Trial::test(format!("{} {level}: ptxas", self.name), run).with_ignored_flag(is_ignored)
        })
    }
}

/// The trials that run `checks` on `device`.
pub fn run_trials(checks: &[Check], device: Option<&Arc<dyn Device>>) -> Vec<Trial> {
    checks.iter().flat_map(|check| check.run_trials(device)).collect()
}

/// The trials that assemble `checks`. Neighbours that compile alike share theirs.
pub fn assembly_trials(checks: &[Check]) -> Vec<Trial> {
    let alike = |a: &Check, b: &Check| a.source == b.source && a.flags == b.flags;
    checks.chunk_by(alike).flat_map(|group| group[0].assembly_trials()).collect()
}

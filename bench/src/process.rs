//! Runs other programs, and measures them.

use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Instant;

use wait4::Wait4;

use crate::request::Result;

/// The command by which the benchmark has a second copy of itself measure a program.
pub const MEASURE: &str = "--measure";

/// What a process took.
#[derive(Clone, Copy)]
pub struct Cost {
    /// User and system time, in milliseconds.
    pub cpu: f64,
    pub wall: f64,
    /// The peak resident size, in megabytes.
    pub memory: f64,
}

/// The least cost of `runs` runs of a command.
///
/// Linux starts a process's peak memory at that of its parent, so a fresh and small process does the measuring.
pub fn measure(runs: u32, command: &[&str]) -> Result<Cost> {
    let printed = output(&[&[&own_path()?, MEASURE, &runs.to_string()], command].concat())?;
    let mut numbers = printed.split_whitespace().map(str::parse);
    let mut next = || -> Result<f64> { Ok(numbers.next().ok_or("a measurement is missing")??) };
    Ok(Cost { cpu: next()?, wall: next()?, memory: next()? })
}

/// The other side of [`measure`].
pub fn measure_and_print(runs: &str, command: &[&str]) -> Result<()> {
    let (program, arguments) = command.split_first().ok_or("there is nothing to measure")?;
    let (mut cpu, mut wall, mut memory) = (f64::MAX, f64::MAX, f64::MAX);
    for _ in 0..runs.parse()? {
        let start = Instant::now();
        let end = Command::new(program).args(arguments).stdout(Stdio::null()).spawn()?.wait4()?;
        wall = wall.min(start.elapsed().as_secs_f64() * 1e3);
        cpu = cpu.min((end.rusage.utime + end.rusage.stime).as_secs_f64() * 1e3);
        memory = memory.min(end.rusage.maxrss as f64 / 1e6);
        if !end.status.success() {
            return Err(format!("{program}: {}", end.status).into());
        }
    }
    println!("{cpu} {wall} {memory}");
    Ok(())
}

/// What a command prints, and after that its messages. The first of those is the error, if it fails.
pub fn output(command: &[&str]) -> Result<String> {
    let ran = Command::new(command[0]).args(&command[1..]).output().map_err(|why| format!("{}: {why}", command[0]))?;
    let [printed, messages] = [&ran.stdout, &ran.stderr].map(|bytes| String::from_utf8_lossy(bytes));
    if !ran.status.success() {
        return Err(messages.trim().lines().next().unwrap_or(command[0]).into());
    }
    Ok([printed, messages].concat())
}

pub fn is_installed(program: &str) -> bool {
    output(&[program, "--version"]).is_ok()
}

/// The benchmark's own executable.
pub fn own_path() -> Result<String> {
    Ok(std::env::current_exe()?.display().to_string())
}

/// A folder for temporary files, which goes when this does.
pub struct Scratch(PathBuf);

impl Scratch {
    pub fn new() -> Result<Scratch> {
        let folder = std::env::temp_dir().join(format!("ptxc-bench-{}", std::process::id()));
        std::fs::create_dir(&folder)?;
        Ok(Scratch(folder))
    }

    pub fn file(&self, name: &str) -> String {
        self.0.join(name).display().to_string()
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        _ = std::fs::remove_dir_all(&self.0);
    }
}

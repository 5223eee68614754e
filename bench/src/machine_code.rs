//! What ptxas makes of a PTX file.

use crate::process::{self, Cost};
use crate::request::Result;

pub struct MachineCode {
    /// Of ptxas itself.
    pub cost: Cost,
    /// Summed over the kernels.
    pub registers: f64,
    /// The bytes of all stack frames, spills included.
    pub stack: f64,
    /// `None` without nvdisasm.
    pub instructions: Option<f64>,
}

/// Assembles the file `ptx` to `cubin`, for the GPU that it names.
pub fn assemble(ptx: &str, cubin: &str, runs: u32) -> Result<MachineCode> {
    let text = std::fs::read_to_string(ptx)?;
    let target = directive(&text, ".target").ok_or("the PTX names no GPU")?;
    let command = ["ptxas", "-v", "-arch", target, ptx, "-o", cubin];
    let report = process::output(&command)?;
    let listing = process::output(&["nvdisasm", "--print-code", cubin]).ok();
    Ok(MachineCode {
        cost: process::measure(runs, &command)?,
        registers: sum_before(&report, " registers"),
        stack: sum_before(&report, " bytes stack frame"),
        instructions: listing.map(|listing| listing.lines().filter(|line| is_instruction(line)).count() as f64),
    })
}

/// The first argument of a directive such as `.target`.
pub fn directive<'a>(ptx: &'a str, name: &str) -> Option<&'a str> {
    ptx.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(' ')?.split(',').next())
}

/// The sum of the numbers that have this unit.
fn sum_before(report: &str, unit: &str) -> f64 {
    let number = |line: &str| line.split_once(unit)?.0.rsplit(' ').next()?.parse::<u32>().ok();
    report.lines().filter_map(number).sum::<u32>().into()
}

/// Padding does not count.
fn is_instruction(line: &str) -> bool {
    line.trim_start().starts_with("/*") && line.ends_with(';') && !line.contains("NOP")
}

//! States a program's launches in the comments of an executed case.

use super::check::{arguments, target_flags};
use super::print::KERNEL_NAME;
use super::program::BUFFERS;
use super::settle::Settled;
use crate::device::Argument;

pub fn launches(settled: &Settled) -> String {
    let program = &settled.program;
    let mut lines = Vec::new();
    for (input, outcome) in program.inputs.iter().zip(&settled.outcomes) {
        lines.push(format!("LAUNCH: {KERNEL_NAME}<<<1, 1>>> {}", target_flags(program).join(" ")));
        lines.push(format!("OUTPUT: {}", values(&outcome.results)));
        lines.push(format!("INPUT:  {}", values(input)));
        lines.push(format!("INOUT:  {} -> {}", values(&program.scratch), values(&outcome.scratch)));
        for Argument::Value(bytes) | Argument::Buffer(bytes) in &arguments(program, input, outcome)[BUFFERS..] {
            lines.push(format!("VALUE:  {}", values(bytes)));
        }
    }
    lines.iter().map(|line| format!("; {}\n", line.trim_end())).collect()
}

/// Bytes as a list of the widest words, up to 32 bits, that they divide into.
fn values(bytes: &[u8]) -> String {
    let size = 1 << bytes.len().trailing_zeros().min(2);
    let word = |word: &[u8]| format!(" {:#x}", word.iter().rev().fold(0, |high, &byte| high << 8 | u32::from(byte)));
    format!("i{}{}", size * 8, bytes.chunks(size).map(word).collect::<String>())
}

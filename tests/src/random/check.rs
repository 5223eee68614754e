//! Compiles a program, runs it on a device, and compares the results with the interpreter's.

use std::fmt;

use super::interpret::Outcome;
use super::layout::Layout;
use super::memory::argument_bytes;
use super::print::{KERNEL_NAME, print};
use super::program::Program;
use super::settle::Settled;
use crate::compiler;
use crate::device::{Argument, Device, Launch, Shape};
use crate::executed::FILLER;

/// How far a program got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The compiler refused it, or panicked.
    Compile,
    /// The device refused its PTX, or trapped.
    Run,
    /// It gave a wrong result.
    Result,
}

/// What went wrong with a program.
#[derive(Clone, Debug)]
pub struct Failure {
    pub level: &'static str,
    pub stage: Stage,
    pub message: String,
}

impl Failure {
    /// Whether two failures seem to have one cause: only names and numbers differ in their first lines.
    pub fn resembles(&self, other: &Failure) -> bool {
        let gist = |failure: &Failure| -> String {
            let words = failure.message.lines().next().unwrap_or_default().split_whitespace();
            words.filter(|word| word.chars().all(char::is_alphabetic)).collect()
        };
        self.stage == other.stage && (self.stage == Stage::Result || gist(self) == gist(other))
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let what = match self.stage {
            Stage::Compile => "doesn't compile",
            Stage::Run => "doesn't run",
            Stage::Result => "is wrong",
        };
        write!(f, "{what} at {}: {}", self.level, self.message.trim_end())
    }
}

/// The compiler's flags for a program's target.
pub fn target_flags(program: &Program) -> Vec<String> {
    let short = (program.layout == Layout::Short).then(|| "-nvptx-short-ptr".into());
    [format!("-mcpu=sm_{}", program.gpu), "-mattr=+ptx87".into()].into_iter().chain(short).collect()
}

pub fn compile(source: &str, flags: &[String], level: &'static str) -> Result<String, Failure> {
    let flags: Vec<_> = flags.iter().map(String::as_str).chain([level]).collect();
    compiler::compile(source, &flags).map_err(|message| Failure { level, stage: Stage::Compile, message })
}

/// Runs the kernel on one thread.
pub fn run(
    device: &dyn Device,
    ptx: &str,
    arguments: Vec<Argument>,
    level: &'static str,
) -> Result<Vec<Vec<u8>>, Failure> {
    let launch = Launch { kernel: KERNEL_NAME.into(), shape: Shape::linear(1, 1), arguments };
    device.run(ptx, &launch).map_err(|message| Failure { level, stage: Stage::Run, message })
}

/// The kernel's arguments for one input.
pub fn arguments(program: &Program, input: &[u8], outcome: &Outcome) -> Vec<Argument> {
    let buffers = [vec![FILLER; outcome.results.len()], input.to_vec(), program.scratch.to_vec()].map(Argument::Buffer);
    let values = program.kernel_arguments().map(|(parameter, value)| {
        Argument::Value(argument_bytes(program.layout, parameter.by_value.as_ref().unwrap_or(&parameter.ty), value))
    });
    buffers.into_iter().chain(values).collect()
}

pub fn check(settled: &Settled, device: &dyn Device, levels: &[&'static str]) -> Result<(), Failure> {
    let program = &settled.program;
    let source = print(program);
    for &level in levels {
        let ptx = compile(&source, &target_flags(program), level)?;
        for (input, outcome) in program.inputs.iter().zip(&settled.outcomes) {
            let buffers = run(device, &ptx, arguments(program, input, outcome), level)?;
            let results = program.observations().into_iter().map(|place| {
                let range = place.offset as usize..(place.offset + place.size) as usize;
                (
                    format!("the {} at offset {}", place.ty, place.offset),
                    &outcome.results[range.clone()],
                    &buffers[0][range],
                )
            });
            let whole_buffers = [
                ("the buffer of results".to_string(), &outcome.results[..], &buffers[0][..]),
                ("the input".into(), input, &buffers[1]),
                ("the scratch buffer".into(), &outcome.scratch, &buffers[2]),
            ];
            if let Some((what, expected, actual)) = results.chain(whole_buffers).find(|(_, a, b)| a != b) {
                let message = format!("{what} has the bytes {} instead of {}", hex(actual), hex(expected));
                return Err(Failure { level, stage: Stage::Result, message });
            }
        }
    }
    Ok(())
}

pub fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

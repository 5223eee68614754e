//! The `ptxc` command: llc's command line over [`ptxc::compile_inputs`].

// Rust's own start-up reads /proc/self/maps and sets up a signal stack, which is a twentieth of a small compile.
#![cfg_attr(all(target_os = "linux", target_env = "gnu", not(test)), no_main)]

mod arguments;
mod files;
#[cfg_attr(all(target_os = "linux", target_env = "gnu"), path = "system/glibc/mod.rs")]
#[cfg_attr(not(all(target_os = "linux", target_env = "gnu")), path = "system/other.rs")]
mod system;

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use arguments::{Job, Request};
use ptxc::{Error, Input};

#[cfg(all(target_os = "linux", target_env = "gnu", not(test)))]
#[allow(unsafe_code, reason = "glibc calls this in place of Rust's start-up, and no other symbol has its name")]
#[unsafe(export_name = "main")]
extern "C" fn start() -> ! {
    // SAFETY: this only ends the process, and all output has been flushed.
    unsafe { libc::_exit((main() != ExitCode::SUCCESS).into()) }
}

fn main() -> ExitCode {
    system::prepare_process();
    let finished = arguments::parse(std::env::args_os().skip(1)).and_then(|request| match request {
        Request::Print(text) => write(files::STANDARD.as_ref(), &text),
        Request::Compile(job) => compile(Box::leak(job)),
    });
    finished.unwrap_or_else(|error| {
        _ = writeln!(io::stderr(), "{}{error}", error.log());
        ExitCode::FAILURE
    })
}

fn compile(job: &Job) -> Result<ExitCode, Error> {
    Input::check_total_size(job.inputs.iter().filter_map(|path| path.metadata().ok()).map(|file| file.len()).sum())?;
    let sources = job.inputs.iter().map(|path| files::read(path)).collect::<Result<Vec<_>, _>>()?;
    let inputs: Vec<Input> = sources.iter().map(|(name, bytes)| Input { name, bytes }).collect();
    let output = ptxc::compile_inputs(&inputs, &job.options)?;
    _ = io::stderr().write_all(output.log.as_bytes());
    let status = job.output.as_ref().map_or(Ok(ExitCode::SUCCESS), |path| write(path, &output.ptx));
    // The process is about to end, which frees these faster.
    std::mem::forget((sources, output));
    status
}

fn write(path: &std::path::Path, text: &str) -> Result<ExitCode, Error> {
    match files::write(path, text.as_bytes()) {
        Ok(()) => Ok(ExitCode::SUCCESS),
        // A reader that has gone away, such as `head`, needs no message.
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(ExitCode::FAILURE),
        Err(error) => Err(Error::new(format!("cannot write {}: {error}", files::name(path, "<stdout>")))),
    }
}

//! `simulate FILE.ptx [KERNEL]`: decodes PTX, runs a kernel without parameters on one thread, and shows what it prints.

use std::process::ExitCode;

use ptxc_tests::device::Shape;
use ptxc_tests::simulator::{Machine, Module};
use ptxc_tests::tools::{exit_status, read_text};

fn run() -> Result<(), String> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let ([path] | [path, _]) = &arguments[..] else { return Err("usage: simulate FILE.ptx [KERNEL]".into()) };
    let module = Module::parse(&read_text(path.as_ref())?)?;
    let Some(kernel) = arguments.get(1) else { return Ok(()) };
    let mut machine = Machine::new(&module);
    let outcome = machine.launch(kernel, Shape::linear(1, 1), &[]);
    print!("{}", machine.printed());
    Ok(outcome?)
}

fn main() -> ExitCode {
    exit_status(run())
}

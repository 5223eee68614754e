//! `simulate FILE.ptx [KERNEL]`: decodes PTX, runs a kernel without parameters on one thread, and shows what it prints.

use std::process::ExitCode;

use ptxc_tests::device::Shape;
use ptxc_tests::simulator::{Machine, Module};

fn simulate(path: &str, kernel: Option<&String>) -> Result<(), String> {
    let module = Module::parse(&std::fs::read_to_string(path).map_err(|error| error.to_string())?)?;
    let Some(kernel) = kernel else { return Ok(()) };
    let mut machine = Machine::new(&module);
    let outcome = machine.launch(kernel, Shape::linear(1, 1), &[]);
    print!("{}", machine.printed());
    Ok(outcome?)
}

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let outcome = match &arguments[..] {
        [path, kernel @ ..] if kernel.len() <= 1 => {
            simulate(path, kernel.first()).map_err(|what| format!("{path}: {what}"))
        }
        _ => Err("usage: simulate FILE.ptx [KERNEL]".into()),
    };
    outcome.map_or_else(
        |message| {
            eprintln!("{message}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

//! ptxc's benchmark: next to llc on real modules, and alone on generated ones that grow.

mod compare;
mod growth;
mod machine_code;
mod process;
mod request;
mod shapes;
mod table;

use std::process::ExitCode;

use request::{USAGE, parse};

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let finished = match &arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["compare", rest @ ..] => parse(rest).and_then(|request| compare::run(&request)),
        ["growth", rest @ ..] => parse(rest).and_then(|request| growth::run(&request)),
        ["print", shape, size @ ..] => shapes::print(shape, size.first().copied()),
        [process::MEASURE, runs, command @ ..] => process::measure_and_print(runs, command),
        [growth::CALL, file, flags @ ..] => growth::call_library(file, flags),
        _ => Err(USAGE.into()),
    };
    finished.inspect_err(|error| eprintln!("{error}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

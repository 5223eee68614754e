//! ptxc's benchmark: next to llc on real modules, and alone on generated ones that grow.

mod compare;
mod growth;
mod machine_code;
mod process;
mod shapes;
mod table;

use std::process::ExitCode;

const USAGE: &str = "\
usage: bench/run compare [FOLDER] [--only=TEXT] [--runs=N] [--no-cubin]
       bench/run growth [--only=TEXT] [--runs=N] [--bitcode] [--instructions]
       bench/run print SHAPE [SIZE]";

type Result<T> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;

/// What the command line asks of `compare` or `growth`.
#[derive(Default)]
struct Request<'a> {
    folder: Option<&'a str>,
    /// Only what has one of these comma-separated texts in its name is measured.
    only: &'a str,
    /// Each figure is the best of this many runs.
    runs: u32,
    without_cubin: bool,
    with_bitcode: bool,
    counts_instructions: bool,
}

impl Request<'_> {
    fn wants(&self, name: &str) -> bool {
        self.only.split(',').any(|text| name.contains(text))
    }
}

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

fn parse<'a>(words: &[&'a str]) -> Result<Request<'a>> {
    let mut request = Request { runs: 5, ..Request::default() };
    for &word in words {
        match word.split_once('=').unwrap_or((word, "")) {
            ("--only", text) => request.only = text,
            ("--runs", count) => request.runs = count.parse::<u32>()?.max(1),
            ("--no-cubin", "") => request.without_cubin = true,
            ("--bitcode", "") => request.with_bitcode = true,
            ("--instructions", "") => request.counts_instructions = true,
            _ if !word.starts_with('-') && request.folder.is_none() => request.folder = Some(word),
            _ => return Err(USAGE.into()),
        }
    }
    Ok(request)
}

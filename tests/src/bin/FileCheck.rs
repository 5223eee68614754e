//! `FileCheck CHECK_FILE [FLAGS] < INPUT`, for the RUN lines of the cases.

use std::process::ExitCode;

use ptxc_tests::filecheck::{Options, check};
use ptxc_tests::tools::{exit_status, read_text};

fn run() -> Result<(), String> {
    let options = Options::parse(std::env::args().skip(1))?;
    let check_file = options.check_file.as_deref().ok_or("usage: FileCheck CHECK_FILE [FLAGS] < INPUT")?;
    let input = read_text(options.input_file.as_deref().unwrap_or("/dev/stdin").as_ref())?;
    check(&read_text(check_file.as_ref())?, &input, &options).map_err(|what| format!("{check_file}: {what}"))
}

fn main() -> ExitCode {
    exit_status(run())
}

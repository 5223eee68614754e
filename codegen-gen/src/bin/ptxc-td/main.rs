//! `ptxc-td`: evaluates a TableGen file, and prints its records.

use std::error::Error;
use std::ffi::OsString;
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use ptxc_dsl::{Diagnostics, Options};

const USAGE: &str = "\
Usage: ptxc-td [OPTIONS] FILE

Evaluates a TableGen file, and prints its classes and defs.

Options:
  --dump-json  Print the defs as JSON, as llvm-tblgen does
  -I DIR       Look for included files in DIR
  -D NAME      Define a preprocessor macro
  -h, --help   Print this text
";

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// The command line.
#[derive(Default)]
struct Arguments {
    wants_help: bool,
    wants_json: bool,
    options: Options,
    /// The arguments that are not options.
    words: Vec<OsString>,
}

impl Arguments {
    fn parse(mut arguments: impl Iterator<Item = OsString>) -> Result<Self> {
        let mut parsed = Self::default();
        while let Some(argument) = arguments.next() {
            let Some(flag) = argument.to_str().filter(|text| text.starts_with('-')) else {
                parsed.words.push(argument);
                continue;
            };
            let mut value = || match &flag[2..] {
                "" => arguments.next().ok_or_else(|| format!("`{flag}` needs a value")),
                attached => Ok(attached.into()),
            };
            match flag {
                "-h" | "--help" => parsed.wants_help = true,
                "--dump-json" | "-dump-json" => parsed.wants_json = true,
                _ if flag.starts_with("-I") => parsed.options.include_dirs.push(value()?.into()),
                _ if flag.starts_with("-D") => parsed.options.defines.push(value()?.to_string_lossy().into()),
                _ => return Err(format!("unknown option `{flag}`; see `ptxc-td --help`").into()),
            }
        }
        Ok(parsed)
    }
}

fn run(out: &mut impl Write) -> Result<()> {
    let arguments = Arguments::parse(std::env::args_os().skip(1))?;
    match arguments.words.as_slice() {
        _ if arguments.wants_help => out.write_all(USAGE.as_bytes())?,
        [file] => print_records(file.into(), &arguments, out)?,
        _ => return Err("expected one file; see `ptxc-td --help`".into()),
    }
    Ok(out.flush()?)
}

fn print_records(file: PathBuf, arguments: &Arguments, out: &mut impl Write) -> Result<()> {
    let records = ptxc_dsl::load(&file, &arguments.options)?;
    eprint!("{}", records.render(records.notes()));
    Ok(if arguments.wants_json { records.write_json(out) } else { records.write_listing(out) }?)
}

fn main() -> ExitCode {
    let Err(error) = run(&mut BufWriter::with_capacity(1 << 16, io::stdout().lock())) else { return ExitCode::SUCCESS };
    match error.downcast_ref::<io::Error>() {
        Some(error) if error.kind() == io::ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
        _ if error.is::<Diagnostics>() => eprint!("{error}"),
        _ => eprintln!("error: {error}"),
    }
    ExitCode::FAILURE
}

//! `ptxc-td`: evaluates a TableGen file, or answers a question about the project's own description.

mod explain;
mod missing;
mod reference;
mod wording;

use std::error::Error;
use std::ffi::OsString;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{fmt, fs};

use ptxc_codegen_gen::model::{Description, IrNames};
use ptxc_codegen_gen::{coverage, emit, project};
use ptxc_dsl::Options;

const USAGE: &str = "\
Usage: ptxc-td [OPTIONS] FILE
       ptxc-td COMMAND

With a file, evaluates it as TableGen, and prints its classes and defs.

Commands, on ptxc's own description, from the root of its repository:
  explain NAME              An intrinsic or a mnemonic: signature, effects, PTX, GPUs and .td line
  reference                 Print docs/intrinsics.md: a row for each family
  emit                      Print the Rust that the build scripts generate
  missing LLVM_INCLUDE_DIR  List that release's llvm.nvvm.* intrinsics that ptxc lacks or types differently
  coverage DIR              Write .ll modules that call every variant of every intrinsic

Options:
  --dump-json  Print the defs as JSON, as llvm-tblgen does
  -I DIR       Look for included files in DIR
  -D NAME      Define a preprocessor macro
  -h, --help   Print this text
";

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Each command, with what follows it.
const COMMANDS: [(&str, &[&str]); 5] = [
    ("explain", &["NAME"]),
    ("reference", &[]),
    ("emit", &[]),
    ("missing", &["LLVM_INCLUDE_DIR"]),
    ("coverage", &["DIR"]),
];

/// Messages that are ready to be printed.
#[derive(Debug)]
struct Report(String);

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl Error for Report {}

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
    let command = COMMANDS.iter().find(|(name, _)| arguments.words.first().is_some_and(|word| word == name));
    match (command, arguments.words.as_slice()) {
        _ if arguments.wants_help => out.write_all(USAGE.as_bytes())?,
        (Some((name, wanted)), [_, given @ ..]) if given.len() == wanted.len() => {
            out.write_all(run_command(name, given)?.as_bytes())?;
        }
        (Some((name, wanted)), _) => {
            return Err(format!("expected `ptxc-td {}`", [&[*name], *wanted].concat().join(" ")).into());
        }
        (None, [file]) => print_records(file.into(), &arguments, out)?,
        _ => return Err("expected a command or one file; see `ptxc-td --help`".into()),
    }
    Ok(out.flush()?)
}

/// Returns what to print.
fn run_command(command: &str, given: &[OsString]) -> Result<String> {
    let records = project::load(Path::new("")).map_err(Report)?;
    let report = |mistakes: Vec<_>| Report(records.render(&mistakes));
    let description = Description::read(&records).map_err(report)?;
    match (command, given) {
        ("explain", [name]) => Ok(explain::explain(&description, &name.to_string_lossy())?),
        ("missing", [folder]) => Ok(missing::missing(&description, &missing::load(Path::new(folder))?)),
        ("coverage", [folder]) => write_coverage(&description, Path::new(folder)),
        ("reference", _) => Ok(reference::reference(&description)?),
        _ => {
            IrNames::read(Path::new("ir/src"))?.check(&records).map_err(report)?;
            let intrinsics = emit::intrinsic_tables(&description).map_err(|overflow| report(vec![overflow]))?;
            let selector = emit::selector_tables(&description).map_err(|overflow| report(vec![overflow]))?;
            Ok(format!("// ---- ptxc-intrinsics\n{intrinsics}\n// ---- ptxc-nvptx-target\n{selector}"))
        }
    }
}

fn write_coverage(description: &Description, folder: &Path) -> Result<String> {
    let failed = |error| format!("cannot write to `{}`: {error}", folder.display());
    fs::create_dir_all(folder).map_err(failed)?;
    let modules = coverage::modules(description);
    for module in &modules {
        fs::write(folder.join(format!("{}.ll", module.name)), module.source()).map_err(failed)?;
    }
    let calls = modules.iter().flat_map(coverage::Module::calls).count();
    Ok(format!("wrote {calls} calls in {} modules to {}\n", modules.len(), folder.display()))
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
        _ if error.is::<ptxc_dsl::Diagnostics>() || error.is::<Report>() => eprint!("{error}"),
        _ => eprintln!("error: {error}"),
    }
    ExitCode::FAILURE
}

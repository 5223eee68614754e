//! The command line's own arguments: the files, and the requests for help. All other flags are the library's.

use std::ffi::OsString;
use std::fmt::Write;
use std::path::{Path, PathBuf};

use ptxc::{Emit, Error, Gpu, Library, Options, PtxVersion};

use crate::files::{self, STANDARD};

const USAGE: &str = "\
Compiles LLVM IR, as text or bitcode, to PTX. Several inputs are linked into one module.

Usage: ptxc [FLAGS] [FILE...] [-o FILE]

A flag has one dash or two, and its value follows `=` or is the next word. A switch takes one only after `=`.
  -o=FILE                               the output; by default NAME.s for NAME.ll, and `-` for standard input
  -filetype=asm|null                    null compiles and writes nothing
  -help, -version
";

/// Tools that look for llc read the second line.
const VERSION: &str =
    concat!("ptxc ", env!("CARGO_PKG_VERSION"), "\n  reads the IR of LLVM version 22.1.0 and older\n");

pub enum Request {
    Print(String),
    Compile(Box<Job>),
}

#[derive(Default)]
pub struct Job {
    pub options: Options,
    pub inputs: Vec<PathBuf>,
    /// `None` if nothing is to be written.
    pub output: Option<PathBuf>,
}

pub fn parse(mut words: impl Iterator<Item = OsString>) -> Result<Request, Error> {
    let mut job = Box::<Job>::default();
    let (mut writes, mut libraries) = (true, Vec::<PathBuf>::new());
    while let Some(word) = words.next() {
        let flag = word.to_string_lossy();
        if flag == "--" {
            job.inputs.extend(words.by_ref().map(PathBuf::from));
            continue;
        } else if flag == STANDARD || !flag.starts_with('-') {
            job.inputs.push(word.into());
            continue;
        }
        let (name, attached) = flag.split_once('=').map_or((&*flag, None), |(name, value)| (name, Some(value)));
        let mut value = || {
            if attached.is_some() && word.to_str().is_none() {
                return Err(Error::new(format!("give a value that is not UTF-8 as the word after `{name}`")));
            }
            let value = attached.map(OsString::from).or_else(|| words.next());
            value.ok_or_else(|| Error::new(format!("`{flag}` needs a value")))
        };
        match name.trim_start_matches('-') {
            "h" | "help" | "help-hidden" => return Ok(Request::Print(USAGE.to_owned() + &Options::describe_flags())),
            "version" => return Ok(Request::Print(VERSION.into())),
            "o" => job.output = Some(value()?.into()),
            "link" => {
                let (name, bytes) = files::read(libraries.push_mut(value()?.into()))?;
                job.options.libraries.push(Library::new(&name, bytes)?);
            }
            "filetype" => match value()?.to_str() {
                Some(kind @ ("asm" | "null")) => writes = kind == "asm",
                _ => return Err(Error::new("-filetype: PTX is only ever `asm`; ptxas makes object files of it")),
            },
            "mcpu" | "mattr" => match value()?.to_string_lossy() {
                value if value == "help" => return Ok(Request::Print(targets())),
                value => job.options.apply_flag(name, || Some(value.into()))?,
            },
            _ => job.options.apply_flag(&flag, || Some(words.next()?.to_string_lossy().into()))?,
        }
    }
    if job.inputs.is_empty() {
        job.inputs.push(STANDARD.into());
    }
    let output = job.output.take().unwrap_or_else(|| default_output(&job.inputs[0], job.options.emit));
    if job.options.emit == Emit::Ptx
        && writes
        && let Some(input) = files::overwritten(&output, job.inputs.iter().chain(&libraries))
    {
        return Err(Error::new(format!("the output would replace the input {}", files::name(input, "<stdin>"))));
    }
    job.output = writes.then_some(output);
    Ok(Request::Compile(job))
}

/// llc's choice for PTX. IR goes to standard output, where it cannot overwrite the input.
fn default_output(input: &Path, emit: Emit) -> PathBuf {
    if input == STANDARD || emit == Emit::LlvmIr {
        STANDARD.into()
    } else if input.extension().is_some_and(|extension| extension == "ll" || extension == "bc") {
        input.with_extension("s")
    } else {
        input.with_added_extension("s")
    }
}

fn targets() -> String {
    let mut out = String::from("GPUs for -mcpu, each with the oldest PTX that has it:\n");
    Gpu::all().for_each(|gpu| _ = writeln!(out, "  {:8} {}", gpu.name(), gpu.first_ptx()));
    out.push_str("\nPTX versions for -mattr:\n");
    PtxVersion::all().for_each(|version| _ = writeln!(out, "  +ptx{:<4} {version}", version.0));
    out
}

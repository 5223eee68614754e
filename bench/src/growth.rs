//! How the time and memory of the library call grow when its input does.

use std::thread;
use std::time::Duration;

use crate::process::{self, Scratch};
use crate::request::{Request, Result};
use crate::shapes::{self, Shape};
use crate::table::Table;

/// The command by which the benchmark calls the library in a process of its own.
pub const CALL: &str = "--call";

/// This many times the input may cost at most [`MAX_GROWTH`] times as much.
const FACTOR: usize = 10;
const MAX_GROWTH: f64 = 12.0;

/// What Rust gives a new thread.
const STACK_BYTES: usize = 2 << 20;
const PATIENCE: Duration = Duration::from_secs(300);

/// Below this, a difference from the empty module is noise.
const LEAST_WORK: f64 = 1.0;

#[rustfmt::skip]
const COLUMNS: &[(&str, usize)] = &[
    ("size", 0), ("input", 1),
    ("-O0 work", 1), ("growth", 1), ("MB", 1), ("growth", 1),
    ("-O2 work", 1), ("growth", 1), ("MB", 1), ("growth", 1),
];

/// The cost of a compile.
struct Sample {
    /// Milliseconds of CPU time, or millions of instructions.
    work: f64,
    memory: f64,
}

struct Growth<'a> {
    request: &'a Request<'a>,
    scratch: Scratch,
    table: Table,
    /// The work on an empty module, which no sample includes.
    start_up: f64,
}

pub fn run(request: &Request) -> Result<()> {
    let title = if request.counts_instructions {
        "Ten times the size. Work is in millions of instructions."
    } else {
        "Ten times the size. Work is in milliseconds of CPU time."
    };
    let (scratch, table) = (Scratch::new()?, Table::new(title, COLUMNS));
    let mut growth = Growth { request, scratch, table, start_up: 0.0 };
    growth.start_up = growth.sample(&growth.write("empty", "", false)?, "-O2")?.work;
    growth.table.print_heading();
    let mut failures = Vec::new();
    for shape in shapes::all().filter(|shape| request.wants(shape.name)) {
        if let Err(error) = growth.check(&shape) {
            failures.push(format!("{}: {error}", shape.name));
        }
    }
    if failures.is_empty() { Ok(()) } else { Err(failures.join("\n").into()) }
}

impl Growth<'_> {
    fn check(&self, shape: &Shape) -> Result<()> {
        let (small, large) = (shape.generate(shape.size), shape.generate(FACTOR * shape.size));
        let input = large.len() as f64 / small.len() as f64;
        let as_bitcode = self.request.with_bitcode;
        let (small, large) = (self.write("small", &small, as_bitcode)?, self.write("large", &large, as_bitcode)?);
        let (mut cells, mut worst) = (vec![(FACTOR * shape.size) as f64, input], 0.0f64);
        for level in ["-O0", "-O2"] {
            let (small, large) = (self.sample(&small, level)?, self.sample(&large, level)?);
            let (work, memory) = (large.work / small.work.max(LEAST_WORK), large.memory / small.memory);
            cells.extend([large.work, work, large.memory, memory]);
            worst = worst.max(work).max(memory);
        }
        self.table.print_row(shape.name, &cells.into_iter().map(Some).collect::<Vec<_>>());
        if worst <= MAX_GROWTH { Ok(()) } else { Err(format!("grows {worst:.1} times").into()) }
    }

    /// Returns the path of the new file.
    fn write(&self, name: &str, text: &str, as_bitcode: bool) -> Result<String> {
        let path = self.scratch.file(name);
        std::fs::write(&path, text)?;
        if !as_bitcode {
            return Ok(path);
        }
        let bitcode = format!("{path}.bc");
        process::output(&["llvm-as", "--disable-verify", &path, "-o", &bitcode])?;
        Ok(bitcode)
    }

    fn sample(&self, file: &str, level: &str) -> Result<Sample> {
        let command = [&process::own_path()?, CALL, file, level, "-mcpu=sm_90", "--threads=1"];
        let cost = process::measure(self.request.runs, &command)?;
        let work = if self.request.counts_instructions { self.count_instructions(&command)? / 1e6 } else { cost.cpu };
        Ok(Sample { work: work - self.start_up, memory: cost.memory })
    }

    fn count_instructions(&self, command: &[&str]) -> Result<f64> {
        let counts = self.scratch.file("counts");
        let valgrind = ["valgrind", "--tool=cachegrind", "--cache-sim=no", &format!("--cachegrind-out-file={counts}")];
        process::output(&[&valgrind[..], command].concat())?;
        let counts = std::fs::read_to_string(counts)?;
        Ok(counts.rsplit_once("summary:").ok_or("valgrind counted nothing")?.1.trim().parse()?)
    }
}

/// Compiles a file as a user of the library would, on a thread with the usual stack.
pub fn call_library(file: &str, flags: &[&str]) -> Result<()> {
    let (source, options) = (std::fs::read(file)?, ptxc::Options::from_flags(flags)?);
    let (sender, receiver) = std::sync::mpsc::channel();
    thread::Builder::new()
        .stack_size(STACK_BYTES)
        .spawn(move || sender.send(ptxc::compile(&source, &options).err()))?;
    receiver.recv_timeout(PATIENCE)?.map_or(Ok(()), |error| Err(error.into()))
}

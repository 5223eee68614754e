//! ptxc next to llc, on a folder of modules.

use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::time::Instant;

use crate::machine_code::{MachineCode, assemble, directive};
use crate::process::{self, Cost, Scratch};
use crate::request::{Request, Result};
use crate::table::{Cell, Table, ratio};

const OWN_MODULES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/modules");

/// With these, ptxc does the job that llc does.
const LIKE_LLC: [&str; 2] = ["--no-libdevice", "--relaxed-atomics"];

/// ptxas takes so long that more runs would tell little.
const MAX_PTXAS_RUNS: u32 = 2;

#[rustfmt::skip]
const PROCESS: &[(&str, usize)] = &[
    ("kB of IR", 0),
    ("llc CPU", 1),  ("ptxc CPU", 2),  ("llc/ptxc", 1),
    ("llc wall", 1), ("ptxc wall", 2), ("llc/ptxc", 1),
    ("llc MB", 1),   ("ptxc MB", 1),   ("llc/ptxc", 1),
];
const LIBRARY: &[(&str, usize)] = &[("1 thread", 3), ("2 threads", 3), ("1/2", 2), ("MB/s", 0)];
#[rustfmt::skip]
const CODE: &[(&str, usize)] = &[
    ("llc instructions", 0), ("ptxc", 0), ("ptxc/llc", 3),
    ("llc registers", 0),    ("ptxc", 0), ("ptxc/llc", 3),
    ("llc stack", 0),        ("ptxc", 0),
];
const CUBIN: &[(&str, usize)] = &[("llc", 1), ("+ ptxas", 1), ("ptxc", 1), ("+ ptxas", 1), ("llc/ptxc", 2)];

struct Module {
    name: String,
    flags: Vec<String>,
}

/// What one compiler made of a module.
struct Compiled {
    cost: Cost,
    /// `None` without ptxas, and for PTX that calls libdevice without holding it.
    code: Option<MachineCode>,
}

struct Tables {
    process: Table,
    library: Table,
    code: Table,
    cubin: Table,
}

struct Comparison<'a> {
    request: &'a Request<'a>,
    folder: &'a Path,
    scratch: Scratch,
    ptxc: PathBuf,
    has_llc: bool,
    has_ptxas: bool,
    tables: Tables,
}

pub fn run(request: &Request) -> Result<()> {
    let mut comparison = Comparison {
        request,
        folder: Path::new(request.folder.unwrap_or(OWN_MODULES)),
        scratch: Scratch::new()?,
        ptxc: std::env::current_exe()?.with_file_name("ptxc"),
        has_llc: process::is_installed("llc"),
        has_ptxas: !request.without_cubin && process::is_installed("ptxas"),
        tables: Tables {
            process: Table::new("The process, in milliseconds and megabytes", PROCESS),
            library: Table::new("The library call, in milliseconds of wall time", LIBRARY),
            code: Table::new("Machine code", CODE),
            cubin: Table::new("From IR to a cubin, in milliseconds of CPU time", CUBIN),
        },
    };
    let mut failures = 0;
    for module in modules(comparison.folder)?.iter().filter(|module| request.wants(&module.name)) {
        if let Err(error) = comparison.add(module) {
            eprintln!("{}: {error}", module.name);
            failures += 1;
        }
    }
    let Tables { process, library, code, cubin } = &comparison.tables;
    [process, library, code, cubin].into_iter().for_each(Table::print);
    if failures == 0 { Ok(()) } else { Err(format!("{failures} modules failed").into()) }
}

/// The rows of the folder's `manifest.tsv`, or else its `.ll` and `.bc` files.
fn modules(folder: &Path) -> Result<Vec<Module>> {
    if let Ok(manifest) = std::fs::read_to_string(folder.join("manifest.tsv")) {
        let row = |line: &str| {
            let mut fields = line.split('\t');
            Some(Module {
                name: fields.next()?.into(),
                flags: fields.next()?.split_whitespace().map(Into::into).collect(),
            })
        };
        return Ok(manifest.lines().skip(1).filter_map(row).collect());
    }
    let entries = std::fs::read_dir(folder).map_err(|why| format!("{}: {why}", folder.display()))?;
    let mut names: Vec<String> = entries.flatten().filter_map(|entry| entry.file_name().into_string().ok()).collect();
    names.retain(|name| name.ends_with(".ll") || name.ends_with(".bc"));
    names.sort();
    Ok(names.into_iter().map(|name| Module { name, flags: Vec::new() }).collect())
}

impl Comparison<'_> {
    fn add(&mut self, module: &Module) -> Result<()> {
        let path = self.folder.join(&module.name).display().to_string();
        let source = std::fs::read(&path)?;
        let mut flags: Vec<&str> = module.flags.iter().map(String::as_str).collect();
        let ours = [&flags[..], &LIKE_LLC].concat();
        let (one, ptx) = self.call_library(&source, &ours, 1)?;
        let (two, same_ptx) = self.call_library(&source, &ours, 2)?;
        if ptx != same_ptx {
            return Err("two threads give other PTX than one".into());
        }

        // llc takes no GPU from the module, so it is told the one that ptxc has found there.
        let setting = |name| directive(&ptx, name).unwrap_or("");
        let found =
            [format!("-mcpu={}", setting(".target")), format!("-mattr=+ptx{}", setting(".version").replace('.', ""))];
        if flags.is_empty() {
            flags.extend(found.iter().map(String::as_str));
        }
        let ptxc = self.compile(&self.ptxc.display().to_string(), &path, &ours)?;
        let llc = self.has_llc.then(|| self.compile("llc", &path, &flags)).transpose()?;

        let kilobytes = source.len() as f64 / 1e3;
        self.tables.library.add(&module.name, &[one, two, one / two, kilobytes / one].map(Some));
        let both = [llc.as_ref(), Some(&ptxc)];
        self.tables.add_process(&module.name, kilobytes, both);
        if both.iter().flatten().any(|compiled| compiled.code.is_some()) {
            self.tables.add_machine_code(&module.name, both);
        }
        Ok(())
    }

    /// The best time in milliseconds, and the PTX.
    fn call_library(&self, source: &[u8], flags: &[&str], threads: usize) -> Result<(f64, String)> {
        let mut options = ptxc::Options::from_flags(flags)?;
        options.threads = NonZero::new(threads);
        let (mut best, mut ptx) = (f64::MAX, String::new());
        for _ in 0..self.request.runs {
            let start = Instant::now();
            ptx = ptxc::compile(source, &options)?.ptx;
            best = best.min(start.elapsed().as_secs_f64() * 1e3);
        }
        Ok((best, ptx))
    }

    fn compile(&self, compiler: &str, input: &str, flags: &[&str]) -> Result<Compiled> {
        let (ptx, cubin, runs) = (self.scratch.file("out.ptx"), self.scratch.file("out.cubin"), self.request.runs);
        let cost = process::measure(runs, &[&[compiler, input, "-o", &ptx], flags].concat())?;
        let code = self.has_ptxas.then(|| assemble(&ptx, &cubin, runs.min(MAX_PTXAS_RUNS)));
        let code = code.and_then(|code| code.inspect_err(|error| eprintln!("{input}, after {compiler}: {error}")).ok());
        Ok(Compiled { cost, code })
    }
}

/// In each pair, llc comes first.
impl Tables {
    fn add_process(&mut self, name: &str, kilobytes: f64, both: [Option<&Compiled>; 2]) {
        let figures: [fn(&Cost) -> f64; 3] = [|cost| cost.cpu, |cost| cost.wall, |cost| cost.memory];
        let mut cells = vec![Some(kilobytes)];
        for figure in figures {
            let [llc, ptxc] = both.map(|compiled| Some(figure(&compiled?.cost)));
            cells.extend([llc, ptxc, ratio(llc, ptxc)]);
        }
        self.process.add(name, &cells);
    }

    fn add_machine_code(&mut self, name: &str, both: [Option<&Compiled>; 2]) {
        let codes = |figure: fn(&MachineCode) -> Cell| both.map(|compiled| figure(compiled?.code.as_ref()?));
        let with_ratio = |[llc, ptxc]: [Cell; 2]| [llc, ptxc, ratio(ptxc, llc)];
        let sizes = [codes(|code| code.instructions), codes(|code| Some(code.registers))].map(with_ratio);
        self.code.add(name, &[sizes.as_flattened(), &codes(|code| Some(code.stack))].concat());

        let [llc, ptxc] = both.map(|compiled| Some(compiled?.cost.cpu));
        let [after_llc, after_ptxc] = codes(|code| Some(code.cost.cpu));
        let sum = |first: Cell, second: Cell| Some(first? + second?);
        self.cubin.add(name, &[llc, after_llc, ptxc, after_ptxc, ratio(sum(llc, after_llc), sum(ptxc, after_ptxc))]);
    }
}

//! Runs random programs for as long as asked, prints one, or shrinks one that fails.

use std::ops::Range;
use std::process::ExitCode;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use ptxc_tests::device::Device;
use ptxc_tests::random::csmith::CsmithProgram;
use ptxc_tests::random::{Assembling, Failure, Feature, RandomProgram};
use ptxc_tests::simulator::Simulator;

const USAGE: &str = "\
usage: ptxc-random COMMAND SEEDS [--seconds N] [--without FEATURE,...] [--assemble] [--csmith]

  run       compiles and runs each program, and lists those that fail
  print     prints each program as a test case
  shrink    prints a small test case that fails as each failing program does

  SEEDS                   one seed (7), a range (0..1000), or a range with no end (1000..)
  --seconds N             starts no program after this long
  --without FEATURE,...   leaves these features out, which changes the program of each seed
  --assemble              also has ptxas assemble the PTX, except for 32-bit targets
  --csmith                runs or prints csmith's programs instead; needs csmith and clang

RAYON_NUM_THREADS limits the threads. PTXC_TEST_COMPILER names a command to test instead of ptxc.";

#[derive(Clone, Copy, PartialEq)]
enum Command {
    Run,
    Print,
    Shrink,
}

struct Options {
    command: Command,
    seeds: Range<u64>,
    time: Duration,
    excluded: Vec<Feature>,
    assemble: bool,
    csmith: bool,
}

fn parse(mut arguments: impl Iterator<Item = String>) -> Result<Options, String> {
    let number = |text: &str| text.parse::<u64>().map_err(|_| format!("`{text}` is not a number"));
    let command = match arguments.next().as_deref() {
        Some("run") => Command::Run,
        Some("print") => Command::Print,
        Some("shrink") => Command::Shrink,
        _ => return Err("the command is missing".into()),
    };
    let seeds = arguments.next().ok_or("the seeds are missing")?;
    let seeds = match seeds.split_once("..") {
        Some((first, "")) => number(first)?..u64::MAX,
        Some((first, end)) => number(first)?..number(end)?,
        None => number(&seeds)?..number(&seeds)?.saturating_add(1),
    };
    let mut options =
        Options { command, seeds, time: Duration::MAX, excluded: Vec::new(), assemble: false, csmith: false };
    while let Some(option) = arguments.next() {
        let mut value = || arguments.next().ok_or(format!("{option} needs a value"));
        match option.as_str() {
            "--seconds" => options.time = Duration::from_secs(number(&value()?)?),
            "--without" => options.excluded = value()?.split(',').map(str::parse).collect::<Result<_, _>>()?,
            "--assemble" => options.assemble = true,
            "--csmith" if command != Command::Shrink => options.csmith = true,
            _ => return Err(format!("{option} is not an option of this command")),
        }
    }
    Ok(options)
}

enum Verdict {
    Passed,
    Failed,
    Skipped,
}

fn report(seed: u64, result: Result<(), Failure>) -> Verdict {
    let Err(failure) = result else { return Verdict::Passed };
    println!("seed {seed} {failure}");
    Verdict::Failed
}

fn try_seed(seed: u64, options: &Options) -> Result<Verdict, String> {
    let device: &dyn Device = if options.assemble { &Assembling(Simulator::default()) } else { &Simulator::default() };
    if options.csmith {
        let Some(program) = CsmithProgram::new(seed)? else { return Ok(Verdict::Skipped) };
        if options.command == Command::Run {
            return Ok(report(seed, program.check(device)));
        }
        print!("{}", program.source);
        return Ok(Verdict::Skipped);
    }
    let program = RandomProgram::new(seed, &options.excluded, device);
    if options.command == Command::Print {
        print!("{program}");
        return Ok(Verdict::Skipped);
    }
    Ok(match program.check(device) {
        Err(failure) if options.command == Command::Shrink => {
            let (program, failure) = program.shrink(device, failure);
            print!("; Shrunk from seed {seed}, this {}\n{program}", failure.to_string().replace('\n', "\n; "));
            Verdict::Failed
        }
        result => report(seed, result),
    })
}

fn run(options: &Options) -> Result<ExitCode, String> {
    let (start, next_seed) = (Instant::now(), AtomicU64::new(options.seeds.start));
    let counts = [0; 3].map(AtomicU64::new);
    let work = || -> Result<(), String> {
        let seeds = std::iter::repeat_with(|| next_seed.fetch_add(1, Relaxed));
        for seed in seeds.take_while(|seed| options.seeds.contains(seed) && start.elapsed() < options.time) {
            counts[try_seed(seed, options)? as usize].fetch_add(1, Relaxed);
        }
        Ok(())
    };
    if options.command == Command::Print {
        return work().map(|()| ExitCode::SUCCESS);
    }
    std::thread::scope(|scope| {
        let threads: Vec<_> = (0..rayon::current_num_threads()).map(|_| scope.spawn(work)).collect();
        threads.into_iter().try_for_each(|thread| thread.join().map_err(|_| "a thread panicked")?)
    })?;
    let [passed, failed, skipped] = counts.map(AtomicU64::into_inner);
    eprintln!("{passed} passed, {failed} failed and {skipped} skipped in {:.1?}", start.elapsed());
    Ok(if failed == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn main() -> ExitCode {
    let options = parse(std::env::args().skip(1)).map_err(|message| format!("{message}\n\n{USAGE}"));
    options.and_then(|options| run(&options)).unwrap_or_else(|message| {
        eprintln!("error: {message}");
        ExitCode::from(2)
    })
}

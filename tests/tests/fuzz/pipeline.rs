//! Any valid module, under any options, must give PTX that assembles or an error that says where.
//!
//! A debug build also verifies each function after each pass.

use ptxc::{Input, Options};
use ptxc_tests::random::RandomProgram;
use ptxc_tests::rng::Rng;
use ptxc_tests::simulator::Simulator;
use ptxc_tests::{case_files, tools};

use crate::campaign::{self, Outcome};
use crate::mutate;

/// One flag is picked from each row, or none.
const FLAGS: &[&[&str]] = &[
    &["-O0", "-O2", "-O2"],
    &["-mattr=+ptx63", "-mattr=+ptx70", "-mattr=+ptx78", "-mattr=+ptx88"],
    &["-nvptx-short-ptr", "-march=nvptx", "-mtriple=nvptx64-nvidia-nvcl"],
    &["-fp-contract=fast", "-fp-contract=off", "-nvptx-prec-divf32=0", "-denormal-fp-math-f32=preserve-sign"],
    &["--relaxed-atomics", "--explain", "-nvptx-force-min-byval-param-align"],
];

const GPUS: &[&str] = &["20", "30", "35", "52", "53", "60", "70", "75", "80", "89", "90", "90a", "100a", "120"];

/// Parts of the messages for the rules that docs/supported.md leaves to ptxas.
const LEFT_TO_PTXAS: &[&str] = &["uses too much", "cannot use cvta.const"];

#[test]
fn varied_modules() {
    let cases = campaign::samples(&["tests/cases", "tests/kernels", "ir/tests/modules"], "ll");
    let cases: Vec<_> = cases.iter().map(|bytes| String::from_utf8_lossy(bytes)).collect();
    let cases: Vec<_> = cases.iter().map(|text| without_comments(text)).filter(|text| is_valid(text)).collect();
    let make = |rng: &mut Rng| {
        let mut text = if rng.percent(25) {
            without_comments(&RandomProgram::new(rng.word(), &[], &Simulator::default()).to_string())
        } else {
            rng.pick(&cases)
        };
        for _ in 0..rng.between(1, 30) {
            text = Some(mutate::vary(&text, rng)).filter(|varied| is_valid(varied)).unwrap_or(text);
        }
        let gpu = rng.pick(GPUS);
        let flags: Vec<_> = FLAGS.iter().filter_map(|row| Some(rng.pick(row)).filter(|_| rng.percent(40))).collect();
        let assemble = if rng.percent(5) { format!("; ASSEMBLE: sm_{gpu}\n") } else { String::new() };
        format!("; FLAGS: -mcpu=sm_{gpu} --no-libdevice {}\n{assemble}{text}", flags.join(" ")).into()
    };
    campaign::run("pipeline.ll", 400, make, compile);
}

fn without_comments(text: &str) -> String {
    text.split_inclusive('\n').filter(|line| !line.trim_start().starts_with(';')).collect()
}

/// A panic counts as valid, so that the compile meets it again and reports it.
fn is_valid(text: &str) -> bool {
    let verify = || ptxc::verify_inputs(&[Input { name: "", bytes: text.as_bytes() }], &Options::default()).is_ok();
    !text.is_empty() && std::panic::catch_unwind(verify).unwrap_or(true)
}

fn compile(source: &[u8]) -> Outcome {
    let text = str::from_utf8(source).unwrap();
    let directive = |name| case_files::directives(text, &[name]).pop().map(|(_, value)| value);
    let options = Options::from_flags(directive("FLAGS").unwrap().split_whitespace()).unwrap();
    let ptx = match ptxc::compile(source, &options) {
        Ok(output) => output.ptx,
        Err(error) if error.function().is_some() && error.location().is_none() => {
            return Err(format!("an error without a line: {}", error.message()));
        }
        Err(_) => return Ok(false),
    };
    // Inline assembly is the module's own affair.
    match directive("ASSEMBLE").filter(|gpu| !text.contains(" asm ") && has_assembler(gpu, &options, &ptx)) {
        Some(gpu) => match tools::assemble_with(tools::assembler_for(&gpu), &ptx, &gpu, &["--compile-only", "-O0"]) {
            Err(message) if !LEFT_TO_PTXAS.iter().any(|rule| message.contains(rule)) => Err(message),
            _ => Ok(true),
        },
        None => Ok(true),
    }
}

/// No ptxas at hand takes 32-bit addresses, a GPU before sm_35, or a PTX version that came after it. On a function of
/// some 80,000 lines it can use up the machine's memory.
fn has_assembler(gpu: &str, options: &Options, ptx: &str) -> bool {
    let is_too_new = tools::assembler_for(gpu) == "ptxas-11" && options.ptx > Some(ptxc::PtxVersion(78));
    tools::sm_number(gpu) >= Some(35)
        && !is_too_new
        && ptx.len() < 1 << 20
        && ptx.contains(".address_size 64")
        && !tools::may_skip(tools::assembler_for(gpu))
}

//! Every pattern fires, ptxas takes what it prints, and an arithmetic one computes what its tree means.

use std::path::Path;
use std::sync::LazyLock;

use libtest_mimic::{Failed, Trial};
use num_bigint::BigInt;
use ptxc_codegen_gen::coverage::{Expectation, Target};
use ptxc_codegen_gen::model::{Description, Form, Pattern};
use ptxc_tests::compiler::compile;
use ptxc_tests::device::{Argument, Device, Launch, Shape};
use ptxc_tests::executed::FILLER;
use ptxc_tests::reference::{Scalar, edge_values};
use ptxc_tests::simulator::Simulator;
use ptxc_tests::{case_files, tools};

use crate::assembler;
use crate::kernel::{CELL, Constants, has_flag, kernel};
use crate::meaning::{self, Lanes, lane_type};

/// The most sets of operands, and of constants, that one kernel gets.
const MAX_ROWS: usize = 1000;
const MAX_CONSTANTS: usize = 24;

/// What is tried in turn. Only the optimiser makes one `build` of a chain of insertions.
const ATTEMPTS: [[&str; 2]; 4] =
    [["-O0", "-march=nvptx64"], ["-O0", "-march=nvptx"], ["-O0", "-nvptx-short-ptr"], ["-O2", "-march=nvptx64"]];

/// The PTX of each `RUN` line under `cases/` that compiles its own file, with `--explain`.
static FILE_TESTS: LazyLock<Vec<String>> = LazyLock::new(|| {
    let mut outputs = Vec::new();
    for case in case_files::find(&Path::new(env!("CARGO_MANIFEST_DIR")).join("cases")).unwrap() {
        let source = tools::read_text(&case).unwrap();
        for (_, line) in case_files::directives(&source, &["RUN"]) {
            let Some(call) = line.strip_prefix("ptxc ").and_then(|rest| rest.split('|').next()) else { continue };
            let flags = call.split(' ').filter(|word| word.starts_with('-') && !["-", "-o"].contains(word));
            outputs.extend(compile(&source, &flags.chain(["--explain"]).collect::<Vec<_>>()));
        }
    }
    outputs
});

pub fn trials(description: &'static Description) -> Vec<Trial> {
    let each = description.patterns.iter().flat_map(|pattern| {
        let (file, line) = description.source(pattern.record);
        let operand = pattern.instruction.ins.first().map(|first| format!(" from {}", first.kind.types[0]));
        let tree = pattern.tree.display(&pattern.instruction.ins);
        let name = format!("patterns/{file}:{line} {tree}{} to {}", operand.unwrap_or_default(), pattern.tree.ty);
        let lacks_ptxas = targets(description, pattern).any(|target| tools::may_skip(assembler::oldest_for(target)));
        let assemble =
            move || Ok(fire(description, pattern).map_or(Ok(()), |(ptx, target)| assembler::assemble(&ptx, target))?);
        [
            Trial::test(&name, move || check(description, pattern)),
            Trial::test(format!("{name}: ptxas"), assemble).with_ignored_flag(lacks_ptxas),
        ]
    });
    each.collect()
}

fn check(description: &Description, pattern: &Pattern) -> Result<(), Failed> {
    let is_arithmetic =
        !pattern.root.has_effects && pattern.tree.descendants().iter().all(|node| lane_type(node.ty).is_some());
    match fire(description, pattern) {
        Ok((ptx, _)) if is_arithmetic => run(pattern, &ptx),
        Err(why) if is_arithmetic || !FILE_TESTS.iter().any(|ptx| has_fired(description, pattern, ptx)) => {
            Err(format!("no test fires this pattern. Its generated kernel gives:\n{why}").into())
        }
        _ => Ok(()),
    }
}

/// The targets that have a pattern, oldest first.
fn targets<'a>(description: &Description<'a>, pattern: &Pattern) -> impl Iterator<Item = Target<'a>> {
    let requirement = pattern.instruction.requirement;
    let gpus = requirement.gpu_indices().map(|index| &description.targets.gpus[index]);
    gpus.map(move |gpu| Target { gpu: gpu.name, ptx: gpu.first_ptx.max(requirement.ptx), is_opencl: false })
}

/// The generated kernel's PTX, for the oldest target on which it fires the pattern. The error has the first attempt.
fn fire<'a>(description: &Description<'a>, pattern: &Pattern) -> Result<(String, Target<'a>), String> {
    let (source, mut first) = (kernel(pattern, &constant_sets(pattern)), None);
    let division = if has_flag(&pattern.tree, "two_ulp") { "-nvptx-prec-divf32=1" } else { "-nvptx-prec-divf32=2" };
    for (target, [level, pointers]) in
        targets(description, pattern).flat_map(|target| ATTEMPTS.map(|flags| (target, flags)))
    {
        let (gpu, version) = (format!("-mcpu={}", target.gpu), format!("-mattr=+ptx{}", target.ptx));
        match compile(&source, &[level, "--explain", "--no-libdevice", &gpu, &version, pointers, division]) {
            Ok(ptx) if has_fired(description, pattern, &ptx) => return Ok((ptx, target)),
            Ok(text) | Err(text) => first = first.or(Some(text)),
        }
    }
    Err(source + &first.unwrap_or_default())
}

/// Whether the PTX has the pattern's text, with the comment that names its line.
fn has_fired(description: &Description, pattern: &Pattern, ptx: &str) -> bool {
    let (file, line) = description.source(pattern.record);
    let (comment, expectation) =
        (format!("// {file}:{line}"), Expectation::new(&pattern.instruction, |_, _| None, |_| false));
    let (lines, length) = (ptx.lines().collect::<Vec<_>>(), expectation.0.split("; ").count());
    lines
        .windows(length)
        .any(|run| run[length - 1].ends_with(&comment) && expectation.find(&mut run.iter().copied()).is_some())
}

/// Up to `limit` ways to pick one from each list. A large prime visits them in a scattered order.
fn combinations<T: Clone>(lists: &[Vec<T>], limit: usize) -> impl Iterator<Item = Vec<T>> {
    let count = lists.iter().fold(1usize, |count, list| count.saturating_mul(list.len()));
    (0..count.min(limit) as u128).map(|index| {
        let mut rest = index * 1_000_000_000_000_000_003;
        let pick = |list: &Vec<T>| {
            let at = rest % list.len() as u128;
            rest /= list.len() as u128;
            list[at as usize].clone()
        };
        lists.iter().map(pick).collect()
    })
}

fn constant_sets(pattern: &Pattern) -> Vec<Constants> {
    let is_shuffle = pattern.root.name == "shuffle";
    let values = pattern.instruction.ins.iter().map(|operand| {
        let ty = operand.kind.types[0];
        let (min, max) = match &operand.kind.form {
            &Form::Immediate { min, max, .. } => (min, max),
            Form::Modifier(choices) => (0, choices.len() as i64 - 1),
            _ if is_shuffle && ty.lanes == 1 => (0, 2 * i64::from(pattern.tree.ty.lanes) - 1),
            _ => return vec![None],
        };
        let ty = lane_type(ty).unwrap();
        let mut values = edge_values(ty);
        values.retain(|value| (BigInt::from(min + 1)..BigInt::from(max)).contains(&value.signed()));
        values.into_iter().chain([min, max].map(|end| Scalar::new(ty, end))).map(Some).collect()
    });
    combinations(&values.collect::<Vec<_>>(), MAX_CONSTANTS).collect()
}

/// Sets of operands, in which a constant's place has no lanes. An approximation is good for moderate values only.
fn rows(pattern: &Pattern, constants: &Constants, limit: usize) -> Vec<Vec<Lanes>> {
    let types = pattern.instruction.ins.iter().map(|operand| operand.kind.types[0]).zip(constants);
    let shapes: Vec<_> = types
        .map(|(ty, constant)| (lane_type(ty).unwrap(), if constant.is_some() { 0 } else { ty.lanes.into() }))
        .collect();
    let lists = shapes.iter().flat_map(|&(ty, lanes)| {
        let mut values = edge_values(ty);
        values.retain(|value| {
            !meaning::is_approximate(&pattern.tree) || !ty.is_float() || (0.05..4.0).contains(&value.real().abs())
        });
        vec![values; lanes]
    });
    let regroup = |mut row: Vec<Scalar>| shapes.iter().map(|&(_, lanes)| row.drain(..lanes).collect()).collect();
    combinations(&lists.collect::<Vec<_>>(), limit).map(regroup).collect()
}

fn run(pattern: &Pattern, ptx: &str) -> Result<(), Failed> {
    let (tree, sets) = (&pattern.tree, constant_sets(pattern));
    let mut cases = Vec::new();
    for row in rows(pattern, &sets[0], MAX_ROWS) {
        let with = |constants: &Constants| -> Vec<Lanes> {
            row.iter().zip(constants).map(|(lanes, constant)| lanes.iter().chain(constant).cloned().collect()).collect()
        };
        let results = sets.iter().map(|constants| Ok((with(constants), meaning::evaluate(tree, &with(constants))?)));
        let results = results.collect::<Result<Vec<_>, String>>()?;
        // A row with no defined result may divide by zero.
        cases.extend(
            results.iter().flat_map(|(_, result)| result).any(|lane| !lane.is_poison()).then_some((row, results)),
        );
    }
    assert!(!cases.is_empty(), "no operands give a defined result");

    let input = cases.iter().flat_map(|(row, _)| row).flat_map(|lanes| cell(lanes)).collect();
    let arguments = vec![Argument::Buffer(input), Argument::Buffer(vec![0; cases.len() * sets.len() * CELL])];
    let launch = Launch { kernel: "run".into(), shape: Shape::linear(1, cases.len() as u32), arguments };
    let buffers = Simulator::default().run(ptx, &launch)?;
    for ((operands, expected), bytes) in cases.iter().flat_map(|(_, results)| results).zip(buffers[1].chunks(CELL)) {
        for (lane, bytes) in expected.iter().zip(bytes.chunks(size_of_lane(&expected[0]))) {
            let actual = Scalar::from_bytes(lane.ty, bytes);
            if !meaning::admits(tree, lane, &actual) {
                let operands: Vec<_> = operands.iter().flatten().map(Scalar::to_string).collect();
                return Err(format!(
                    "on {}, `{}` gives {actual}, not {lane}",
                    operands.join(", "),
                    pattern.instruction.text
                )
                .into());
            }
        }
    }
    Ok(())
}

fn size_of_lane(lane: &Scalar) -> usize {
    lane.ty.bits().div_ceil(8) as usize
}

fn cell(lanes: &[Scalar]) -> impl Iterator<Item = u8> {
    lanes.iter().flat_map(|lane| lane.bytes(size_of_lane(lane))).chain([FILLER; CELL]).take(CELL)
}

//! `reference`: the intrinsics as Markdown tables, with a row for each `def` line.

use std::fmt::Write;
use std::io;

use ptxc_codegen_gen::coverage::Expectation;
use ptxc_codegen_gen::model::{Description, Intrinsic, Lowering, Requirement};
use rustc_hash::FxHashMap;

use crate::wording;

const INTRODUCTION: &str = "\
# Intrinsics

`ptxc-td reference` writes this page from the description, with a row for each family. `ptxc-td explain NAME` gives the
signature, the PTX and the exact requirements of one member.

Names follow `llvm.nvvm.`, unless they start with `llvm.` or `ptxc.`. A large family is shown by its first and last members.
*Forms* counts its names and overloads. *PTX* is the first member's instruction, with \u{2026} for what a call chooses.
*GPUs* is the least that any member needs, with a PTX version where the GPU does not imply it.
";

/// The longest list of alternatives that is spelt out.
const LONGEST_LIST: usize = 60;

pub fn reference(description: &Description) -> io::Result<String> {
    let by_name: FxHashMap<_, _> =
        description.intrinsics.iter().map(|intrinsic| (intrinsic.record.name(), intrinsic)).collect();
    let in_order = description.records.defs().filter_map(|record| by_name.get(record.name()).copied());
    let families = wording::families(in_order, |intrinsic| intrinsic.record);
    let file = |family: &[&Intrinsic]| description.records.location(family[0].record.span()).path;

    let mut out = String::from(INTRODUCTION);
    for topic in families.chunk_by(|a, b| file(a) == file(b)) {
        let (path, text) = (file(&topic[0]), std::fs::read_to_string(file(&topic[0]))?);
        let summary = text.lines().next().unwrap_or_default().trim_start_matches(['/', ' ']);
        _ = writeln!(out, "\n## [{}](../{})\n\n{summary}\n", description.source(topic[0][0].record).0, path.display());
        out.push_str("| Names | Forms | PTX | Effects | GPUs |\n|---|--:|---|---|---|\n");
        topic.iter().for_each(|family| out.push_str(&row(description, family)));
    }
    Ok(out)
}

fn row(description: &Description, family: &[&Intrinsic]) -> String {
    let first = family[0];
    let details = match &first.lowering {
        Lowering::Refused(reason) => format!("Refused: {reason} | |"),
        Lowering::Synonym { ins, meaning } => format!("The IR's `{}` | |", meaning.display(ins)),
        Lowering::Instruction(instruction) => {
            let Expectation(text) = Expectation::new(instruction, |_, _| None, |_| false);
            let statements = text.split("; ").filter(|statement| !statement.starts_with(['{', '}']));
            let opcodes: Vec<_> = statements.filter_map(|statement| statement.split(' ').next()).collect();
            let each = family.iter().filter_map(|intrinsic| Some(intrinsic.instruction()?.requirement));
            let least = each.fold(instruction.requirement, |a, b| Requirement {
                gpus: a.gpus | b.gpus,
                ptx: a.ptx.min(b.ptx),
                dropped: a.dropped.filter(|_| b.dropped.is_some()),
            });
            let (effects, targets) = (wording::effects(first.effects), wording::targets(&description.targets, least));
            format!("`{}` | {effects} | {targets}", opcodes.join("; ").replace("\u{2026}\u{2026}", "\u{2026}"))
        }
    };
    format!("| {} | {} | {details} |\n", names(family), family.len())
}

/// `shfl.{up,down}.i32`, or the first and the last name if that would be long.
fn names(family: &[&Intrinsic]) -> String {
    let mut names: Vec<Vec<&str>> = Vec::new();
    for intrinsic in family {
        let parts = intrinsic.name.trim_start_matches("llvm.nvvm.").split('.').collect();
        if !names.contains(&parts) {
            names.push(parts);
        }
    }
    let (first, last) = (&names[0], &names[names.len() - 1]);
    if names.len() == 1 {
        return format!("`{}`", first.join("."));
    }
    // Each alternative keeps at least one part.
    let most = names.iter().map(Vec::len).min().unwrap_or(1) - 1;
    let start = (0..most).take_while(|&at| names.iter().all(|name| name[at] == first[at])).count();
    let end = (1..=most - start)
        .take_while(|&at| names.iter().all(|name| name[name.len() - at] == first[first.len() - at]))
        .count();
    let list = names.iter().map(|name| name[start..name.len() - end].join(".")).collect::<Vec<_>>().join(",");
    if list.len() > LONGEST_LIST {
        return format!("`{}` \u{2026} `{}`", first.join("."), last.join("."));
    }
    format!("`{}`", [&first[..start], &[&format!("{{{list}}}")], &first[first.len() - end..]].concat().join("."))
}

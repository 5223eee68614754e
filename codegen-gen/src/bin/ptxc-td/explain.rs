//! `explain NAME`: what the description says of an intrinsic or of a mnemonic.

use ptxc_codegen_gen::coverage::ir_type;
use ptxc_codegen_gen::model::{
    Description, Form, Instruction, Intrinsic, Lowering, Operand, Pattern, Piece, Scalar, Side, Type,
};
use ptxc_dsl::{Record, suggest};

use crate::wording;

/// Up to so many matches are all shown. Of more, only the first from each `def` line is.
const SHOWN_IN_FULL: usize = 8;

enum Match<'d, 'a> {
    Intrinsic(&'d Intrinsic<'a>),
    Pattern(&'d Pattern<'a>),
}

impl<'a> Match<'_, 'a> {
    fn record(&self) -> Record<'a> {
        match self {
            Match::Intrinsic(intrinsic) => intrinsic.record,
            Match::Pattern(pattern) => pattern.record,
        }
    }
}

pub fn explain(description: &Description, name: &str) -> Result<String, String> {
    let name = name.trim_start_matches('@').trim_end_matches('.');
    let matches = search(description, name);
    if matches.is_empty() {
        return Err(not_found(description, name));
    }
    let is_few = matches.len() <= SHOWN_IN_FULL;
    let mut entries = Vec::new();
    for family in wording::families(matches, Match::record) {
        if is_few || family.len() == 1 {
            entries.extend(family.iter().map(|found| entry(description, found)));
        } else {
            entries.push(format!("{}  and {} more from that line\n", entry(description, &family[0]), family.len() - 1));
        }
    }
    Ok(entries.join("\n"))
}

/// The intrinsics of this name, with or without `llvm.nvvm.` and type suffixes, and what prints this mnemonic.
/// Failing both, the intrinsics whose names start with it.
fn search<'d, 'a>(description: &'d Description<'a>, name: &str) -> Vec<Match<'d, 'a>> {
    let intrinsics = || description.intrinsics.iter();
    let spellings = |intrinsic: &Intrinsic<'a>| [intrinsic.name, intrinsic.name.trim_start_matches("llvm.nvvm.")];
    let mut stems = std::iter::successors(Some(name), |name| {
        name.rsplit_once('.').filter(|(_, last)| is_type(last)).map(|(stem, _)| stem)
    });
    let stem = stems.find(|stem| intrinsics().any(|intrinsic| spellings(intrinsic).contains(stem)));
    let prints = |instruction: &Instruction| {
        mnemonics(description, instruction).iter().any(|whole| starts_with_parts(whole, name))
    };
    let is_named = |intrinsic: &Intrinsic<'a>| stem.is_some_and(|stem| spellings(intrinsic).contains(&stem));

    let patterns = description.patterns.iter().filter(|pattern| prints(&pattern.instruction)).map(Match::Pattern);
    let found = intrinsics().filter(|intrinsic| is_named(intrinsic) || intrinsic.instruction().is_some_and(prints));
    let mut matches: Vec<_> = patterns.chain(found.map(Match::Intrinsic)).collect();
    if matches.is_empty() {
        let is_in_family =
            |intrinsic: &&Intrinsic<'a>| spellings(intrinsic).iter().any(|whole| starts_with_parts(whole, name));
        matches.extend(intrinsics().filter(is_in_family).map(Match::Intrinsic));
    }
    matches
}

/// Whether a part of a name spells a type, as `f32`, `v4i8` and `p1` do.
fn is_type(part: &str) -> bool {
    part.find(|c: char| c.is_ascii_digit()).is_some_and(|at| ["i", "f", "bf", "v", "p"].contains(&&part[..at]))
}

/// Whether `start` is some of the dotted parts of `whole`.
fn starts_with_parts(whole: &str, start: &str) -> bool {
    whole.strip_prefix(start).is_some_and(|rest| rest.is_empty() || rest.starts_with(['.', ':']))
}

/// Each opcode that an instruction can print, with its modifiers.
fn mnemonics(description: &Description, instruction: &Instruction) -> Vec<String> {
    let (mut done, mut open) = (Vec::new(), vec![String::new()]);
    for piece in &instruction.pieces {
        let choices: Vec<_> = match *piece {
            Piece::Text(text) => {
                for (index, statement) in text.split("; ").enumerate() {
                    if index > 0 {
                        done.append(&mut open);
                        open.push(String::new());
                    }
                    open.iter_mut().for_each(|start| start.push_str(statement.split(' ').next().unwrap_or_default()));
                    // The opcode ends at the first space.
                    if statement.contains(' ') {
                        done.append(&mut open);
                    }
                }
                continue;
            }
            Piece::Property { ref choices, .. } => choices.iter().flatten().map(|choice| choice.text).collect(),
            Piece::Operand(Side::Ins, index, _) => match &*instruction.ins[index].kind {
                kind if let Form::Modifier(choices) = &kind.form => {
                    choices.iter().flatten().map(|choice| choice.text).collect()
                }
                kind if kind.types[0].spaces().is_some() => {
                    let spaces = description
                        .spaces
                        .iter()
                        .filter(|space| kind.types[0].space_numbers().any(|n| n == space.number));
                    spaces.map(|space| space.qualifier.text).chain(["32", "64"]).collect()
                }
                _ => continue,
            },
            Piece::Operand(..) | Piece::Conditional(..) => continue,
        };
        open = open.iter().flat_map(|start| choices.iter().map(move |choice| format!("{start}{choice}"))).collect();
    }
    [done, open].concat()
}

fn not_found(description: &Description, name: &str) -> String {
    let instructions = description.intrinsics.iter().filter_map(Intrinsic::instruction);
    let instructions = instructions.chain(description.patterns.iter().map(|pattern| &pattern.instruction));
    let mnemonics: Vec<_> = instructions.flat_map(|instruction| mnemonics(description, instruction)).collect();
    let names =
        description.intrinsics.iter().map(|intrinsic| intrinsic.name).chain(mnemonics.iter().map(String::as_str));
    // A misspelt start of a name is compared with as many parts of each.
    let parts = name.split('.').count();
    let starts =
        names.flat_map(|whole| [whole, whole.match_indices('.').nth(parts - 1).map_or(whole, |(at, _)| &whole[..at])]);
    let hint = suggest(name, starts).map(|similar| format!("; did you mean `{similar}`?"));
    format!("no intrinsic or instruction is named `{name}`{}", hint.unwrap_or_default())
}

fn entry(description: &Description, found: &Match) -> String {
    let mut rows = Vec::new();
    let (title, instruction) = match found {
        Match::Pattern(pattern) => {
            rows.push(("types", signature(&pattern.instruction.ins, &pattern.instruction.outs)));
            (format!("pattern {}", pattern.tree.display(&pattern.instruction.ins)), Some(&pattern.instruction))
        }
        Match::Intrinsic(intrinsic) => {
            match &intrinsic.lowering {
                Lowering::Instruction(instruction) => {
                    rows.push(("signature", signature(&instruction.ins, &instruction.outs)));
                    rows.push(("effects", wording::effects(intrinsic.effects).into()));
                }
                Lowering::Synonym { ins, meaning } => {
                    rows.push(("signature", format!("({}) -> {}", operands(ins), spell(meaning.ty))));
                    rows.push(("means", meaning.display(ins)));
                }
                Lowering::Refused(reason) => rows.push(("refused", reason.to_string())),
            }
            (intrinsic.name.into(), intrinsic.instruction())
        }
    };
    if let Some(instruction) = instruction {
        rows.push(("PTX", instruction.text.into()));
        rows.extend(instruction.ins.iter().filter_map(|operand| Some(("where", constraint(description, operand)?))));
        rows.push(("GPUs", wording::targets(&description.targets, instruction.requirement)));
    }
    rows.push(("defined", wording::place(description, found.record())));
    rows.iter().fold(title + "\n", |text, (label, value)| text + &format!("  {label:<10} {value}\n"))
}

fn signature(ins: &[Operand], outs: &[Operand]) -> String {
    format!("({}) -> ({})", operands(ins), operands(outs))
}

fn operands(list: &[Operand]) -> String {
    let values = list.iter().filter(|operand| operand.kind.form != Form::Temp).map(|Operand { name, kind }| {
        format!("{} ${name}", kind.types.iter().map(|&ty| spell(ty)).collect::<Vec<_>>().join(" "))
    });
    values.collect::<Vec<_>>().join(", ")
}

fn spell(ty: Type) -> String {
    let spaces: Vec<_> = ty.space_numbers().map(|number| number.to_string()).collect();
    match spaces.len() {
        _ if ty.scalar == Scalar::Any => ty.to_string(),
        0 | 1 => ir_type(ty, ty.space_numbers().next().unwrap_or(0)),
        _ => format!("ptr addrspace({})", spaces.join("|")),
    }
}

/// What an operand must be, beyond its type.
fn constraint(description: &Description, Operand { name, kind }: &Operand) -> Option<String> {
    Some(match kind.form {
        _ if let Some((min, max, step)) = kind.valid_constants => {
            format!("if ${name} is constant, it is from {min} to {max}, in steps of {step}")
        }
        Form::Immediate { min, max, step: 1 } => format!("${name} is a constant from {min} to {max}"),
        Form::Immediate { min, max, step } => format!("${name} is a multiple of {step} from {min} to {max}"),
        Form::Handle(opaque, _) => format!("${name} is the handle of a {opaque}"),
        Form::Modifier(ref choices) => {
            let listed = choices.iter().enumerate().filter_map(|(value, choice)| {
                let requirement = Some((*choice)?.requirement).filter(|&needs| needs != description.targets.always());
                let needs = requirement.map(|needs| format!(" ({})", wording::targets(&description.targets, needs)));
                Some(format!("{value} for {:?}{}", (*choice)?.text, needs.unwrap_or_default()))
            });
            format!("${name} is {}", listed.collect::<Vec<_>>().join(", "))
        }
        _ => return None,
    })
}

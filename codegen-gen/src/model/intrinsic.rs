//! Intrinsics and synonyms.

use ptxc_dsl::Record;

use super::fields::Fields;
use super::instruction::Instruction;
use super::kinds::Kinds;
use super::mistake::{Mistake, Mistakes, Result};
use super::operand::{Form, Operand, value_types};
use super::tree::{self, Tree};
use super::types::{Scalar, Type};
use super::validity;

pub struct Intrinsic<'a> {
    pub record: Record<'a>,
    pub name: &'a str,
    pub results: Vec<Type>,
    pub parameters: Vec<Type>,
    pub effects: Effects,
    /// How many low bits of the result may be set, if that is fewer than all.
    pub result_bits: Option<u8>,
    pub lowering: Lowering<'a>,
}

pub enum Lowering<'a> {
    Instruction(Instruction<'a>),
    /// Plain IR, over the operands `ins`.
    Synonym {
        ins: Vec<Operand<'a>>,
        meaning: Tree<'a>,
    },
    /// None, for this reason.
    Refused(&'a str),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Effects {
    Pure,
    Reads,
    Convergent,
    Writes,
}

impl<'a> Intrinsic<'a> {
    pub(super) fn read(record: Record<'a>, kinds: &mut Kinds<'a, '_>) -> Result<Intrinsic<'a>> {
        let name = record.text("Name")?;
        if !["llvm.", "ptxc."].iter().any(|prefix| name.starts_with(prefix)) || name.len() > u8::MAX.into() {
            return Err(Mistake::new(format!("`{name}` must start with `llvm.` or `ptxc.`, and be under 256 bytes")));
        }
        let (results, parameters, lowering) = if record.is_a("Synonym") {
            read_synonym(record, kinds)?
        } else if record.is_a("Refused") {
            (Vec::new(), Vec::new(), Lowering::Refused(record.text("Reason")?))
        } else {
            read_instruction(name, record, kinds)?
        };
        let classes = [("Pure", Effects::Pure), ("Reads", Effects::Reads), ("Convergent", Effects::Convergent)];
        let mut stated = classes.into_iter().filter(|(class, _)| record.is_a(class));
        let effects = match (stated.next(), stated.next()) {
            (Some((one, _)), Some((other, _))) => {
                return Err(Mistake::new(format!("`{name}` cannot be both {one} and {other}")));
            }
            (stated, _) => stated.map_or(Effects::Writes, |(_, effects)| effects),
        };
        if results.is_empty() && matches!(effects, Effects::Pure | Effects::Reads) {
            return Err(Mistake::new(format!("`{name}` has no result and no effect, so every call would be removed")));
        }
        let result_bits = record.is_a("ResultBits").then(|| record.number("UsedBits")).transpose()?;
        if let Some(bits) = result_bits
            && !matches!(results[..], [Type { scalar: Scalar::Int(width), lanes: 1 }] if (1..width).contains(&bits))
        {
            return Err(Mistake::new(format!(
                "`ResultBits<{bits}>` needs one integer result with more bits than that"
            )));
        }
        if !matches!(lowering, Lowering::Instruction(_)) && kinds.targets.requirement(record)? != kinds.targets.always()
        {
            return Err(Mistake::new(format!("`{name}` has no instruction of its own, so it can have no requirement")));
        }
        Ok(Intrinsic { record, name, results, parameters, effects, result_bits, lowering })
    }

    pub fn instruction(&self) -> Option<&Instruction<'a>> {
        if let Lowering::Instruction(instruction) = &self.lowering { Some(instruction) } else { None }
    }

    /// Its `ins`.
    pub fn operands(&self) -> &[Operand<'a>] {
        match &self.lowering {
            Lowering::Instruction(Instruction { ins, .. }) | Lowering::Synonym { ins, .. } => ins,
            Lowering::Refused(_) => &[],
        }
    }

    /// Whether one call could have the types of both.
    fn overlaps(&self, other: &Intrinsic) -> bool {
        let alike = |a: &[Type], b: &[Type]| a.len() == b.len() && a.iter().zip(b).all(|(a, b)| a.overlaps(*b));
        alike(&self.results, &other.results) && alike(&self.parameters, &other.parameters)
    }
}

/// The types of the results, those of the parameters, and the lowering.
type Parts<'a> = (Vec<Type>, Vec<Type>, Lowering<'a>);

fn read_instruction<'a>(name: &str, record: Record<'a>, kinds: &mut Kinds<'a, '_>) -> Result<Parts<'a>> {
    if record.text("Text").unwrap_or_default().trim().is_empty() {
        return Err(Mistake::new(format!("`{name}` has no lowering"))
            .with_help("give it its PTX text, or make it a `Synonym` for plain IR"));
    }
    let instruction = Instruction::read(record, kinds)?;
    let (results, parameters) = (value_types(&instruction.outs), value_types(&instruction.ins));
    if results.iter().chain(&parameters).any(|ty| ty.scalar == Scalar::Any) {
        return Err(Mistake::new("only a `Synonym` can have the type `any`"));
    }
    if results.len() > 1 && instruction.outs.iter().any(|out| matches!(out.kind.form, Form::Lanes { .. })) {
        return Err(
            Mistake::new("a `Vector` must be the only result").with_help("`Repeated<...>` gives members of a struct")
        );
    }
    Ok((results, parameters, Lowering::Instruction(instruction)))
}

fn read_synonym<'a>(record: Record<'a>, kinds: &mut Kinds<'a, '_>) -> Result<Parts<'a>> {
    let (outs, ins) = kinds.operands(record)?;
    let results = value_types(&outs);
    if results.len() > 1 {
        return Err(Mistake::new("a `Synonym` has at most one result"));
    }
    let meaning =
        tree::read(record.dag("Meaning")?, results.first().copied().unwrap_or(Type::VOID), &ins, kinds.records)?;
    if meaning.descendants().iter().any(|tree| !tree.guards.is_empty()) {
        return Err(Mistake::new("the meaning of a `Synonym` has no guards or flags"));
    }
    let is_plain =
        |operand: &&Operand| matches!(operand.kind.form, Form::Value { .. } | Form::Lanes { .. } | Form::Ignored);
    if let Some(Operand { name, .. }) = ins.iter().find(|operand| !is_plain(operand)) {
        return Err(Mistake::new(format!("a `Synonym` prints nothing, so `${name}` must have a plain type")));
    }
    validity::check_meaning(&meaning)?;
    Ok((results, value_types(&ins), Lowering::Synonym { ins, meaning }))
}

/// Reports the intrinsics that are defined twice. They are in order of name.
pub(super) fn check_overloads<'a>(intrinsics: &[Intrinsic<'a>], mistakes: &mut Mistakes<'a>) {
    for overloads in intrinsics.chunk_by(|a, b| a.name == b.name) {
        for (index, later) in overloads.iter().enumerate() {
            if let Some(first) = overloads[..index].iter().find(|earlier| earlier.overlaps(later)) {
                let mistake = Mistake::new(format!("`{}` is defined twice with the same types", later.name));
                mistakes.report(later.record, mistake, Some((first.record, "the first definition is here")));
            }
        }
    }
}

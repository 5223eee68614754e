//! The calls that between them reach everything that a record can print.

use rustc_hash::FxHashSet;

use super::call::{Argument, Call};
use super::expectation::Expectation;
use crate::model::{
    Choice, Description, Form, Intrinsic, Kind, Lowering, Node, Part, Piece, Requirement, Side, TextureMode,
};

/// The calls of every intrinsic that is not refused, in order of name.
pub(super) fn all_calls<'d, 'a>(description: &'d Description<'a>) -> Vec<Call<'d, 'a>> {
    let (mut calls, mut shapes) = (Vec::new(), FxHashSet::default());
    for intrinsic in
        description.intrinsics.iter().filter(|intrinsic| !matches!(intrinsic.lowering, Lowering::Refused(_)))
    {
        let is_new_shape = shapes.insert((description.source(intrinsic.record), &intrinsic.parameters));
        let lists = argument_lists(intrinsic, is_new_shape);
        let made = lists.into_iter().map(|arguments| call(description, intrinsic, arguments));
        calls.extend(made.filter(|call| call.requirement.gpus != 0));
    }
    calls
}

/// Every combination of modifiers; each other space and each end of a range in turn; constants wherever they can be
/// immediates; and, for one of the records with each line and signature, handles in registers.
fn argument_lists<'a>(intrinsic: &Intrinsic<'a>, is_new_shape: bool) -> Vec<Vec<Argument<'a>>> {
    let kinds: Vec<&Kind> = intrinsic.operands().iter().map(|operand| &*operand.kind).collect();
    if let Lowering::Synonym { meaning, .. } = &intrinsic.lowering
        && matches!(meaning.node, Node::Operation(operation, _) if operation.record.is_a("SynonymOnly"))
    {
        // These take the text of a question, or an alignment, which must be known.
        let known = |kind: &&Kind| match kind.types[0].space_numbers().next() {
            Some(space) => Argument::Variable("text", space),
            None => Argument::Constant(kind.example),
        };
        return vec![kinds.iter().map(known).collect()];
    }
    let options: Vec<_> = kinds.iter().map(|kind| options(kind)).collect();
    let base: Vec<_> = options.iter().map(|options| options[0]).collect();
    let mut lists = vec![base.clone()];
    let is_modifier = |&index: &usize| matches!(kinds[index].form, Form::Modifier(_));
    let (modifiers, others): (Vec<_>, Vec<_>) = (0..kinds.len()).partition(is_modifier);
    for index in modifiers.into_iter().chain(others) {
        let starts = if is_modifier(&index) { lists.len() } else { 1 };
        for start in 0..starts {
            for &option in &options[index][1..] {
                let mut list = lists[start].clone();
                list[index] = option;
                lists.push(list);
            }
        }
    }
    let mut add_changed = |change: &dyn Fn(&Kind) -> Option<Argument<'a>>| {
        let list: Vec<_> = kinds.iter().zip(&base).map(|(kind, &argument)| change(kind).unwrap_or(argument)).collect();
        if list != base {
            lists.push(list);
        }
    };
    add_changed(&|kind| (kind.form == Form::Value { immediates: true }).then_some(Argument::Constant(kind.example)));
    add_changed(&|kind| (is_new_shape && matches!(kind.form, Form::Handle(..))).then_some(Argument::Unknown(0)));
    lists
}

/// What to pass for an operand. There is at least one.
fn options<'a>(kind: &Kind<'a>) -> Vec<Argument<'a>> {
    let ty = kind.types[0];
    match kind.form {
        Form::Modifier(ref choices) => (0..)
            .zip(choices)
            .filter(|(_, choice)| choice.is_some())
            .map(|(index, _)| Argument::Constant(index))
            .collect(),
        Form::Immediate { min, max, step } => {
            // A range that was left open tells nothing of what ptxas takes.
            let ends = if max >= i32::MAX.into() { [min.max(0), min.max(kind.example)] } else { [min, max] };
            let (first, last) =
                (ends[0] + (-ends[0]).rem_euclid(step.into()), ends[1] - ends[1].rem_euclid(step.into()));
            [first].into_iter().chain((last > first).then_some(last)).map(Argument::Constant).collect()
        }
        Form::Handle("sampler", TextureMode::Any | TextureMode::Unified) => vec![Argument::Handle("texture")],
        Form::Handle(opaque, _) => vec![Argument::Handle(opaque)],
        Form::Named => ty
            .space_numbers()
            .flat_map(|space| [Argument::Variable("texture", space), Argument::Unknown(space)])
            .collect(),
        _ if ty.spaces().is_some() => ty.space_numbers().map(Argument::Unknown).collect(),
        _ => vec![Argument::Unknown(0)],
    }
}

fn call<'d, 'a>(
    description: &Description<'a>,
    intrinsic: &'d Intrinsic<'a>,
    arguments: Vec<Argument<'a>>,
) -> Call<'d, 'a> {
    let Some(instruction) = intrinsic.instruction() else {
        // A synonym states no requirement, and the IR that it means may have one.
        return Call { intrinsic, requirement: feature(description, "Clusters"), expectation: None, arguments };
    };
    let chosen = |index: usize, part| -> Option<Choice> {
        match (&instruction.ins[index].kind.form, arguments[index], part) {
            (Form::Modifier(choices), Argument::Constant(value), Part::Whole) => choices[value as usize],
            (_, Argument::Unknown(number), Part::Space) => {
                description.spaces.iter().find(|space| space.number == number).map(|space| space.qualifier)
            }
            _ => None,
        }
    };
    let mut requirement = instruction.requirement;
    for piece in &instruction.pieces {
        let &Piece::Operand(Side::Ins, index, part) = piece else { continue };
        requirement = requirement.and(match (&instruction.ins[index].kind.form, arguments[index]) {
            (Form::Handle(_, TextureMode::Independent), Argument::Unknown(_)) => {
                feature(description, "HandleParameters")
            }
            (Form::Handle(..), Argument::Unknown(_)) => feature(description, "BindlessTextures"),
            _ => chosen(index, part).map_or(requirement, |choice| choice.requirement),
        });
    }
    let known = |index: usize, part| match (chosen(index, part), arguments[index]) {
        (Some(choice), _) => Some(choice.text.into()),
        (_, Argument::Constant(value)) if instruction.ins[index].kind.types[0].is_int() => Some(value.to_string()),
        (_, Argument::Handle(variable)) => Some(variable.into()),
        _ => None,
    };
    let expectation = Expectation::new(instruction, known, |index| arguments[index] == Argument::Constant(0));
    Call { intrinsic, requirement, expectation: Some(expectation), arguments }
}

fn feature(description: &Description, name: &str) -> Requirement {
    let found = description.features.iter().find(|(known, _)| *known == name);
    found.map_or(description.targets.always(), |&(_, requirement)| requirement)
}

//! Reads operands and their kinds from records, and checks that each kind can be printed.

use std::sync::Arc;

use ptxc_dsl::{Dag, Record, Records};
use rustc_hash::FxHashMap;

use super::fields::Fields;
use super::mistake::{Mistake, Result};
use super::operand::{Choice, Form, Kind, Operand, TextureMode};
use super::requirement::Targets;
use super::types::{Scalar, Type};

/// Reads operands. Thousands of records share a few kinds, so each is read once.
pub(super) struct Kinds<'a, 't> {
    pub records: &'a Records,
    pub targets: &'t Targets<'a>,
    /// Each type that one register holds, with the index of its class.
    register_types: &'t [(Type, usize)],
    known: FxHashMap<Record<'a>, Arc<Kind<'a>>>,
}

impl<'a, 't> Kinds<'a, 't> {
    pub fn new(records: &'a Records, targets: &'t Targets<'a>, register_types: &'t [(Type, usize)]) -> Self {
        Kinds { records, targets, register_types, known: FxHashMap::default() }
    }

    /// The class of the register that holds a type.
    pub fn class_of(&self, ty: Type) -> Option<usize> {
        let matched = ty.as_matched().unwrap_or(Type { scalar: Scalar::Int(64), ..ty });
        self.register_types.iter().find(|(held, _)| *held == matched).map(|&(_, class)| class)
    }

    /// The results and the operands of a record.
    pub fn operands(&mut self, record: Record<'a>) -> Result<(Vec<Operand<'a>>, Vec<Operand<'a>>)> {
        let (outs, ins) = (self.list(record.dag("Outs")?, "outs")?, self.list(record.dag("Ins")?, "ins")?);
        let all = || outs.iter().chain(&ins);
        if let Some((_, twice)) = all().enumerate().find(|&(index, a)| all().take(index).any(|b| a.name == b.name)) {
            return Err(Mistake::new(format!("two operands are named `${}`", twice.name)));
        }
        let is_result =
            |form: &Form| matches!(form, Form::Value { .. } | Form::Lanes { .. } | Form::Tuple { padded: 0 });
        if let Some(wrong) = outs.iter().find(|out| !is_result(&out.kind.form) && out.kind.form != Form::Temp) {
            return Err(Mistake::new(format!("the kind of `${}` cannot be a result", wrong.name)));
        }
        if let Some(wrong) = ins.iter().find(|operand| operand.kind.form == Form::Temp) {
            return Err(Mistake::new(format!("the scratch register `${}` belongs in `outs`", wrong.name)));
        }
        if [&outs, &ins].iter().any(|list| list.iter().map(|operand| operand.kind.types.len()).sum::<usize>() > 255) {
            return Err(Mistake::new("there can be at most 255 results and 255 arguments"));
        }
        Ok((outs, ins))
    }

    fn list(&mut self, list: Dag<'a>, head: &str) -> Result<Vec<Operand<'a>>> {
        if list.operator().as_record().is_none_or(|operator| operator.name() != head) {
            return Err(Mistake::new(format!("expected `({head} ...)`, not `({} ...)`", list.operator())));
        }
        let read = |(value, name): (ptxc_dsl::Value<'a>, Option<&'a str>)| {
            let record = value.as_record().filter(|record| record.is_a("OperandKind"));
            let record = record.ok_or_else(|| Mistake::new(format!("`{value}` in `{head}` is no operand kind")))?;
            let name = name.ok_or_else(|| Mistake::new(format!("an operand in `{head}` has no `:$name`")))?;
            Ok(Operand { name, kind: self.kind(record)? })
        };
        list.args().map(read).collect()
    }

    fn kind(&mut self, record: Record<'a>) -> Result<Arc<Kind<'a>>> {
        if let Some(kind) = self.known.get(&record) {
            return Ok(kind.clone());
        }
        let (type_records, form) = self.types_and_form(record)?;
        let mut requirement = self.targets.requirement(record)?;
        for class in type_records.iter().filter_map(|ty| ty.record("Register").ok()) {
            requirement = requirement.and(self.targets.requirement(class)?);
        }
        let types = match form {
            Form::Handle(..) => vec![Type::scalar(Scalar::Int(64))],
            _ => type_records.into_iter().map(Type::read).collect::<Result<_>>()?,
        };
        if types.is_empty() {
            return Err(Mistake::new("a tuple needs at least one type"));
        }
        let example = if record.is_a("Typical") { record.number("Example")? } else { 1 };
        let valid_constants = record.is_a("Checked").then(|| constant_range(record)).transpose()?;
        let kind = Kind { types, form, requirement, example, valid_constants };
        self.check(&kind)?;
        Ok(self.known.entry(record).or_insert(Arc::new(kind)).clone())
    }

    /// Whether some value can be printed as this kind.
    fn check(&self, kind: &Kind) -> Result<()> {
        let first = kind.types[0];
        let in_register = |&ty: &Type| if let Form::Lanes { .. } = kind.form { Type::scalar(ty.scalar) } else { ty };
        let homeless =
            kind.types.iter().map(in_register).find(|&ty| ty.scalar != Scalar::Any && self.class_of(ty).is_none());
        let message = match (&kind.form, homeless) {
            (Form::Ignored, _) => return Ok(()),
            (_, Some(ty)) => format!("no register holds {ty}"),
            (Form::Immediate { .. } | Form::Modifier(_), _) if !first.is_int() || first.lanes > 1 => {
                format!("an `Imm` or a `Modifier` is an integer, not {first}")
            }
            (&Form::Immediate { min, max, step }, _) if max.saturating_sub(max.rem_euclid(step.into())) < min => {
                format!("no constant from {min} to {max} is a multiple of {step}")
            }
            (Form::Modifier(choices), _) if choices.iter().all(Option::is_none) => {
                "a `Modifier` needs a valid choice".into()
            }
            (Form::Modifier(choices), _)
                if first.bits().is_some_and(|bits| (choices.len() - 1) >> bits.min(31) != 0) =>
            {
                format!("an {first} cannot pick from {} choices", choices.len())
            }
            _ => return Ok(()),
        };
        Err(Mistake::new(message))
    }

    fn types_and_form(&self, record: Record<'a>) -> Result<(Vec<Record<'a>>, Form<'a>)> {
        if record.is_a("Tuple") {
            return Ok((record.records("Types")?, Form::Tuple { padded: record.number("Padded")? }));
        }
        if record.is_a("Handle") {
            let mode = match record.text("Mode")? {
                "any" => TextureMode::Any,
                "unified" => TextureMode::Unified,
                "independent" => TextureMode::Independent,
                other => return Err(Mistake::new(format!("there is no texturing mode `{other}`"))),
            };
            return match record.text("Opaque")? {
                opaque @ ("texture" | "sampler" | "surface") => Ok((Vec::new(), Form::Handle(opaque, mode))),
                other => Err(Mistake::new(format!("a handle is a texture, a sampler or a surface, not `{other}`"))),
            };
        }
        let ty = if record.is_a("Type") { record } else { record.record("Of")? };
        Ok((vec![ty], self.form(record, ty)?))
    }

    /// The form of a kind that wraps the type `ty`, or is that type itself.
    fn form(&self, record: Record<'a>, ty: Record<'a>) -> Result<Form<'a>> {
        let (is_bare_type, fits_one_register) = (ty == record, ty.record("Register").is_ok());
        Ok(if record.is_a("Address") {
            Form::Address
        } else if record.is_a("Named") {
            Form::Named
        } else if record.is_a("Imm") {
            let (min, max, step) = constant_range(record)?;
            Form::Immediate { min, max, step }
        } else if record.is_a("Modifier") {
            Form::Modifier(self.choices(record)?)
        } else if record.is_a("Ignored") {
            Form::Ignored
        } else if record.is_a("Temp") {
            if !fits_one_register {
                return Err(Mistake::new("a scratch register needs a type that one register holds"));
            }
            Form::Temp
        } else if record.is_a("Typical") {
            Form::Value { immediates: ty.bit("HasImmediates")? }
        } else if ty.is_a("Vector") && !fits_one_register {
            Form::Lanes { immediates: is_bare_type && ty.record("Lane")?.bit("HasImmediates")? }
        } else {
            Form::Value { immediates: is_bare_type && ty.bit("HasImmediates")? }
        })
    }

    /// The choices of a `Modifier` or a `Property`.
    pub fn choices(&self, record: Record<'a>) -> Result<Vec<Option<Choice<'a>>>> {
        let read = |(value, _): (ptxc_dsl::Value<'a>, _)| match (value.as_str(), value.as_record()) {
            (Some(text), _) => Choice::new(text, self.targets.always()).map(Some),
            (_, Some(record)) if record.is_a("Qualifier") => Choice::from_qualifier(record, self.targets).map(Some),
            _ if value.is_unset() => Ok(None),
            _ => Err(Mistake::new(format!("the choice `{value}` is not a string, a Qualifier or `?`"))),
        };
        record.dag("Choices")?.args().map(read).collect()
    }
}

fn constant_range(record: Record) -> Result<(i64, i64, u8)> {
    Ok((record.number("Min")?, record.number("Max")?, record.number::<u8>("Step")?.max(1)))
}

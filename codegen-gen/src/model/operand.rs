//! Operands and their kinds.

use std::sync::Arc;

use ptxc_dsl::Record;

use super::fields::Fields;
use super::mistake::{Mistake, Result};
use super::requirement::{Requirement, Targets};
use super::types::Type;

/// One entry of `outs` or `ins`.
#[derive(Clone)]
pub struct Operand<'a> {
    pub name: &'a str,
    pub kind: Arc<Kind<'a>>,
}

/// How an operand matches and prints.
pub struct Kind<'a> {
    /// The IR values that it stands for. Only a tuple has several.
    pub types: Vec<Type>,
    pub form: Form<'a>,
    pub requirement: Requirement,
    /// A constant that is valid for it, for generated tests.
    pub example: i64,
    /// For a value that need not be constant: the least and greatest constant that it can be, and their step.
    pub valid_constants: Option<(i64, i64, u8)>,
}

impl Kind<'_> {
    /// How many registers of it the text can name one by one.
    pub fn elements(&self) -> usize {
        match self.form {
            Form::Tuple { .. } => self.types.len(),
            Form::Lanes { .. } => self.types[0].lanes.into(),
            _ => 0,
        }
    }
}

#[derive(Clone, PartialEq, Eq)]
pub enum Form<'a> {
    /// A register, or a constant if `immediates` says so.
    Value {
        immediates: bool,
    },
    /// A vector with a register, or such a constant, for each lane.
    Lanes {
        immediates: bool,
    },
    Immediate {
        min: i64,
        max: i64,
        step: u8,
    },
    Tuple {
        padded: u8,
    },
    Address,
    Named,
    /// A texture, sampler or surface, under the name that `nvvm.annotations` has for it.
    Handle(&'a str, TextureMode),
    /// The text for each value of a constant, where that value is valid.
    Modifier(Vec<Option<Choice<'a>>>),
    Ignored,
    Temp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TextureMode {
    Any,
    Unified,
    Independent,
}

/// A piece of text that only some targets accept.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Choice<'a> {
    pub text: &'a str,
    pub requirement: Requirement,
}

impl<'a> Choice<'a> {
    pub(super) fn from_qualifier(record: Record<'a>, targets: &Targets<'a>) -> Result<Choice<'a>> {
        Choice::new(record.text("PTX")?, targets.requirement(record)?)
    }

    pub(super) fn new(text: &'a str, requirement: Requirement) -> Result<Choice<'a>> {
        if text.contains('$') || text.len() > u8::MAX.into() {
            return Err(Mistake::new(format!("the choice `{text}` must be plain text with no `$`, under 256 bytes")));
        }
        Ok(Choice { text, requirement })
    }
}

/// The types of the IR values that some operands stand for.
pub(super) fn value_types(operands: &[Operand]) -> Vec<Type> {
    let values = operands.iter().filter(|operand| operand.kind.form != Form::Temp);
    values.flat_map(|operand| operand.kind.types.iter().copied()).collect()
}

//! The generated tables, and the types of their rows. `ptxc-td emit` prints them.

use std::ops::Range;

use ptxc_intrinsics::Requirement;
use ptxc_ir::{Flags, Op, Type, Value};

use crate::annotations::Opaque;

include!(concat!(env!("OUT_DIR"), "/tables.rs"));

pub(crate) struct RegisterClass {
    pub prefix: &'static str,
    pub declaration: &'static str,
    /// The instruction that copies a register or a constant into one of these.
    pub copy: &'static str,
    /// The instruction that puts the address of a variable in one of these.
    pub address_copy: &'static str,
    pub requirement: Requirement,
}

/// One way for a pattern to match. The values that it looks at are in numbered slots, starting with the operands of
/// the instruction at its root.
pub(crate) struct Rule {
    /// What the root must have.
    pub flags: Flags,
    /// The type of the first operand, where the index does not settle it.
    pub operand: Option<Type>,
    pub steps: Range<u16>,
    pub template: u16,
    /// It matches whatever the values of the operands are, and so makes its operation legal.
    pub is_general: bool,
}

/// A check of the value in a slot, or of the root.
pub(crate) struct Step(pub Option<u8>, pub Check);

#[allow(dead_code, reason = "the description need not use every kind of check")]
pub(crate) enum Check {
    /// It is this operation, whose operands go to the slots from this one on.
    Is(Op, u8),
    Type(Type),
    /// It points into one of these spaces, which have a bit each.
    Spaces(u128),
    Flag(Flags),
    OneUse,
    /// It extracts this lane.
    Lane(u8),
    Helper(Helper),
    Constant(u64),
    /// It is a constant from the first to the second.
    Range(i64, i64),
    /// It is the value in this other slot.
    Same(u8),
}

/// The text of an instruction. In it, `$` and the character `0` plus N stand for the Nth of its fields.
pub(crate) struct Template {
    text_start: u32,
    text_len: u16,
    fields_start: u16,
    field_count: u8,
    requirement: u8,
    file: u8,
    line: u16,
}

/// How a part of an instruction is printed. Unless it says otherwise, the first number is a slot.
#[allow(dead_code, reason = "the description need not use every kind of operand")]
pub(crate) enum Field {
    /// One of the registers that the instruction defines.
    Result(u8),
    /// From which of those, and how many, in braces.
    Results(u8, u8),
    /// A scratch register: a number that tells it from the others, and its class.
    Temp(u8, u8),
    /// A register or an immediate.
    Value(u8),
    Register(u8),
    /// A constant from the second number to the third, and a multiple of the last.
    Immediate(u8, i64, i64, u8),
    /// Such a constant, or else a register.
    Checked(u8, i64, i64, u8),
    /// What a helper makes of a constant.
    Computed(u8, Helper),
    /// The registers of so many slots, in braces, with the last repeated up to a length.
    Tuple(u8, u8, u8),
    /// The lanes of a vector, in braces, as registers or immediates.
    Lanes(u8),
    LaneRegisters(u8),
    /// The register of one lane.
    Lane(u8, u8),
    /// A register or a variable, and an offset.
    Address(u8),
    /// The qualifier of a pointer's space.
    Space(u8),
    /// The width of a pointer.
    Bits(u8),
    /// The variable that a pointer is the address of, or else its register.
    Named(u8),
    Handle(u8, Opaque, TextureMode),
    /// The choice that a constant picks.
    Modifier(u8, Range<u16>),
    /// The choice that a helper picks for the instruction, or its number if there are none. It has no slot.
    Property(Helper, Range<u16>),
    /// Leaves out so many bytes of the text if a constant is zero.
    SkipIfZero(u8, u8),
}

#[derive(Clone, Copy, PartialEq, Eq)]
#[allow(dead_code, reason = "the description need not use every mode")]
pub(crate) enum TextureMode {
    Any,
    Unified,
    Independent,
}

/// A piece of text that only some targets accept. No target accepts that of an invalid choice.
pub(crate) struct Choice {
    start: u32,
    len: u8,
    requirement: u8,
}

/// Keeps the thousands of generated rows to a line each.
const fn template(
    text_start: u32,
    text_len: u16,
    fields_start: u16,
    field_count: u8,
    requirement: u8,
    file: u8,
    line: u16,
) -> Template {
    Template { text_start, text_len, fields_start, field_count, requirement, file, line }
}

impl Rule {
    #[inline]
    pub fn steps(&self) -> &'static [Step] {
        &STEPS[self.steps.start.into()..self.steps.end.into()]
    }

    #[inline]
    pub fn template(&self) -> &'static Template {
        &TEMPLATES[usize::from(self.template)]
    }
}

impl Template {
    /// The template of the intrinsic with this number.
    pub fn of_intrinsic(number: u32) -> &'static Template {
        &TEMPLATES[number as usize]
    }

    #[inline]
    pub fn text_range(&self) -> Range<usize> {
        self.text_start as usize..self.text_start as usize + usize::from(self.text_len)
    }

    pub fn text(&self) -> &'static str {
        &TEXT[self.text_range()]
    }

    #[inline]
    pub fn fields(&self) -> &'static [Field] {
        &FIELDS[self.fields_start.into()..][..self.field_count.into()]
    }

    #[inline]
    pub fn requirement(&self) -> Requirement {
        REQUIREMENTS[usize::from(self.requirement)]
    }

    /// The `.td` file and line of its record.
    pub fn source(&self) -> (&'static str, u16) {
        (FILES[usize::from(self.file)], self.line)
    }
}

impl Choice {
    /// The choice at `index` of a list.
    pub fn pick(list: &Range<u16>, index: i64) -> Option<&'static Choice> {
        let list = &CHOICES[list.start.into()..list.end.into()];
        list.get(usize::try_from(index).ok()?).filter(|choice| choice.requirement().gpus != 0)
    }

    pub fn text_range(&self) -> Range<usize> {
        self.start as usize..self.start as usize + usize::from(self.len)
    }

    pub fn text(&self) -> &'static str {
        &TEXT[self.text_range()]
    }

    pub fn requirement(&self) -> Requirement {
        REQUIREMENTS[usize::from(self.requirement)]
    }
}

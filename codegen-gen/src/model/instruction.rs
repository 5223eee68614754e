//! The PTX that a record prints: its operands, and its text cut into pieces.

use ptxc_dsl::Record;

use super::fields::Fields;
use super::kinds::Kinds;
use super::mistake::{Mistake, Result};
use super::operand::{Choice, Form, Operand};
use super::requirement::Requirement;

pub struct Instruction<'a> {
    pub outs: Vec<Operand<'a>>,
    pub ins: Vec<Operand<'a>>,
    /// As it was written.
    pub text: &'a str,
    pub pieces: Vec<Piece<'a>>,
    /// That of the record and of all its operands.
    pub requirement: Requirement,
}

pub enum Piece<'a> {
    Text(&'a str),
    /// An operand, by its index in `outs` or `ins`.
    Operand(Side, usize, Part),
    Property {
        name: &'a str,
        choices: Vec<Option<Choice<'a>>>,
    },
    /// Printed only if the constant at this index in `ins` is not zero.
    Conditional(usize, Vec<Piece<'a>>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Outs,
    Ins,
}

/// What of an operand is printed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Whole,
    /// `${name.0}`.
    Element(u8),
    /// `${name:space}`.
    Space,
    /// `${name:bits}`.
    Bits,
}

impl<'a> Instruction<'a> {
    pub(super) fn read(record: Record<'a>, kinds: &mut Kinds<'a, '_>) -> Result<Instruction<'a>> {
        let (outs, ins) = kinds.operands(record)?;
        let own = kinds.targets.requirement(record)?;
        let requirement = outs.iter().chain(&ins).fold(own, |all, operand| all.and(operand.kind.requirement));
        if requirement.gpus == 0 {
            return Err(Mistake::new("this can never be selected: no GPU meets all of its requirements"));
        }
        let mut instruction = Instruction { outs, ins, text: record.text("Text")?, pieces: Vec::new(), requirement };
        let mut printed = vec![false; instruction.outs.len() + instruction.ins.len()];
        instruction.pieces = instruction.cut(instruction.text, kinds, &mut printed)?;
        instruction.check_pieces(&instruction.pieces)?;

        let mut operands = instruction.outs.iter().chain(&instruction.ins).zip(printed);
        match operands.find(|(operand, printed)| !printed && operand.kind.form != Form::Ignored) {
            None => Ok(instruction),
            Some((Operand { name, .. }, _)) => {
                Err(Mistake::new(format!("the text `{}` lacks the operand `${name}`", instruction.text))
                    .with_help("an argument that PTX does not take has the kind `Ignored<...>`"))
            }
        }
    }

    pub fn operand(&self, side: Side, index: usize) -> &Operand<'a> {
        &(if side == Side::Outs { &self.outs } else { &self.ins })[index]
    }

    /// Whether each operand stands where its kind can.
    fn check_pieces(&self, pieces: &[Piece]) -> Result<()> {
        let text_at = |at: usize| if let Some(Piece::Text(text)) = pieces.get(at) { *text } else { "" };
        if self.text.trim().is_empty() || self.text.trim_end().ends_with(';') {
            return Err(Mistake::new("the text is one or more instructions, with no `;` after the last"));
        }
        for (at, piece) in pieces.iter().enumerate() {
            let (side, index, part) = match *piece {
                Piece::Operand(side, index, part) => (side, index, part),
                Piece::Conditional(_, ref inner) => {
                    self.check_pieces(inner)?;
                    continue;
                }
                Piece::Text(_) | Piece::Property { .. } => continue,
            };
            let Operand { name, kind } = self.operand(side, index);
            let is_in_brackets = text_at(at.wrapping_sub(1)).ends_with('[') && text_at(at + 1).starts_with(']');
            if kind.form == Form::Address && part == Part::Whole && !is_in_brackets {
                return Err(Mistake::new(format!("the address `${name}` must stand alone between square brackets"))
                    .with_help("it may print with an offset; a `Pointer<...>` is always a register"));
            }
            let prints = |wanted| {
                pieces
                    .iter()
                    .any(|other| matches!(*other, Piece::Operand(s, i, p) if (s, i, p) == (side, index, wanted)))
            };
            let unwritten = (0..kind.elements() as u8).find(|&element| !prints(Part::Element(element)));
            if let Some(element) = unwritten.filter(|_| side == Side::Outs && !prints(Part::Whole)) {
                return Err(Mistake::new(format!("the text never writes `${{{name}.{element}}}`")));
            }
        }
        Ok(())
    }

    fn cut(&self, mut text: &'a str, kinds: &Kinds<'a, '_>, printed: &mut [bool]) -> Result<Vec<Piece<'a>>> {
        let mut pieces = Vec::new();
        while let Some((before, after)) = text.split_once('$') {
            if !before.is_empty() {
                pieces.push(Piece::Text(before));
            }
            let (reference, rest) = match after.strip_prefix('{') {
                Some(inside) => {
                    inside.split_once('}').ok_or_else(|| Mistake::new("a `${` in the text is not closed"))?
                }
                None => split_name(after),
            };
            pieces.push(self.reference(reference, kinds, printed)?);
            text = rest;
        }
        if !text.is_empty() {
            pieces.push(Piece::Text(text));
        }
        Ok(pieces)
    }

    /// What follows a `$`, without its braces.
    fn reference(&self, reference: &'a str, kinds: &Kinds<'a, '_>, printed: &mut [bool]) -> Result<Piece<'a>> {
        let (name, suffix) = split_name(reference);
        let Some(position) = self.outs.iter().chain(&self.ins).position(|operand| operand.name == name) else {
            return match kinds.records.def(name).filter(|record| record.is_a("Property") && suffix.is_empty()) {
                Some(property) => Ok(Piece::Property { name, choices: kinds.choices(property)? }),
                None => Err(self.unknown_operand(name)),
            };
        };
        let (side, index) =
            if position < self.outs.len() { (Side::Outs, position) } else { (Side::Ins, position - self.outs.len()) };
        let kind = &self.operand(side, index).kind;
        let is_pointer_argument = side == Side::Ins && kind.types[0].spaces().is_some();
        let part = match (suffix, suffix.strip_prefix('.').and_then(|digits| digits.parse::<u8>().ok())) {
            ("", _) if kind.form != Form::Ignored => Part::Whole,
            (":space", _) if is_pointer_argument => return Ok(Piece::Operand(side, index, Part::Space)),
            (":bits", _) if is_pointer_argument => return Ok(Piece::Operand(side, index, Part::Bits)),
            (_, Some(element)) if usize::from(element) < kind.elements() => Part::Element(element),
            _ if suffix.starts_with('?')
                && matches!(kind.form, Form::Modifier(_) | Form::Immediate { min: 0.., .. }) =>
            {
                printed[position] = true;
                return Ok(Piece::Conditional(index, self.cut(&suffix[1..], kinds, printed)?));
            }
            _ => return Err(Mistake::new(format!("the kind of `${name}` cannot print `${{{reference}}}`"))),
        };
        printed[position] = true;
        Ok(Piece::Operand(side, index, part))
    }

    fn unknown_operand(&self, name: &str) -> Mistake {
        Mistake::new(format!("the text `{}` has `${name}`, but no operand has that name", self.text))
            .with_similar_operand(name, self.outs.iter().chain(&self.ins).map(|operand| operand.name))
    }
}

fn split_name(text: &str) -> (&str, &str) {
    text.split_at(text.find(|c: char| !c.is_ascii_alphanumeric() && c != '_').unwrap_or(text.len()))
}

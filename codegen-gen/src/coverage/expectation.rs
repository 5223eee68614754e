//! The PTX that a record should give, with gaps for what the compiler chooses.

use crate::model::{Instruction, Part, Piece, Side};

/// Stands for a register, or for any other text.
const GAP: char = '\u{2026}';

/// The text of one or more instructions, with gaps.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Expectation(pub String);

impl Expectation {
    /// `known` has the text of those parts of `ins` that the arguments settle, and `is_zero` tells which are zero.
    pub fn new(
        instruction: &Instruction,
        known: impl Fn(usize, Part) -> Option<String>,
        is_zero: impl Fn(usize) -> bool,
    ) -> Expectation {
        let mut text = String::new();
        let mut pending: Vec<_> = instruction.pieces.iter().rev().collect();
        while let Some(piece) = pending.pop() {
            match *piece {
                Piece::Text(literal) => text.push_str(literal),
                Piece::Operand(Side::Ins, index, part) => text.push_str(&known(index, part).unwrap_or(GAP.into())),
                Piece::Operand(..) | Piece::Property { .. } => text.push(GAP),
                Piece::Conditional(index, ref inner) => pending.extend(inner.iter().rev().filter(|_| !is_zero(index))),
            }
        }
        Expectation(text)
    }

    /// Takes lines of PTX up to the end of the expected instructions, and returns the last, if they are there.
    pub fn find<'p>(&self, lines: &mut impl Iterator<Item = &'p str>) -> Option<&'p str> {
        let statement = |line: &'p str| line.split([';', '\t']).find(|part| !part.is_empty()).unwrap_or_default();
        self.0.split("; ").try_fold("", |_, wanted| lines.find(|line| fits(wanted, statement(line))))
    }
}

/// Whether `text` is `wanted` with something in each gap.
fn fits(wanted: &str, text: &str) -> bool {
    let Some((start, rest)) = wanted.split_once(GAP) else { return wanted == text };
    let (middle, end) = rest.rsplit_once(GAP).unwrap_or(("", rest));
    let inside = text.strip_prefix(start).and_then(|text| text.strip_suffix(end));
    inside.and_then(|inside| middle.split(GAP).try_fold(inside, |text, part| Some(text.split_once(part)?.1))).is_some()
}

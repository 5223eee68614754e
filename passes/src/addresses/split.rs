//! Takes the constants out of an offset, which leaves a sum of scaled values.

use ptxc_ir::{Builder, Function, Op, Type, Value};
use smallvec::SmallVec;

use super::reading::{Reading, multiply};

/// How many nodes of one offset are looked at, which also bounds the recursion.
const MAX_NODES: u32 = 24;
/// How many levels of additions are taken apart although they hold no constant, as those of another offset may.
const OPEN_LEVELS: u32 = 1;

/// A step of a formula, in postfix order.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Token {
    /// A value, brought to the width of the offset.
    Value {
        value: Value,
        is_signed: bool,
    },
    Times(i64),
    Plus,
    Minus,
}

/// The variable part of an offset, computed in its full width. It is empty if there is none.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Formula(SmallVec<[Token; 4]>);

impl Formula {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// `negative` is as in [`Split`]. ptxas makes better use of a zero extension, so that is used where it serves.
    pub fn build(&self, builder: &mut Builder, ty: Type, negative: u64) -> Value {
        let mut stack: SmallVec<[Value; 4]> = SmallVec::new();
        for (index, &token) in self.0.iter().enumerate() {
            let mut pop = || stack.pop().expect("a formula is well formed");
            let result = match token {
                Token::Value { value, .. } => {
                    builder.resize(if negative >> index & 1 != 0 { Op::Sext } else { Op::Zext }, value, ty)
                }
                Token::Times(scale) => multiply(builder, pop(), scale),
                Token::Plus | Token::Minus => {
                    let (b, a) = (pop(), pop());
                    builder.binary(if token == Token::Plus { Op::Add } else { Op::Sub }, a, b)
                }
            };
            stack.push(result);
        }
        stack[0]
    }
}

/// An offset as a formula plus a constant.
pub struct Split {
    pub formula: Formula,
    pub constant: i64,
    /// A bit for each of the formula's tokens that is a value which may be negative.
    pub negative: u64,
    /// Whether the formula adds in full width what the offset adds before it is extended.
    pub is_wider: bool,
    bits: u32,
    nodes: u32,
}

impl Split {
    pub fn of(function: &Function, offset: Value) -> Split {
        let bits = function.ty(offset).bits();
        let mut split =
            Split { formula: Formula::default(), constant: 0, negative: 0, is_wider: false, bits, nodes: 0 };
        split.constant = split.visit(function, offset, Reading::Modular, 0);
        split
    }

    /// Appends the formula of `value`, and returns its constant. `level` counts the additions of two values above it.
    fn visit(&mut self, function: &Function, value: Value, reading: Reading, level: u32) -> i64 {
        self.nodes += 1;
        let has_room = self.nodes <= MAX_NODES;
        let constant = reading
            .number(function, value)
            .or_else(|| has_room.then(|| self.visit_operands(function, value, reading, level))?);
        constant.unwrap_or_else(|| {
            let bit = 1 << self.formula.0.len();
            self.negative = self.negative & (bit - 1) | if reading == Reading::Signed { bit } else { 0 };
            self.formula.0.push(Token::Value { value, is_signed: reading.is_signed() });
            0
        })
    }

    /// Appends nothing and returns `None` if `value` is to stay whole.
    fn visit_operands(&mut self, function: &Function, value: Value, reading: Reading, level: u32) -> Option<i64> {
        let (node, start) = (&function[value], self.formula.0.len());
        let inner = reading.of_operands(function, value, self.bits)?;
        match (node.op, function.operands(value)) {
            // The wide sums under an index's own truncation are needed as they are, so a copy would be more work.
            (Op::Trunc, &[wide]) if self.nodes > 1 => Some(self.visit(function, wide, inner, OPEN_LEVELS)),
            (_, &[from]) => Some(self.visit(function, from, inner, level)),
            (Op::Mul | Op::Shl, &[a, _]) => {
                let factor = inner.factor(function, value)?;
                let constant = self.visit(function, a, inner, level);
                self.scale(start, factor);
                Some(constant.wrapping_mul(factor))
            }
            (_, &[a, b]) => {
                let (is_difference, was_wider) = (node.op == Op::Sub, self.is_wider);
                let below = level + u32::from(function.op(a) != Op::Const && function.op(b) != Op::Const);
                let first = self.visit(function, a, inner, below);
                let middle = self.formula.0.len();
                let second = self.visit(function, b, inner, below);
                let constant = if is_difference { first.wrapping_sub(second) } else { first.wrapping_add(second) };
                if start < middle && middle < self.formula.0.len() {
                    if constant == 0 && (reading != Reading::Modular || level >= OPEN_LEVELS) {
                        self.formula.0.truncate(start);
                        self.is_wider = was_wider;
                        return None;
                    }
                    self.is_wider |= reading != Reading::Modular;
                    self.formula.0.push(if is_difference { Token::Minus } else { Token::Plus });
                } else if is_difference {
                    self.scale(middle, -1);
                }
                Some(constant)
            }
            _ => None,
        }
    }

    /// Multiplies the part of the formula from `start` on, if there is any.
    fn scale(&mut self, start: usize, factor: i64) {
        match self.formula.0[start..].last_mut() {
            Some(Token::Times(scale)) => *scale = scale.wrapping_mul(factor),
            Some(_) => self.formula.0.push(Token::Times(factor)),
            None => {}
        }
    }
}

//! Reads an offset as a sum of scaled values and a constant.

use ptxc_ir::{Builder, Flags, Function, Op, Type, Value};
use smallvec::SmallVec;

/// How many nodes of one offset are looked at, which also bounds the recursion.
const MAX_STEPS: u32 = 20;

/// A value, brought to the width of the offset and multiplied.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Term {
    value: Value,
    is_signed: bool,
    scale: i64,
}

impl Term {
    pub fn build(self, builder: &mut Builder, ty: Type) -> Value {
        let value = builder.resize(if self.is_signed { Op::Sext } else { Op::Zext }, self.value, ty);
        match self.scale {
            1 => value,
            scale if scale.count_ones() == 1 && scale.trailing_zeros() < ty.bits() => {
                builder.binary_with(Op::Shl, value, scale.trailing_zeros().into())
            }
            scale => builder.binary_with(Op::Mul, value, scale),
        }
    }
}

/// How the bits of a value stand for a number.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Reading {
    /// It is at least as wide as the offset, so wrapping does no harm.
    Modular,
    Signed,
    Unsigned,
    /// Either way, as the top bit is clear.
    NonNegative,
}

/// An offset, taken apart as far as it takes to free its constants.
pub struct Sum {
    pub terms: SmallVec<[Term; 4]>,
    pub constant: i64,
    bits: u32,
    steps: u32,
}

impl Sum {
    pub fn of(function: &Function, offset: Value) -> Sum {
        let mut sum = Sum { terms: SmallVec::new(), constant: 0, bits: function.ty(offset).bits(), steps: 0 };
        sum.add(function, offset, Reading::Modular, 1);
        sum
    }

    fn add(&mut self, function: &Function, value: Value, reading: Reading, scale: i64) {
        self.steps += 1;
        if let Some(constant) = number(function, value, reading) {
            self.constant = self.constant.wrapping_add(constant.wrapping_mul(scale));
        } else if self.steps > MAX_STEPS || self.add_parts(function, value, reading, scale).is_none() {
            self.terms.push(Term { value, is_signed: reading != Reading::Unsigned, scale });
        }
    }

    /// Adds what `value` is made of, or adds nothing and returns `None`.
    fn add_parts(&mut self, function: &Function, value: Value, reading: Reading, scale: i64) -> Option<()> {
        let node = &function[value];
        match (node.op, function.operands(value)) {
            (Op::Trunc | Op::Zext | Op::Sext, &[from]) if function.ty(from).bits() <= 64 => {
                let inner = match (node.op, reading) {
                    (_, Reading::Modular) if function.ty(from).bits() >= self.bits => Reading::Modular,
                    (Op::Trunc, _) | (Op::Sext, Reading::Unsigned) => return None,
                    (Op::Sext, Reading::NonNegative) => Reading::NonNegative,
                    (Op::Sext, _) => Reading::Signed,
                    _ if node.flags.contains(Flags::NNEG) => Reading::NonNegative,
                    _ => Reading::Unsigned,
                };
                self.add(function, from, inner, scale);
            }
            (Op::Mul | Op::Shl, &[a, b]) => {
                let inner = reading_of_operands(function, value, reading)?;
                let factor = match node.op {
                    Op::Mul => number(function, b, inner).filter(|&factor| factor != 0)?,
                    _ => 1 << function.as_constant(b).filter(|&amount| amount < node.ty.bits().into())?,
                };
                self.add(function, a, inner, scale.wrapping_mul(factor));
            }
            (Op::Add | Op::Sub | Op::Or, &[a, b]) => {
                let inner = reading_of_operands(function, value, reading)?;
                let (term_count, constant) = (self.terms.len(), self.constant);
                self.add(function, a, inner, scale);
                self.add(function, b, inner, if node.op == Op::Sub { scale.wrapping_neg() } else { scale });
                if self.constant == constant {
                    self.terms.truncate(term_count);
                    return None;
                }
            }
            _ => return None,
        }
        Some(())
    }
}

fn number(function: &Function, value: Value, reading: Reading) -> Option<i64> {
    match reading {
        Reading::Unsigned => function.as_constant(value).map(u64::cast_signed),
        _ => function.as_signed(value),
    }
}

/// The reading of its operands under which `value` is their exact sum, difference or product.
fn reading_of_operands(function: &Function, value: Value, reading: Reading) -> Option<Reading> {
    let node = &function[value];
    let (is_signed, is_unsigned) = (node.flags.contains(Flags::NSW), node.flags.contains(Flags::NUW));
    match reading {
        _ if node.op == Op::Or => node.flags.contains(Flags::DISJOINT).then_some(reading),
        Reading::Modular => Some(reading),
        Reading::NonNegative if is_unsigned && node.op != Op::Sub => Some(reading),
        Reading::Signed | Reading::NonNegative if is_signed => Some(Reading::Signed),
        Reading::Unsigned | Reading::NonNegative if is_unsigned => Some(Reading::Unsigned),
        _ => None,
    }
}

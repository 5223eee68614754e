//! Multiplies an address out, so that two of them can be subtracted.

use ptxc_ir::{Function, Op, Value};
use smallvec::SmallVec;

use super::reading::Reading;

/// How many nodes of one address are looked at, which also bounds the recursion.
const MAX_NODES: u32 = 24;

/// A value that is not taken apart, brought to the width of the address.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Atom {
    pub value: Value,
    pub is_signed: bool,
}

/// `coefficient * atom`, or `coefficient * atom * other`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Term {
    pub atom: Atom,
    pub other: Option<Atom>,
    pub coefficient: i64,
}

impl Term {
    fn linear(atom: Atom, coefficient: i64) -> Term {
        Term { atom, other: None, coefficient }
    }
}

/// `base + terms + constant`.
pub struct Polynomial {
    pub base: Value,
    /// Sorted, with no two alike.
    pub terms: SmallVec<[Term; 4]>,
    pub constant: i64,
    bits: u32,
    nodes: u32,
}

impl Polynomial {
    pub fn of(function: &Function, address: Value) -> Polynomial {
        let bits = function.ty(address).bits();
        let mut sum = Polynomial { base: address, terms: SmallVec::new(), constant: 0, bits, nodes: 0 };
        while let Some([base, offset]) = function.matches(sum.base, Op::PtrAdd).filter(|_| sum.nodes < MAX_NODES) {
            sum.base = base;
            sum.add(function, offset, Reading::Modular, 1);
        }
        sum.terms.sort_unstable();
        sum.terms.dedup_by(|next, kept| {
            let is_alike = (next.atom, next.other) == (kept.atom, kept.other);
            if is_alike {
                kept.coefficient = kept.coefficient.wrapping_add(next.coefficient);
            }
            is_alike
        });
        sum
    }

    fn add(&mut self, function: &Function, value: Value, reading: Reading, scale: i64) {
        self.nodes += 1;
        if let Some(number) = reading.number(function, value) {
            self.constant = self.constant.wrapping_add(number.wrapping_mul(scale));
            return;
        }
        let inner = reading.of_operands(function, value, self.bits).filter(|_| self.nodes <= MAX_NODES);
        match (function.op(value), function.operands(value), inner) {
            (_, &[narrow], Some(inner)) => self.add(function, narrow, inner, scale),
            (op @ (Op::Add | Op::Sub | Op::Or), &[a, b], Some(inner)) => {
                self.add(function, a, inner, scale);
                self.add(function, b, inner, if op == Op::Sub { scale.wrapping_neg() } else { scale });
            }
            (_, &[a, _], Some(inner)) if let Some(factor) = inner.factor(function, value) => {
                self.add(function, a, inner, scale.wrapping_mul(factor));
            }
            (Op::Mul, &[a, b], Some(inner)) => {
                // (x + c) * (y + d)
                let [(x, c), (y, d)] = [a, b].map(|factor| self.atom_and_constant(function, factor, inner));
                self.terms.push(Term { atom: x.min(y), other: Some(x.max(y)), coefficient: scale });
                let crossed = [(x, d), (y, c)].into_iter().filter(|&(_, constant)| constant != 0);
                self.terms.extend(crossed.map(|(atom, constant)| Term::linear(atom, scale.wrapping_mul(constant))));
                self.constant = self.constant.wrapping_add(scale.wrapping_mul(c).wrapping_mul(d));
            }
            _ => self.terms.push(Term::linear(Atom { value, is_signed: reading.is_signed() }, scale)),
        }
    }

    fn atom_and_constant(&mut self, function: &Function, mut value: Value, mut reading: Reading) -> (Atom, i64) {
        let mut constant = 0i64;
        while let Some(inner) = reading.of_operands(function, value, self.bits).filter(|_| self.nodes <= MAX_NODES) {
            self.nodes += 1;
            (value, reading) = match (function.op(value), function.operands(value)) {
                (_, &[narrow]) => (narrow, inner),
                (Op::Add | Op::Or, &[a, b]) if let Some(number) = inner.number(function, b) => {
                    constant = constant.wrapping_add(number);
                    (a, inner)
                }
                _ => break,
            };
        }
        (Atom { value, is_signed: reading.is_signed() }, constant)
    }
}

//! The operators on lists.

use super::evaluator::{Evaluator, Site};
use super::fold::{Folded, known};
use super::substitution::Substitution;
use crate::diagnostic::{Result, bail};
use crate::model::operator::Operator;
use crate::model::term::{Head, Term, TermList};
use crate::model::types::Type;
use crate::source::Span;
use crate::{cost, limits};

impl Evaluator {
    pub(super) fn fold_list(&mut self, operator: Operator, operands: &[Term], span: Span) -> Folded {
        if operator == Operator::ListSplat {
            return self.splat(operands[0], operands[1], span);
        }
        let terms = &self.store.terms;
        let (list, mut ty) = (known!(terms.parts(operands[0], Head::List)), terms[operands[0]].ty);
        // An index out of range is no error yet: it may be in a branch that is never taken.
        let element_at = |index: Term| list.get(usize::try_from(terms.as_int(index)?).ok()?).copied();
        let other = operands.get(1).and_then(|&other| terms.parts(other, Head::List));
        let read = match operator {
            Operator::Slice => other.map_or(0, <[_]>::len),
            Operator::ListFlatten => list.len(),
            _ => 0,
        };
        self.store.spend(read * 2 * cost::OPERAND);
        let elements: TermList = match operator {
            Operator::Head | Operator::Tail if list.is_empty() => {
                bail!(span, "`!{}` of an empty list", operator.name())
            }
            Operator::Head => return Ok(Some(list[0])),
            Operator::Tail => TermList::from_slice(&list[1..]),
            Operator::Element => return Ok(element_at(operands[1])),
            Operator::Slice => known!(known!(other).iter().map(|&index| element_at(index)).collect()),
            Operator::ListConcat => TermList::from_vec([list, known!(other)].concat()),
            Operator::ListRemove => return self.remove(operands[0], operands[1], span),
            _ => {
                ty = known!(self.store.types.element(ty));
                if self.store.types.element(ty).is_none() {
                    return Ok(Some(operands[0]));
                }
                let mut flat = TermList::new();
                for &inner in list {
                    flat.extend_from_slice(known!(terms.parts(inner, Head::List)));
                }
                flat
            }
        };
        Ok(Some(self.store.terms.intern(Head::List, ty, &elements, span)))
    }

    fn remove(&mut self, list: Term, unwanted: Term, span: Span) -> Folded {
        let unwanted = TermList::from_slice(known!(self.store.terms.parts(unwanted, Head::List)));
        let mut kept = TermList::new();
        for element in TermList::from_slice(self.store.terms.operands(list)) {
            self.charge((1 + unwanted.len()) * 2 * cost::OPERAND, span)?;
            let is_equal = |&other| self.store.is_exhausted() || self.equals(element, other) == Some(true);
            if !unwanted.iter().any(is_equal) {
                kept.push(element);
            }
        }
        Ok(Some(self.store.terms.intern(Head::List, self.store[list].ty, &kept, span)))
    }

    fn splat(&mut self, value: Term, count: Term, span: Span) -> Folded {
        let (count, ty) = (known!(self.store.terms.as_int(count)), self.store[value].ty);
        let Ok(count) = usize::try_from(count) else { bail!(span, "the count {count} of `!listsplat` is negative") };
        self.admit(count.saturating_mul(self.store[value].size as usize), span)?;
        Ok((value != Term::UNSET).then(|| self.store.list(ty, &TermList::from_elem(value, count))))
    }

    /// `!range(start, end, step)`, or `first...last` when there are two operands.
    pub(super) fn fold_range(&mut self, operands: &[Term], span: Span) -> Folded {
        let int = |index: usize| self.store.terms.as_int(operands[index]);
        let (start, end) = (known!(int(0)), known!(int(1)));
        let numbers = match operands.len() {
            2 => interval(start, end, span)?,
            _ => progression(start, end.into(), known!(int(2)), span)?,
        };
        Ok(Some(self.int_list(numbers)))
    }

    pub fn int_list(&mut self, numbers: impl IntoIterator<Item = i64>) -> Term {
        let elements: TermList = numbers.into_iter().map(|number| self.store.terms.int(number)).collect();
        self.store.list(Type::INT, &elements)
    }

    /// `!foreach`, `!filter` or `!foldl` over a list.
    pub(super) fn fold_iteration(&mut self, operator: Operator, ty: Type, operands: &[Term], site: Site) -> Folded {
        let list = TermList::from_slice(known!(self.store.terms.parts(operands[1], Head::List)));
        self.charge(list.len() * cost::SCAN, site.span)?;
        if let [start, _, accumulator, variable, body] = *operands {
            let mut sum = start;
            for element in list {
                sum = self.evaluate_with(&[(accumulator, sum), (variable, element)], body, site)?;
                // Each step nests an unknown sum deeper, so a long list waits for the variables.
                if !self.store[sum].is_concrete && self.store[sum].depth > limits::VALUE_DEPTH / 2 {
                    return Ok(None);
                }
            }
            return Ok(Some(sum));
        }
        let mut results = TermList::new();
        for element in list {
            let result = self.evaluate_with(&[(operands[0], element)], operands[2], site)?;
            if operator == Operator::Foreach {
                results.push(result);
            } else if known!(self.store.terms.as_int(result)) != 0 {
                results.push(element);
            }
        }
        self.apply(Head::List, ty, &results, site).map(Some)
    }

    /// An operator's body, for given values of its variables.
    pub(super) fn evaluate_with(&mut self, values: &[(Term, Term)], body: Term, site: Site) -> Result<Term> {
        self.charge(cost::STATEMENT, site.span)?;
        let mut substitution = Substitution::new(site.record);
        for &(variable, value) in values {
            substitution.bind(self.store.terms.as_variable(variable).expect("a binder is never replaced"), value);
        }
        self.resolve(body, &mut substitution)
    }
}

/// The numbers from `first` to `last`, upwards or downwards.
pub fn interval(first: i64, last: i64, span: Span) -> Result<Vec<i64>> {
    let step = if first <= last { 1 } else { -1 };
    progression(first, i128::from(last) + i128::from(step), step, span)
}

/// The numbers from `start` up to but not including `end`.
fn progression(start: i64, end: i128, step: i64, span: Span) -> Result<Vec<i64>> {
    if step == 0 {
        bail!(span, "the step of a range can't be 0");
    }
    let distance = (end - i128::from(start)) * i128::from(step.signum());
    let count = distance.max(0).unsigned_abs().div_ceil(step.unsigned_abs().into());
    if count > limits::ELEMENTS as u128 {
        bail!(span, "this range has {count} elements, and the limit is {}", limits::ELEMENTS);
    }
    Ok((0..count as i64).map(|index| start.wrapping_add(index.wrapping_mul(step))).collect())
}

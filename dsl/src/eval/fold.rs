//! Builds terms, evaluating them where their operands are known; and the operators on numbers and truth.

use std::cmp::Ordering;

use super::evaluator::{Evaluator, Site};
use crate::diagnostic::{Result, bail};
use crate::model::operator::Operator;
use crate::model::term::{Head, Term};
use crate::model::types::Type;
use crate::source::Span;
use crate::{cost, limits};

/// An operator's value, or `None` while it must wait for an operand.
pub(super) type Folded = Result<Option<Term>>;

/// Unwraps what an operator needs of an operand, or leaves the operator unevaluated.
macro_rules! known {
    ($option:expr) => {
        match $option {
            Some(known) => known,
            None => return Ok(None),
        }
    };
}
pub(super) use known;

impl Evaluator {
    /// The term with this head and these operands, evaluated as far as it can be.
    pub fn apply(&mut self, head: Head, ty: Type, operands: &[Term], site: Site) -> Result<Term> {
        self.admit(operands.iter().map(|&operand| self.store[operand].size as usize).sum(), site.span)?;
        let folded = match head {
            Head::BitOf(index) => Some(self.store.bit_of(operands[0], index)),
            Head::Field(name) => self.fold_field(operands[0], name, site)?,
            Head::Instance(class) => return self.instance(class, ty, operands, site.span),
            Head::TypeTest(Operator::IsA, ty) => self.fold_is_a(operands[0], ty),
            Head::TypeTest(_, ty) => self.fold_exists(operands[0], ty, site),
            Head::Operator(operator) => self.fold(operator, ty, operands, site)?,
            _ => None,
        };
        let term = folded.unwrap_or_else(|| self.store.terms.intern(head, ty, operands, site.span));
        if self.store[term].depth > limits::VALUE_DEPTH {
            return Err(self.halt(site.span, format!("this value nests more than {} deep", limits::VALUE_DEPTH)));
        }
        self.charge(cost::TERM + operands.len() * cost::OPERAND, site.span)?;
        Ok(term)
    }

    fn fold(&mut self, operator: Operator, ty: Type, operands: &[Term], site: Site) -> Folded {
        use Operator::*;
        let terms = &mut self.store.terms;
        match operator {
            And | Or if let Some(int) = absorbing(operator, terms.as_int(operands[0])) => Ok(Some(terms.int(int))),
            Add | Sub | Mul | Div | And | Or | Xor | Shl | Sra | Srl => {
                let (left, right) = (known!(terms.as_int(operands[0])), known!(terms.as_int(operands[1])));
                Ok(Some(terms.int(arithmetic(operator, left, right, site.span)?)))
            }
            Not => Ok(terms.as_int(operands[0]).map(|int| terms.int((int == 0).into()))),
            LogTwo => match known!(terms.as_int(operands[0])) {
                int @ ..=0 => bail!(site.span, "`!logtwo` needs a positive number, not {int}"),
                int => Ok(Some(terms.int(int.ilog2().into()))),
            },
            Eq | Ne => {
                Ok(self.equals(operands[0], operands[1]).map(|is_equal| Term::bit(is_equal == (operator == Eq))))
            }
            Lt => Ok(self.compare(operands, Ordering::is_lt)),
            Le => Ok(self.compare(operands, Ordering::is_le)),
            Gt => Ok(self.compare(operands, Ordering::is_gt)),
            Ge => Ok(self.compare(operands, Ordering::is_ge)),
            If => Ok(terms.as_int(operands[0]).map(|truth| operands[1 + usize::from(truth == 0)])),
            Cond => self.fold_cond(ty, operands, site.span),
            Initialized => Ok(terms[operands[0]].is_concrete.then(|| terms.int((operands[0] != Term::UNSET).into()))),
            Size => Ok(self.size(operands[0]).map(|size| self.store.terms.int(size as i64))),
            Empty => Ok(self.size(operands[0]).map(|size| self.store.terms.int((size == 0).into()))),
            Cast => self.fold_cast(operands[0], ty, site),
            Instances => self.fold_instances(operands[0], ty, site),
            IsA | Exists => Ok(None),
            StrConcat | Interleave | Subst | Substr | Find | Match | ToLower | ToUpper | Repr => {
                self.fold_string(operator, operands, site.span)
            }
            Foreach if ty == Type::DAG => self.map_dag(operands[0], operands[1], operands[2], site),
            Foreach | Filter | Foldl => self.fold_iteration(operator, ty, operands, site),
            Range | Interval => self.fold_range(operands, site.span),
            Head | Tail | ListConcat | ListSplat | ListRemove | ListFlatten | Element | Slice => {
                self.fold_list(operator, operands, site.span)
            }
            Dag => self.make_dag(operands),
            Con | GetDagOp | GetDagOpName | GetDagArg | GetDagName | SetDagOp | SetDagOpName | SetDagArg
            | SetDagName => self.fold_dag(operator, ty, operands, site.span),
        }
    }

    fn fold_cond(&mut self, ty: Type, operands: &[Term], span: Span) -> Folded {
        for clause in operands.chunks(2) {
            if known!(self.store.terms.as_int(clause[0])) != 0 {
                return Ok(self.store.coerce(clause[1], ty));
            }
        }
        bail!(span, "no condition of this `!cond` is true")
    }

    /// Whether two numbers, two strings or two defs are equal.
    pub(super) fn equals(&self, left: Term, right: Term) -> Option<bool> {
        fn both<T: PartialEq>(left: Term, right: Term, get: impl Fn(Term) -> Option<T>) -> Option<bool> {
            Some(get(left)? == get(right)?)
        }
        let terms = &self.store.terms;
        both(left, right, |term| terms.as_int(term))
            .or_else(|| both(left, right, |term| terms.as_symbol(term)))
            .or_else(|| both(left, right, |term| terms.as_def(term)))
    }

    fn compare(&self, operands: &[Term], test: fn(Ordering) -> bool) -> Option<Term> {
        let ordering = match self.store.terms.as_int(operands[0]) {
            Some(left) => left.cmp(&self.store.terms.as_int(operands[1])?),
            None => {
                let (left, right) = (self.store.as_str(operands[0])?, self.store.as_str(operands[1])?);
                self.store.spend(left.len().min(right.len()) * cost::BYTE);
                left.cmp(right)
            }
        };
        Some(Term::bit(test(ordering)))
    }

    fn size(&self, value: Term) -> Option<usize> {
        match self.store[value].head {
            Head::List => Some(self.store.terms.operands(value).len()),
            Head::Dag => Some(self.store.terms.operands(value).len() / 2 - 1),
            _ => self.store.as_str(value).map(str::len),
        }
    }
}

/// The left operand of `!and` or `!or`, if it settles the result alone.
pub(super) fn absorbing(operator: Operator, left: Option<i64>) -> Option<i64> {
    left.filter(|&left| matches!((operator, left), (Operator::And, 0) | (Operator::Or, -1)))
}

fn arithmetic(operator: Operator, left: i64, right: i64, span: Span) -> Result<i64> {
    Ok(match operator {
        Operator::Add => left.wrapping_add(right),
        Operator::Sub => left.wrapping_sub(right),
        Operator::Mul => left.wrapping_mul(right),
        Operator::Div if right == 0 => bail!(span, "division by zero"),
        Operator::Div if (left, right) == (i64::MIN, -1) => bail!(span, "{left} divided by -1 overflows"),
        Operator::Div => left / right,
        Operator::And => left & right,
        Operator::Or => left | right,
        Operator::Xor => left ^ right,
        _ if !(0..64).contains(&right) => bail!(span, "a shift must be by 0 to 63 bits, not by {right}"),
        Operator::Shl => left << right,
        Operator::Sra => left >> right,
        _ => (left.cast_unsigned() >> right).cast_signed(),
    })
}

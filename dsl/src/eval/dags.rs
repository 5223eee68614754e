//! The operators on dags. A dag's operands are its operator and its arguments, each followed by its name.

use super::evaluator::{Evaluator, Site};
use super::fold::{Folded, known};
use crate::cost;
use crate::diagnostic::{Result, bail};
use crate::model::operator::Operator;
use crate::model::term::{Head, Term, TermList};
use crate::model::types::Type;
use crate::source::Span;

impl Evaluator {
    /// `!dag(operator, arguments, names)`.
    pub(super) fn make_dag(&mut self, operands: &[Term]) -> Folded {
        let terms = &self.store.terms;
        let (values, names) = (terms.parts(operands[1], Head::List), terms.parts(operands[2], Head::List));
        let count = known!(values.or(names)).len();
        let fits = |term, list: Option<&[Term]>| list.map_or(term == Term::UNSET, |list| list.len() == count);
        if !fits(operands[1], values) || !fits(operands[2], names) {
            return Ok(None);
        }
        self.store.spend(count * cost::TERM);
        let mut parts = TermList::from_slice(&[operands[0], Term::UNSET]);
        for index in 0..count {
            let [value, name] = [values, names].map(|list| list.map_or(Term::UNSET, |list| list[index]));
            parts.extend([value, known!(self.as_dag_name(name))]);
        }
        Ok(Some(self.store.terms.intern(Head::Dag, Type::DAG, &parts, Span::default())))
    }

    fn as_dag_name(&self, name: Term) -> Option<Term> {
        (name == Term::UNSET || self.store.terms.as_symbol(name).is_some()).then_some(name)
    }

    pub(super) fn fold_dag(&mut self, operator: Operator, ty: Type, operands: &[Term], span: Span) -> Folded {
        let mut parts = TermList::from_slice(known!(self.store.terms.parts(operands[0], Head::Dag)));
        let store = &self.store;
        store.spend(parts.len() * cost::SCAN);
        match operator {
            Operator::GetDagOp if parts[0] == Term::UNSET || store.is_subtype(store[parts[0]].ty, ty) => {
                return Ok(Some(parts[0]));
            }
            Operator::GetDagOp => {
                bail!(span, "the operator is {}, not a `{}`", store.describe(parts[0]), store.show_type(ty))
            }
            Operator::GetDagOpName => return Ok(Some(parts[1])),
            Operator::GetDagName => return Ok(Some(parts[known!(self.locate(&parts, operands[1], span)?) + 1])),
            Operator::GetDagArg => {
                let value = parts[known!(self.locate(&parts, operands[1], span)?)];
                return Ok(Some(if store.is_convertible(store[value].ty, ty) { value } else { Term::UNSET }));
            }
            Operator::SetDagOp => {
                known!(store.terms.as_def(operands[1]));
                (parts[0], parts[1]) = (operands[1], Term::UNSET);
            }
            Operator::SetDagOpName => parts[1] = known!(self.as_dag_name(operands[1])),
            Operator::SetDagArg => {
                let at = known!(self.locate(&parts, operands[1], span)?);
                parts[at] = operands[2];
            }
            Operator::SetDagName => {
                let at = known!(self.locate(&parts, operands[1], span)?);
                parts[at + 1] = known!(self.as_dag_name(operands[2]));
            }
            _ => return self.concatenate_dags(parts, operands, span),
        }
        Ok(Some(self.store.terms.intern(Head::Dag, Type::DAG, &parts, span)))
    }

    /// `!con`. `parts` are those of the first of its two `operands`.
    fn concatenate_dags(&mut self, mut parts: TermList, operands: &[Term], span: Span) -> Folded {
        let store = &self.store;
        let other = known!(store.terms.parts(operands[1], Head::Dag));
        if [parts[0], other[0]].iter().any(|&op| op != Term::UNSET && store.terms.as_def(op).is_none()) {
            return Ok(None);
        }
        for index in 0..2 {
            if parts[index] == Term::UNSET {
                parts[index] = other[index];
            }
        }
        if other[0] != Term::UNSET && other[0] != parts[0] {
            let (left, right) = (store.brief(operands[0]), store.brief(operands[1]));
            bail!(span, "`!con` joins dags of one operator, but these are `{left}` and `{right}`");
        }
        parts.extend_from_slice(&other[2..]);
        Ok(Some(self.store.terms.intern(Head::Dag, Type::DAG, &parts, span)))
    }

    /// Where among a dag's operands the argument with this position or name is, once the key is known.
    fn locate(&self, parts: &[Term], key: Term, span: Span) -> Result<Option<usize>> {
        let (terms, count) = (&self.store.terms, parts.len() / 2 - 1);
        match terms[key].head {
            Head::Int(position) if (0..count as i64).contains(&position) => Ok(Some(2 + 2 * position as usize)),
            Head::Int(position) => bail!(span, "a dag of {count} arguments has none at position {position}"),
            Head::String(name) | Head::Code(name) => {
                match (2..parts.len()).step_by(2).find(|&at| terms.as_symbol(parts[at + 1]) == Some(name)) {
                    None => bail!(span, "the dag has no argument named `${}`", &self.store[name]),
                    found => Ok(found),
                }
            }
            _ => Ok(None),
        }
    }

    /// `!foreach` over a dag, which maps its operator and the leaves of its arguments.
    pub(super) fn map_dag(&mut self, variable: Term, dag: Term, body: Term, site: Site) -> Folded {
        let mut parts = TermList::from_slice(known!(self.store.terms.parts(dag, Head::Dag)));
        for (index, part) in parts.iter_mut().enumerate().step_by(2) {
            *part = if index > 0 && self.store[*part].head == Head::Dag {
                known!(self.descend(site.span, |this| this.map_dag(variable, *part, body, site))?)
            } else {
                self.evaluate_with(&[(variable, *part)], body, site)?
            };
        }
        self.apply(Head::Dag, Type::DAG, &parts, site).map(Some)
    }
}

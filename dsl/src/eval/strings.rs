//! The operators on strings. Positions and lengths count bytes.

use super::evaluator::Evaluator;
use super::fold::{Folded, known};
use super::regex::Regex;
use crate::diagnostic::{Result, bail};
use crate::model::operator::Operator;
use crate::model::print::print_within;
use crate::model::symbol::Symbol;
use crate::model::term::{Head, Term, TermList};
use crate::model::types::Type;
use crate::source::Span;
use crate::{cost, limits};

impl Evaluator {
    pub(super) fn fold_string(&mut self, operator: Operator, operands: &[Term], span: Span) -> Folded {
        let strings = operands.iter().filter(|&&operand| self.store[operand].is_concrete);
        self.charge(strings.map(|&string| self.store[string].size as usize).sum::<usize>() * cost::BYTE, span)?;
        let (store, first) = (&self.store, operands[0]);
        let text = match operator {
            Operator::StrConcat => return Ok(self.concatenate(operands, span)),
            Operator::Interleave => return self.interleave(first, operands[1], span),
            Operator::Subst => return self.substitute(first, operands[1], operands[2], span),
            Operator::ToLower => known!(store.as_str(first)).to_ascii_lowercase(),
            Operator::ToUpper => known!(store.as_str(first)).to_ascii_uppercase(),
            Operator::Repr => self.repr(known!(store[first].is_concrete.then_some(first)), span)?,
            Operator::Substr => {
                let (text, start) = (known!(store.as_str(first)), known!(store.terms.as_int(operands[1])));
                let length = known!(store.terms.as_int(operands[2]));
                let rest = rest_from(text, start, span)?;
                let Ok(length) = usize::try_from(length) else { bail!(span, "the length {length} is negative") };
                String::from_utf8_lossy(&rest[..length.min(rest.len())]).into_owned()
            }
            Operator::Find => {
                let (text, wanted) = (known!(store.as_str(first)), known!(store.as_str(operands[1])));
                let start = known!(store.terms.as_int(operands[2]));
                let start = text.ceil_char_boundary(text.len() - rest_from(text, start, span)?.len());
                let found = text[start..].find(wanted).map_or(-1, |offset| (start + offset) as i64);
                return Ok(Some(self.store.terms.int(found)));
            }
            _ => {
                let (text, pattern) =
                    (known!(store.terms.as_symbol(first)), known!(store.terms.as_symbol(operands[1])));
                return Ok(Some(Term::bit(self.is_match(pattern, text, span)?)));
            }
        };
        Ok(Some(self.store.text(&text, operator == Operator::Substr && self.has_code(&[first]))))
    }

    /// `!repr` of a def or of a known value.
    fn repr(&mut self, value: Term, span: Span) -> Result<String> {
        let printed = match self.store.terms.as_def(value) {
            Some(def) => print_within(self.store.show_record(def), limits::VALUE_BYTES),
            None => print_within(self.store.show(value), limits::VALUE_BYTES),
        };
        self.admit(printed.as_ref().map_or(usize::MAX, String::len), span)?;
        let text = printed.unwrap_or_default();
        self.charge(text.len() * cost::PRINTED_BYTE, span).map(|()| text)
    }

    pub(super) fn compile_regex(&mut self, pattern: Symbol, span: Span) -> Result<()> {
        if self.regexes.contains_key(&pattern) {
            return Ok(());
        }
        self.charge(self.store[pattern].len() * 4 * cost::REGEX_COMPILE, span)?;
        let regex = Regex::new(&self.store[pattern]);
        let states = regex.as_ref().map_or(Regex::MOST_STATES, Regex::states);
        self.charge(states * cost::REGEX_COMPILE, span)?;
        match regex {
            Ok(regex) => {
                // As much again is for the state of a match.
                self.store.held_bytes += 2 * regex.bytes;
                self.regexes.insert(pattern, regex);
                Ok(())
            }
            Err(error) => bail!(span, "`{}` is not a regular expression: {error}", &self.store[pattern]),
        }
    }

    /// Whether a regular expression matches some part of a text.
    pub(super) fn is_match(&mut self, pattern: Symbol, text: Symbol, span: Span) -> Result<bool> {
        self.compile_regex(pattern, span)?;
        let visits = (self.store[text].len() + 1).saturating_mul(self.regexes[&pattern].states());
        self.charge(visits.saturating_mul(cost::REGEX_MATCH), span)?;
        Ok(self.regexes[&pattern].compiled.is_match(&self.store[text]))
    }

    fn has_code(&self, strings: &[Term]) -> bool {
        strings.iter().any(|&string| matches!(self.store[string].head, Head::Code(_)))
    }

    /// Joins the known strings at the end. The operator takes any number, so that no string is made on the way.
    fn concatenate(&mut self, operands: &[Term], span: Span) -> Option<Term> {
        let unknown = operands.iter().rposition(|&operand| self.store.terms.as_symbol(operand).is_none());
        let (waiting, ready) = operands.split_at(unknown.map_or(0, |last| last + 1));
        if ready.len() < 2 {
            return None;
        }
        let mut text = String::with_capacity(ready.iter().map(|&string| self.store[string].size as usize).sum());
        text.extend(ready.iter().filter_map(|&string| self.store.as_str(string)));
        let joined = self.store.text(&text, self.has_code(ready));
        if waiting.is_empty() {
            return Some(joined);
        }
        let operands: TermList = waiting.iter().copied().chain([joined]).collect();
        Some(self.store.terms.intern(Head::Operator(Operator::StrConcat), Type::STRING, &operands, span))
    }

    fn interleave(&mut self, list: Term, separator: Term, span: Span) -> Folded {
        let count = known!(self.store.terms.parts(list, Head::List)).len();
        self.admit(count * self.store[separator].size as usize, span)?;
        self.charge(count * cost::PIECE, span)?;
        let (elements, separator) = (self.store.terms.operands(list), known!(self.store.as_str(separator)));
        let mut text = String::new();
        for (index, &element) in elements.iter().enumerate() {
            text.push_str(if index == 0 { "" } else { separator });
            match self.store.as_str(element) {
                Some(string) => text.push_str(string),
                None => text.push_str(&known!(self.store.terms.as_int(element)).to_string()),
            }
        }
        Ok(Some(self.store.text(&text, self.has_code(elements.get(1..).unwrap_or_default()))))
    }

    /// `!subst`, which also swaps one def, or one variable, for another.
    fn substitute(&mut self, target: Term, replacement: Term, value: Term, span: Span) -> Folded {
        let heads = [target, replacement, value].map(|term| self.store[term].head);
        let all = |test: fn(&Head) -> bool| heads.iter().all(test);
        if all(|head| matches!(head, Head::Def(_))) || all(|head| matches!(head, Head::Variable(_))) {
            return Ok(Some(if heads[0] == heads[2] { replacement } else { value }));
        }
        let symbol = |term| self.store.terms.as_symbol(term);
        let (target, replacement, text) = (known!(symbol(target)), known!(symbol(replacement)), known!(symbol(value)));
        if self.store[target].is_empty() {
            bail!(span, "`!subst` cannot replace the empty string");
        }
        let matches = self.store[text].matches(&self.store[target]).take(limits::STEPS / cost::PIECE + 1).count();
        self.admit(matches * self.store[replacement].len(), span)?;
        self.charge(matches * cost::PIECE, span)?;
        Ok(Some(self.store.string(&self.store[text].replace(&self.store[target], &self.store[replacement]))))
    }
}

fn rest_from(text: &str, start: i64, span: Span) -> Result<&[u8]> {
    match usize::try_from(start).ok().and_then(|start| text.as_bytes().get(start..)) {
        Some(rest) => Ok(rest),
        None => bail!(span, "the position {start} is outside a string of {} bytes", text.len()),
    }
}

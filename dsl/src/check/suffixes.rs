//! Checks what may follow a value: `.field`, `{bits}` and `[slice]`.

use super::checker::Checker;
use super::values::Mode;
use crate::diagnostic::{Error, Result, bail};
use crate::eval::lists::interval;
use crate::model::operator::Operator;
use crate::model::term::{Head, Term, TermList};
use crate::model::types::Type;
use crate::source::Span;
use crate::syntax::ast::{Expr, ExprKind, Name, Range, Suffix};
use crate::{cost, limits};

impl Checker {
    pub(super) fn suffixed(
        &mut self,
        mode: Mode,
        base: &Expr,
        suffixes: &[Suffix],
        expected: Option<Type>,
    ) -> Result<Term> {
        let mut value = self.value_in(mode, base, expected)?;
        if let (Mode::Name, ExprKind::Name(name), Head::String(_)) = (mode, &base.kind, self.eval.store[value].head) {
            bail!(
                base.span,
                "here `{name}` is a string: after `#` and in a def's name, only a local name has its value"
            );
        }
        for suffix in suffixes {
            value = match *suffix {
                Suffix::Field(name) => self.member(value, name, base.span)?,
                Suffix::Bits(span, _) if mode == Mode::Name => bail!(span, "bits can't be selected after `#`"),
                Suffix::Bits(span, ref ranges) => self.select_bits(value, ranges, base.span.to(span))?,
                Suffix::Slice { span, ref ranges, has_trailing_comma } => {
                    self.slice(value, ranges, has_trailing_comma, base.span.to(span))?
                }
            };
        }
        Ok(value)
    }

    fn member(&mut self, record: Term, name: Name, start: Span) -> Result<Term> {
        let symbol = self.symbol(name.text);
        let store = &self.eval.store;
        let Some(ty) = store.field_type(record, symbol) else {
            if store.types.classes(store[record].ty).unwrap_or_default().iter().any(|class| self.broken.contains(class))
            {
                return Err(Error::Reported);
            }
            let what = format!("{} has no field", store.describe(record));
            return Err(self.eval.unknown(
                &what,
                symbol,
                name.span,
                store.known_fields(record).map(|field| field.name),
            ));
        };
        self.apply(Head::Field(symbol), ty, &[record], start.to(name.span))
    }

    fn select_bits(&mut self, value: Term, ranges: &[Range], span: Span) -> Result<Term> {
        let positions = self.bit_positions(ranges)?;
        let store = &mut self.eval.store;
        let width = if let Head::Int(_) = store[value].head { Some(64) } else { store.types.width(store[value].ty) };
        if let Some(position) = positions.iter().find(|&&position| position >= width.unwrap_or(0).into()) {
            bail!(span, "{} has no bit {position}", store.describe(value));
        }
        let bits: TermList = positions.into_iter().map(|position| store.bit_of(value, position as u32)).collect();
        let ty = store.types.bits(bits.len());
        self.apply(Head::Bits, ty, &bits, span)
    }

    fn slice(&mut self, list: Term, ranges: &[Range], has_trailing_comma: bool, span: Span) -> Result<Term> {
        let ty = self.type_of(list);
        let element = self.eval.store.types.element(ty);
        self.require(list, element.is_some(), span, "a list")?;
        let mut indices = None;
        let mut singles = TermList::new();
        for range in ranges {
            let first = self.value(&range.first, None)?;
            let is_int = self.type_of(first) == Type::INT;
            let run = match &range.last {
                None if is_int => {
                    singles.push(first);
                    continue;
                }
                None => self.require(
                    first,
                    self.type_of(first) == Type::INT_LIST,
                    range.span(),
                    "an int or a list of ints",
                )?,
                Some(expr) => {
                    let last = self.value(expr, None)?;
                    self.require(first, is_int, range.first.span, "an int")?;
                    self.require(last, self.type_of(last) == Type::INT, expr.span, "an int")?;
                    self.apply(Head::Operator(Operator::Interval), Type::INT_LIST, &[first, last], range.span())?
                }
            };
            indices = self.append_singles(indices, &std::mem::take(&mut singles), span)?;
            indices = Some(self.append(indices, run, span)?);
        }
        if let (None, &[index], false, Some(element)) = (indices, &*singles, has_trailing_comma, element) {
            return self.apply(Head::Operator(Operator::Element), element, &[list, index], span);
        }
        let indices = self.append_singles(indices, &singles, span)?.expect("a slice has a range");
        self.apply(Head::Operator(Operator::Slice), ty, &[list, indices], span)
    }

    fn append_singles(&mut self, indices: Option<Term>, singles: &[Term], span: Span) -> Result<Option<Term>> {
        if singles.is_empty() {
            return Ok(indices);
        }
        let run = self.eval.store.list(Type::INT, singles);
        self.append(indices, run, span).map(Some)
    }

    fn append(&mut self, indices: Option<Term>, run: Term, span: Span) -> Result<Term> {
        indices.map_or(Ok(run), |indices| self.nest(Operator::ListConcat, None, &[indices, run], span))
    }

    /// The bits that ranges name, lowest first: in the source, the highest comes first.
    pub(super) fn bit_positions(&mut self, ranges: &[Range]) -> Result<Vec<i64>> {
        let mut positions = self.constant_ranges(ranges)?;
        positions.reverse();
        Ok(positions)
    }

    /// The numbers in ranges whose ends must be known where they are written.
    pub(super) fn constant_ranges(&mut self, ranges: &[Range]) -> Result<Vec<i64>> {
        let mut numbers = Vec::new();
        for range in ranges {
            let mut end = |expr: &Expr| {
                let value = self.value(expr, None)?;
                self.constant(value, expr.span, "a known int")
            };
            let first = end(&range.first)?;
            numbers.extend(interval(first, range.last.as_ref().map_or(Ok(first), end)?, range.span())?);
            if numbers.len() > limits::ELEMENTS {
                bail!(range.span(), "these ranges have more than {} elements", limits::ELEMENTS);
            }
        }
        self.eval.charge(numbers.len() * cost::OPERAND, ranges.first().map(Range::span).unwrap_or_default())?;
        Ok(numbers)
    }

    /// One end of a constant range.
    pub(super) fn constant(&self, value: Term, span: Span, wanted: &str) -> Result<i64> {
        match self.eval.store[value].head {
            Head::Int(int @ 0..) => Ok(int),
            Head::Int(int) => bail!(span, "a range can't have the negative number {int}"),
            _ => bail!(span, "expected {wanted}, found {}", self.eval.store.describe(value)),
        }
    }
}

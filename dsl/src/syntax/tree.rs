//! Builds the syntax tree from pest's pairs.

use std::borrow::Cow;

use pest::iterators::Pairs;

use super::ast::*;
use super::grammar::{Rule, is_keyword};
use super::preprocess::Preprocessed;
use crate::diagnostic::{Result, bail};
use crate::limits;
use crate::source::Span;

type Pair<'a> = pest::iterators::Pair<'a, Rule>;

/// A pair's children, without the punctuation.
struct Children<'a> {
    first: Option<Pair<'a>>,
    rest: Pairs<'a, Rule>,
}

impl<'a> Children<'a> {
    fn of(pair: Pair<'a>) -> Self {
        let mut children = Self { first: None, rest: pair.into_inner() };
        children.next();
        children
    }

    fn required(&mut self) -> Pair<'a> {
        self.next().expect("the grammar requires this child")
    }

    fn optional(&mut self, rule: Rule) -> Option<Pair<'a>> {
        if self.first.as_ref()?.as_rule() == rule { self.next() } else { None }
    }
}

impl<'a> Iterator for Children<'a> {
    type Item = Pair<'a>;

    fn next(&mut self) -> Option<Pair<'a>> {
        std::mem::replace(&mut self.first, self.rest.find(|pair| pair.as_rule().punctuation().is_none()))
    }
}

pub struct TreeBuilder<'a> {
    input: &'a Preprocessed,
    /// Where in the input the parsed text starts.
    offset: usize,
    depth: usize,
}

impl<'a> TreeBuilder<'a> {
    pub fn new(input: &'a Preprocessed, offset: usize) -> Self {
        Self { input, offset, depth: 0 }
    }

    fn span(&self, pair: &Pair) -> Span {
        let span = pair.as_span();
        self.input.span(self.offset + span.start(), self.offset + span.end())
    }

    /// Builds one level of the tree. Every later walk of the tree relies on this limit.
    fn nested<T>(&mut self, pair: Pair<'a>, build: fn(&mut Self, Span, Children<'a>) -> Result<T>) -> Result<T> {
        let span = self.span(&pair);
        if self.depth == limits::NESTING {
            bail!(span, "the text nests more than {} deep", limits::NESTING);
        }
        self.depth += 1;
        let built = build(self, span, Children::of(pair));
        self.depth -= 1;
        built
    }

    /// Builds each child of a list that may be absent.
    fn each<T>(&mut self, list: Option<Pair<'a>>, build: fn(&mut Self, Pair<'a>) -> Result<T>) -> Result<Vec<T>> {
        list.into_iter().flat_map(Children::of).map(|child| build(self, child)).collect()
    }

    pub fn statement(&mut self, pair: Pair<'a>) -> Result<Statement<'a>> {
        self.nested(pair, |this, _, mut children| this.particular_statement(children.required()))
    }

    fn particular_statement(&mut self, pair: Pair<'a>) -> Result<Statement<'a>> {
        let rule = pair.as_rule();
        let mut parts = Children::of(pair);
        let mut span = self.span(&parts.required());
        let kind = match rule {
            Rule::class => StatementKind::Class(self.template(&mut parts)?, self.each(parts.next(), Self::item)?),
            Rule::multiclass => {
                StatementKind::Multiclass(self.template(&mut parts)?, parts.next().map(|p| self.block(p)).transpose()?)
            }
            Rule::def | Rule::defm => {
                let name = parts.optional(Rule::record_name).map(|name| self.value(name)).transpose()?;
                span = name.as_ref().map_or(span, |name| span.to(name.span));
                let parents = self.each(parts.optional(Rule::parents), Self::reference)?;
                match parts.next() {
                    None => StatementKind::Defm { name, parents },
                    body => StatementKind::Def { name, parents, body: self.each(body, Self::item)? },
                }
            }
            Rule::defset => StatementKind::Defset {
                ty: self.ty(parts.required())?,
                name: self.name(parts.required())?,
                body: self.block(parts.required())?,
            },
            Rule::deftype => {
                StatementKind::Deftype { name: self.name(parts.required())?, ty: self.ty(parts.required())? }
            }
            Rule::defvar => StatementKind::Defvar(self.name(parts.required())?, self.value(parts.required())?),
            Rule::foreach => {
                let variable = self.name(parts.required())?;
                let braced = parts.optional(Rule::bit_ranges);
                let is_braced = braced.is_some();
                let ranges =
                    if is_braced { self.each(braced, Self::range)? } else { vec![self.range(parts.required())?] };
                StatementKind::Foreach { variable, ranges, is_braced, body: self.block(parts.required())? }
            }
            Rule::if_else => StatementKind::If {
                condition: self.value(parts.required())?,
                then: self.block(parts.required())?,
                otherwise: parts.last().map_or(Ok(Vec::new()), |block| self.block(block))?,
            },
            Rule::let_in => {
                let mut bindings = Vec::new();
                while let Some(binding) = parts.optional(Rule::outer_let) {
                    bindings.push(self.binding(Children::of(binding))?);
                }
                let body = parts.required();
                StatementKind::Let { bindings, is_braced: body.as_rule() == Rule::block, body: self.block(body)? }
            }
            _ => StatementKind::Check(self.check(rule, parts)?),
        };
        Ok(Statement { span, kind })
    }

    /// A block in braces, or a lone statement.
    fn block(&mut self, pair: Pair<'a>) -> Result<Vec<Statement<'a>>> {
        match pair.as_rule() {
            Rule::block => self.each(Some(pair), Self::statement),
            _ => Ok(vec![self.statement(pair)?]),
        }
    }

    fn template(&mut self, parts: &mut Children<'a>) -> Result<Template<'a>> {
        Ok(Template {
            name: self.name(parts.required())?,
            parameters: self.each(parts.optional(Rule::parameters), Self::declaration)?,
            parents: self.each(parts.optional(Rule::parents), Self::reference)?,
        })
    }

    fn item(&mut self, pair: Pair<'a>) -> Result<Item<'a>> {
        let pair = Children::of(pair).required();
        let rule = pair.as_rule();
        if rule == Rule::declaration {
            return Ok(Item::Field(self.declaration(pair)?));
        }
        let mut parts = Children::of(pair);
        parts.next();
        Ok(match rule {
            Rule::inner_let => Item::Let(self.binding(parts)?),
            Rule::defvar => Item::Defvar(self.name(parts.required())?, self.value(parts.required())?),
            _ => Item::Check(self.check(rule, parts)?),
        })
    }

    fn declaration(&mut self, pair: Pair<'a>) -> Result<Declaration<'a>> {
        let mut parts = Children::of(pair);
        Ok(Declaration {
            has_field_keyword: parts.optional(Rule::kw_field).is_some(),
            ty: self.ty(parts.required())?,
            name: self.name(parts.required())?,
            value: self.optional_value(&mut parts)?,
        })
    }

    fn binding(&mut self, mut parts: Children<'a>) -> Result<Let<'a>> {
        let name = self.name(parts.required())?;
        let bits = parts.optional(Rule::bit_ranges).or_else(|| parts.optional(Rule::let_ranges));
        Ok(Let { name, bits: self.each(bits, Self::range)?, value: self.value(parts.required())? })
    }

    fn check(&mut self, rule: Rule, mut parts: Children<'a>) -> Result<Check<'a>> {
        let condition = if rule == Rule::assert { self.optional_value(&mut parts)? } else { None };
        Ok(Check { condition, message: self.value(parts.required())? })
    }

    fn reference(&mut self, pair: Pair<'a>) -> Result<Reference<'a>> {
        let mut parts = Children::of(pair);
        self.applied(parts.required(), parts.next())
    }

    fn applied(&mut self, name: Pair<'a>, list: Option<Pair<'a>>) -> Result<Reference<'a>> {
        let name = self.name(name)?;
        let mut reference = Reference { span: name.span, name, arguments: Vec::new() };
        let Some(list) = list else { return Ok(reference) };
        reference.span = name.span.to(self.span(&list));
        let mut parts = Children::of(list);
        while parts.first.is_some() {
            let name = parts.optional(Rule::argument_name).map(|name| Children::of(name).required());
            let name = name.map(|name| Name { text: name.as_str().trim_matches('"'), span: self.span(&name) });
            reference.arguments.push(Argument { name, value: self.value(parts.required())? });
        }
        Ok(reference)
    }

    fn name(&self, pair: Pair<'a>) -> Result<Name<'a>> {
        let (text, span) = (pair.as_str(), self.span(&pair));
        if is_keyword(text) {
            bail!(span, "`{text}` is a keyword, and can't stand here");
        }
        Ok(Name { text, span })
    }

    fn ty(&mut self, pair: Pair<'a>) -> Result<TypeExpr<'a>> {
        self.nested(pair, |this, span, mut parts| {
            let name = parts.required().as_str();
            let kind = match (name, parts.optional(Rule::integer), parts.next()) {
                ("bits", Some(width), _) if !width.as_str().starts_with("0b") => {
                    TypeExprKind::Bits(integer(width.as_str(), span)?)
                }
                ("bits", ..) => bail!(span, "`bits` needs a width, as in `bits<8>`"),
                ("list", _, Some(element)) => TypeExprKind::List(Box::new(this.ty(element)?)),
                ("list", ..) => bail!(span, "`list` needs an element type, as in `list<int>`"),
                (_, None, None) => TypeExprKind::Named(name),
                _ => bail!(span, "the type `{name}` takes no argument"),
            };
            Ok(TypeExpr { span, kind })
        })
    }

    fn range(&mut self, pair: Pair<'a>) -> Result<Range<'a>> {
        let mut parts = Children::of(pair);
        Ok(Range { first: self.value(parts.required())?, last: self.optional_value(&mut parts)? })
    }

    fn optional_value(&mut self, parts: &mut Children<'a>) -> Result<Option<Expr<'a>>> {
        parts.optional(Rule::value).map(|value| self.value(value)).transpose()
    }

    fn values(&mut self, parts: &mut Children<'a>) -> Result<Vec<Expr<'a>>> {
        std::iter::from_fn(|| self.optional_value(parts).transpose()).collect()
    }

    fn value(&mut self, pair: Pair<'a>) -> Result<Expr<'a>> {
        self.nested(pair, |this, span, mut parts| {
            let first = this.operand(&mut parts)?;
            if parts.first.is_none() {
                return Ok(first);
            }
            let mut operands = vec![first];
            while parts.optional(Rule::paste).is_some() && parts.first.is_some() {
                operands.push(this.operand(&mut parts)?);
            }
            Ok(Expr { span, kind: ExprKind::Paste(operands) })
        })
    }

    /// A simple value with its suffixes.
    fn operand(&mut self, parts: &mut Children<'a>) -> Result<Expr<'a>> {
        let simple = self.simple(parts)?;
        let (mut whole, mut suffixes) = (simple.span, Vec::new());
        while parts.first.as_ref().is_some_and(|next| next.as_rule() != Rule::paste) {
            let pair = parts.required();
            let span = self.span(&pair);
            whole = whole.to(span);
            suffixes.push(match pair.as_rule() {
                Rule::member => Suffix::Field(self.name(Children::of(pair).required())?),
                Rule::bit_ranges => Suffix::Bits(span, self.each(Some(pair), Self::range)?),
                _ => {
                    let mut parts = Children::of(pair);
                    let ranges = std::iter::from_fn(|| parts.optional(Rule::range)).map(|range| self.range(range));
                    let ranges = ranges.collect::<Result<_>>()?;
                    Suffix::Slice { span, ranges, has_trailing_comma: parts.next().is_some() }
                }
            });
        }
        Ok(if suffixes.is_empty() {
            simple
        } else {
            Expr { span: whole, kind: ExprKind::Suffixed(simple.into(), suffixes) }
        })
    }

    fn simple(&mut self, siblings: &mut Children<'a>) -> Result<Expr<'a>> {
        let pair = siblings.required();
        let (text, mut span) = (pair.as_str(), self.span(&pair));
        let kind = match pair.as_rule() {
            Rule::ident => match (text, siblings.optional(Rule::arguments)) {
                ("true" | "false", None) => ExprKind::Int(i64::from(text == "true")),
                (_, None) => ExprKind::Name(self.name(pair)?.text),
                (_, arguments) => {
                    let reference = self.applied(pair, arguments)?;
                    span = reference.span;
                    ExprKind::Instance(reference)
                }
            },
            Rule::integer => match text.strip_prefix("0b") {
                Some(digits) if digits.trim_start_matches('0').len() <= 64 => ExprKind::Binary(digits),
                _ => ExprKind::Int(integer(text, span)?),
            },
            Rule::string => {
                let mut joined = unescape(text, span)?;
                while let Some(next) = siblings.optional(Rule::string) {
                    span = span.to(self.span(&next));
                    joined.to_mut().push_str(&unescape(next.as_str(), span)?);
                }
                ExprKind::String(joined)
            }
            Rule::code => ExprKind::Code(&text[2..text.len() - 2]),
            Rule::unset => ExprKind::Unset,
            Rule::bits => ExprKind::Bits(self.each(Some(pair), Self::value)?),
            Rule::dag => ExprKind::Dag(self.each(Some(pair), Self::dag_argument)?),
            Rule::list => {
                let mut parts = Children::of(pair);
                ExprKind::List(self.values(&mut parts)?, parts.next().map(|ty| self.ty(ty)).transpose()?)
            }
            _ => {
                let mut parts = Children::of(pair);
                let name = parts.required();
                let name = Name { text: &name.as_str()[1..], span: self.span(&name) };
                let ty = parts.optional(Rule::type_name).map(|ty| self.ty(ty)).transpose()?;
                ExprKind::Bang(Box::new(Bang { name, ty, operands: self.values(&mut parts)? }))
            }
        };
        Ok(Expr { span, kind })
    }

    fn dag_argument(&mut self, pair: Pair<'a>) -> Result<DagArgument<'a>> {
        let mut parts = Children::of(pair);
        Ok(DagArgument { value: self.optional_value(&mut parts)?, name: parts.next().map(|name| &name.as_str()[1..]) })
    }
}

/// A literal's value. One without a minus sign may use all 64 bits.
fn integer(text: &str, span: Span) -> Result<i64> {
    let parsed = match text.split_at_checked(2) {
        Some(("0x", digits)) => u64::from_str_radix(digits, 16).map(u64::cast_signed),
        Some(("0b", digits)) => u64::from_str_radix(digits, 2).map(u64::cast_signed),
        _ if text.starts_with('-') => text.parse(),
        _ => text.parse().map(u64::cast_signed),
    };
    let Ok(value) = parsed else { bail!(span, "this number does not fit in 64 bits") };
    Ok(value)
}

/// The text of a quoted string.
fn unescape(quoted: &str, span: Span) -> Result<Cow<'_, str>> {
    let text = &quoted[1..quoted.len() - 1];
    if !text.contains('\\') {
        return Ok(text.into());
    }
    let (mut characters, mut unescaped) = (text.chars(), String::new());
    while let Some(character) = characters.next() {
        unescaped.push(match (character == '\\').then(|| characters.next()).flatten() {
            None => character,
            Some('n') => '\n',
            Some('t') => '\t',
            Some(itself @ ('\\' | '\'' | '"')) => itself,
            Some(other) => bail!(span, "unknown escape `\\{other}`; a string may have \\\\, \\', \\\", \\t and \\n"),
        });
    }
    Ok(unescaped.into())
}

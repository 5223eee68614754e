//! Prints types, values and records as llvm-tblgen does, and traces as notes.

use std::fmt::{self, Display, Formatter, Write};

use super::operator::Operator;
use super::store::Store;
use super::term::{Head, Term};
use super::trace::{Step, Trace};
use super::types::{RecordId, Type, TypeKind};
use crate::diagnostic::Diagnostic;

/// How much of a value a message quotes.
const BRIEF_BYTES: usize = 100;

/// Writes each item, with commas between them.
fn commas<T>(
    f: &mut Formatter,
    items: impl IntoIterator<Item = T>,
    write: impl Fn(&mut Formatter, T) -> fmt::Result,
) -> fmt::Result {
    items.into_iter().enumerate().try_for_each(|(index, item)| {
        f.write_str(if index == 0 { "" } else { ", " })?;
        write(f, item)
    })
}

/// The text of a value, or as the error its start, if the whole is longer than `limit` bytes.
pub fn print_within(value: impl Display, limit: usize) -> Result<String, String> {
    struct Bounded(String, usize);
    impl Write for Bounded {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            let room = text.floor_char_boundary(self.1 - self.0.len());
            self.0.push_str(&text[..room]);
            if room < text.len() { Err(fmt::Error) } else { Ok(()) }
        }
    }
    let mut bounded = Bounded(String::new(), limit);
    if write!(bounded, "{value}").is_ok() { Ok(bounded.0) } else { Err(bounded.0) }
}

impl Store {
    pub fn show_type(&self, ty: Type) -> impl Display {
        fmt::from_fn(move |f| self.write_type(f, ty))
    }

    pub fn show(&self, term: Term) -> impl Display {
        fmt::from_fn(move |f| self.write_term(f, term))
    }

    /// The start of a value, for a message.
    pub fn brief(&self, term: Term) -> String {
        print_within(self.show(term), BRIEF_BYTES).unwrap_or_else(|start| start + "...")
    }

    /// A value and its type, for a message.
    pub fn describe(&self, term: Term) -> String {
        match self[term].ty {
            Type::UNSET => "`?`".into(),
            ty => format!("`{}` of type `{}`", self.brief(term), self.show_type(ty)),
        }
    }

    /// A record's name, or the expression that will give it.
    pub fn label(&self, record: RecordId) -> String {
        let name = self[record].name;
        self.as_str(name).map_or_else(|| self.brief(name), String::from)
    }

    /// Adds a note for each step of a trace.
    pub fn with_trace(&self, diagnostic: Diagnostic, trace: Trace) -> Diagnostic {
        self.traces.steps(trace).fold(diagnostic, |diagnostic, step| match step {
            Step::Multiclass { span, name, .. } => {
                diagnostic.with_note(span, format!("in this instance of multiclass `{}`", &self[name]))
            }
            Step::Iteration { span, variable, value } => {
                diagnostic.with_note(span, format!("with `{}` = {}", &self[variable], self.brief(value)))
            }
        })
    }

    fn write_type(&self, f: &mut Formatter, ty: Type) -> fmt::Result {
        match &self.types[ty] {
            TypeKind::Unset => f.write_str("?"),
            TypeKind::Bit => f.write_str("bit"),
            TypeKind::Int => f.write_str("int"),
            TypeKind::String => f.write_str("string"),
            TypeKind::Dag => f.write_str("dag"),
            TypeKind::Bits(width) => write!(f, "bits<{width}>"),
            &TypeKind::List(element) => write!(f, "list<{}>", self.show_type(element)),
            TypeKind::Record(classes) if classes.len() == 1 => f.write_str(self.name(classes[0])),
            TypeKind::Record(classes) => {
                write!(f, "{{{}}}", fmt::from_fn(|f| commas(f, classes, |f, &class| f.write_str(self.name(class)))))
            }
        }
    }

    fn show_all<'a>(&self, terms: impl Iterator<Item = &'a Term> + Clone) -> impl Display {
        fmt::from_fn(move |f| commas(f, terms.clone(), |f, &term| self.write_term(f, term)))
    }

    /// Operands that come in twos, as `a: b, c: d`.
    fn show_pairs(&self, terms: &[Term]) -> impl Display {
        let write = |f: &mut Formatter, pair: &[Term]| write!(f, "{}: {}", self.show(pair[0]), self.show(pair[1]));
        fmt::from_fn(move |f| commas(f, terms.chunks(2), write))
    }

    fn write_term(&self, f: &mut Formatter, term: Term) -> fmt::Result {
        let operands = self.terms.operands(term);
        match self[term].head {
            Head::Unset => f.write_str("?"),
            Head::Bit(bit) => write!(f, "{}", u8::from(bit)),
            Head::Int(int) => write!(f, "{int}"),
            Head::String(text) => write!(f, "\"{}\"", &self[text]),
            Head::Code(text) => write!(f, "[{{{}}}]", &self[text]),
            Head::Def(record) => f.write_str(self.name(record)),
            Head::Variable(name) | Head::AnonymousName(name) => f.write_str(&self[name]),
            Head::Bits => write!(f, "{{ {} }}", self.show_all(operands.iter().rev())),
            Head::List => write!(f, "[{}]", self.show_all(operands.iter())),
            Head::Dag => self.write_dag(f, operands),
            Head::BitOf(index) => write!(f, "{}{{{index}}}", self.show(operands[0])),
            Head::Field(name) => write!(f, "{}.{}", self.show(operands[0]), &self[name]),
            Head::Instance(class) => write!(f, "{}<{}>", self.name(class), self.show_pairs(operands)),
            Head::TypeTest(operator, ty) => self.write_typed_operator(f, operator, ty, operands),
            Head::Operator(operator) => self.write_operator(f, operator, self[term].ty, operands),
        }
    }

    fn write_dag(&self, f: &mut Formatter, operands: &[Term]) -> fmt::Result {
        for (index, pair) in operands.chunks(2).enumerate() {
            f.write_str(["(", " ", ", "][index.min(2)])?;
            self.write_term(f, pair[0])?;
            if let Some(name) = self.as_str(pair[1]) {
                write!(f, ":${name}")?;
            }
        }
        f.write_str(")")
    }

    fn write_typed_operator(&self, f: &mut Formatter, operator: Operator, ty: Type, operands: &[Term]) -> fmt::Result {
        write!(f, "!{}<{}>({})", operator.name(), self.show_type(ty), self.show_all(operands.iter()))
    }

    fn write_operator(&self, f: &mut Formatter, operator: Operator, ty: Type, operands: &[Term]) -> fmt::Result {
        match (operator, operands) {
            (Operator::Element | Operator::Slice, &[list, at]) => write!(f, "{}[{}]", self.show(list), self.show(at)),
            (Operator::Interval, &[first, last]) => write!(f, "{}...{}", self.show(first), self.show(last)),
            (Operator::Cond, _) => write!(f, "!cond({})", self.show_pairs(operands)),
            (Operator::Cast | Operator::GetDagArg | Operator::Instances, _) => {
                let element = self.types.element(ty).filter(|_| operator == Operator::Instances);
                self.write_typed_operator(f, operator, element.unwrap_or(ty), operands)
            }
            (Operator::StrConcat, [front @ .., last]) => {
                front.iter().try_for_each(|&operand| write!(f, "!strconcat({}, ", self.show(operand)))?;
                write!(f, "{}{}", self.show(*last), ")".repeat(front.len()))
            }
            _ => write!(f, "!{}({})", operator.name(), self.show_all(operands.iter())),
        }
    }

    /// A class or a def from its name to its closing brace.
    pub fn show_record(&self, id: RecordId) -> impl Display {
        let record = &self[id];
        let declare = move |f: &mut Formatter, ty, name, value: Term| match self[value].head {
            Head::Code(_) => write!(f, "code {name} = {}", self.show(value)),
            _ => write!(f, "{} {name} = {}", self.show_type(ty), self.show(value)),
        };
        fmt::from_fn(move |f| {
            f.write_str(self.name(id))?;
            if !record.parameters().is_empty() {
                f.write_str("<")?;
                commas(f, record.parameters(), |f, each| declare(f, each.ty, &self[each.variable], each.default))?;
                f.write_str(">")?;
            }
            f.write_str(if record.ancestors.is_empty() { " {" } else { " {\t//" })?;
            record.ancestors.iter().try_for_each(|&class| write!(f, " {}", self.name(class)))?;
            f.write_str("\n")?;
            for (has_keyword, indent) in [(true, "  field "), (false, "  ")] {
                for field in record.fields.iter().filter(|field| field.has_field_keyword == has_keyword) {
                    f.write_str(indent)?;
                    declare(f, field.ty, &self[field.name], field.value)?;
                    f.write_str(";\n")?;
                }
            }
            f.write_str("}\n")
        })
    }
}

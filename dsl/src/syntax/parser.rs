//! Parses one top-level statement at a time, words syntax errors, and recovers from them.

use pest::Parser;
use pest::error::{ErrorVariant, InputLocation};

use super::ast::Statement;
use super::cursor::word;
use super::grammar::{Grammar, Rule};
use super::preprocess::Preprocessed;
use super::tree::TreeBuilder;
use crate::diagnostic::{Diagnostic, Result};

/// The top-level statements of a text.
pub(crate) struct Statements<'a> {
    input: &'a Preprocessed,
    at: usize,
}

impl<'a> Statements<'a> {
    pub fn new(input: &'a Preprocessed) -> Self {
        Self { input, at: 0 }
    }

    fn syntax_error(&mut self, error: pest::error::Error<Rule>) -> Diagnostic {
        let (InputLocation::Pos(offset) | InputLocation::Span((offset, _))) = error.location;
        let (text, at) = (&self.input.text, self.at + offset);
        let end = text.ceil_char_boundary(at + word(&text[at..]).len().max(1));
        let (span, found) = if at < end {
            (self.input.span(at, end), format!("`{}`", text[at..end].escape_debug()).replace("\\\"", "\""))
        } else {
            let last = text.trim_end().len();
            (self.input.span(last - 1, last), "the end of the file".into())
        };
        let ends = &self.input.statement_ends;
        self.at = ends.get(ends.partition_point(|&end| end as usize <= at)).map_or(text.len(), |&end| end as usize);

        let positives = match error.variant {
            ErrorVariant::ParsingError { positives, .. } => positives,
            ErrorVariant::CustomError { message } => return Diagnostic::error(span, message),
        };
        let mut expected: Vec<_> = positives.iter().flat_map(|rule| rule.expectations()).collect();
        expected.sort_unstable();
        expected.dedup();
        let message = match &*expected {
            [] => format!("did not expect {found}"),
            [only] => format!("expected {only}, found {found}"),
            [others @ .., last] => format!("expected {} or {last}, found {found}", others.join(", ")),
        };
        let diagnostic = Diagnostic::error(span, message);
        if !positives.contains(&Rule::statement) {
            diagnostic
        } else if &text[at..end] == ";" && text[..at].trim_end().ends_with('}') {
            diagnostic.with_help("no `;` follows a body in braces")
        } else {
            let keywords = "assert class def defm defset deftype defvar dump foreach if include let multiclass";
            diagnostic.with_suggestion(&text[at..end], keywords.split(' '))
        }
    }
}

impl<'a> Iterator for Statements<'a> {
    type Item = Result<Statement<'a>>;

    fn next(&mut self) -> Option<Self::Item> {
        let rest = self.input.text[self.at..].trim_start_matches(' ');
        self.at = self.input.text.len() - rest.len();
        if rest.is_empty() {
            return None;
        }
        Some(match Grammar::parse(Rule::statement, rest) {
            Ok(mut pairs) => {
                let pair = pairs.next()?;
                let mut builder = TreeBuilder::new(self.input, self.at);
                self.at += pair.as_span().end();
                builder.statement(pair)
            }
            Err(error) => Err(self.syntax_error(error).into()),
        })
    }
}

//! Matches directives against an input, in order.

use std::ops::Range;

use super::directive::{self, Directive, Kind};
use super::options::Options;
use super::pattern::Variables;

/// How many lines of the input a failure shows.
const EXCERPT_LINES: usize = 60;

/// Checks `input` against the directives in `checks`. The error names the directive and shows the input there.
pub fn check(checks: &str, input: &str, options: &Options) -> Result<(), String> {
    let directives = directive::parse(options, checks)?;
    if input.is_empty() && !options.allow_empty {
        return Err("the input is empty".into());
    }
    let (input, implicit_nots) = (&options.canonical(input), &directive::implicit_nots(options)?);
    let mut matcher = Matcher { input, implicit_nots, variables: options.variables.clone(), at: 0, end: 0 };
    // Labels are found first. Each one ends the stretch of input that the directives before it may use.
    for section in directives.split_inclusive(|directive| directive.kind == Kind::Label) {
        matcher.end = input.len();
        if let Some(label) = section.last().filter(|last| last.kind == Kind::Label) {
            matcher.end = matcher.require(label, matcher.at)?.end;
        }
        for run in section.split_inclusive(|directive| !directive.is_unordered()) {
            matcher.advance(run)?;
        }
    }
    matcher.end = input.len();
    if directives.last().is_some_and(Directive::is_unordered) { Ok(()) } else { matcher.advance(&[]) }
}

struct Matcher<'a> {
    input: &'a str,
    implicit_nots: &'a [Directive],
    variables: Variables,
    /// The end of the last match.
    at: usize,
    end: usize,
}

impl<'a> Matcher<'a> {
    /// Matches some -DAG and -NOT directives, and then an ordered one or else the end of the input.
    fn advance(&mut self, run: &'a [Directive]) -> Result<(), String> {
        let mut nots: Vec<&Directive> = self.implicit_nots.iter().collect();
        for group in run.chunk_by(|a, b| a.kind == b.kind) {
            let found = match group[0].kind {
                Kind::Not => {
                    nots.extend(group);
                    continue;
                }
                Kind::Dag => self.in_any_order(group)?,
                _ => self.in_order(&group[0])?,
            };
            self.forbid(&std::mem::take(&mut nots), found.start)?;
            self.at = found.end;
        }
        self.forbid(&nots, self.end)
    }

    fn in_order(&mut self, directive: &Directive) -> Result<Range<usize>, String> {
        if directive.kind == Kind::Empty {
            let next_line = self.input[self.at..self.end].find('\n').map(|end| self.at + end + 1);
            let empty = next_line.filter(|&start| matches!(self.input.as_bytes().get(start), None | Some(b'\n')));
            return empty
                .map(|start| start..start)
                .ok_or_else(|| self.failure(directive, "the next line is not empty", self.at));
        }
        let found = self.require(directive, self.at)?;
        match (directive.kind, self.input[self.at..found.start].matches('\n').count()) {
            (Kind::Next, 0 | 2..) => Err(self.failure(directive, "the match is not on the next line", self.at)),
            (Kind::Same, 1..) => Err(self.failure(directive, "the match is not on the same line", self.at)),
            _ => Ok(found),
        }
    }

    /// Gives each directive a match of its own, and returns the span of them all.
    fn in_any_order(&mut self, group: &[Directive]) -> Result<Range<usize>, String> {
        let mut taken: Vec<Range<usize>> = Vec::new();
        for directive in group {
            let mut found = self.require(directive, self.at)?;
            while let Some(overlap) = taken.iter().find(|other| other.start < found.end && found.start < other.end) {
                found = self.require(directive, overlap.end)?;
            }
            taken.push(found);
        }
        Ok(taken.into_iter().reduce(|a, b| a.start.min(b.start)..a.end.max(b.end)).unwrap_or(self.at..self.at))
    }

    fn find(&mut self, directive: &Directive, range: Range<usize>) -> Result<Option<Range<usize>>, String> {
        directive
            .pattern
            .find(self.input, range, &mut self.variables)
            .map_err(|what| format!("{}: {what}", directive.origin))
    }

    fn require(&mut self, directive: &Directive, from: usize) -> Result<Range<usize>, String> {
        self.find(directive, from..self.end)?.ok_or_else(|| self.failure(directive, "no match", from))
    }

    fn forbid(&mut self, nots: &[&Directive], end: usize) -> Result<(), String> {
        for directive in nots {
            if let Some(found) = self.find(directive, self.at..end)? {
                return Err(self.failure(directive, "it matches", found.start));
            }
        }
        Ok(())
    }

    fn failure(&self, directive: &Directive, what: &str, at: usize) -> String {
        let numbered = (1..).zip(self.input.lines()).skip(self.input[..at].matches('\n').count());
        let excerpt: String =
            numbered.take(EXCERPT_LINES).map(|(number, line)| format!("\n{number:>6} | {line:.200}")).collect();
        format!("{}: {what}, in the input from here:{excerpt}", directive.origin)
    }
}

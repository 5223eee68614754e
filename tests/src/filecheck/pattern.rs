//! One pattern: literal text with `{{regex}}`, `[[NAME:regex]]` and `[[NAME]]` in it.

use std::collections::HashMap;
use std::ops::Range;

use regex::Regex;

use super::posix::translate;

/// The text that each variable last matched.
pub type Variables = HashMap<String, String>;

/// The variable that a group of a regex stands for, and whether the group defines it.
type Group<'a> = (&'a str, bool);

#[derive(Clone, Debug)]
enum Piece {
    Text(String),
    Regex(String),
    Define(String, String),
    Use(String),
}

/// A parsed pattern.
#[derive(Clone, Debug, Default)]
pub struct Pattern(Vec<Piece>);

impl Pattern {
    /// Matches exactly `text`.
    pub fn literal(text: &str) -> Self {
        Self(vec![Piece::Text(text.into())])
    }

    /// Parses a pattern that stands on `line` of its file.
    pub fn parse(mut rest: &str, line: usize) -> Result<Self, String> {
        let mut pieces = Vec::new();
        while !rest.is_empty() {
            if let Some(inner) = rest.strip_prefix("{{") {
                let end = inner.find("}}").ok_or("`{{` has no `}}`")?;
                // The last brace of a repetition count may touch the closing pair.
                let end = end + usize::from(inner[end..].starts_with("}}}") && ends_in_open_count(&inner[..end]));
                pieces.push(Piece::Regex(translate(&inner[..end])));
                rest = &inner[end + 2..];
            } else if let Some(inner) = rest.strip_prefix("[[").filter(|inner| !inner.starts_with('[')) {
                let end = variable_end(inner).ok_or("`[[` has no `]]`")?;
                pieces.push(variable(&inner[..end], line)?);
                rest = &inner[end + 2..];
            } else {
                let first = rest.ceil_char_boundary(1);
                let end = ["{{", "[["].iter().filter_map(|mark| rest[first..].find(mark)).min();
                let (text, after) = rest.split_at(end.map_or(rest.len(), |end| first + end));
                pieces.push(Piece::Text(text.into()));
                rest = after;
            }
        }
        Ok(Self(pieces))
    }

    /// Makes it match whole lines only.
    pub fn anchor(&mut self) {
        self.0.insert(0, Piece::Regex("^ ?".into()));
        self.0.push(Piece::Regex(" ?$".into()));
    }

    /// Finds the first match within `range`, and records the variables that it defines.
    pub fn find(
        &self,
        input: &str,
        range: Range<usize>,
        variables: &mut Variables,
    ) -> Result<Option<Range<usize>>, String> {
        let (start, text) = (range.start, &input[range]);
        if let [Piece::Text(literal)] = &self.0[..] {
            return Ok(text.find(literal).map(|at| start + at..start + at + literal.len()));
        }
        let (regex, groups) = self.compile(variables)?;
        let mut from = 0;
        while let Some(captures) = regex.captures_at(text, from) {
            // There are no back-references, so a variable that recurs in its own pattern is compared here.
            let (whole, mut defined) = (captures.get_match(), HashMap::new());
            let mut values = groups.iter().zip(captures.iter().skip(1).flatten());
            if values.all(|(&(name, defines), value)| {
                let earlier = defined.insert(name, value.as_str());
                defines || earlier == Some(value.as_str())
            }) {
                variables.extend(defined.into_iter().map(|(name, value)| (name.into(), value.into())));
                return Ok(Some(start + whole.start()..start + whole.end()));
            }
            if whole.start() == text.len() {
                break;
            }
            from = text.ceil_char_boundary(whole.start() + 1);
        }
        Ok(None)
    }

    /// The regex, and its groups in order.
    fn compile(&self, variables: &Variables) -> Result<(Regex, Vec<Group<'_>>), String> {
        let (mut source, mut groups, mut own) = (String::from("(?m)"), Vec::new(), HashMap::new());
        for piece in &self.0 {
            source += &match piece {
                Piece::Text(text) => regex::escape(text),
                Piece::Regex(regex) => format!("(?:{regex})"),
                Piece::Define(name, regex) => {
                    own.insert(name, regex);
                    groups.push((name.as_str(), true));
                    format!("({regex})")
                }
                Piece::Use(name) if own.contains_key(name) => {
                    groups.push((name.as_str(), false));
                    format!("({})", own[name])
                }
                Piece::Use(name) => {
                    regex::escape(variables.get(name).ok_or_else(|| format!("`{name}` is not defined"))?)
                }
            };
        }
        Ok((Regex::new(&source).map_err(|error| error.to_string())?, groups))
    }
}

fn ends_in_open_count(regex: &str) -> bool {
    regex.ends_with(|c: char| c.is_ascii_digit() || c == ',')
        && regex.trim_end_matches(|c: char| c.is_ascii_digit() || c == ',').ends_with('{')
}

/// Where the `]]` is that closes a variable, outside the brackets of its regex.
fn variable_end(inner: &str) -> Option<usize> {
    let (bytes, mut at, mut depth) = (inner.as_bytes(), 0, 0);
    loop {
        match bytes.get(at..)? {
            [b']', b']', ..] if depth == 0 => return Some(at),
            [b'\\', ..] => at += 1,
            [b'[', ..] => depth += 1,
            [b']', ..] => depth -= 1,
            _ => {}
        }
        at += 1;
    }
}

fn variable(inner: &str, line: usize) -> Result<Piece, String> {
    if let Some(distance) = inner.trim_start_matches('#').strip_prefix("@LINE") {
        let distance = if distance.is_empty() { Ok(0) } else { distance.replace(' ', "").parse::<isize>() };
        return Ok(Piece::Text((line as isize + distance.map_err(|error| error.to_string())?).to_string()));
    }
    let (name, regex) = inner.split_once(':').map_or((inner, None), |(name, regex)| (name, Some(regex)));
    if name.is_empty() || !name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_' || c == '$') {
        return Err(format!("`{name}` is not a variable's name"));
    }
    Ok(regex.map_or_else(|| Piece::Use(name.into()), |regex| Piece::Define(name.into(), translate(regex))))
}

//! POSIX's extended regular expressions, which `!match` and `!instances` use, respelt for `regex-lite`.

use regex_lite::{RegexBuilder, escape};

use crate::limits;

/// Roughly, what one state of a compiled expression takes.
const STATE_BYTES: usize = 32;

pub(super) struct Regex {
    pub compiled: regex_lite::Regex,
    /// A bound on its compiled size.
    pub bytes: usize,
}

impl Regex {
    pub const MOST_STATES: usize = limits::REGEX_BYTES / STATE_BYTES;

    /// Compiles a pattern, or says what is wrong with it.
    pub fn new(pattern: &str) -> Result<Regex, String> {
        let (respelt, mut bytes) = (respell(pattern)?, 8 * STATE_BYTES);
        // The library tells the size only by refusing to pass a limit.
        loop {
            match RegexBuilder::new(&respelt).size_limit(bytes).build() {
                Ok(compiled) => return Ok(Regex { compiled, bytes }),
                Err(error) if bytes >= limits::REGEX_BYTES => return Err(error.to_string()),
                Err(_) => bytes *= 2,
            }
        }
    }

    /// A bound on its states, each of which a match may visit for each byte.
    pub fn states(&self) -> usize {
        self.bytes / STATE_BYTES
    }
}

fn respell(pattern: &str) -> Result<String, String> {
    if pattern.is_empty() {
        return Err("it is empty".into());
    }
    let (mut rest, mut respelt) = (pattern, String::from("(?s)"));
    while let Some(first) = take(&mut rest) {
        match first {
            "\\" => respelt += &escape(take(&mut rest).ok_or("it ends with a backslash")?),
            "{" if !rest.starts_with(|next: char| next.is_ascii_digit()) => respelt += "\\{",
            // A capturing group would take memory in every state.
            "(" => respelt += "(?:",
            "[" => bracket(&mut rest, &mut respelt).ok_or("a `[` has no `]`")?,
            _ => respelt += first,
        }
    }
    Ok(respelt)
}

/// Respells a set of characters, in which a backslash is itself, and so is a `]` that comes first.
fn bracket(rest: &mut &str, respelt: &mut String) -> Option<()> {
    *respelt += "[";
    if rest.starts_with('^') {
        *respelt += take(rest)?;
    }
    loop {
        if let Some((class, after)) = rest.starts_with("[:").then(|| rest.split_once(":]")).flatten() {
            respelt.extend([class, ":]"]);
            *rest = after;
        } else {
            match take(rest)? {
                "-" => *respelt += "-",
                other => *respelt += &escape(other),
            }
        }
        if rest.starts_with(']') {
            *respelt += take(rest)?;
            return Some(());
        }
    }
}

/// Takes one character from the front.
fn take<'a>(rest: &mut &'a str) -> Option<&'a str> {
    let first;
    (first, *rest) = rest.split_at(rest.chars().next()?.len_utf8());
    Some(first)
}

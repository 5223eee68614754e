//! Reads the characters of one file: blanks, comments, strings, words and directives.

use crate::diagnostic::{Result, bail};
use crate::source::Span;

/// A position in one file.
pub struct Cursor<'a> {
    pub text: &'a str,
    pub base: u32,
    pub at: usize,
}

impl<'a> Cursor<'a> {
    pub fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    pub fn span_from(&self, start: usize) -> Span {
        Span { start: self.base + start as u32, end: self.base + self.at.max(start + 1) as u32 }
    }

    pub fn skip_line(&mut self) {
        self.at += self.rest().find('\n').unwrap_or(self.rest().len());
    }

    /// Skips white space and comments, and says whether it passed the end of a line.
    pub fn skip_blanks(&mut self, across_lines: bool) -> Result<bool> {
        let mut has_ended_line = false;
        loop {
            match self.text.as_bytes()[self.at..] {
                [b' ' | b'\t', ..] => self.at += 1,
                [b'\n', ..] if across_lines => (self.at, has_ended_line) = (self.at + 1, true),
                [b'/', b'/', ..] => self.skip_line(),
                [b'/', b'*', ..] => self.skip_block_comment()?,
                _ => return Ok(has_ended_line),
            }
        }
    }

    fn skip_block_comment(&mut self) -> Result<()> {
        let (start, mut depth) = (self.at, 0);
        loop {
            match self.text.as_bytes()[self.at..] {
                [b'/', b'*', ..] => (self.at, depth) = (self.at + 2, depth + 1),
                [b'*', b'/', ..] => (self.at, depth) = (self.at + 2, depth - 1),
                [] => bail!(self.span_from(start), "this comment has no closing `*/`"),
                _ => self.at += 1,
            }
            if depth == 0 {
                return Ok(());
            }
        }
    }

    pub fn skip_string(&mut self) -> Result<()> {
        let start = self.at;
        loop {
            self.at += 1;
            match self.text.as_bytes()[self.at..] {
                [b'"', ..] => break,
                [b'\\', b'"' | b'\\', ..] => self.at += 1,
                [] | [b'\n', ..] => bail!(self.span_from(start), "this string has no closing `\"` on its line"),
                _ => {}
            }
        }
        self.at += 1;
        Ok(())
    }

    /// Takes a directive's keyword. Any other `#` is the paste operator.
    pub fn directive(&mut self) -> Option<&'a str> {
        let (directive, after) = self.rest().split_at(1 + word(self.rest().strip_prefix('#')?).len());
        let is_delimited = matches!(after.as_bytes(), [] | [b' ' | b'\t' | b'\n', ..] | [b'/', b'/' | b'*', ..]);
        (is_delimited && matches!(directive, "#define" | "#ifdef" | "#ifndef" | "#else" | "#endif")).then(|| {
            self.at += directive.len();
            directive
        })
    }

    pub fn macro_name(&mut self, directive: Span) -> Result<&'a str> {
        self.at = self.text.len() - self.rest().trim_start_matches([' ', '\t']).len();
        let name = macro_name(self.rest());
        if name.is_empty() {
            bail!(directive, "expected a macro name after this directive");
        }
        self.at += name.len();
        Ok(name)
    }
}

pub fn is_word_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_'
}

/// The letters, digits and underscores that `text` starts with.
pub fn word(text: &str) -> &str {
    &text[..text.bytes().position(|byte| !is_word_byte(byte)).unwrap_or(text.len())]
}

/// The macro name that `text` starts with, or nothing.
pub fn macro_name(text: &str) -> &str {
    if text.starts_with(|first: char| first.is_ascii_digit()) { "" } else { word(text) }
}

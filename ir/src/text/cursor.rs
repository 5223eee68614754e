//! Reads tokens straight from the bytes. A cursor always rests on the start of a token, or at the end.

use std::borrow::Cow;

use memchr::{memchr, memchr2, memmem};

use crate::debug::Position;
use crate::error::{Error, Result};

/// What follows a `%` or an `@`, or names a label.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Name<'a> {
    Number(u32),
    /// Without quotes, but still escaped.
    Text(&'a [u8]),
}

impl<'a> Name<'a> {
    pub fn to_bytes(self) -> Cow<'a, [u8]> {
        match self {
            Name::Number(number) => number.to_string().into_bytes().into(),
            Name::Text(text) => unescape(text),
        }
    }
}

impl std::fmt::Display for Name<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&String::from_utf8_lossy(&self.to_bytes()))
    }
}

/// The bytes of a string, in which `\\` is a backslash and `\XX` a byte in hexadecimal.
pub fn unescape(mut text: &[u8]) -> Cow<'_, [u8]> {
    let mut bytes = Vec::new();
    while let Some(escape) = if text.first() == Some(&b'\\') { Some(0) } else { memchr(b'\\', text) } {
        bytes.extend_from_slice(&text[..escape]);
        let digit = |index: usize| char::from(*text.get(escape + index)?).to_digit(16);
        let (byte, length) = match (digit(1), digit(2)) {
            (Some(high), Some(low)) => ((high << 4 | low) as u8, 3),
            _ => (b'\\', 1 + usize::from(text.get(escape + 1) == Some(&b'\\'))),
        };
        bytes.push(byte);
        text = &text[escape + length..];
    }
    if bytes.is_empty() {
        return text.into();
    }
    bytes.extend_from_slice(text);
    bytes.into()
}

/// Whether a byte is a letter, a digit or one of `-._$`. The digits follow `-./` in ASCII.
///
/// Written without branches, so that a test of many bytes at once becomes vector code.
const fn may_be_in_word(byte: u8) -> bool {
    ((byte | 0x20).wrapping_sub(b'a') < 26)
        | (byte.wrapping_sub(b'-') < 13) & (byte != b'/')
        | (byte == b'_')
        | (byte == b'$')
}

const IN_WORD: [bool; 256] = {
    let (mut table, mut byte) = ([false; 256], 0);
    while byte < 256 {
        table[byte] = may_be_in_word(byte as u8);
        byte += 1;
    }
    table
};

#[inline(always)]
pub fn is_word_byte(byte: u8) -> bool {
    IN_WORD[byte as usize]
}

#[inline(always)]
pub fn starts_token(byte: u8) -> bool {
    byte > b' ' && byte != b';' && byte != b'/'
}

/// A window with `byte` in all eight places.
const fn each(byte: u8) -> u64 {
    u64::from_le_bytes([byte; 8])
}

/// Whether a window starts with these bytes.
#[inline(always)]
pub fn has_prefix<const N: usize>(window: u64, prefix: &[u8; N]) -> bool {
    window.to_le_bytes().first_chunk() == Some(prefix)
}

/// How many bytes at the start of a window are from `first` to `last`, which are ASCII.
#[inline(always)]
fn run_length(window: u64, first: u8, last: u8) -> usize {
    // A borrow or a carry spoils only the bytes after the first one that is outside.
    let outside = window.wrapping_sub(each(first)) | window.wrapping_add(each(0x7f - last)) | window;
    (outside & each(0x80)).trailing_zeros() as usize / 8
}

#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    pub text: &'a [u8],
    pub at: usize,
    /// Where the text starts among all the inputs, for positions.
    first_offset: usize,
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a [u8], first_offset: usize) -> Cursor<'a> {
        let mut cursor = Cursor { text, at: 0, first_offset };
        cursor.move_to(if text.starts_with("\u{feff}".as_bytes()) { 3 } else { 0 });
        cursor
    }

    /// The byte at an offset of the text, and 0 past its end.
    #[inline(always)]
    pub fn byte(&self, at: usize) -> u8 {
        self.text.get(at).copied().unwrap_or(0)
    }

    /// The eight bytes at an offset, the first one lowest. Near the end of the text it is 0, which no fast path takes.
    #[inline(always)]
    pub fn window(&self, at: usize) -> u64 {
        self.text.get(at..).and_then(<[u8]>::first_chunk).map_or(0, |&bytes| u64::from_le_bytes(bytes))
    }

    #[inline(always)]
    pub fn peek(&self) -> u8 {
        self.byte(self.at)
    }

    #[inline(always)]
    pub fn rest(&self) -> &'a [u8] {
        self.text.get(self.at..).unwrap_or_default()
    }

    pub fn is_at_end(&self) -> bool {
        self.at >= self.text.len()
    }

    /// Whether nothing but spaces comes before the token on its line.
    pub fn starts_line(&self) -> bool {
        matches!(self.text[..self.at].iter().rfind(|&&byte| byte != b' ' && byte != b'\t'), None | Some(b'\n' | b'\r'))
    }

    /// Goes to the first token at or after `at`.
    #[inline(always)]
    pub fn move_to(&mut self, mut at: usize) {
        let mut byte = self.byte(at);
        if byte == b' ' {
            at += 1;
            byte = self.byte(at);
        }
        self.at = if starts_token(byte) { at } else { self.skip_space(at) };
    }

    #[inline(never)]
    fn skip_space(&self, mut at: usize) -> usize {
        // The usual gap is the start of the next instruction's line.
        let window = self.window(at);
        if has_prefix(window, b"\n  ") && starts_token((window >> 24) as u8) {
            return at + 3;
        }
        loop {
            match self.byte(at) {
                b' ' => at += ((self.window(at) ^ each(b' ')).trailing_zeros() as usize / 8).max(1),
                b'\n' | b'\r' | b'\t' => at += 1,
                b';' => at = memchr2(b'\n', b'\r', &self.text[at..]).map_or(self.text.len(), |end| at + end),
                b'/' if self.byte(at + 1) == b'*' => match memmem::find(&self.text[at + 2..], b"*/") {
                    Some(length) => at += length + 4,
                    None => return at,
                },
                _ => return at,
            }
        }
    }

    #[inline(always)]
    pub fn advance(&mut self, bytes: usize) {
        self.move_to(self.at + bytes);
    }

    // ---- Errors.

    #[inline]
    pub fn position(&self) -> Position {
        self.position_of(self.at)
    }

    #[inline]
    pub fn position_of(&self, at: usize) -> Position {
        Position::at(self.first_offset + at)
    }

    #[cold]
    pub fn error_at(&self, at: usize, message: impl Into<String>) -> Error {
        Error::new(self.position_of(at), message)
    }

    #[cold]
    pub fn error(&self, message: impl Into<String>) -> Error {
        self.error_at(self.at, message)
    }

    #[cold]
    pub fn expected(&self, what: &str) -> Error {
        if self.is_at_end() {
            return self.error(format!("expected {what}, but the file ends"));
        }
        // Text pasted from a page brings curly quotes, and spaces that only look like one.
        let start = &self.rest()[..self.rest().len().min(char::MAX_LEN_UTF8)];
        let first = start.utf8_chunks().next().and_then(|chunk| chunk.valid().chars().next());
        if let Some(foreign) = first.filter(|first| !first.is_ascii()) {
            let kind = if foreign.is_whitespace() { "space" } else { "character" };
            return self.error(format!("expected {what}, found the non-ASCII {kind} `{}`", foreign.escape_debug()));
        }
        let has_tail = is_word_byte(self.peek()) || b"%@!#".contains(&self.peek());
        let end = if has_tail { self.word_end(self.at + 1).min(self.at + 40) } else { self.at + 1 };
        let token = self.text[self.at..end].escape_ascii().to_string().replace("\\\"", "\"");
        self.error(format!("expected {what}, found `{token}`"))
    }

    // ---- Tokens.

    #[inline(always)]
    pub fn eat(&mut self, punctuation: u8) -> bool {
        let is_there = self.peek() == punctuation;
        if is_there {
            self.advance(1);
        }
        is_there
    }

    #[inline(always)]
    pub fn expect(&mut self, punctuation: u8) -> Result<()> {
        if self.eat(punctuation) { Ok(()) } else { Err(self.expected_token(&[punctuation])) }
    }

    #[cold]
    fn expected_token(&self, token: &[u8]) -> Error {
        self.expected(&format!("`{}`", String::from_utf8_lossy(token)))
    }

    /// Takes a comma that more operands follow. One before an attachment is taken too, as those may do without.
    #[inline(always)]
    pub fn eat_operand_comma(&mut self) -> bool {
        self.eat(b',') && self.peek() != b'!'
    }

    /// Whether a list goes on: takes the comma before each item but the first, or else the `close` that ends it.
    #[inline(always)]
    pub fn next_item(&mut self, is_first: bool, close: u8) -> Result<bool> {
        if self.eat(close) {
            return Ok(false);
        }
        if is_first || self.eat(b',') { Ok(true) } else { Err(self.expected_in_list(close)) }
    }

    #[cold]
    fn expected_in_list(&self, close: u8) -> Error {
        self.expected(&format!("`,` or `{}`", char::from(close)))
    }

    #[inline(always)]
    pub fn word_end(&self, mut at: usize) -> usize {
        loop {
            let letters = run_length(self.window(at), b'a', b'z');
            at += letters;
            if letters < 8 {
                break;
            }
        }
        while self.text.get(at).is_some_and(|&byte| is_word_byte(byte)) {
            at += 1;
        }
        at
    }

    /// The keyword or bare name at the cursor, which is empty if there is none.
    #[inline(always)]
    pub fn peek_word(&self) -> &'a [u8] {
        &self.text[self.at..self.word_end(self.at)]
    }

    #[inline(always)]
    pub fn word(&mut self) -> &'a [u8] {
        let word = self.peek_word();
        self.advance(word.len());
        word
    }

    #[inline(always)]
    pub fn is_word<const N: usize>(&self, word: &[u8; N]) -> bool {
        self.rest().first_chunk() == Some(word) && !is_word_byte(self.byte(self.at + N))
    }

    #[inline(always)]
    pub fn eat_word<const N: usize>(&mut self, word: &[u8; N]) -> bool {
        let is_there = self.is_word(word);
        if is_there {
            self.advance(N);
        }
        is_there
    }

    #[inline(always)]
    pub fn expect_word<const N: usize>(&mut self, word: &[u8; N]) -> Result<()> {
        if self.eat_word(word) { Ok(()) } else { Err(self.expected_token(word)) }
    }

    /// The value of the decimal digits from `start` on, and where they end. It wraps past 19 digits.
    #[inline(always)]
    pub fn digits(&self, start: usize) -> (u64, usize) {
        let window = self.window(start);
        match run_length(window, b'0', b'9') {
            length @ 1..8 => {
                // Neighbours are joined into pairs, the pairs into fours, and those into the number.
                let digits = window << (64 - 8 * length) & each(0x0f);
                let pairs = digits.wrapping_mul(10 << 8 | 1) >> 8 & 0x00ff_00ff_00ff_00ff;
                let fours = pairs.wrapping_mul(100 << 16 | 1) >> 16 & 0x0000_ffff_0000_ffff;
                (fours.wrapping_mul(10_000 << 32 | 1) >> 32, start + length)
            }
            _ => self.many_digits(start),
        }
    }

    #[inline(never)]
    fn many_digits(&self, start: usize) -> (u64, usize) {
        let (mut value, mut end) = (0u64, start);
        while let digit @ 0..10 = self.byte(end).wrapping_sub(b'0') {
            value = value.wrapping_mul(10).wrapping_add(digit.into());
            end += 1;
        }
        (value, end)
    }

    #[inline(always)]
    pub fn number(&mut self) -> Result<u64> {
        self.number_from(self.at)
    }

    /// The number that follows the sigil at the cursor.
    #[inline(always)]
    pub fn sigil_number(&mut self) -> Result<u32> {
        let start = self.at;
        u32::try_from(self.number_from(start + 1)?).map_err(|_| self.error_at(start, "this number is too large"))
    }

    #[inline(always)]
    fn number_from(&mut self, start: usize) -> Result<u64> {
        let (value, end) = self.digits(start);
        if !(1..=19).contains(&(end - start)) {
            return Err(self.expected("a number"));
        }
        self.move_to(end);
        Ok(value)
    }

    /// A number in parentheses.
    #[inline]
    pub fn argument(&mut self) -> Result<u64> {
        self.expect(b'(')?;
        let number = self.number()?;
        self.expect(b')')?;
        Ok(number)
    }

    /// The contents of a string, still escaped.
    #[inline]
    pub fn string(&mut self) -> Result<&'a [u8]> {
        let [b'"', rest @ ..] = self.rest() else { return Err(self.expected("a string")) };
        let length = memchr(b'"', rest).ok_or_else(|| self.error("this string has no closing quote"))?;
        self.advance(length + 2);
        Ok(&rest[..length])
    }

    /// The name that follows the sigil at the cursor.
    #[inline(always)]
    pub fn name(&mut self) -> Result<Name<'a>> {
        if self.byte(self.at + 1).is_ascii_digit() {
            self.sigil_number().map(Name::Number)
        } else {
            self.text_name().map(Name::Text)
        }
    }

    fn text_name(&mut self) -> Result<&'a [u8]> {
        let start = self.at + 1;
        if self.byte(start) == b'"' {
            self.at = start;
            return self.string();
        }
        // Mangled names run to hundreds of bytes.
        let is_all_word = |chunk: &&[u8; 16]| chunk.iter().fold(true, |all, &byte| all & may_be_in_word(byte));
        let end = self.word_end(start + 16 * self.text[start..].as_chunks().0.iter().take_while(is_all_word).count());
        if end == start {
            return Err(self.expected("a name"));
        }
        self.move_to(end);
        Ok(&self.text[start..end])
    }

    // ---- Skipping.

    /// Skips one token with its sigil, or all that a pair of brackets holds.
    pub fn skip(&mut self) -> Result<()> {
        let (start, mut depth) = (self.at, 0usize);
        loop {
            match self.peek() {
                _ if self.is_at_end() && depth > 0 => return Err(self.error_at(start, "this bracket is never closed")),
                _ if self.is_at_end() => return Err(self.expected("more")),
                b'"' => drop(self.string()?),
                b'%' | b'@' | b'!' if self.byte(self.at + 1) == b'"' => drop(self.name()?),
                b'(' | b'[' | b'{' | b'<' => {
                    depth += 1;
                    self.advance(1);
                }
                b')' | b']' | b'}' | b'>' => {
                    depth = depth.checked_sub(1).ok_or_else(|| self.error("this bracket was never opened"))?;
                    self.advance(1);
                }
                b',' | b'=' | b':' | b'*' => self.advance(1),
                _ => self.move_to(self.word_end(self.at + 1)),
            }
            if depth == 0 {
                return Ok(());
            }
        }
    }

    /// Skips the arguments in parentheses that may follow a keyword.
    #[inline]
    pub fn skip_arguments(&mut self) -> Result<()> {
        if self.peek() == b'(' { self.skip() } else { Ok(()) }
    }

    /// Skips to the comma or the closing bracket that ends an item of a list.
    pub fn skip_item(&mut self) -> Result<()> {
        while !matches!(self.peek(), b',' | b')' | b'}' | b']') {
            self.skip()?;
        }
        Ok(())
    }
}

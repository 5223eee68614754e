//! Splits PTX text into tokens, and walks over them.

/// A word, a `.modifier`, a number, a string or one punctuation mark.
#[derive(Clone, Copy)]
struct Token<'a> {
    text: &'a str,
    line: u32,
}

/// The tokens of a module, with a cursor.
pub struct Tokens<'a> {
    tokens: Vec<Token<'a>>,
    next: usize,
}

fn is_word_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_' || byte == b'$'
}

/// Whether a token is an identifier.
pub fn is_name(token: &str) -> bool {
    token.bytes().next().is_some_and(|first| first == b'%' || is_word_byte(first) && !first.is_ascii_digit())
}

/// The length of the token or comment that `rest` starts with.
fn token_length(rest: &str) -> usize {
    let bytes = rest.as_bytes();
    let mut end = 1;
    match bytes {
        [b'/', b'/', ..] => return rest.find('\n').unwrap_or(rest.len()),
        [b'/', b'*', ..] => return rest.find("*/").map_or(rest.len(), |at| at + 2),
        [b'"', ..] => {
            while end < bytes.len() && bytes[end] != b'"' {
                end += if bytes[end] == b'\\' { 2 } else { 1 };
            }
            return rest.len().min(end + 1);
        }
        [first, ..] if is_word_byte(*first) || matches!(first, b'.' | b'%') => {}
        _ => return rest.ceil_char_boundary(1),
    }
    loop {
        end += match bytes[end..] {
            [byte, ..] if is_word_byte(byte) => 1,
            [b'.', ..] if bytes[0].is_ascii_digit() => 1,
            [b':', b':', ..] if bytes[0] == b'.' => 2,
            _ => return end,
        };
    }
}

impl<'a> Tokens<'a> {
    pub fn new(source: &'a str) -> Self {
        let (mut tokens, mut line, mut at) = (Vec::new(), 1, 0);
        while let Some(&byte) = source.as_bytes().get(at) {
            if byte.is_ascii_whitespace() {
                line += u32::from(byte == b'\n');
                at += 1;
                continue;
            }
            let text = &source[at..at + token_length(&source[at..])];
            at += text.len();
            match text.as_bytes() {
                [b'/', b'/', ..] => {}
                [b'/', b'*', ..] => line += text.matches('\n').count() as u32,
                _ => tokens.push(Token { text, line }),
            }
        }
        Self { tokens, next: 0 }
    }

    /// The token `distance` places ahead, which is empty past the end.
    pub fn ahead(&self, distance: usize) -> &'a str {
        self.tokens.get(self.next + distance).map_or("", |token| token.text)
    }

    pub fn peek(&self) -> &'a str {
        self.ahead(0)
    }

    pub fn take(&mut self) -> &'a str {
        let text = self.peek();
        self.next = self.tokens.len().min(self.next + 1);
        text
    }

    /// The line of the token that was taken last.
    pub fn line(&self) -> u32 {
        self.tokens.get(self.next.saturating_sub(1)).map_or(1, |token| token.line)
    }

    /// Takes the next token if it is `text`.
    pub fn eat(&mut self, text: &str) -> bool {
        let found = self.peek() == text;
        self.next += usize::from(found);
        found
    }

    pub fn expect(&mut self, text: &str) -> Result<(), String> {
        if self.eat(text) { Ok(()) } else { Err(format!("expected `{text}`, found `{}`", self.take())) }
    }

    pub fn name(&mut self) -> Result<&'a str, String> {
        let token = self.take();
        if is_name(token) { Ok(token) } else { Err(format!("expected a name, found `{token}`")) }
    }

    /// Takes a `.modifier` if one is next, and gives it without the dot.
    pub fn modifier(&mut self) -> Option<&'a str> {
        let name = self.peek().strip_prefix('.')?;
        self.next += 1;
        Some(name)
    }

    /// Reads items with commas between them, and then `close`.
    pub fn list<T>(
        &mut self,
        close: &str,
        mut item: impl FnMut(&mut Self) -> Result<T, String>,
    ) -> Result<Vec<T>, String> {
        let mut items = Vec::new();
        while !self.eat(close) {
            if !items.is_empty() {
                self.expect(",")?;
            }
            items.push(item(self)?);
        }
        Ok(items)
    }

    /// Skips up to and including `text`.
    pub fn skip_past(&mut self, text: &str) {
        while !self.peek().is_empty() && self.take() != text {}
    }

    /// Skips what is left of the current line.
    pub fn skip_line(&mut self) {
        let line = self.line();
        while self.tokens.get(self.next).is_some_and(|token| token.line == line) {
            self.next += 1;
        }
    }

    /// The labels of the scope that has just been opened, without those of its inner scopes.
    pub fn labels_ahead(&self) -> Vec<&'a str> {
        let (mut labels, mut depth) = (Vec::new(), 0);
        for pair in self.tokens[self.next - 1..].windows(2) {
            match pair[1].text {
                "{" => depth += 1,
                "}" if depth == 0 => break,
                "}" => depth -= 1,
                ":" if depth == 0 => labels.push(pair[0].text),
                _ => {}
            }
        }
        labels
    }
}

//! Follows how deep the tokens nest, before the grammar sees them: pest recurses with no limit of its own.

/// An upper bound on the depth of the parser at the current token.
#[derive(Default)]
pub struct Nesting {
    /// The open brackets, and the `foreach`, `if` and `let` statements whose bodies have not ended.
    depth: usize,
    /// The depth just inside each open bracket.
    brackets: Vec<usize>,
    is_after_terminator: bool,
}

impl Nesting {
    /// Takes the next token, and returns the depth after it.
    pub fn advance(&mut self, token: &str) -> usize {
        match token {
            "in" | "then" => self.depth += 1,
            "{" | "[" | "(" | "<" => {
                self.depth += 1;
                self.brackets.push(self.depth);
            }
            "}" | "]" | ")" | ">" => self.depth = self.brackets.pop().map_or(0, |inside| inside - 1),
            "foreach" | "if" | "let" if self.is_after_terminator => {
                self.depth = self.brackets.last().copied().unwrap_or(0);
            }
            _ => {}
        }
        self.is_after_terminator = matches!(token, ";" | "}");
        self.depth
    }

    /// Whether the last token may have ended a top-level statement.
    pub fn is_between_statements(&self) -> bool {
        self.is_after_terminator && self.brackets.is_empty()
    }
}

//! Follows how deep the tokens nest, before the grammar sees them: pest recurses with no limit of its own.

/// An upper bound on the depth of the parser at the current token.
#[derive(Default)]
pub struct Nesting {
    /// The open brackets, and the `foreach`, `if` and `let` statements whose bodies have not ended.
    depth: usize,
    /// The depth just inside each open bracket, and whether it is a brace.
    brackets: Vec<(usize, bool)>,
    is_after_terminator: bool,
}

impl Nesting {
    /// Takes the next token, and returns the depth after it.
    pub fn advance(&mut self, token: &str) -> usize {
        let is_terminator = matches!(token, ";" | "}");
        // Only a mistake leaves another kind of bracket open here, and it should not hide later mistakes.
        while self.brackets.pop_if(|&mut (_, is_brace)| is_terminator && !is_brace).is_some() {}
        match token {
            "in" | "then" => self.depth += 1,
            "{" | "[" | "(" | "<" => {
                self.depth += 1;
                self.brackets.push((self.depth, token == "{"));
            }
            "}" | "]" | ")" | ">" => self.depth = self.brackets.pop().map_or(0, |(inside, _)| inside - 1),
            "foreach" | "if" | "let" if self.is_after_terminator => {
                self.depth = self.brackets.last().map_or(0, |&(inside, _)| inside);
            }
            _ => {}
        }
        self.is_after_terminator = is_terminator;
        self.depth
    }

    /// Whether the last token may have ended a top-level statement.
    pub fn is_between_statements(&self) -> bool {
        self.is_after_terminator && self.brackets.is_empty()
    }
}

//! The parser that pest generates from `tablegen.pest`, and what its rules are called in messages.

#[derive(pest_derive::Parser)]
#[grammar = "syntax/tablegen.pest"]
pub struct Grammar;

impl Rule {
    /// The text of a token that a syntax error may ask for, but that means nothing once parsed.
    pub fn punctuation(self) -> Option<&'static str> {
        Some(match self {
            Rule::semicolon => "`;`",
            Rule::colon => "`:`",
            Rule::comma => "`,`",
            Rule::equals => "`=`",
            Rule::open_brace => "`{`",
            Rule::open_paren => "`(`",
            Rule::close_brace => "`}`",
            Rule::close_paren => "`)`",
            Rule::close_bracket => "`]`",
            Rule::close_angle => "`>`",
            Rule::kw_in => "`in`",
            Rule::kw_then => "`then`",
            _ => return None,
        })
    }

    /// What to ask for where the rule failed. Optional suffixes would only clutter the message.
    pub fn expectations(self) -> impl Iterator<Item = &'static str> {
        let names: &[_] = match self {
            Rule::statement => &["a statement"],
            Rule::item => &["a field", "`let`", "`defvar`", "`assert`", "`dump`"],
            Rule::value | Rule::range | Rule::dag_arg => &["a value"],
            Rule::ident | Rule::record_name | Rule::reference | Rule::outer_let => &["a name"],
            Rule::type_name | Rule::declaration => &["a type"],
            Rule::dag_name => &["a `$name`"],
            Rule::bang_name | Rule::bang | Rule::cond => &["an operator"],
            Rule::body => &["`;`", "`{`"],
            Rule::parents => &["`:`"],
            Rule::block => &["`{`"],
            _ => &[],
        };
        names.iter().copied().chain(self.punctuation())
    }
}

/// Whether a word is reserved, and so can't name anything.
pub fn is_keyword(word: &str) -> bool {
    matches!(word, "assert" | "bit" | "bits" | "class" | "code" | "dag" | "def" | "defm" | "defset" | "deftype")
        || matches!(word, "defvar" | "dump" | "else" | "false" | "field" | "foreach" | "if" | "in" | "int" | "let")
        || matches!(word, "list" | "multiclass" | "string" | "then" | "true")
}

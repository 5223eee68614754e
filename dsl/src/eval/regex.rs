//! POSIX's extended regular expressions, which `!match` and `!instances` use, respelt for `regex-lite`.

use regex_lite::{Regex, escape};

/// Compiles a pattern, or says what is wrong with it.
pub(super) fn compile(pattern: &str) -> Result<Regex, String> {
    if pattern.is_empty() {
        return Err("it is empty".into());
    }
    let (mut rest, mut respelt) = (pattern, String::from("(?s)"));
    while let Some(first) = take(&mut rest) {
        match first {
            "\\" => respelt += &escape(take(&mut rest).ok_or("it ends with a backslash")?),
            "{" if !rest.starts_with(|next: char| next.is_ascii_digit()) => respelt += "\\{",
            "[" => bracket(&mut rest, &mut respelt).ok_or("a `[` has no `]`")?,
            _ => respelt += first,
        }
    }
    Regex::new(&respelt).map_err(|error| error.to_string())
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

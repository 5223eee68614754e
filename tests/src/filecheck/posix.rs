//! POSIX extended regexes, which are what patterns hold.

/// Respells a regex for the `regex` crate, with groups that don't capture.
pub fn translate(posix: &str) -> String {
    let (mut output, mut rest) = (String::new(), posix.chars());
    while let Some(next) = rest.next() {
        match next {
            '\\' => output += &regex::escape(&rest.next().unwrap_or('\\').to_string()),
            '(' => output += "(?:",
            '{' if !rest.as_str().starts_with(|c: char| c.is_ascii_digit()) => output += r"\{",
            '[' => rest = translate_class(rest.as_str(), &mut output).chars(),
            other => output.push(other),
        }
    }
    output
}

/// Respells what follows a `[`, where a backslash is literal and a negation excludes line ends. Returns the rest.
fn translate_class<'a>(class: &'a str, output: &mut String) -> &'a str {
    let mut rest = class.strip_prefix('^').unwrap_or(class);
    *output += if rest.len() < class.len() { r"[^\n" } else { "[" };
    let members = rest.len();
    while let Some(next) = rest.chars().next() {
        let is_first = rest.len() == members;
        let named = rest.starts_with("[:").then(|| rest.find(":]")).flatten();
        let (member, after) = rest.split_at(named.map_or(next.len_utf8(), |end| end + 2));
        rest = after;
        match next {
            ']' if !is_first => break,
            '-' if !is_first && !after.starts_with(']') => output.push('-'),
            _ if named.is_some() => *output += member,
            _ => *output += &regex::escape(member),
        }
    }
    output.push(']');
    rest
}

//! The directives of a check file.

use regex::Regex;

use super::options::Options;
use super::pattern::Pattern;

/// Where a directive's pattern must match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Plain,
    Next,
    Same,
    Empty,
    Label,
    Dag,
    Not,
}

/// One line of checks.
#[derive(Clone, Debug)]
pub struct Directive {
    pub kind: Kind,
    pub pattern: Pattern,
    /// Its place and text, for messages.
    pub origin: String,
}

impl Directive {
    /// Whether it only takes effect between the matches of its neighbours.
    pub fn is_unordered(&self) -> bool {
        matches!(self.kind, Kind::Dag | Kind::Not)
    }
}

/// The patterns that must match nowhere between the other matches.
pub fn implicit_nots(options: &Options) -> Result<Vec<Directive>, String> {
    let parse = |text: &String| {
        let pattern = Pattern::parse(options.canonical(text).trim(), 0)?;
        Ok(Directive { kind: Kind::Not, pattern, origin: format!("--implicit-check-not={text}") })
    };
    options.implicit_nots.iter().map(parse).collect()
}

/// The directives in `text`, with a `-COUNT-n` spelled out as n plain ones.
pub fn parse(options: &Options, text: &str) -> Result<Vec<Directive>, String> {
    let prefixes = options.prefixes.iter().map(|prefix| regex::escape(prefix)).collect::<Vec<_>>().join("|");
    let suffix = "NEXT|SAME|NOT|DAG|LABEL|EMPTY|COUNT-([1-9][0-9]{0,5})";
    let finder = format!(r"(?:^|[^A-Za-z0-9_-])(?:(?:COM|RUN):|({prefixes})(?:-({suffix}))?(\{{LITERAL\}})?:(.*))");
    let finder = Regex::new(&finder).map_err(|error| error.to_string())?;
    let (mut directives, mut unused) = (Vec::new(), options.prefixes.clone());
    for (number, line) in (1..).zip(options.canonical(text).lines()) {
        let Some(found) = finder.captures(line).filter(|found| found.get(1).is_some()) else { continue };
        unused.retain(|prefix| *prefix != found[1]);
        let (origin, text) = (format!("line {number}: {}", line.trim()), found[5].trim());
        let kind = match found.get(2).map_or("", |suffix| suffix.as_str()) {
            "NEXT" => Kind::Next,
            "SAME" => Kind::Same,
            "NOT" => Kind::Not,
            "DAG" => Kind::Dag,
            "LABEL" => Kind::Label,
            "EMPTY" => Kind::Empty,
            _ => Kind::Plain,
        };
        if text.is_empty() != (kind == Kind::Empty) {
            return Err(format!("{origin}: a pattern is empty exactly after -EMPTY"));
        }
        if matches!(kind, Kind::Next | Kind::Same | Kind::Empty) && directives.iter().all(Directive::is_unordered) {
            return Err(format!("{origin}: there is no earlier match to follow"));
        }
        let pattern = if found.get(4).is_some() { Ok(Pattern::literal(text)) } else { Pattern::parse(text, number) };
        let mut pattern = pattern.map_err(|what| format!("{origin}: {what}"))?;
        if options.match_full_lines && kind != Kind::Not {
            pattern.anchor();
        }
        let count = found.get(3).map_or(1, |count| count.as_str().parse().expect("six digits fit"));
        directives.extend(std::iter::repeat_n(Directive { kind, pattern, origin }, count));
    }
    unused.first().map_or(Ok(directives), |prefix| Err(format!("no directive has the prefix {prefix}")))
}

//! FileCheck's command line, and the directives of a check file.

use regex::Regex;

use super::pattern::{Pattern, Variables};

/// What FileCheck's flags say.
#[derive(Debug, Default)]
pub struct Options {
    /// The file that holds the directives.
    pub check_file: Option<String>,
    /// The file to check, in place of standard input.
    pub input_file: Option<String>,
    pub(super) variables: Variables,
    pub(super) allow_empty: bool,
    prefixes: Vec<String>,
    implicit_nots: Vec<String>,
    match_full_lines: bool,
    strict_whitespace: bool,
}

impl Options {
    /// Reads flags, which start with one dash or two, and take a value after `=` or as the next argument.
    pub fn parse(arguments: impl IntoIterator<Item = impl Into<String>>) -> Result<Self, String> {
        let (mut options, mut arguments) = (Self::default(), arguments.into_iter().map(Into::<String>::into));
        while let Some(argument) = arguments.next() {
            let flag = argument.trim_start_matches('-');
            let (name, attached) =
                flag.split_once('=').map_or((flag, None), |(name, value)| (name, Some(value.into())));
            let mut value = || attached.clone().or_else(|| arguments.next()).ok_or(format!("{argument} needs a value"));
            match name {
                _ if flag == argument && options.check_file.is_none() => options.check_file = Some(argument.clone()),
                "check-prefix" | "check-prefixes" => options.prefixes.extend(value()?.split(',').map(String::from)),
                "implicit-check-not" => options.implicit_nots.push(value()?),
                "input-file" => options.input_file = Some(value()?),
                "allow-empty" => options.allow_empty = true,
                "match-full-lines" => options.match_full_lines = true,
                "strict-whitespace" => options.strict_whitespace = true,
                _ if argument.starts_with("-D") && attached.is_some() => {
                    options.variables.insert(name[1..].into(), value()?);
                }
                _ => return Err(format!("unknown argument `{argument}`")),
            }
        }
        if options.prefixes.is_empty() {
            options.prefixes.push("CHECK".into());
        }
        Ok(options)
    }

    /// Turns each run of blanks into one space, unless whitespace is strict.
    pub(super) fn canonical(&self, text: &str) -> String {
        let mut output = String::with_capacity(text.len());
        for next in text.replace("\r\n", "\n").chars() {
            match next {
                ' ' | '\t' if !self.strict_whitespace && output.ends_with(' ') => {}
                '\t' if !self.strict_whitespace => output.push(' '),
                _ => output.push(next),
            }
        }
        output
    }

    /// The patterns that must match nowhere between the other matches.
    pub(super) fn implicit_nots(&self) -> Result<Vec<Directive>, String> {
        let parse = |text: &String| {
            let pattern = Pattern::parse(self.canonical(text).trim(), 0)?;
            Ok(Directive { kind: Kind::Not, pattern, origin: format!("--implicit-check-not={text}") })
        };
        self.implicit_nots.iter().map(parse).collect()
    }

    /// The directives in `text`, with a `-COUNT-n` spelled out as n plain ones.
    pub(super) fn directives(&self, text: &str) -> Result<Vec<Directive>, String> {
        let prefixes = self.prefixes.iter().map(|prefix| regex::escape(prefix)).collect::<Vec<_>>().join("|");
        let suffix = "NEXT|SAME|NOT|DAG|LABEL|EMPTY|COUNT-([1-9][0-9]{0,5})";
        let finder = format!(r"(?:^|[^A-Za-z0-9_-])(?:(?:COM|RUN):|({prefixes})(?:-({suffix}))?(\{{LITERAL\}})?:(.*))");
        let finder = Regex::new(&finder).map_err(|error| error.to_string())?;
        let (mut directives, mut unused) = (Vec::new(), self.prefixes.clone());
        for (number, line) in (1..).zip(self.canonical(text).lines()) {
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
            let pattern =
                if found.get(4).is_some() { Ok(Pattern::literal(text)) } else { Pattern::parse(text, number) };
            let mut pattern = pattern.map_err(|what| format!("{origin}: {what}"))?;
            if self.match_full_lines && kind != Kind::Not {
                pattern.anchor();
            }
            let count = found.get(3).map_or(1, |count| count.as_str().parse().expect("six digits fit"));
            directives.extend(std::iter::repeat_n(Directive { kind, pattern, origin }, count));
        }
        unused.first().map_or(Ok(directives), |prefix| Err(format!("no directive has the prefix {prefix}")))
    }
}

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

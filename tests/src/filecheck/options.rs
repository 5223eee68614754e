//! FileCheck's command line.

use super::pattern::Variables;

/// What FileCheck's flags say.
#[derive(Debug, Default)]
pub struct Options {
    /// The file that holds the directives.
    pub check_file: Option<String>,
    /// The file to check, in place of standard input.
    pub input_file: Option<String>,
    pub(super) variables: Variables,
    pub(super) allow_empty: bool,
    pub(super) prefixes: Vec<String>,
    pub(super) implicit_nots: Vec<String>,
    pub(super) match_full_lines: bool,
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
}

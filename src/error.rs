//! Diagnostics: what went wrong, and where in which input.

use std::fmt;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};

/// A module's text or bitcode, and what diagnostics call it.
#[derive(Clone, Copy, Debug)]
pub struct Input<'a> {
    pub name: &'a str,
    pub bytes: &'a [u8],
}

impl Input<'_> {
    /// Whether it is bitcode rather than text.
    pub fn is_bitcode(&self) -> bool {
        ptxc_ir::is_bitcode(self.bytes)
    }
}

/// Why a compile failed. It displays as the command line prints it, with the line that is at fault.
///
/// ```
/// let source = b"define i32 @f() {\n  ret i32 %missing\n}";
/// let error = ptxc::compile(source, &ptxc::Options::default()).unwrap_err();
///
/// assert!(error.message().contains("missing"));
/// assert_eq!(error.location().map(|location| location.line), Some(2));
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Error(Box<Details>);

#[derive(Clone, Default, PartialEq, Eq)]
struct Details {
    message: String,
    file: Option<String>,
    location: Option<Location>,
    function: Option<String>,
    help: Option<String>,
    log: String,
}

/// A place in a text input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Location {
    /// From 1.
    pub line: usize,
    /// In characters, from 1.
    pub column: usize,
    /// The text of the line.
    pub snippet: String,
}

impl Error {
    /// An error that is about no input in particular.
    pub fn new(message: impl Into<String>) -> Error {
        Error(Box::new(Details { message: message.into(), ..Details::default() }))
    }

    /// The error for a name that is none of `known`, with the nearest of those if one is near.
    pub(crate) fn unknown(what: &str, name: &str, known: impl Iterator<Item = String>, otherwise: &str) -> Error {
        let distances = known.map(|candidate| (strsim::damerau_levenshtein(name, &candidate), candidate));
        let nearest =
            distances.min_by_key(|&(distance, _)| distance).filter(|&(distance, _)| distance <= name.len() / 3);
        let help = nearest.map_or(otherwise.into(), |(_, candidate)| format!("did you mean `{candidate}`?"));
        Error::new(format!("unknown {what} `{name}`")).with_help(help)
    }

    /// Places an error of the compiler's stages in `inputs`, whose bytes are numbered on from `first_offset`.
    pub(crate) fn locate(error: &ptxc_ir::Error, inputs: &[Input], first_offset: usize) -> Error {
        let mut located = Error::new(error.message());
        located.0.function = error.function().map(Into::into);
        located.0.help = error.help().map(Into::into);
        let Some(offset) = error.position().offset() else {
            located.0.file = if let [only] = inputs { Some(only.name.into()) } else { None };
            return located;
        };
        for (input, start) in numbered(inputs, first_offset) {
            if (start..=start + input.bytes.len()).contains(&offset) {
                located.0.file = Some(input.name.into());
                located.0.location = Some(Location::of(input.bytes, offset - start));
            }
        }
        located
    }

    pub(crate) fn with_help(mut self, help: impl Into<String>) -> Error {
        self.0.help = Some(help.into());
        self
    }

    pub(crate) fn about_flag(mut self, name: &str) -> Error {
        self.0.message = format!("-{name}: {}", self.0.message);
        self
    }

    pub(crate) fn in_file(mut self, name: &str) -> Error {
        self.0.file = Some(name.into());
        self
    }

    pub(crate) fn with_log(mut self, log: String) -> Error {
        self.0.log = log;
        self
    }

    /// What is wrong, in lower case and without a full stop.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// The name of the input that is at fault.
    pub fn file(&self) -> Option<&str> {
        self.0.file.as_deref()
    }

    /// The place in that input, if it is text.
    pub fn location(&self) -> Option<&Location> {
        self.0.location.as_ref()
    }

    /// The function that is at fault.
    pub fn function(&self) -> Option<&str> {
        self.0.function.as_deref()
    }

    /// What can be done about it.
    pub fn help(&self) -> Option<&str> {
        self.0.help.as_deref()
    }

    /// What [`Output::log`](crate::Output::log) held when the compile failed.
    pub fn log(&self) -> &str {
        &self.0.log
    }
}

/// Each input with the offset of its first byte. The end of one is not the start of the next.
pub(crate) fn numbered<'a>(inputs: &[Input<'a>], mut offset: usize) -> impl Iterator<Item = (Input<'a>, usize)> {
    inputs.iter().map(move |&input| {
        let start = offset;
        offset += input.bytes.len() + 1;
        (input, start)
    })
}

impl Location {
    fn of(bytes: &[u8], offset: usize) -> Location {
        let start = memchr::memrchr(b'\n', &bytes[..offset]).map_or(0, |newline| newline + 1);
        let end = memchr::memchr(b'\n', &bytes[offset..]).map_or(bytes.len(), |newline| offset + newline);
        let text = |bytes| String::from_utf8_lossy(bytes).trim_start_matches('\u{feff}').to_owned();
        Location {
            line: memchr::memchr_iter(b'\n', &bytes[..start]).count() + 1,
            column: text(&bytes[start..offset]).chars().count() + 1,
            snippet: text(&bytes[start..end]).trim_end_matches('\r').into(),
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        /// Of a longer line, the renderer would show only a part, and be slow to choose it.
        const LONGEST_SNIPPET: usize = 1 << 16;
        let mut group = Group::with_title(Level::ERROR.primary_title(self.message()));
        match (self.file(), self.location()) {
            (Some(file), Some(at)) if at.snippet.len() > LONGEST_SNIPPET || at.snippet.is_empty() => {
                group = group.element(Origin::path(file).line(at.line).char_column(at.column));
            }
            (Some(file), Some(at)) => {
                let start = at.snippet.char_indices().nth(at.column - 1).map_or(at.snippet.len(), |(start, _)| start);
                let word = at.snippet[start..].find([' ', ',', '(', ')']).unwrap_or(at.snippet.len() - start);
                let snippet = Snippet::source(&at.snippet).path(file).line_start(at.line);
                group = group.element(snippet.annotation(AnnotationKind::Primary.span(start..start + word)));
            }
            (Some(file), None) => group = group.element(Origin::path(file)),
            (None, _) => {}
        }
        let note = self.function().map(|function| Level::NOTE.message(format!("in function `{function}`")));
        let group = group.elements(note).elements(self.help().map(|help| Level::HELP.message(help)));
        f.write_str(&Renderer::plain().render(&[group]))
    }
}

/// The same as `Display`, which is what a `main` that returns the error should print.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Error {}

//! Errors and notes that point into the source, and how they are shown.

use std::fmt;
use std::path::Path;

use annotate_snippets::{Annotation, AnnotationKind, Group, Level, Renderer, Snippet};

use crate::limits;
use crate::source::{Sources, Span};

/// How many notes are shown from each end of a long chain.
const NOTES_AT_EACH_END: usize = 5;

/// A message about a place in the source, with the places that led there.
#[derive(Clone, Debug)]
pub struct Diagnostic {
    is_error: bool,
    span: Option<Span>,
    message: String,
    notes: Vec<(Span, String)>,
    helps: Vec<String>,
}

impl Diagnostic {
    /// An error at `span`.
    pub fn error(span: Span, message: impl Into<String>) -> Self {
        Self { span: Some(span), ..Self::unplaced(message) }
    }

    /// An error that no place in the source is to blame for.
    pub(crate) fn unplaced(message: impl Into<String>) -> Self {
        Self { is_error: true, span: None, message: message.into(), notes: Vec::new(), helps: Vec::new() }
    }

    /// The output of a `dump` statement.
    pub(crate) fn note(span: Span, message: impl Into<String>) -> Self {
        Self { is_error: false, ..Self::error(span, message) }
    }

    /// Adds a second place that bears on the message.
    #[must_use]
    pub fn with_note(mut self, span: Span, message: impl Into<String>) -> Self {
        self.notes.push((span, message.into()));
        self
    }

    /// Adds advice.
    #[must_use]
    pub fn with_help(mut self, message: impl Into<String>) -> Self {
        self.helps.push(message.into());
        self
    }

    /// Adds "did you mean", if one of `candidates` is close to `name`.
    #[must_use]
    pub fn with_suggestion<'a>(self, name: &str, candidates: impl IntoIterator<Item = &'a str>) -> Self {
        match suggest(name, candidates) {
            Some(nearest) => self.with_help(format!("did you mean `{nearest}`?")),
            None => self,
        }
    }

    /// The first line of the message.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// The place that the message is about.
    pub fn span(&self) -> Option<Span> {
        self.span
    }

    pub(crate) fn is_error(&self) -> bool {
        self.is_error
    }

    /// Cuts each text that is too long to read, and returns the bytes that all had before.
    pub(crate) fn shorten(&mut self) -> usize {
        let mut bytes = 0;
        for text in self.notes.iter_mut().map(|(_, note)| note).chain([&mut self.message]) {
            bytes += text.len();
            if text.len() > limits::MESSAGE_BYTES {
                *text = format!("{}...", &text[..text.floor_char_boundary(limits::MESSAGE_BYTES)]);
            }
        }
        bytes
    }

    fn render(&self, sources: &Sources) -> String {
        let level = if self.is_error { Level::ERROR } else { Level::NOTE };
        let quoted = self.span.map(|span| snippet(sources, span, AnnotationKind::Primary));
        let helps = self.helps.iter().map(|help| Level::HELP.message(help));
        let mut groups = vec![Group::with_title(level.primary_title(&self.message)).elements(quoted).elements(helps)];

        let hidden = NOTES_AT_EACH_END..self.notes.len().saturating_sub(NOTES_AT_EACH_END);
        for (index, (span, note)) in self.notes.iter().enumerate() {
            if !hidden.contains(&index) {
                let quoted = snippet(sources, *span, AnnotationKind::Context);
                groups.push(Level::NOTE.secondary_title(note).element(quoted));
            } else if index == hidden.start {
                groups.push(Group::with_title(Level::NOTE.secondary_title(format!("... {} more", hidden.len()))));
            }
        }
        Renderer::plain().render(&groups) + "\n"
    }
}

fn snippet(sources: &Sources, span: Span, kind: AnnotationKind) -> Snippet<'_, Annotation<'_>> {
    let excerpt = sources.excerpt(span);
    Snippet::source(excerpt.text)
        .line_start(excerpt.line)
        .path(excerpt.path.to_string_lossy())
        .annotation(kind.span(excerpt.range))
}

/// The diagnostics as plain text, with a blank line between two.
pub(crate) fn render(sources: &Sources, diagnostics: &[Diagnostic]) -> String {
    diagnostics.iter().map(|diagnostic| diagnostic.render(sources)).collect::<Vec<_>>().join("\n")
}

/// The candidate that `name` is most likely a misspelling of, if any is close.
///
/// ```
/// assert_eq!(ptxc_dsl::suggest("Intrinsci", ["Inst", "Intrinsic"]), Some("Intrinsic"));
/// assert_eq!(ptxc_dsl::suggest("Pattern", ["Inst", "Intrinsic"]), None);
/// ```
pub fn suggest<'a>(name: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    const LONGEST_NAME: usize = 256;
    let tolerance = (name.len() + 1) / 3;
    let lowercase = name.to_lowercase();
    candidates
        .into_iter()
        .filter(|candidate| candidate.len() <= LONGEST_NAME && candidate.len().abs_diff(name.len()) <= tolerance)
        .map(|candidate| (strsim::osa_distance(&lowercase, &candidate.to_lowercase()), candidate))
        .filter(|&(distance, candidate)| distance <= tolerance && candidate != name)
        .min()
        .map(|(_, candidate)| candidate)
}

/// Why a description could not be loaded. `Display` shows every message with its source line.
pub struct Diagnostics {
    pub(crate) sources: Sources,
    pub(crate) list: Vec<Diagnostic>,
}

impl Diagnostics {
    /// The files that had been read, which a build script must watch.
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        self.sources.paths()
    }

    /// The messages, in the order in which they arose.
    pub fn iter(&self) -> impl Iterator<Item = &Diagnostic> {
        self.list.iter()
    }
}

impl fmt::Display for Diagnostics {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&render(&self.sources, &self.list))
    }
}

/// The same as `Display`, so that `unwrap` and `?` in `main` show readable messages.
impl fmt::Debug for Diagnostics {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{self}")
    }
}

impl std::error::Error for Diagnostics {}

/// Why one construct failed.
#[derive(Debug)]
pub(crate) enum Error {
    New(Box<Diagnostic>),
    /// It follows from an error that the user has been told of.
    Reported,
}

pub(crate) type Result<T> = std::result::Result<T, Error>;

impl Error {
    /// Adds to the diagnostic, if there is one.
    pub fn map(self, extend: impl FnOnce(Diagnostic) -> Diagnostic) -> Self {
        match self {
            Error::New(diagnostic) => extend(*diagnostic).into(),
            Error::Reported => self,
        }
    }

    /// Adds advice where it `applies`.
    pub fn with_help_if(self, applies: bool, help: impl Into<String>) -> Self {
        if applies { self.map(|diagnostic| diagnostic.with_help(help)) } else { self }
    }
}

impl From<Diagnostic> for Error {
    fn from(diagnostic: Diagnostic) -> Self {
        Error::New(Box::new(diagnostic))
    }
}

/// Returns an error at a span, with a formatted message.
macro_rules! bail {
    ($span:expr, $($message:tt)+) => {
        return Err($crate::diagnostic::Diagnostic::error($span, format!($($message)+)).into())
    };
}
pub(crate) use bail;

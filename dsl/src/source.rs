//! The files that were read, and positions in them.

use std::io::Read;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::limits;

/// A stretch of source text. [`Records::location`](crate::Records::location) says where it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Span {
    // All files share one space of offsets, so a span needs no file number.
    pub(crate) start: u32,
    pub(crate) end: u32,
}

impl Span {
    /// From the start of this span to the end of `last`.
    pub(crate) fn to(self, last: Span) -> Span {
        Span { start: self.start, end: last.end }
    }
}

/// Where a [`Span`] starts. Lines and columns count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Location<'a> {
    /// The file, as it was named or found.
    pub path: &'a Path,
    /// The line.
    pub line: u32,
    /// The column, in characters.
    pub column: u32,
}

/// One file's text, with LF line ends and no byte-order mark.
#[derive(Debug)]
pub(crate) struct File {
    pub path: PathBuf,
    pub text: Arc<str>,
    /// The offset of the file's first byte.
    pub base: u32,
    is_on_disk: bool,
    line_starts: Vec<u32>,
}

/// The line on which a span starts, for quoting.
pub(crate) struct Excerpt<'a> {
    pub path: &'a Path,
    pub line: usize,
    pub text: &'a str,
    /// The part of `text` that the span covers.
    pub range: Range<usize>,
}

/// Every file of one run.
#[derive(Debug, Default)]
pub(crate) struct Sources {
    files: Vec<File>,
}

impl Sources {
    /// Reads a file, or finds it among those read, and returns its index.
    pub fn read(&mut self, path: &Path) -> std::io::Result<usize> {
        if let Some(index) = self.files.iter().position(|file| file.is_on_disk && file.path == path) {
            return Ok(index);
        }
        let mut bytes = Vec::new();
        if std::fs::File::open(path)?.take(limits::SOURCE_BYTES as u64 + 1).read_to_end(&mut bytes)?
            > limits::SOURCE_BYTES
        {
            return Err(std::io::Error::other(format!("it is larger than {} MiB", limits::SOURCE_BYTES >> 20)));
        }
        let index = self.add(path, &String::from_utf8_lossy(&bytes));
        self.files[index].is_on_disk = true;
        Ok(index)
    }

    /// Adds a text under a name, and returns its index.
    pub fn add(&mut self, path: &Path, text: &str) -> usize {
        let text = text.strip_prefix('\u{feff}').unwrap_or(text).replace("\r\n", "\n").replace('\r', "\n");
        let base = self.files.last().map_or(0, |last| last.base + last.text.len() as u32 + 1);
        let line_starts = [0].into_iter().chain(text.match_indices('\n').map(|(at, _)| at as u32 + 1)).collect();
        self.files.push(File { path: path.into(), text: text.into(), base, is_on_disk: false, line_starts });
        self.files.len() - 1
    }

    pub fn file(&self, index: usize) -> &File {
        &self.files[index]
    }

    /// The files that were read from disk.
    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        self.files.iter().filter(|file| file.is_on_disk).map(|file| file.path.as_path())
    }

    pub fn excerpt(&self, span: Span) -> Excerpt<'_> {
        let file = &self.files[self.files.partition_point(|file| file.base <= span.start) - 1];
        let offset = span.start - file.base;
        let line = file.line_starts.partition_point(|&start| start <= offset);
        let line_start = file.line_starts[line - 1] as usize;
        let line_end = file.line_starts.get(line).map_or(file.text.len(), |&next| next as usize - 1);
        let text = &file.text[line_start..line_end];
        let start = text.floor_char_boundary(offset as usize - line_start);
        let end = text.ceil_char_boundary(start + span.end.saturating_sub(span.start) as usize);
        Excerpt { path: &file.path, line, text, range: start..end }
    }

    pub fn location(&self, span: Span) -> Location<'_> {
        let Excerpt { path, line, text, range } = self.excerpt(span);
        Location { path, line: line as u32, column: text[..range.start].chars().count() as u32 + 1 }
    }
}

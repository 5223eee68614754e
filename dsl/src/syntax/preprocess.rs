//! The preprocessor: follows includes and conditionals, and drops comments, to leave one text for the grammar.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::cursor::{Cursor, is_word_byte, macro_name, word};
use super::nesting::Nesting;
use crate::diagnostic::{Diagnostic, Result, bail};
use crate::limits;
use crate::source::{Sources, Span};

/// What `-I` and `-D` give llvm-tblgen.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// Where `include` looks, in order, for a file that the working directory lacks.
    pub include_dirs: Vec<PathBuf>,
    /// The macros that are defined from the start.
    pub defines: Vec<String>,
}

/// The live text of all files, in which tokens are at most one space apart.
#[derive(Default)]
pub struct Preprocessed {
    pub text: String,
    /// The source offset of each byte of `text`.
    origins: Vec<u32>,
    /// The offsets after each `;` and `}` outside all brackets, where parsing can go on after an error.
    pub statement_ends: Vec<u32>,
}

impl Preprocessed {
    /// The source span of `text[start..end]`, less a space at its end.
    pub fn span(&self, start: usize, end: usize) -> Span {
        let last = end - 1 - usize::from(end - start > 1 && self.text.as_bytes()[end - 1] == b' ');
        Span { start: self.origins[start], end: self.origins[last] + 1 }
    }
}

/// Preprocesses the file numbered `root`.
pub fn preprocess(sources: &mut Sources, root: usize, options: &Options) -> Result<Preprocessed> {
    if let Some(name) = options.defines.iter().find(|name| name.is_empty() || macro_name(name) != *name) {
        return Err(Diagnostic::unplaced(format!("`{name}` is not a valid macro name")).into());
    }
    let macros = options.defines.iter().cloned().collect();

    let mut preprocessor = Preprocessor {
        sources,
        options,
        macros,
        open: Vec::new(),
        bytes: 0,
        nesting: Default::default(),
        output: Default::default(),
    };
    preprocessor.file(root)?;
    Ok(preprocessor.output)
}

struct Preprocessor<'a> {
    sources: &'a mut Sources,
    options: &'a Options,
    macros: FxHashSet<String>,
    /// The files being read, each with the number of macros defined when it was entered.
    open: Vec<(usize, usize)>,
    bytes: usize,
    nesting: Nesting,
    output: Preprocessed,
}

/// An `#ifdef` or `#ifndef` that has not met its `#endif`.
struct Conditional {
    span: Span,
    is_taken: bool,
    is_in_live_text: bool,
    has_else: bool,
}

fn is_live(conditionals: &[Conditional]) -> bool {
    conditionals.last().is_none_or(|innermost| innermost.is_taken && innermost.is_in_live_text)
}

impl Preprocessor<'_> {
    fn file(&mut self, index: usize) -> Result<()> {
        let file = self.sources.file(index);
        let text = Arc::clone(&file.text);
        let mut cursor = Cursor { text: &text, base: file.base, at: 0 };
        self.bytes += text.len() + limits::INCLUDE_BYTES;
        if self.bytes > limits::SOURCE_BYTES {
            bail!(cursor.span_from(0), "the source text is larger than {} MiB", limits::SOURCE_BYTES >> 20);
        }
        self.open.push((index, self.macros.len()));

        let mut conditionals = Vec::new();
        let mut starts_line = true;
        loop {
            let before = cursor.at;
            starts_line |= cursor.skip_blanks(true)?;
            if (cursor.at > before || before == 0) && !self.output.text.ends_with(' ') {
                self.output.text.push(' ');
                self.output.origins.push(cursor.span_from(before).start);
            }
            if cursor.rest().is_empty() {
                break;
            } else if let Some(directive) = starts_line.then(|| cursor.directive()).flatten() {
                self.directive(directive, &mut cursor, &mut conditionals)?;
            } else if is_live(&conditionals) {
                self.token(&mut cursor)?;
            } else {
                cursor.skip_line();
            }
            starts_line = false;
        }
        if let Some(conditional) = conditionals.last() {
            bail!(conditional.span, "this conditional has no `#endif` in its file");
        }
        self.open.pop();
        Ok(())
    }

    fn directive(&mut self, directive: &str, cursor: &mut Cursor, conditionals: &mut Vec<Conditional>) -> Result<()> {
        let span = cursor.span_from(cursor.at - directive.len());
        let is_in_live_text = is_live(conditionals);
        match (directive, conditionals.last_mut()) {
            ("#define", _) if !is_in_live_text => cursor.skip_line(),
            ("#define", _) => drop(self.macros.insert(cursor.macro_name(span)?.into())),
            ("#ifdef" | "#ifndef", _) => {
                let is_taken = self.macros.contains(cursor.macro_name(span)?) == (directive == "#ifdef");
                conditionals.push(Conditional { span, is_taken, is_in_live_text, has_else: false });
            }
            (_, None) => bail!(span, "`{directive}` without `#ifdef` or `#ifndef`"),
            ("#else", Some(innermost)) if innermost.has_else => bail!(span, "a second `#else` for one conditional"),
            ("#else", Some(innermost)) => (innermost.is_taken, innermost.has_else) = (!innermost.is_taken, true),
            _ => drop(conditionals.pop()),
        }
        cursor.skip_blanks(false)?;
        if !cursor.rest().is_empty() && !cursor.rest().starts_with('\n') {
            bail!(cursor.span_from(cursor.at), "only a comment may follow `{directive}` on its line");
        }
        Ok(())
    }

    /// Copies a word, a string, a code block or one other character, or follows an `include`.
    fn token(&mut self, cursor: &mut Cursor) -> Result<()> {
        let start = cursor.at;
        match cursor.rest().as_bytes() {
            [b'"', ..] => cursor.skip_string()?,
            [b'[', b'{', ..] => match cursor.rest().find("}]") {
                Some(end) => cursor.at += end + 2,
                None => bail!(cursor.span_from(start), "this code block has no closing `}}]`"),
            },
            &[first, ..] if is_word_byte(first) || first == b'$' => {
                cursor.at += 1 + word(&cursor.rest()[1..]).len();
                if &cursor.text[start..cursor.at] == "include" {
                    return self.include(cursor);
                }
            }
            _ => cursor.at = cursor.text.ceil_char_boundary(start + 1),
        }
        // The estimate may be high. The exact limit is applied to the syntax tree.
        if self.nesting.advance(&cursor.text[start..cursor.at]) > 4 * limits::NESTING {
            bail!(cursor.span_from(start), "the text nests more than {} deep", limits::NESTING);
        } else if self.nesting.is_between_statements() {
            self.output.statement_ends.push(self.output.text.len() as u32 + 1);
        }
        self.output.text.push_str(&cursor.text[start..cursor.at]);
        self.output.origins.extend(cursor.base + start as u32..cursor.base + cursor.at as u32);
        Ok(())
    }

    fn include(&mut self, cursor: &mut Cursor) -> Result<()> {
        cursor.skip_blanks(true)?;
        let start = cursor.at;
        if !cursor.rest().starts_with('"') {
            bail!(cursor.span_from(start), "expected a quoted file name after `include`");
        }
        cursor.skip_string()?;
        let (name, span) = (&cursor.text[start + 1..cursor.at - 1], cursor.span_from(start));

        let directories = [Path::new("")].into_iter().chain(self.options.include_dirs.iter().map(PathBuf::as_path));
        let Some(path) = directories.map(|directory| directory.join(name)).find(|path| path.is_file()) else {
            bail!(span, "cannot find `{name}` in the working directory or an include directory");
        };
        let index = match self.sources.read(&path) {
            Ok(index) => index,
            Err(error) => bail!(span, "cannot read `{}`: {error}", path.display()),
        };
        // With no new macro to guard it, the file would come to this `include` again.
        if self.open.contains(&(index, self.macros.len())) {
            bail!(span, "`{name}` includes itself");
        } else if self.open.len() == limits::NESTING {
            bail!(span, "includes nest more than {} deep", limits::NESTING);
        }
        self.file(index).map_err(|error| error.map(|error| error.with_note(span, "included from here")))
    }
}

//! Finds where each top-level entity starts, without reading it.

use std::ops::Range;

use memchr::{memchr, memmem};
use rustc_hash::FxHashMap;

use super::cursor::{Cursor, Name, unescape};
use super::names::Numbered;
use crate::error::Result;
use crate::import::{NamedMetadata, NodeId};

/// How the end of an entity is found.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Skim {
    /// By the layout that LLVM prints: an entity is a line, or a body up to a `}` at the start of one. This is a guess,
    /// at the speed of `memchr`. Reading then fails if an entity does not end where it was taken to.
    Lines,
    /// Token by token, for any layout.
    Tokens,
}

/// The offsets of the entities of a module. A range runs up to the next entity.
#[derive(Clone, Default)]
pub struct Outline<'a> {
    pub triple: Option<String>,
    pub source_name: Vec<u8>,
    pub module_asm: Vec<u8>,
    /// What follows `type`.
    pub types: FxHashMap<Name<'a>, Range<usize>>,
    /// The `{` of each attribute group.
    pub attribute_groups: FxHashMap<u32, usize>,
    /// What follows the `=` of each metadata node.
    pub nodes: Vec<u32>,
    pub node_ids: Numbered<Option<NodeId>>,
    pub named_metadata: Vec<(NamedMetadata, usize)>,
    /// Aliases too.
    pub variables: Vec<Range<usize>>,
    pub functions: Vec<Range<usize>>,
}

impl<'a> Outline<'a> {
    pub fn new(mut cursor: Cursor<'a>, skim: Skim) -> Result<Outline<'a>> {
        if u32::try_from(cursor.text.len()).is_err() {
            return Err(cursor.error("a file may have at most 4 GiB"));
        }
        let mut outline = Outline::default();
        outline.node_ids.reset(cursor.text.len());
        let body_end = memmem::Finder::new(b"\n}");
        while !cursor.is_at_end() {
            outline.add_entity(&mut cursor, skim, &body_end)?;
        }
        Ok(outline)
    }

    fn add_entity(&mut self, cursor: &mut Cursor<'a>, skim: Skim, body_end: &memmem::Finder) -> Result<()> {
        let start = cursor.at;
        match cursor.peek() {
            b'!' if cursor.byte(start + 1).is_ascii_digit() => {
                let number = cursor.sigil_number()?;
                cursor.expect(b'=')?;
                if self.node_ids.entry(number).replace(self.nodes.len() as NodeId).is_some() {
                    return Err(cursor.error_at(start, format!("`!{number}` is defined twice")));
                }
                self.nodes.push(cursor.at as u32);
                skip_braced(cursor, skim)
            }
            b'!' => {
                let name = defined_name(cursor)?;
                self.named_metadata.extend(NamedMetadata::named(&name.to_bytes()).map(|list| (list, cursor.at)));
                skip_braced(cursor, Skim::Tokens)
            }
            b'%' => {
                let name = defined_name(cursor)?;
                cursor.expect_word(b"type")?;
                let definition = cursor.at;
                skip_entity(cursor, skim)?;
                match self.types.insert(name, definition..cursor.at) {
                    Some(_) => Err(cursor.error_at(start, format!("the type `%{name}` is defined twice"))),
                    None => Ok(()),
                }
            }
            b'@' => {
                skip_entity(cursor, skim)?;
                self.variables.push(start..cursor.at);
                Ok(())
            }
            b'$' | b'^' => defined_name(cursor).and_then(|_| skip_entity(cursor, skim)),
            _ => self.add_keyword_entity(cursor, skim, body_end),
        }
    }

    fn add_keyword_entity(&mut self, cursor: &mut Cursor<'a>, skim: Skim, body_end: &memmem::Finder) -> Result<()> {
        let start = *cursor;
        match cursor.word() {
            b"define" if skim == Skim::Lines => {
                let length = body_end.find(cursor.rest()).ok_or_else(|| start.error("this function has no end"))?;
                cursor.advance(length + 2);
                self.functions.push(start.at..cursor.at);
            }
            b"define" | b"declare" => {
                skip_entity(cursor, skim)?;
                self.functions.push(start.at..cursor.at);
            }
            b"attributes" => {
                let number = cursor.sigil_number()?;
                cursor.expect(b'=')?;
                self.attribute_groups.insert(number, cursor.at);
                skip_braced(cursor, skim)?;
            }
            b"target" if cursor.eat_word(b"triple") => {
                let triple = unescape(assigned_string(cursor)?);
                self.triple = (!triple.is_empty()).then(|| String::from_utf8_lossy(&triple).into_owned());
            }
            b"target" => {
                cursor.expect_word(b"datalayout")?;
                assigned_string(cursor)?;
            }
            b"source_filename" => self.source_name = unescape(assigned_string(cursor)?).into(),
            b"module" => {
                cursor.expect_word(b"asm")?;
                let line = unescape(cursor.string()?);
                self.module_asm.extend_from_slice(&line);
                self.module_asm.extend(line.last().filter(|&&last| last != b'\n').map(|_| b'\n'));
            }
            b"deplibs" | b"uselistorder" | b"uselistorder_bb" => skip_entity(cursor, Skim::Tokens)?,
            _ => return Err(start.expected("a global, a function, a type, attributes or metadata")),
        }
        Ok(())
    }
}

fn defined_name<'a>(cursor: &mut Cursor<'a>) -> Result<Name<'a>> {
    let name = cursor.name()?;
    cursor.expect(b'=')?;
    Ok(name)
}

fn assigned_string<'a>(cursor: &mut Cursor<'a>) -> Result<&'a [u8]> {
    cursor.expect(b'=')?;
    cursor.string()
}

/// Goes to the next line, unless this is the last: a file that was cut short shows it there.
#[inline]
fn skip_line(cursor: &mut Cursor) -> bool {
    let mut next = *cursor;
    next.advance(memchr(b'\n', cursor.rest()).unwrap_or(cursor.rest().len()));
    let has_next = !next.is_at_end();
    if has_next {
        *cursor = next;
    }
    has_next
}

/// Skips the rest of an entity that ends with its first pair of brackets.
#[inline]
fn skip_braced(cursor: &mut Cursor, skim: Skim) -> Result<()> {
    if skim == Skim::Lines && skip_line(cursor) {
        return Ok(());
    }
    while !matches!(cursor.peek(), b'{' | b'(') {
        cursor.skip()?;
    }
    cursor.skip()
}

fn skip_entity(cursor: &mut Cursor, skim: Skim) -> Result<()> {
    if skim == Skim::Lines && skip_line(cursor) {
        return Ok(());
    }
    cursor.skip()?;
    while !cursor.is_at_end() && !starts_entity(*cursor) {
        cursor.skip()?;
    }
    Ok(())
}

fn starts_entity(mut cursor: Cursor) -> bool {
    if matches!(cursor.peek(), b'%' | b'@' | b'!' | b'$' | b'^') {
        return cursor.name().is_ok() && cursor.peek() == b'=';
    }
    match cursor.word() {
        b"define" | b"declare" | b"attributes" | b"source_filename" | b"module" | b"deplibs" => true,
        b"uselistorder" | b"uselistorder_bb" => true,
        b"target" => cursor.peek() != b'(',
        _ => false,
    }
}

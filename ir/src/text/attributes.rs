//! The attributes of parameters, results and functions. Unknown ones are skipped, with their arguments.

use memchr::memmem;

use super::cursor::unescape;
use super::parser::Parser;
use crate::error::Result;
use crate::global::{AttributesId, FunctionFlags};
use crate::import::{AttributeSet, function_flag, parameter_flag};
use crate::signature::Parameter;
use crate::types::Type;

impl<'a> Parser<'a, '_> {
    /// Reads attributes into `parameter`, up to a word that `is_end` accepts or a token that is no attribute.
    #[inline(always)]
    pub fn parameter_attributes(&mut self, parameter: &mut Parameter, is_end: impl Fn(&[u8]) -> bool) -> Result<()> {
        loop {
            match self.peek() {
                b'a'..=b'z' if self.eat_word(b"noundef") => {}
                b'a'..=b'z' => match self.peek_word() {
                    word if is_end(word) => return Ok(()),
                    word => self.parameter_attribute(parameter, word)?,
                },
                b'"' => parameter.flags |= parameter_flag(self.string_attribute()?.0),
                _ => return Ok(()),
            }
        }
    }

    /// Takes the attribute `word`, which is at the cursor.
    fn parameter_attribute(&mut self, parameter: &mut Parameter, word: &[u8]) -> Result<()> {
        self.advance(word.len());
        match word {
            b"align" | b"alignstack" => {
                let bytes = if self.peek() == b'(' { self.argument()? } else { self.number()? };
                *if word == b"align" { &mut parameter.align } else { &mut parameter.stack_align } =
                    self.body.alignment(bytes)?;
            }
            b"byval" if self.eat(b'(') => {
                parameter.by_value = Some(self.ty()?);
                self.expect(b')')?;
            }
            // Before LLVM 9 the type is the pointee's, which the caller fills in.
            b"byval" => parameter.by_value = Some(Type::VOID),
            b"cc" => drop(self.number()?),
            _ => {
                parameter.flags |= parameter_flag(word);
                self.skip_arguments()?;
            }
        }
        Ok(())
    }

    /// The attributes that follow the type of a parameter or an argument, which started at `type_start`.
    #[inline(always)]
    pub fn attributes_after_type(
        &mut self,
        parameter: &mut Parameter,
        type_start: usize,
        is_end: impl Fn(&[u8]) -> bool,
    ) -> Result<()> {
        let pointer_suffix = self.tables.last_pointer_suffix;
        self.parameter_attributes(parameter, is_end)?;
        if parameter.by_value == Some(Type::VOID) {
            self.tables.last_pointer_suffix = pointer_suffix;
            parameter.by_value = Some(self.pointee(type_start)?);
        }
        Ok(())
    }

    /// A `"key"` or a `"key"="value"`, still escaped.
    pub fn string_attribute(&mut self) -> Result<(&'a [u8], &'a [u8])> {
        Ok((self.string()?, if self.eat(b'=') { self.string()? } else { &[] }))
    }

    /// Takes one attribute of a function, or one token of something else in its header.
    pub fn function_attribute(&mut self, set: &mut AttributeSet) -> Result<()> {
        if self.peek() == b'"' {
            let (key, value) = self.string_attribute()?;
            set.add_string(&unescape(key), &unescape(value));
            return Ok(());
        }
        let word = self.peek_word();
        if word.is_empty() {
            return Err(self.expected("an attribute"));
        }
        self.advance(word.len());
        let start = self.at;
        self.skip_arguments()?;
        let arguments = &self.text[start..self.at];
        let arguments = &arguments[..memchr::memchr(b')', arguments).unwrap_or(0)];
        let find = |text: &str| memmem::find(arguments, text.as_bytes());
        match word {
            b"memory" => set.add_memory(find("read").is_some(), find("write").is_some()),
            b"denormal_fpenv" => {
                let single = &arguments[find("float:").map_or(1, |at| at + "float:".len()).min(arguments.len())..];
                if single.trim_ascii_start().starts_with(b"preservesign") {
                    set.add_flags(FunctionFlags::FLUSH_F32);
                }
            }
            _ if self.eat(b'=') => self.skip()?,
            _ => set.add_flags(function_flag(word)),
        }
        Ok(())
    }

    /// The attributes of a function that has these groups, and these others.
    pub fn function_attributes(&mut self, groups: &[u32], own: Option<AttributeSet>) -> Result<AttributesId> {
        let only_group = if let (&[group], None) = (groups, &own) { Some(group) } else { None };
        if let Some(&id) = only_group.and_then(|group| self.tables.attribute_groups.get(&group)) {
            return Ok(id);
        }
        let mut set = own.unwrap_or_default();
        for group in groups {
            // As in LLVM, a group that is not defined is empty.
            let Some(&start) = self.tables.outline.attribute_groups.get(group) else { continue };
            self.visit(start, |parser| {
                parser.expect(b'{')?;
                while parser.peek() != b'}' {
                    parser.function_attribute(&mut set)?;
                }
                Ok(())
            })?;
        }
        let id = self.body.importer.attributes(set);
        self.tables.attribute_groups.extend(only_group.map(|group| (group, id)));
        Ok(id)
    }
}

//! The body of a function: its blocks, the names of its values, and the attachments of its instructions.

use memchr::memchr3;

use super::cursor::Name;
use super::parser::{BodyText, Local, Parser};
use crate::error::{Error, Result};
use crate::function::{Block, Value};
use crate::import::{Attachment, attach, function_location, location};

impl<'a> Parser<'a, '_> {
    pub fn function_body(mut self, text: BodyText) -> Result<()> {
        self.at = text.start;
        self.body.origin.position = self.position();
        self.body.reserve(text.size());
        self.tables.locals.reset(text.end - text.start);
        self.tables.awaited.clear();
        self.tables.next_number = 0;
        for (parameter, index) in self.body.parameters().zip(text.first_parameter..) {
            self.define_value(self.tables.parameter_names[index], parameter)?;
        }
        self.expect(b'{')?;
        let mut is_entry = true;
        while is_entry || self.peek() != b'}' && !self.is_word(b"uselistorder") {
            self.start_block(std::mem::take(&mut is_entry))?;
            while !self.statement()? {}
        }
        while !self.eat(b'}') {
            self.skip()?;
        }
        self.expect_end(text.end)?;
        for &(name, at) in &self.tables.awaited {
            if let Local::AwaitedValue(_) | Local::AwaitedBlock(_) = self.tables.locals.entry(name) {
                return Err(self.cursor.error_at(at, format!("`%{name}` is not defined")));
            }
        }
        self.body.location = text.subprogram.map_or(Ok(None), |node| function_location(&mut self, node))?.into();
        self.body.finish();
        Ok(())
    }

    /// The name of the next value or block: the one that it has, or else the next number.
    #[inline(always)]
    fn own_name(&mut self, name: Option<Name<'a>>) -> Name<'a> {
        let name = name.unwrap_or(Name::Number(self.tables.next_number));
        if let Name::Number(number) = name {
            self.tables.next_number = number.wrapping_add(1);
        }
        name
    }

    #[inline(always)]
    fn define_value(&mut self, name: Option<Name<'a>>, value: Value) -> Result<()> {
        let name = self.own_name(name);
        match std::mem::replace(self.tables.locals.entry(name), Local::Value(value)) {
            Local::Unseen => Ok(()),
            Local::AwaitedValue(placeholder) => self.body.fulfil(placeholder, value),
            Local::AwaitedBlock(_) => Err(self.body.error(format!("`%{name}` is a value, but is used as a label"))),
            Local::Value(_) | Local::Block(_) => Err(self.defined_twice(name)),
        }
    }

    #[cold]
    fn defined_twice(&self, name: Name) -> Error {
        self.body.error(format!("`%{name}` is defined twice"))
    }

    fn start_block(&mut self, is_entry: bool) -> Result<()> {
        self.body.origin.position = self.position();
        let label = self.block_label()?;
        let name = self.own_name(label);
        let local = self.tables.locals.entry(name);
        let block = match *local {
            Local::Unseen if is_entry => Block::ENTRY,
            Local::Unseen => self.body.add_block(),
            Local::AwaitedBlock(block) => block,
            Local::AwaitedValue(_) => {
                return Err(self.body.error(format!("`%{name}` is a label, but is used as a value")));
            }
            Local::Value(_) | Local::Block(_) => return Err(self.defined_twice(name)),
        };
        *local = Local::Block(block);
        if !is_entry {
            self.body.enter(block);
        }
        Ok(())
    }

    fn block_label(&mut self) -> Result<Option<Name<'a>>> {
        let word = self.peek_word();
        let name = if self.peek() == b'"' {
            Name::Text(self.string()?)
        } else if word.is_empty() || self.byte(self.at + word.len()) != b':' {
            return Ok(None);
        } else {
            let (number, end) = self.digits(self.at);
            let is_number = end == self.at + word.len() && word.len() <= 10;
            self.advance(word.len());
            u32::try_from(number).ok().filter(|_| is_number).map_or(Name::Text(word), Name::Number)
        };
        self.expect(b':')?;
        Ok(Some(name))
    }

    /// An instruction, with its name and attachments, or a debug record. It tells whether the block has ended.
    #[inline(always)]
    fn statement(&mut self) -> Result<bool> {
        self.body.origin.position = self.position();
        let name = match self.peek() {
            b'%' => {
                let name = self.name()?;
                self.expect(b'=')?;
                Some(name)
            }
            b'#' => return self.skip_debug_record().map(|()| false),
            _ => None,
        };
        let first = self.body.placed().len();
        let outcome = self.instruction()?;
        match (outcome.result, name) {
            (Some(value), _) => self.define_value(name, value)?,
            (None, Some(_)) => return Err(self.body.error("an instruction without a result cannot have a name")),
            (None, None) => {}
        }
        while self.eat(b',') || self.peek() == b'!' {
            self.attachment(first)?;
        }
        Ok(outcome.ends_block)
    }

    fn skip_debug_record(&mut self) -> Result<()> {
        if !self.rest().starts_with(b"#dbg_") {
            return Err(self.expected("an instruction"));
        }
        let (start, mut depth) = (self.at, 0);
        while let Some(distance) = memchr3(b'(', b')', b'"', self.rest()) {
            self.at += distance;
            if self.peek() == b'"' {
                self.string()?;
                continue;
            }
            depth += if self.peek() == b'(' { 1 } else { -1 };
            self.advance(1);
            if depth <= 0 {
                return Ok(());
            }
        }
        Err(self.error_at(start, "this debug record has no end"))
    }

    /// One `!kind !N`, of the instruction that became the operations from number `first` on.
    fn attachment(&mut self, first: usize) -> Result<()> {
        if self.eat_word(b"!dbg") {
            let node = self.node_reference()?;
            return location(self, node).map(|location| self.body.locate(first, location));
        }
        let (kind, node) = (self.attachment_kind()?, self.node_reference()?);
        match (Attachment::named(kind), self.body.placed()[first..].last()) {
            (Some(kind), Some(&inst)) => attach(self, inst, kind, node),
            _ => Ok(()),
        }
    }
}

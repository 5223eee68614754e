//! A module in text whose globals are read, and whose bodies are read on demand.

use cranelift_entity::EntityRef;

use super::cursor::Cursor;
use super::outline::{Outline, Skim};
use super::parser::{Parser, Tables};
use crate::error::Result;
use crate::function::Function;
use crate::global::Symbol;
use crate::import::{Body, Importer, LazyModule, ReadOptions, with_bodies};
use crate::module::Module;

#[derive(Clone)]
pub struct TextModule<'a> {
    cursor: Cursor<'a>,
    tables: Tables<'a>,
    importer: Importer,
}

impl<'a> TextModule<'a> {
    /// Reads a whole module, in any layout.
    pub fn read(text: &[u8], options: &ReadOptions) -> Result<Module> {
        let whole = |reader| with_bodies(reader, options.threads);
        TextModule::skim(text, options, Skim::Lines).and_then(whole).or_else(|by_lines| {
            let cursor = Cursor::new(text, options.first_offset);
            match Outline::new(cursor, Skim::Tokens) {
                Ok(outline) => TextModule::with_outline(cursor, outline, options).and_then(whole),
                // A stray bracket or quote derails this skim. If the other one held, the parser found the very place.
                Err(by_tokens) => Err(if Outline::new(cursor, Skim::Lines).is_ok() { by_lines } else { by_tokens }),
            }
        })
    }

    /// Reads all but the bodies. A wrong guess at the layout would show too late, so this makes none.
    pub fn open(text: &'a [u8], options: &ReadOptions) -> Result<TextModule<'a>> {
        TextModule::skim(text, options, Skim::Tokens)
    }

    fn skim(text: &'a [u8], options: &ReadOptions, skim: Skim) -> Result<TextModule<'a>> {
        let cursor = Cursor::new(text, options.first_offset);
        TextModule::with_outline(cursor, Outline::new(cursor, skim)?, options)
    }

    fn with_outline(cursor: Cursor<'a>, mut outline: Outline<'a>, options: &ReadOptions) -> Result<TextModule<'a>> {
        let mut importer = Importer::new(outline.triple.take(), options, cursor.text.len())?;
        importer.context.source_name = std::mem::take(&mut outline.source_name).into();
        importer.context.module_asm = std::mem::take(&mut outline.module_asm);
        let mut module = TextModule { cursor, tables: Tables { outline, ..Tables::default() }, importer };
        module.parser(&mut Function::new(Symbol::new(0), [])).globals()?;
        Ok(module)
    }

    fn parser<'f>(&'f mut self, function: &'f mut Function) -> Parser<'a, 'f> {
        Parser::new(self.cursor, &mut self.tables, Body::new(&mut self.importer, function))
    }
}

impl LazyModule for TextModule<'_> {
    fn importer(&mut self) -> &mut Importer {
        &mut self.importer
    }

    fn body_size(&self, symbol: Symbol) -> usize {
        self.tables.bodies[symbol].size()
    }

    fn fill(&mut self, function: &mut Function) -> Result<()> {
        let text = self.tables.bodies[function.symbol];
        self.parser(function).function_body(text)
    }
}

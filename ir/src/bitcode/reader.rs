//! A module in bitcode whose globals are read, and whose bodies are decoded on demand.

use std::sync::Arc;

use cranelift_entity::EntityRef;

use super::attributes::AttributeLists;
use super::codes::block;
use super::decoder::{Decoder, Shared, Tables};
use super::fields::bytes;
use super::function::body_size;
use super::outline::Outline;
use super::types::Types;
use crate::access::Scope;
use crate::error::Result;
use crate::function::Function;
use crate::global::Symbol;
use crate::import::{Body, Importer, LazyModule, ReadOptions};

#[derive(Clone)]
pub struct BitcodeModule<'a> {
    shared: Arc<Shared<'a>>,
    tables: Tables<'a>,
    importer: Importer,
}

impl<'a> BitcodeModule<'a> {
    pub fn open(file: &'a [u8], options: &ReadOptions) -> Result<BitcodeModule<'a>> {
        let mut outline = Outline::new(file)?;
        let mut importer = Importer::new(outline.triple.take(), options, file.len())?;
        importer.context.source_name = std::mem::take(&mut outline.source_name).into();
        importer.context.module_asm = std::mem::take(&mut outline.module_asm);
        let types = Types::new(&outline, &mut importer.context)?;
        let (attributes, scopes) = (AttributeLists::new(&outline, &types)?, scope_names(&outline)?);
        let mut module = BitcodeModule {
            shared: Arc::new(Shared { outline, types, attributes, scopes }),
            tables: Tables::default(),
            importer,
        };
        module.decoder(&mut Function::new(Symbol::new(0), [])).globals()?;
        Ok(module)
    }

    fn decoder<'f>(&'f mut self, function: &'f mut Function) -> Decoder<'a, 'f> {
        Decoder::new(&self.shared, &mut self.tables, Body::new(&mut self.importer, function))
    }
}

impl LazyModule for BitcodeModule<'_> {
    fn importer(&mut self) -> &mut Importer {
        &mut self.importer
    }

    fn body_size(&self, symbol: Symbol) -> usize {
        self.tables.bodies[symbol].map_or(0, body_size)
    }

    fn fill(&mut self, function: &mut Function) -> Result<()> {
        self.decoder(function).function_body()
    }
}

/// Before LLVM 5 there are just two scopes, and no list of them.
fn scope_names(outline: &Outline) -> Result<Vec<Vec<u8>>> {
    let mut names = Vec::new();
    outline.records(block::SCOPE_NAMES, |_, name| {
        names.push(bytes(name));
        Ok(())
    })?;
    Ok(if names.is_empty() { [Scope::Thread, Scope::System].map(|scope| scope.name().into()).into() } else { names })
}

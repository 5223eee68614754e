//! The block of a function: its basic blocks, the ids of its values, and the locations and attachments of its instructions.

use super::codes::{block, inst};
use super::decoder::{Decoder, Slot};
use super::fields::Fields;
use super::stream::{Entry, Nested, damaged};
use crate::debug::LocationId;
use crate::error::Result;
use crate::function::{Block, Value};
use crate::import::{attach, function_location, location_of};

/// The kind of `!dbg`.
const DEBUG_KIND: u64 = 0;

/// About how many nodes a body has at most.
pub fn body_size(body: Nested) -> usize {
    const BYTES_PER_NODE: usize = 3;
    body.bytes.len() / BYTES_PER_NODE
}

/// How far the decoding of a body has come.
#[derive(Default)]
struct Progress {
    /// The number of blocks that have their terminators.
    ended_blocks: usize,
    /// Whether the builder is still in a block that has ended, where a location for its terminator can follow.
    is_between_blocks: bool,
    /// Where the operations of the last instruction start in the current block.
    first_operation: usize,
    location: Option<LocationId>,
}

impl<'a> Decoder<'a, '_> {
    pub fn function_body(mut self) -> Result<()> {
        let nested = self.tables.bodies[self.body.symbol].ok_or_else(|| damaged("a function lacks its body"))?;
        let tables = &mut *self.tables;
        let (values, constants, metadata, fields) =
            (tables.values.len(), tables.constants.len(), tables.metadata.len(), tables.fields.0.len());
        tables.values.extend(self.body.parameters().map(Slot::Value));
        tables.blocks.clear();
        tables.instructions.clear();
        self.body.spend(self.body.parameters().len() as u64)?;
        self.body.reserve(body_size(nested));
        self.entries(nested)?;
        self.tables.values.truncate(values);
        self.tables.constants.truncate(constants);
        self.tables.metadata.truncate(metadata);
        self.tables.fields.0.truncate(fields);
        self.body.importer.forget_metadata(metadata);
        self.body.finish();
        Ok(())
    }

    fn entries(&mut self, nested: Nested<'a>) -> Result<()> {
        let (mut stream, mut progress) = (nested.enter(&self.shared.outline.info), Progress::default());
        stream.unread_codes = u128::MAX << inst::BLOCK_ADDRESS_USERS;
        while let Some(entry) = stream.next()? {
            let mut fields = Fields(&stream.fields);
            match entry {
                Entry::Record(code @ (inst::LOCATION | inst::SAME_LOCATION)) => {
                    if code == inst::LOCATION {
                        progress.location = location_of(self, self.location(fields.array()?)?)?;
                    }
                    self.body.locate(progress.first_operation, progress.location);
                }
                Entry::Record(inst::BLOCK_COUNT) => {
                    let count = Some(fields.next()?)
                        .filter(|&count| count <= 4 * nested.bytes.len() as u64 && self.tables.blocks.is_empty());
                    let count = count.ok_or_else(|| damaged("a function has an impossible number of blocks"))?;
                    self.tables.blocks.push(Block::ENTRY.into());
                    self.tables.blocks.resize(count as usize, None.into());
                }
                Entry::Record(inst::BUNDLE | inst::BLOCK_ADDRESS_USERS..=inst::LAST_DEBUG_RECORD) => {}
                Entry::Record(code) => self.statement(code, &mut fields, &mut progress)?,
                Entry::Block(nested) => match nested.id {
                    block::CONSTANTS => self.constants_block(nested)?,
                    block::METADATA => drop(self.metadata_block(nested)?),
                    block::ATTACHMENTS => self.attachments(nested)?,
                    _ => {}
                },
            }
        }
        if progress.ended_blocks != self.tables.blocks.len() || !progress.is_between_blocks {
            return Err(damaged("a function ends before its last block does"));
        }
        if self.tables.awaited.is_empty() { Ok(()) } else { Err(damaged("a value is used but never defined")) }
    }

    #[inline(always)]
    fn statement(&mut self, code: u64, fields: &mut Fields, progress: &mut Progress) -> Result<()> {
        if std::mem::take(&mut progress.is_between_blocks) {
            let block = self.block(progress.ended_blocks as u64)?;
            self.body.enter(block);
        }
        progress.first_operation = self.body.placed().len();
        if let Some(value) = self.instruction(code, fields)? {
            self.define(value)?;
        }
        self.tables.instructions.push(self.body.placed()[progress.first_operation..].last().copied().into());
        if matches!(code, inst::RET..=inst::UNREACHABLE | inst::RESUME) {
            progress.ended_blocks += 1;
            progress.is_between_blocks = true;
        }
        Ok(())
    }

    #[inline(always)]
    fn define(&mut self, value: Value) -> Result<()> {
        let id = self.tables.values.len() as u32;
        self.tables.values.push(Slot::Value(value));
        let placeholder = if self.tables.awaited.is_empty() { None } else { self.tables.awaited.remove(&id) };
        placeholder.map_or(Ok(()), |placeholder| self.body.fulfil(placeholder, value))
    }

    /// Each record has pairs of a kind and a node. They follow the number of an instruction, or are the function's own.
    fn attachments(&mut self, nested: Nested<'a>) -> Result<()> {
        let mut stream = nested.enter(&self.shared.outline.info);
        while stream.next_record()?.is_some() {
            let (owner, pairs) = stream.fields.as_rchunks();
            for &[kind, node] in pairs {
                match (owner, self.tables.attachments.get(&kind)) {
                    ([], _) if kind == DEBUG_KIND => {
                        self.body.location = function_location(self, self.node_id(node)?)?.into()
                    }
                    (&[number], Some(&kind)) => {
                        if let Some(inst) = self.tables.instructions.get(number as usize).and_then(|inst| inst.expand())
                        {
                            attach(self, inst, kind, self.node_id(node)?)?;
                        }
                    }
                    _ => {}
                }
            }
        }
        Ok(())
    }
}

//! Metadata blocks. Every record is numbered, and those that may be needed are kept.

use super::codes::metadata;
use super::decoder::{Decoder, MetadataEntry, Slot};
use super::fields::{Fields, bytes};
use super::stream::{Nested, damaged, packed_strings};
use crate::error::Result;
use crate::import::{Attachment, Body, MetadataNode, MetadataSource, NamedMetadata, NodeId, Operand, RawLocation};

/// A bit of a subprogram's first field: it names its unit.
const HAS_UNIT: u64 = 2;
/// Another: several flags share a field, as they do from LLVM 8 on.
const HAS_PACKED_FLAGS: u64 = 4;

/// The strings of tuples are keys, and none that is read comes near this length.
const MAX_KEY_LENGTH: usize = 256;

/// A bit for each kind of record whose fields are read.
const READ_CODES: u128 = {
    use metadata::*;
    let lists = 1 << STRINGS | 1 << OLD_STRING | 1 << NAME | 1 << NAMED_NODE | 1 << KIND;
    let scopes = 1 << FILE | 1 << UNIT | 1 << SUBPROGRAM | 1 << LEXICAL_BLOCK | 1 << LEXICAL_BLOCK_FILE;
    lists | scopes | 1 << VALUE | 1 << NODE | 1 << DISTINCT_NODE | 1 << LOCATION
};

impl<'f> MetadataSource<'f> for Decoder<'_, 'f> {
    #[inline(always)]
    fn body(&mut self) -> &mut Body<'f> {
        &mut self.body
    }

    fn node(&mut self, id: NodeId) -> Result<MetadataNode> {
        let MetadataEntry::Record(code, range) = self.tables.metadata[id as usize].clone() else {
            return Ok(MetadataNode::Other);
        };
        let fields = &self.tables.fields.0[range];
        let field = |index: usize| fields.get(index).copied().unwrap_or(0);
        let (node, text) = (|index| self.optional_node(field(index)), |index| self.text(field(index)).to_vec());
        let decoded = match code {
            metadata::NODE | metadata::DISTINCT_NODE => {
                let fields = fields.to_vec();
                MetadataNode::Tuple(fields.into_iter().map(|field| self.tuple_operand(field)).collect::<Result<_>>()?)
            }
            metadata::LOCATION => {
                MetadataNode::Location(self.location([field(1), field(2), field(3).wrapping_add(1), field(4)])?)
            }
            metadata::SUBPROGRAM => {
                let (scope_line, unit) = if field(0) & HAS_PACKED_FLAGS != 0 { (7, 12) } else { (9, 15) };
                let unit = if field(0) & HAS_UNIT != 0 { node(unit)? } else { None };
                let line = if field(scope_line) == 0 { field(5) } else { field(scope_line) } as u32;
                MetadataNode::Subprogram { name: text(if field(3) == 0 { 2 } else { 3 }), file: node(4)?, unit, line }
            }
            metadata::LEXICAL_BLOCK | metadata::LEXICAL_BLOCK_FILE => {
                MetadataNode::Block { parent: node(1)?, file: node(2)? }
            }
            metadata::FILE => MetadataNode::File { name: text(1), directory: text(2) },
            metadata::UNIT => MetadataNode::Unit { has_lines: field(8) != 0 },
            _ => MetadataNode::Other,
        };
        // Many records may share a tuple or a string, which is copied for each.
        let size = match &decoded {
            MetadataNode::Tuple(operands) => {
                operands.iter().map(|operand| if let Operand::Text(text) = operand { text.len() } else { 4 }).sum()
            }
            MetadataNode::Subprogram { name, .. } => name.len(),
            MetadataNode::File { name, directory } => name.len() + directory.len(),
            _ => 0,
        };
        self.body.spend(size as u64 / 64).map(|()| decoded)
    }
}

impl<'a> Decoder<'a, '_> {
    /// Numbers the records of a block, and gives the entries of the named lists that are read.
    pub fn metadata_block(&mut self, nested: Nested<'a>) -> Result<Vec<(NamedMetadata, u64)>> {
        let mut stream = nested.enter(&self.shared.outline.info);
        stream.unread_codes = !READ_CODES;
        let (mut named, mut list) = (Vec::new(), None);
        while let Some(code) = stream.next_record()? {
            let (mut fields, entries) = (Fields(&stream.fields), &mut self.tables.metadata);
            match code {
                metadata::STRINGS => {
                    for text in packed_strings(stream.blob, fields.next()?, fields.next()?)? {
                        entries.push(MetadataEntry::Text(
                            text.ok_or_else(|| damaged("a metadata string is cut short"))?.into(),
                        ));
                    }
                }
                metadata::OLD_STRING => entries.push(MetadataEntry::Text(bytes(fields.0).into())),
                metadata::NAME => list = NamedMetadata::named(&bytes(fields.0)),
                metadata::NAMED_NODE => {
                    named.extend(list.take().into_iter().flat_map(|list| fields.0.iter().map(move |&id| (list, id))))
                }
                metadata::KIND => {
                    let kind = fields.next()?;
                    self.tables
                        .attachments
                        .extend(Attachment::named(&bytes(fields.0)).map(|attachment| (kind, attachment)));
                }
                metadata::GLOBAL_ATTACHMENT | metadata::INDEX_OFFSET | metadata::INDEX => {}
                _ if READ_CODES.unbounded_shr(code as u32) & 1 == 1 => {
                    entries.push(MetadataEntry::Record(code, self.tables.fields.keep(fields.0)));
                }
                _ => entries.push(MetadataEntry::Other),
            }
        }
        Ok(named)
    }

    #[inline]
    pub fn node_id(&self, id: u64) -> Result<NodeId> {
        if id < self.tables.metadata.len() as u64 {
            Ok(id as NodeId)
        } else {
            Err(damaged("a metadata node is unknown"))
        }
    }

    /// A node, from one more than its id, or from 0 for none.
    #[inline]
    fn optional_node(&self, field: u64) -> Result<Option<NodeId>> {
        field.checked_sub(1).map(|id| self.node_id(id)).transpose()
    }

    /// A string, from one more than its id. Anything else is empty.
    pub fn text(&self, field: u64) -> &[u8] {
        if let Some(MetadataEntry::Text(text)) = self.tables.metadata.get((field as usize).wrapping_sub(1)) {
            text
        } else {
            &[]
        }
    }

    pub fn location(&self, [line, column, scope, inlined_at]: [u64; 4]) -> Result<RawLocation> {
        let (scope, inlined_at) = (self.optional_node(scope)?, self.optional_node(inlined_at)?);
        Ok(RawLocation { line: line as u32, column: column as u32, scope, inlined_at })
    }

    fn tuple_operand(&mut self, field: u64) -> Result<Operand> {
        let Some(id) = self.optional_node(field)? else { return Ok(Operand::Other) };
        match &self.tables.metadata[id as usize] {
            MetadataEntry::Text(text) => Ok(Operand::Text(text[..text.len().min(MAX_KEY_LENGTH)].to_vec())),
            MetadataEntry::Record(metadata::VALUE, range) => {
                let [ty, id] = Fields(&self.tables.fields.0[range.clone()]).array()?;
                let ty = self.shared.types.any(ty)?;
                if !ty.is_int() && !ty.is_pointer() || !matches!(self.slot(id)?, Slot::Constant(_) | Slot::Global(_)) {
                    return Ok(Operand::Other);
                }
                self.value(id).map(|value| Operand::of_constant(&self.body, &mut self.evaluator, value))
            }
            _ => Ok(Operand::Node(id)),
        }
    }
}

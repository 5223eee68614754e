//! Metadata nodes, each read from its remembered offset when something needs it.

use super::cursor::unescape;
use super::parser::Parser;
use crate::error::Result;
use crate::import::{Body, MetadataNode, MetadataSource, NamedMetadata, NodeId, Operand, RawLocation, read_named};

/// The fields of a debug node that line tables need.
#[derive(Default)]
struct Fields<'a> {
    location: RawLocation,
    scope_line: u32,
    file: Option<NodeId>,
    unit: Option<NodeId>,
    name: &'a [u8],
    linkage_name: &'a [u8],
    directory: &'a [u8],
    has_lines: bool,
}

impl<'f> MetadataSource<'f> for Parser<'_, 'f> {
    #[inline(always)]
    fn body(&mut self) -> &mut Body<'f> {
        &mut self.body
    }

    fn node(&mut self, id: NodeId) -> Result<MetadataNode> {
        self.visit(self.tables.outline.nodes[id as usize] as usize, Self::node_contents)
    }
}

impl<'a> Parser<'a, '_> {
    /// The name of an attachment, such as the `dbg` of `!dbg !7`.
    #[inline]
    pub fn attachment_kind(&mut self) -> Result<&'a [u8]> {
        if self.peek() != b'!' {
            return Err(self.expected("metadata"));
        }
        let (start, mut end) = (self.at + 1, self.word_end(self.at + 1));
        while self.byte(end) == b'\\' {
            end = self.word_end(end + 1);
        }
        self.move_to(end);
        Ok(&self.text[start..end])
    }

    /// A `!N`, or a node that is spelled in place.
    #[inline]
    pub fn node_reference(&mut self) -> Result<NodeId> {
        if self.peek() != b'!' || !self.byte(self.at + 1).is_ascii_digit() {
            return self.inline_node();
        }
        let (start, number) = (self.at, self.sigil_number()?);
        self.tables
            .outline
            .node_ids
            .get(number)
            .ok_or_else(|| self.error_at(start, format!("`!{number}` is not defined")))
    }

    fn inline_node(&mut self) -> Result<NodeId> {
        let (start, id) = (self.at as u32, self.tables.outline.nodes.len() as NodeId);
        self.tables.outline.nodes.push(start);
        self.eat_word(b"distinct");
        self.attachment_kind()?;
        if !matches!(self.peek(), b'{' | b'(') {
            return Err(self.expected("a metadata node"));
        }
        self.skip().map(|()| id)
    }

    /// The entries of `!llvm.module.flags` or `!nvvm.annotations`.
    pub fn named_metadata(&mut self, list: NamedMetadata) -> Result<()> {
        self.body.origin.position = self.position();
        self.expect(b'!')?;
        self.expect(b'{')?;
        self.list(b'}', |parser| parser.node_reference().and_then(|entry| read_named(parser, list, entry)))
    }

    fn node_contents(&mut self) -> Result<MetadataNode> {
        while self.eat_word(b"distinct") || self.eat_word(b"metadata") {}
        Ok(match self.attachment_kind()? {
            b"" => {
                let mut operands = Vec::new();
                self.expect(b'{')?;
                self.list(b'}', |parser| parser.tuple_operand().map(|operand| operands.push(operand)))?;
                MetadataNode::Tuple(operands)
            }
            b"DILocation" => MetadataNode::Location(self.fields()?.location),
            b"DISubprogram" => {
                let Fields { location, scope_line, file, unit, name, linkage_name, .. } = self.fields()?;
                let name = unescape(if linkage_name.is_empty() { name } else { linkage_name }).into_owned();
                MetadataNode::Subprogram {
                    name,
                    file,
                    unit,
                    line: if scope_line == 0 { location.line } else { scope_line },
                }
            }
            b"DILexicalBlock" | b"DILexicalBlockFile" => {
                self.fields().map(|fields| MetadataNode::Block { parent: fields.location.scope, file: fields.file })?
            }
            b"DIFile" => {
                let Fields { name, directory, .. } = self.fields()?;
                MetadataNode::File { name: unescape(name).into_owned(), directory: unescape(directory).into_owned() }
            }
            b"DICompileUnit" => MetadataNode::Unit { has_lines: self.fields()?.has_lines },
            _ => MetadataNode::Other,
        })
    }

    fn tuple_operand(&mut self) -> Result<Operand> {
        self.eat_word(b"metadata");
        if self.rest().starts_with(b"!\"") {
            return Ok(Operand::Text(self.name()?.to_bytes().into_owned()));
        }
        if self.peek() == b'!' || self.is_word(b"distinct") {
            return self.node_reference().map(Operand::Node);
        }
        if self.eat_word(b"null") {
            return Ok(Operand::Other);
        }
        let ty = self.any_type()?;
        if !ty.is_int() && !ty.is_pointer() || self.peek() == b'%' {
            return self.skip_item().map(|()| Operand::Other);
        }
        let value = self.value(ty)?;
        Ok(Operand::of_constant(&self.body, &mut self.evaluator, value))
    }

    fn fields(&mut self) -> Result<Fields<'a>> {
        let mut fields = Fields::default();
        self.expect(b'(')?;
        self.list(b')', |parser| {
            let key = parser.word();
            parser.expect(b':')?;
            match key {
                _ if parser.eat_word(b"null") => {}
                b"line" => fields.location.line = parser.number()? as u32,
                b"column" => fields.location.column = parser.number()? as u32,
                b"scope" => fields.location.scope = parser.field_node()?,
                b"inlinedAt" => fields.location.inlined_at = parser.field_node()?,
                b"scopeLine" => fields.scope_line = parser.number()? as u32,
                b"file" => fields.file = parser.field_node()?,
                b"unit" => fields.unit = parser.field_node()?,
                b"name" | b"filename" => fields.name = parser.string()?,
                b"linkageName" => fields.linkage_name = parser.string()?,
                b"directory" => fields.directory = parser.string()?,
                b"emissionKind" => fields.has_lines = !matches!(parser.word(), b"NoDebug" | b"0"),
                _ => parser.skip_item()?,
            }
            Ok(())
        })?;
        Ok(fields)
    }

    /// A field that names a node. Old IR names a type by a string instead.
    #[inline]
    fn field_node(&mut self) -> Result<Option<NodeId>> {
        if self.byte(self.at + 1) == b'"' { self.skip().map(|()| None) } else { self.node_reference().map(Some) }
    }
}

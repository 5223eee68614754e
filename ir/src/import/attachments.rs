//! The attachments of instructions that bear on code generation.

use super::importer::Meaning;
use super::metadata::{MetadataSource, NodeId, Operand};
use super::named::{align_places, edit_signature};
use crate::access::Align;
use crate::error::Result;
use crate::flags::Flags;
use crate::function::Value;
use crate::op::Op;

/// The attachments of instructions that are read, besides `!dbg`.
#[derive(Clone, Copy)]
pub enum Attachment {
    InvariantLoad,
    Align,
    CallAlign,
    Loop,
}

impl Attachment {
    pub fn named(name: &[u8]) -> Option<Attachment> {
        match name {
            b"invariant.load" => Some(Self::InvariantLoad),
            b"align" => Some(Self::Align),
            b"callalign" => Some(Self::CallAlign),
            b"llvm.loop" => Some(Self::Loop),
            _ => None,
        }
    }
}

/// Applies an attachment to the last operation that its instruction became.
pub fn attach<'f>(source: &mut impl MetadataSource<'f>, inst: Value, kind: Attachment, node: NodeId) -> Result<()> {
    match (kind, source.body().op(inst)) {
        (Attachment::InvariantLoad, Op::Load | Op::MaskedLoad) => source.body()[inst].flags |= Flags::INVARIANT,
        (Attachment::Loop, op) if op.is_terminator() => {
            let flags = loop_flags(source, node)?;
            source.body()[inst].flags |= flags;
        }
        (Attachment::Align | Attachment::CallAlign, Op::Call) => {
            let (values, body) = (source.integers(node)?, source.body());
            let mut signature = body[inst].signature();
            edit_signature(body, &mut signature, |signature| match kind {
                Attachment::Align => {
                    signature.result.align = values.first().and_then(|&bytes| Align::new(bytes as u64))
                }
                _ => align_places(signature, &values),
            })?;
            body[inst].data = signature.as_u32();
        }
        _ => {}
    }
    Ok(())
}

/// What the properties of the loop `node` say about unrolling.
fn loop_flags<'f>(source: &mut impl MetadataSource<'f>, node: NodeId) -> Result<Flags> {
    if let Meaning::Loop { flags } = *source.meaning(node) {
        return Ok(flags);
    }
    let mut flags = Flags::empty();
    for property in source.tuple(node)?.into_iter().skip(1) {
        let Operand::Node(property) = property else { continue };
        flags |= match &source.tuple(property)?[..] {
            [Operand::Text(name)] if name == b"llvm.loop.unroll.disable" => Flags::NO_UNROLL,
            [Operand::Text(name), Operand::Int(1)] if name == b"llvm.loop.unroll.count" => Flags::NO_UNROLL,
            [Operand::Text(name)] if name == b"llvm.loop.unroll.enable" || name == b"llvm.loop.unroll.full" => {
                Flags::UNROLL
            }
            _ => Flags::empty(),
        };
    }
    *source.meaning(node) = Meaning::Loop { flags };
    Ok(flags)
}

//! The metadata that bears on code generation: module flags, annotations, and a few attachments of instructions.

use super::body::Body;
use super::importer::Meaning;
use super::initializer::Evaluator;
use crate::access::Align;
use crate::error::Result;
use crate::flags::Flags;
use crate::function::Value;
use crate::global::{GlobalKind, Symbol};
use crate::module::Annotation;
use crate::op::Op;
use crate::signature::{ParameterFlags, Signature, SignatureId};
use crate::types::Type;

/// A reader's number for a metadata node. The numbers are dense.
pub type NodeId = u32;

/// What is needed of a metadata node.
pub enum MetadataNode {
    Tuple(Vec<Operand>),
    Location(RawLocation),
    Subprogram {
        name: Vec<u8>,
        file: Option<NodeId>,
        unit: Option<NodeId>,
        line: u32,
    },
    /// A scope inside a subprogram.
    Block {
        parent: Option<NodeId>,
        file: Option<NodeId>,
    },
    File {
        name: Vec<u8>,
        directory: Vec<u8>,
    },
    Unit {
        has_lines: bool,
    },
    Other,
}

/// A `DILocation`.
#[derive(Clone, Copy, Default)]
pub struct RawLocation {
    pub line: u32,
    pub column: u32,
    pub scope: Option<NodeId>,
    pub inlined_at: Option<NodeId>,
}

/// A member of a tuple.
pub enum Operand {
    Int(i64),
    Text(Vec<u8>),
    Global(Symbol),
    Node(NodeId),
    Other,
}

impl Operand {
    pub fn of_constant(body: &Body, evaluator: &mut Evaluator, value: Value) -> Operand {
        let integer = body.as_signed(value).filter(|_| body.ty(value).is_int());
        match integer {
            Some(integer) => Operand::Int(if body.ty(value) == Type::I1 { integer & 1 } else { integer }),
            None => evaluator.address(body, value).map_or(Operand::Other, |address| Operand::Global(address.symbol)),
        }
    }
}

/// A reader that decodes metadata nodes on demand.
pub trait MetadataSource<'f> {
    fn body(&mut self) -> &mut Body<'f>;

    fn node(&mut self, id: NodeId) -> Result<MetadataNode>;

    /// The members of a node, if it is a tuple.
    fn tuple(&mut self, id: NodeId) -> Result<Vec<Operand>> {
        Ok(if let MetadataNode::Tuple(operands) = self.node(id)? { operands } else { Vec::new() })
    }

    /// The integers among the members of a tuple.
    fn integers(&mut self, id: NodeId) -> Result<Vec<i64>> {
        let integer = |operand| if let Operand::Int(value) = operand { Some(value) } else { None };
        Ok(self.tuple(id)?.into_iter().filter_map(integer).collect())
    }

    /// What is known of a node so far.
    #[inline]
    fn meaning<'s>(&'s mut self, id: NodeId) -> &'s mut Meaning
    where
        'f: 's,
    {
        let meanings = &mut self.body().module.meanings;
        if meanings.len() <= id as usize {
            meanings.resize(id as usize + 1, Meaning::Unknown);
        }
        &mut meanings[id as usize]
    }
}

/// The named metadata that is read.
#[derive(Clone, Copy)]
pub enum NamedMetadata {
    Flags,
    Annotations,
}

impl NamedMetadata {
    pub fn named(name: &[u8]) -> Option<NamedMetadata> {
        match name {
            b"llvm.module.flags" => Some(Self::Flags),
            b"nvvm.annotations" => Some(Self::Annotations),
            _ => None,
        }
    }
}

/// Reads one entry of a named list.
pub fn read_named<'f>(source: &mut impl MetadataSource<'f>, list: NamedMetadata, entry: NodeId) -> Result<()> {
    match (list, &source.tuple(entry)?[..]) {
        (NamedMetadata::Flags, [_, Operand::Text(key), Operand::Int(value)]) => {
            source.body().module.context.flags.push((String::from_utf8_lossy(key).into(), *value));
        }
        (NamedMetadata::Annotations, [Operand::Global(symbol), pairs @ ..]) => {
            for pair in pairs.chunks(2) {
                let (key, values) = match pair {
                    [Operand::Text(key), Operand::Int(value)] => (key, vec![*value]),
                    [Operand::Text(key), Operand::Node(list)] => (key, source.integers(*list)?),
                    _ => continue,
                };
                annotate(source.body(), *symbol, key, &values)?;
            }
        }
        _ => {}
    }
    Ok(())
}

fn annotate(body: &mut Body, symbol: Symbol, key: &[u8], values: &[i64]) -> Result<()> {
    let mut function = body.module.context.globals[symbol].as_function().copied();
    match (key, &mut function) {
        (b"kernel", Some(callable)) => callable.is_kernel |= values.iter().any(|&value| value != 0),
        (b"align", Some(callable)) => edit(body, &mut callable.signature, |signature| align_places(signature, values))?,
        (b"grid_constant", Some(callable)) => edit(body, &mut callable.signature, |signature| {
            for &number in values {
                if let Some(parameter) = signature.parameters.get_mut((number as usize).wrapping_sub(1)) {
                    parameter.flags |= ParameterFlags::GRID_CONSTANT;
                }
            }
        })?,
        _ => {
            let key = String::from_utf8_lossy(key);
            let annotation = |&value| Annotation { symbol, key: key.as_ref().into(), value };
            body.spend((values.len() * key.len() / 16) as u64)?;
            body.module.context.annotations.extend(values.iter().map(annotation));
        }
    }
    if let Some(callable) = function {
        body.module.context.globals[symbol].kind = GlobalKind::Function(callable);
    }
    Ok(())
}

/// Makes `id` that of a changed copy of its signature.
fn edit(body: &mut Body, id: &mut SignatureId, change: impl FnOnce(&mut Signature)) -> Result<()> {
    let mut signature = body.module.context.signature(*id).clone();
    body.spend(signature.parameters.len() as u64 / 4)?;
    change(&mut signature);
    *id = body.module.context.intern_signature(&signature);
    Ok(())
}

/// Each entry has an alignment in its low 16 bits, and above them 0 for the result or the number of a parameter.
fn align_places(signature: &mut Signature, entries: &[i64]) {
    for &entry in entries {
        let place = match (entry as usize >> 16).checked_sub(1) {
            Some(index) => signature.parameters.get_mut(index),
            None => Some(&mut signature.result),
        };
        if let Some(place) = place {
            place.stack_align = Align::new(entry as u64 & 0xffff).or(place.stack_align);
        }
    }
}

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
            edit(body, &mut signature, |signature| match kind {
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

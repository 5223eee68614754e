//! Metadata nodes, in the form in which both readers give them.

use super::body::Body;
use super::evaluator::Evaluator;
use super::importer::Meaning;
use crate::error::Result;
use crate::function::Value;
use crate::global::Symbol;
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
        let meanings = &mut self.body().importer.meanings;
        if meanings.len() <= id as usize {
            meanings.resize(id as usize + 1, Meaning::Unknown);
        }
        &mut meanings[id as usize]
    }
}

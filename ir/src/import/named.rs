//! The named metadata that bears on code generation: module flags and annotations.

use super::body::Body;
use super::metadata::{MetadataSource, NodeId, Operand};
use crate::access::Align;
use crate::error::Result;
use crate::global::{GlobalKind, Symbol};
use crate::module::Annotation;
use crate::signature::{ParameterFlags, Signature, SignatureId};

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
            source.body().importer.context.flags.push((String::from_utf8_lossy(key).into(), *value));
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
    let mut function = body.importer.context.globals[symbol].as_function().copied();
    match (key, &mut function) {
        (b"kernel", Some(callable)) => callable.is_kernel |= values.iter().any(|&value| value != 0),
        (b"align", Some(callable)) => {
            edit_signature(body, &mut callable.signature, |signature| align_places(signature, values))?
        }
        (b"grid_constant", Some(callable)) => edit_signature(body, &mut callable.signature, |signature| {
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
            body.importer.context.annotations.extend(values.iter().map(annotation));
        }
    }
    if let Some(callable) = function {
        body.importer.context.globals[symbol].kind = GlobalKind::Function(callable);
    }
    Ok(())
}

/// Makes `id` that of a changed copy of its signature.
pub(super) fn edit_signature(body: &mut Body, id: &mut SignatureId, change: impl FnOnce(&mut Signature)) -> Result<()> {
    let mut signature = body.importer.context.signature(*id).clone();
    body.spend(signature.parameters.len() as u64 / 4)?;
    change(&mut signature);
    *id = body.importer.context.intern_signature(&signature);
    Ok(())
}

/// Each entry has an alignment in its low 16 bits, and above them 0 for the result or the number of a parameter.
pub(super) fn align_places(signature: &mut Signature, entries: &[i64]) {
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

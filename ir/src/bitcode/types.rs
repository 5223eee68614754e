//! The type table. Besides each type it keeps what ours lack: the parts of a function type, and a pointer's pointee.

use std::ops::Range;

use super::codes::{block, ty};
use super::fields::{Fields, Pool};
use super::outline::Outline;
use super::stream::damaged;
use crate::debug::Position;
use crate::error::Result;
use crate::import::{
    Missing, POWER_FLOAT, X86_FLOAT, array_type, int_type, pointer_type, struct_type, usable, vector_type,
};
use crate::module::Context;
use crate::types::Type;

pub struct Types {
    types: Vec<Type>,
    /// The code and the fields of each type's record.
    records: Vec<(u64, Range<usize>)>,
    fields: Pool,
}

/// A function type, by the ids of its parts.
pub struct FunctionType<'t> {
    pub is_variadic: bool,
    pub result: u64,
    pub parameters: &'t [u64],
}

impl Types {
    pub fn new(outline: &Outline, context: &mut Context) -> Result<Types> {
        let (mut records, mut fields) = (Vec::new(), Pool::default());
        outline.records(block::TYPES, |code, own| {
            if code != ty::COUNT && code != ty::STRUCT_NAME {
                records.push((code, fields.keep(own)));
            }
            Ok(())
        })?;
        let mut table = Types { types: vec![Missing::Unresolved.ty(); records.len()], records, fields };
        // Behind a typed pointer, a type may hold a struct that comes later. The second round settles those.
        for id in (0..table.types.len()).chain(0..table.types.len()) {
            if table.types[id] == Missing::Unresolved.ty() {
                table.types[id] = table.build(id as u64, context)?;
            }
        }
        Ok(table)
    }

    fn record(&self, id: u64) -> Result<(u64, Fields<'_>)> {
        let (code, range) = self.records.get(id as usize).ok_or_else(|| damaged("a type is unknown"))?;
        Ok((*code, Fields(&self.fields.0[range.clone()])))
    }

    fn build(&self, id: u64, context: &mut Context) -> Result<Type> {
        let (code, mut fields) = self.record(id)?;
        Ok(match code {
            ty::VOID => Type::VOID,
            ty::HALF => Type::F16,
            ty::BFLOAT => Type::BF16,
            ty::FLOAT => Type::F32,
            ty::DOUBLE => Type::F64,
            ty::FP128 => Type::F128,
            ty::X86_FP80 => X86_FLOAT,
            ty::PPC_FP128 => POWER_FLOAT,
            ty::METADATA | ty::TOKEN => Type::METADATA,
            ty::INTEGER => int_type(fields.next()?),
            ty::POINTER => pointer_type(&context.pointers, fields.next()?),
            ty::TYPED_POINTER => pointer_type(&context.pointers, fields.0.get(1).copied().unwrap_or(0)),
            ty::ARRAY | ty::VECTOR => {
                let (length, element) = (fields.next()?, self.any(fields.next()?)?);
                match fields.optional() {
                    _ if code == ty::ARRAY => array_type(&mut context.types, element, length),
                    None | Some(0) => vector_type(element, length),
                    Some(_) => Missing::Scalable.ty(),
                }
            }
            ty::STRUCT | ty::NAMED_STRUCT => {
                let is_packed = fields.next()? != 0;
                let members: Vec<Type> = fields.0.iter().map(|&id| self.any(id)).collect::<Result<_>>()?;
                struct_type(&mut context.types, &members, is_packed)
            }
            ty::LABEL => Missing::Label.ty(),
            ty::OPAQUE => Missing::Opaque.ty(),
            ty::FUNCTION => Missing::Function.ty(),
            ty::TARGET => Missing::Extension.ty(),
            _ => Missing::Foreign.ty(),
        })
    }

    /// A type, which may be [`Missing`].
    #[inline]
    pub fn any(&self, id: u64) -> Result<Type> {
        self.types.get(id as usize).copied().ok_or_else(|| damaged("a type is unknown"))
    }

    /// A type that values can have.
    #[inline]
    pub fn get(&self, id: u64) -> Result<Type> {
        usable(self.any(id)?, Position::UNKNOWN)
    }

    /// The id of what a typed pointer points to.
    pub fn pointee(&self, id: u64) -> Result<u64> {
        match self.record(id)? {
            (ty::TYPED_POINTER, mut fields) => fields.next(),
            _ => Err(damaged("a pointer lacks the type that it points to")),
        }
    }

    #[inline]
    pub fn function(&self, id: u64) -> Result<FunctionType<'_>> {
        match self.record(id)? {
            (ty::FUNCTION, Fields(&[is_variadic, result, ref parameters @ ..])) => {
                Ok(FunctionType { is_variadic: is_variadic != 0, result, parameters })
            }
            _ => Err(damaged("a function lacks a function type")),
        }
    }
}

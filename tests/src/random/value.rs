//! The values that random programs compute, which are also their constants.

use num_bigint::{BigInt, Sign};
use num_traits::ToPrimitive;

use super::types::Type;
use crate::reference::{Scalar, ScalarType};

/// A place in memory. It has no number, so no result can depend on where a device puts things.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Address {
    /// Which object. A global variable's object has the variable's number.
    pub object: usize,
    pub offset: i64,
}

impl Address {
    pub fn plus(self, bytes: i64) -> Self {
        Self { offset: self.offset.wrapping_add(bytes), ..self }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    Scalar(Scalar),
    /// A pointer, or the integer that `ptrtoint` made of it.
    Address(Address),
    Function(usize),
    /// A vector, array or struct.
    Group(Vec<Value>),
}

impl Value {
    pub fn poison(ty: &Type) -> Self {
        match ty {
            Type::Scalar(scalar) => Self::Scalar(Scalar::poison(*scalar)),
            Type::Pointer { .. } => Self::Scalar(Scalar::poison(ScalarType::Int(64))),
            _ => Self::Group(ty.members().iter().map(Self::poison).collect()),
        }
    }

    /// Builds a scalar or a vector from its lanes.
    pub fn from_lanes(ty: &Type, mut lane: impl FnMut(usize) -> Scalar) -> Self {
        match ty.length() {
            Some(length) => Self::Group((0..length as usize).map(|index| Self::Scalar(lane(index))).collect()),
            None => Self::Scalar(lane(0)),
        }
    }

    /// Reads a scalar or a vector from its bits, of which the first lane has the lowest.
    pub fn from_bits(ty: &Type, bits: &BigInt) -> Self {
        let lane = ty.lane().expect("only scalars and vectors have bits");
        Self::from_lanes(ty, |index| Scalar::new(lane, bits >> (index * lane.bits() as usize)))
    }

    pub fn from_bytes(ty: &Type, bytes: &[u8]) -> Self {
        Self::from_bits(ty, &BigInt::from_bytes_le(Sign::Plus, bytes))
    }

    /// The bits of a scalar or a vector, if all are specified.
    pub fn bits(&self) -> Option<BigInt> {
        self.lanes().iter().rev().try_fold(BigInt::ZERO, |high, lane| {
            let lane = lane.scalar()?;
            Some((high << lane.ty.bits()) | lane.bits()?)
        })
    }

    /// [`Self::bits`] as `count` bytes.
    pub fn bytes(&self, count: u64) -> Option<Vec<u8>> {
        let mut bytes = self.bits()?.to_bytes_le().1;
        bytes.resize(count as usize, 0);
        Some(bytes)
    }

    pub fn scalar(&self) -> Option<&Scalar> {
        if let Self::Scalar(scalar) = self { Some(scalar) } else { None }
    }

    /// An integer's signed value, if it is specified and small enough.
    pub fn signed(&self) -> Option<i64> {
        self.scalar().filter(|scalar| scalar.bits().is_some())?.signed().to_i64()
    }

    /// An integer's unsigned value, if it is specified and small enough.
    pub fn index(&self) -> Option<usize> {
        self.scalar()?.bits()?.to_usize()
    }

    /// A group's members; anything else is its own single lane.
    pub fn lanes(&self) -> &[Value] {
        if let Self::Group(members) = self { members } else { std::slice::from_ref(self) }
    }

    /// Every scalar and pointer inside.
    pub fn leaves(&self) -> Vec<&Value> {
        if let Self::Group(members) = self { members.iter().flat_map(Self::leaves).collect() } else { vec![self] }
    }

    /// The member that a path of indices leads to.
    pub fn member(&mut self, path: &[usize]) -> &mut Value {
        path.iter().fold(self, |value, &index| match value {
            Self::Group(members) => &mut members[index],
            _ => panic!("the path is longer than the type is deep"),
        })
    }
}

//! How a target lays types out in memory.

use super::types::{Space, Type};

/// How wide a target's pointers are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// 64 bits in every space.
    Wide,
    /// 32 bits in shared, constant and local memory.
    Short,
    /// 32 bits in every space.
    Narrow,
}

impl Layout {
    pub fn pointer_bits(self, space: Space) -> u32 {
        match (self, space) {
            (Self::Wide, _) | (Self::Short, Space::Generic | Space::Global) => 64,
            _ => 32,
        }
    }

    /// How many bytes a load or store touches.
    pub fn store_size(self, ty: &Type) -> u64 {
        match ty.bits().or(ty.space().map(|space| self.pointer_bits(space))) {
            Some(bits) => bits.div_ceil(8).into(),
            None => self.members(ty).last().map_or(0, |(offset, last)| offset + self.size(last)),
        }
    }

    /// The distance between the elements of an array.
    pub fn size(self, ty: &Type) -> u64 {
        self.store_size(ty).next_multiple_of(self.align(ty))
    }

    pub fn align(self, ty: &Type) -> u64 {
        match ty {
            Type::Array(_, element) => self.align(element),
            Type::Struct { packed: true, .. } => 1,
            Type::Struct { fields, .. } => fields.iter().map(|field| self.align(field)).max().unwrap_or(1),
            _ => self.store_size(ty).next_power_of_two(),
        }
    }

    /// The offset and type of each member of an aggregate.
    pub fn members(self, ty: &Type) -> Vec<(u64, Type)> {
        let packed = matches!(ty, Type::Struct { packed: true, .. });
        let mut end: u64 = 0;
        let place = |member: Type| {
            let offset = if packed { end } else { end.next_multiple_of(self.align(&member)) };
            end = offset + self.size(&member);
            (offset, member)
        };
        ty.members().into_iter().map(place).collect()
    }
}

//! `getelementptr`, as arithmetic on bytes.

use super::body::Body;
use crate::error::Result;
use crate::flags::Flags;
use crate::function::{Node, Value};
use crate::op::Op;
use crate::types::{Aggregate, Type};

impl Body<'_> {
    /// The address that `indices` select from `base`, which points to a `source`. Constant indices are summed and
    /// added last, where they fold into an access. In `flags`, `NSW` stands for `nusw`.
    pub fn element_address(&mut self, source: Type, mut flags: Flags, base: Value, indices: &[Value]) -> Result<Value> {
        if self.ty(base).space().is_none() {
            return Err(self.error("`getelementptr` needs a pointer"));
        }
        if flags.contains(Flags::INBOUNDS) {
            flags |= Flags::NSW;
        }
        let mut address = base;
        if let Some(vector) = indices.iter().map(|&index| self.ty(index)).find(|ty| ty.is_vector()) {
            address = self.in_shape_of(vector, base)?;
        }
        let pointer = self.ty(address);
        let (mut current, mut constant) = (source, 0u64);
        for (position, &index) in indices.iter().enumerate() {
            if !self.ty(index).element().is_int() {
                return Err(self.error("an index must be an integer"));
            }
            let known = self.as_signed(index).map(|index| index as u64).or_else(|| Some(self.as_words(index)?[0]));
            let types = &self.importer.context.types;
            if position > 0 {
                current = match types.aggregate(current) {
                    Some(Aggregate::Struct { fields, .. }) => {
                        let field = known.filter(|&field| field < fields.len() as u64);
                        let field = field.ok_or_else(|| self.error("this index is not the number of a field"))?;
                        constant = constant.wrapping_add(types.offset(current, field));
                        current = fields[field as usize];
                        continue;
                    }
                    Some(&Aggregate::Array { element, .. }) => element,
                    None if current.is_vector() => current.element(),
                    None => return Err(self.error(format!("`{current}` has no members to index"))),
                };
            }
            match (known, types.size(current)) {
                (Some(index), stride) => constant = constant.wrapping_add(index.wrapping_mul(stride)),
                (None, 0) => {}
                (None, stride) => {
                    // Without the constant that came before it, a negative index may step out of the object.
                    if constant != 0 && !flags.contains(Flags::NUW) {
                        flags -= Flags::INBOUNDS;
                    }
                    let index = self.in_shape_of(pointer, index)?;
                    let index = self.resize(Op::Sext, index, pointer.to_int());
                    let bytes = self.scale(index, stride, flags);
                    address = self.add_bytes(address, bytes, flags);
                }
            }
        }
        if constant != 0 {
            let bytes = self.constant(pointer.to_int(), constant);
            address = self.add_bytes(address, bytes, flags);
        }
        Ok(address)
    }

    /// `value`, or a splat of it if `shape` is a vector and it is not.
    #[inline]
    fn in_shape_of(&mut self, shape: Type, value: Value) -> Result<Value> {
        if shape.is_vector() && !self.ty(value).is_vector() { self.splat(value, shape.lanes()) } else { Ok(value) }
    }

    /// `index * stride`.
    pub(super) fn scale(&mut self, index: Value, stride: u64, flags: Flags) -> Value {
        let ty = self.ty(index);
        let is_positive = stride >> (ty.element_bits() - 1) == 0;
        let (op, factor) = match stride {
            1 => return index,
            _ if is_positive && stride.is_power_of_two() => (Op::Shl, stride.ilog2().into()),
            _ => (Op::Mul, stride),
        };
        let flags = if is_positive { flags & (Flags::NSW | Flags::NUW) } else { Flags::empty() };
        let factor = self.constant(ty, factor);
        self.emit(Node::new(op, ty).with_flags(flags), &[index, factor])
    }

    fn add_bytes(&mut self, address: Value, bytes: Value, flags: Flags) -> Value {
        let node = Node::new(Op::PtrAdd, self.ty(address)).with_flags(flags & (Flags::INBOUNDS | Flags::NUW));
        self.emit(node, &[address, bytes])
    }
}

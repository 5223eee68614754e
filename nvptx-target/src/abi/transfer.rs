//! Loads, stores and copies of values of any type, one scalar or vector at a time.

use ptxc_intrinsics::space;
use ptxc_ir::{Access, Align, Builder, Error, Flags, Op, Result, Type, TypeTable, Value};

/// The most bytes of one argument, parameter or result that are moved.
const MAX_BYTES: u64 = 1 << 18;

/// Past this many values, a function may move nothing longer than [`FEW_BYTES`].
const MAX_VALUES: usize = 1 << 21;
const FEW_BYTES: u64 = 64;

/// Empty fields take time but no bytes, so an array could hold any number of them.
const MAX_EMPTY_FIELDS: u64 = 256;

/// An address as a base and a constant offset.
#[derive(Clone, Copy)]
pub(super) struct Memory {
    base: Value,
    base_align: Align,
    offset: u64,
}

impl Memory {
    pub fn new(base: Value, align: Align) -> Memory {
        Memory { base, base_align: align, offset: 0 }
    }

    pub fn plus(self, bytes: u64) -> Memory {
        Memory { offset: self.offset + bytes, ..self }
    }

    fn align(self) -> Align {
        self.base_align.at(self.offset)
    }

    /// Loads a scalar or vector just as it is.
    pub fn read(self, builder: &mut Builder, ty: Type) -> Value {
        let pointer = builder.offset(self.base, self.offset);
        builder.load(ty, pointer, Access::aligned(self.align()), Flags::empty())
    }

    /// Stores a scalar or vector just as it is.
    pub fn write(self, builder: &mut Builder, value: Value) {
        let pointer = builder.offset(self.base, self.offset);
        builder.store(value, pointer, Access::aligned(self.align()), Flags::empty());
    }

    /// The type that holds a scalar or vector here. In a slot, odd integers are widened if there is room.
    fn carrier(self, builder: &Builder, types: &TypeTable, ty: Type) -> Type {
        if !ty.element().is_int() || ty.element_bits() > 128 || builder.ty(self.base).space() != Some(space::PARAM) {
            return ty;
        }
        let wide = ty.with_element(Type::int(ty.element_bits().next_power_of_two().max(8)));
        if u64::from(wide.bytes()) <= types.size(ty) { wide } else { ty }
    }

    /// Loads a value of any type.
    pub fn load(self, builder: &mut Builder, types: &TypeTable, ty: Type) -> Result<Value> {
        if !ty.is_aggregate() {
            let carried = self.read(builder, self.carrier(builder, types, ty));
            return Ok(builder.convert(Op::Trunc, carried, ty));
        } else if checked_size(builder, types, ty)? == 0 {
            return Ok(builder.undef(ty));
        }
        let load_member = |index| self.plus(types.offset(ty, index)).load(builder, types, types.member(ty, index));
        let members: Vec<Value> = (0..types.member_count(ty)).map(load_member).collect::<Result<_>>()?;
        Ok(builder.build(Op::Build, ty, &members))
    }

    /// Stores a value of any type, but for its undefined parts.
    pub fn store(self, builder: &mut Builder, types: &TypeTable, value: Value) -> Result<()> {
        let ty = builder.ty(value);
        if builder.op(value) == Op::Undef || types.size(ty) == 0 {
            return Ok(());
        } else if !ty.is_aggregate() {
            let carried = builder.convert(Op::Zext, value, self.carrier(builder, types, ty));
            self.write(builder, carried);
            return Ok(());
        }
        checked_size(builder, types, ty)?;
        for index in 0..types.member_count(ty) {
            let member = match builder.op(value) {
                Op::Build => builder.resolve(builder.operand(value, index as usize)),
                Op::Const => builder.constant(types.member(ty, index), 0),
                _ => builder.extract(value, index as u32, types.member(ty, index)),
            };
            self.plus(types.offset(ty, index)).store(builder, types, member)?;
        }
        Ok(())
    }

    /// Copies the `ty` that `pointer` points to, in the widest pieces that both alignments allow.
    pub fn copy_from(
        self,
        builder: &mut Builder,
        types: &TypeTable,
        pointer: Value,
        ty: Type,
        align: Option<Align>,
    ) -> Result<()> {
        let from = Memory::new(pointer, align.unwrap_or(types.align(ty)));
        let (mut done, size) = (0, checked_size(builder, types, ty)?);
        while done < size {
            let (from, to) = (from.plus(done), self.plus(done));
            let bytes = from.align().min(to.align()).bytes().min(1 << (size - done).min(16).ilog2());
            let piece = from.read(builder, if bytes == 16 { Type::I64.vector(2) } else { Type::int(bytes as u32 * 8) });
            to.write(builder, piece);
            done += bytes;
        }
        Ok(())
    }
}

fn checked_size(builder: &Builder, types: &TypeTable, ty: Type) -> Result<u64> {
    let size = types.size(ty);
    let message = if size > MAX_BYTES {
        format!("a value of {size} bytes is passed or returned, and the limit is {MAX_BYTES}")
    } else if size > 0 && types.member_count(ty) > size + MAX_EMPTY_FIELDS {
        format!("a struct with over {MAX_EMPTY_FIELDS} empty fields is passed or returned")
    } else if size > FEW_BYTES && builder.value_count() > MAX_VALUES {
        "the values that the function passes and returns make it too large".into()
    } else {
        return Ok(size);
    };
    Err(Error::new(builder.origin.position, message).with_help("pass large values by pointer"))
}

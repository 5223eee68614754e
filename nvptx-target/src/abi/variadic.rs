//! Variadic arguments. The caller packs them into a buffer, each at its natural alignment, and passes its address.
//! A `va_list` is a pointer into that buffer.

use ptxc_intrinsics::space;
use ptxc_ir::{Align, Builder, Context, Op, Parameter, Result, Signature, Type, Value};

use super::transfer::Memory;

/// The size and alignment of a buffer.
#[derive(Clone, Copy, Default)]
pub(super) struct Extent {
    pub size: u64,
    pub align: Align,
}

impl Extent {
    /// Grows to hold the variadic arguments of a call.
    pub fn cover(&mut self, context: &Context, call: &Signature) {
        let mut packed = Extent::default();
        for parameter in unnamed(call) {
            packed.append(context, parameter);
        }
        *self = Extent { size: self.size.max(packed.size), align: self.align.max(packed.align) };
    }

    /// Makes room for one more argument, and gives its offset.
    fn append(&mut self, context: &Context, parameter: &Parameter) -> u64 {
        let ty = parameter.by_value.unwrap_or(parameter.ty);
        let align = context.types.align(ty);
        let offset = self.size.next_multiple_of(align.bytes());
        // Saturated far above any size that is then accepted.
        self.size = (offset + context.types.size(ty)).min(1 << 62);
        self.align = self.align.max(align);
        offset
    }
}

fn unnamed(call: &Signature) -> &[Parameter] {
    call.variadic_from.map_or(&[], |named| &call.parameters[named as usize..])
}

/// Stores the variadic ones of a call's `arguments` in the function's buffer, and gives the pointer to pass.
pub(super) fn pack(
    builder: &mut Builder,
    context: &Context,
    call: &Signature,
    arguments: &[Value],
    buffer: Option<Value>,
) -> Result<Value> {
    let (generic, unnamed) = (context.pointers.pointer(space::GENERIC), unnamed(call));
    let Some(buffer) = buffer else { return Ok(builder.constant(generic, 0)) };
    let start = Memory::new(buffer, builder[buffer].access().align);
    let mut packed = Extent::default();
    for (parameter, &argument) in unnamed.iter().zip(&arguments[arguments.len() - unnamed.len()..]) {
        let to = start.plus(packed.append(context, parameter));
        match parameter.by_value {
            Some(ty) => to.copy_from(builder, &context.types, argument, ty, parameter.align)?,
            None => to.store(builder, &context.types, argument)?,
        }
    }
    Ok(builder.convert(Op::Addrspacecast, buffer, generic))
}

/// The memory of a `va_list`, and the type of the pointer in it.
pub(super) fn cursor(context: &Context, list: Value) -> (Memory, Type) {
    let generic = context.pointers.pointer(space::GENERIC);
    (Memory::new(list, context.types.align(generic)), generic)
}

/// Steps `list` past an argument of type `ty`, and gives where that argument is.
pub(super) fn advance(builder: &mut Builder, context: &Context, list: Value, ty: Type) -> Memory {
    let (cursor, generic) = cursor(context, list);
    let align = context.types.align(ty);
    let unaligned = cursor.read(builder, generic);
    let address = builder.convert(Op::Ptrtoint, unaligned, generic.to_int());
    let address = builder.binary_with(Op::Add, address, align.bytes() as i64 - 1);
    let address = builder.binary_with(Op::And, address, -(align.bytes() as i64));
    let argument = builder.convert(Op::Inttoptr, address, generic);
    let next = builder.offset(argument, context.types.size(ty));
    cursor.write(builder, next);
    Memory::new(argument, align)
}

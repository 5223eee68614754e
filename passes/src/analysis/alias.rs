//! Whether two memory accesses may touch the same bytes.

use ptxc_intrinsics::space;
use ptxc_ir::{Context, Flags, Function, Op, ParameterFlags, Value};

/// How many instructions a pointer is traced through, so that a query takes constant time.
const MAX_STEPS: usize = 12;

/// The bytes that an access touches.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Place {
    /// The address, less any constant offset.
    pub base: Value,
    pub offset: i64,
    /// `None` if it is not a constant.
    pub size: Option<u64>,
    /// What the address is derived from, through offsets and casts.
    object: Value,
    /// The address space, which is generic only if none on the way to the object is specific.
    space: u32,
}

/// A pointer as a base and a constant offset.
pub(crate) fn split_offset(function: &Function, pointer: Value) -> (Value, i64) {
    let (mut base, mut offset) = (function.resolve(pointer), 0i64);
    for _ in 0..MAX_STEPS {
        let Some([inner, bytes]) = function.matches(base, Op::PtrAdd) else { break };
        let Some(bytes) = function.as_signed(function.resolve(bytes)) else { break };
        (base, offset) = (function.resolve(inner), offset.wrapping_add(bytes));
    }
    // Offsets wrap as the pointer does.
    (base, if function.ty(base).element_bits() == 32 { (offset as i32).into() } else { offset })
}

/// `pointer`, then each pointer that it is derived from by an offset or a cast.
pub(crate) fn derivation(function: &Function, pointer: Value) -> impl Iterator<Item = Value> {
    let source = |&derived: &Value| {
        matches!(function.op(derived), Op::PtrAdd | Op::Addrspacecast)
            .then(|| function.resolve(function.operand(derived, 0)))
    };
    std::iter::successors(Some(function.resolve(pointer)), source).take(MAX_STEPS)
}

/// Whether `pointer` is derived from a stack object.
pub(crate) fn is_on_stack(function: &Function, pointer: Value) -> bool {
    derivation(function, pointer).any(|source| function.op(source) == Op::Alloca)
}

impl Place {
    /// The `size` bytes at `pointer`.
    pub fn new(function: &Function, pointer: Value, size: Option<u64>) -> Place {
        let (base, offset) = split_offset(function, pointer);
        let mut place = Place { base, offset, size, object: base, space: space::GENERIC };
        for source in derivation(function, base) {
            place.object = source;
            if place.space == space::GENERIC {
                place.space = function.ty(source).space().unwrap_or(space::GENERIC);
            }
        }
        place
    }

    /// What a load reads, or what a store, `memcpy`, `memmove` or `memset` writes. `None` for any other instruction.
    pub fn of(function: &Function, inst: Value) -> Option<Place> {
        let bytes_of = |value| Some(function.ty(value)).filter(|ty| !ty.is_aggregate()).map(|ty| ty.bytes().into());
        let (pointer, size) = match (function.op(inst), function.operands(inst)) {
            (Op::Load, &[pointer]) => (pointer, bytes_of(inst)),
            (Op::Store, &[value, pointer]) => (pointer, bytes_of(value)),
            (Op::Memcpy | Op::Memmove | Op::Memset, &[to, _, bytes]) => (to, function.as_constant(bytes)),
            _ => return None,
        };
        Some(Place::new(function, pointer, size))
    }

    /// Whether the two places may share a byte, when both addresses come from the same turn of any loop.
    pub fn may_overlap(&self, other: &Place, function: &Function, context: &Context) -> bool {
        if self.base == other.base {
            let ends_before = |first: &Place, second: &Place| {
                let gap = u32::try_from(second.offset.wrapping_sub(first.offset));
                first.size.zip(gap.ok()).is_some_and(|(size, gap)| size <= gap.into())
            };
            return !ends_before(self, other) && !ends_before(other, self);
        }
        if !spaces_may_overlap(self.space, other.space) {
            return false;
        }
        use Object::*;
        self.object == other.object
            || matches!(
                (Object::of(self.object, function, context), Object::of(other.object, function, context)),
                (Unknown, _)
                    | (_, Unknown)
                    | (Argument, Argument | Variable | Declared)
                    | (Variable | Declared, Argument)
                    | (Declared, Declared)
            )
    }

    /// Whether `inst` may change these bytes, or make another thread's change to them visible.
    pub fn may_be_written_by(&self, inst: Value, function: &Function, context: &Context) -> bool {
        function[inst].clobbers_memory()
            && Place::of(function, inst).is_none_or(|written| {
                !function[inst].is_plain_access() || self.may_overlap(&written, function, context)
            })
    }

    /// Whether `inst` may observe these bytes, so that a store to them cannot move down past it. That includes
    /// whatever may end the thread.
    pub fn may_be_read_by(&self, inst: Value, function: &Function, context: &Context) -> bool {
        let node = &function[inst];
        match node.op {
            Op::Store | Op::Memset => !node.is_plain_access(),
            Op::Load if node.is_plain_access() => {
                !node.flags.contains(Flags::INVARIANT)
                    && Place::of(function, inst).is_none_or(|read| self.may_overlap(&read, function, context))
            }
            op => !op.is_inert() && !node.is_pure(),
        }
    }
}

fn spaces_may_overlap(a: u32, b: u32) -> bool {
    let window = |space| match space {
        space::SHARED_CLUSTER => Some(space::SHARED),
        space::GLOBAL | space::SHARED | space::CONST | space::LOCAL | space::PARAM => Some(space),
        _ => None,
    };
    window(a).zip(window(b)).is_none_or(|(a, b)| a == b)
}

/// The kinds of value that a pointer is derived from.
enum Object {
    /// A stack object, or a `noalias` or `byval` parameter: only pointers derived from it reach its memory.
    Private,
    /// A variable that the module defines.
    Variable,
    /// A variable that the module only declares. All the arrays of dynamic shared memory are at one address.
    Declared,
    /// Any other parameter.
    Argument,
    Unknown,
}

impl Object {
    fn of(value: Value, function: &Function, context: &Context) -> Object {
        if let Some(symbol) = function.as_symbol(value) {
            return match context.globals[symbol].as_variable() {
                Some(variable) if variable.initializer.is_some() && context.types.size(variable.ty) > 0 => {
                    Object::Variable
                }
                Some(_) => Object::Declared,
                None => Object::Unknown,
            };
        }
        match function.op(value) {
            Op::Alloca => Object::Private,
            Op::Param => {
                let parameter = &context.signature_of(function).parameters[function[value].data as usize];
                let is_private = parameter.flags.contains(ParameterFlags::NO_ALIAS) || parameter.by_value.is_some();
                if is_private { Object::Private } else { Object::Argument }
            }
            _ => Object::Unknown,
        }
    }
}

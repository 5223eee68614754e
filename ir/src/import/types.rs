//! Makes types from what the input says. A type that the IR lacks is an error only once a value has it.

use crate::debug::Position;
use crate::error::{Error, Result};
use crate::types::{Aggregate, PointerWidths, Type, TypeTable};

/// A host's `long double` turns up in the structs that a device shares with it. It can be moved, as so many bits.
pub const X86_FLOAT: Type = Type::int(80);
pub const POWER_FLOAT: Type = Type::I128;

/// Why there is no [`Type`] for one of LLVM's. Whatever contains such a type is missing for the same reason.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Missing {
    Opaque,
    Function,
    Label,
    Foreign,
    Extension,
    Scalable,
    Width,
    Lanes,
    Space,
    Size,
    Element,
    /// A named type that has not been worked out yet. If that never happens, it contains itself.
    Unresolved,
}

impl Missing {
    const ALL: [Missing; 12] = {
        use Missing::*;
        [Opaque, Function, Label, Foreign, Extension, Scalable, Width, Lanes, Space, Size, Element, Unresolved]
    };

    /// The handle that stands in for the type.
    pub const fn ty(self) -> Type {
        Type::reserved(self as u8)
    }

    #[cold]
    fn message(self) -> String {
        match self {
            Self::Opaque => "an opaque struct has no size, and no values".into(),
            Self::Function => "a function type has no size, and no values".into(),
            Self::Label => "a label is not a value".into(),
            Self::Foreign => "`x86_mmx` and `x86_amx` belong to another target".into(),
            Self::Extension => "target extension types are not supported".into(),
            Self::Scalable => "scalable vectors are not supported".into(),
            Self::Width => format!("an integer type must have 1 to {} bits", Type::MAX_INT_BITS),
            Self::Lanes => format!("a vector must have 1 to {} lanes", Type::MAX_LANES),
            Self::Space => format!("an address space must be at most {}", Type::MAX_SPACE),
            Self::Size => format!(
                "a type may nest at most {} deep, and take at most 2^{} bytes",
                TypeTable::MAX_DEPTH,
                TypeTable::MAX_SIZE.ilog2()
            ),
            Self::Element => "a vector, array or struct cannot hold this type".into(),
            Self::Unresolved => "a struct cannot contain itself".into(),
        }
    }
}

/// `ty`, unless it is [`Missing`].
#[inline]
pub fn usable(ty: Type, position: Position) -> Result<Type> {
    ty.reserved_index().map_or(Ok(ty), |index| Err(Error::new(position, Missing::ALL[index].message())))
}

#[inline]
pub fn int_type(bits: u64) -> Type {
    if (1..=Type::MAX_INT_BITS.into()).contains(&bits) { Type::int(bits as u32) } else { Missing::Width.ty() }
}

#[inline]
pub fn pointer_type(widths: &PointerWidths, space: u64) -> Type {
    let space = widths.space_named(space);
    if space <= Type::MAX_SPACE.into() { widths.pointer(space as u32) } else { Missing::Space.ty() }
}

pub fn vector_type(element: Type, lanes: u64) -> Type {
    unfit_member(element).unwrap_or_else(|| match lanes {
        _ if element.is_aggregate() || element.is_vector() => Missing::Element.ty(),
        1.. if lanes <= Type::MAX_LANES.into() => element.vector(lanes as u32),
        _ => Missing::Lanes.ty(),
    })
}

pub fn array_type(types: &mut TypeTable, element: Type, length: u64) -> Type {
    unfit_member(element).or_else(|| types.intern(Aggregate::Array { element, length })).unwrap_or(Missing::Size.ty())
}

pub fn struct_type(types: &mut TypeTable, fields: &[Type], packed: bool) -> Type {
    let unfit = fields.iter().find_map(|&field| unfit_member(field));
    unfit.or_else(|| types.intern(Aggregate::Struct { fields: fields.into(), packed })).unwrap_or(Missing::Size.ty())
}

/// The type of a variable. One that is only declared may be opaque, and is then an array of unknown length.
pub fn variable_type(types: &mut TypeTable, ty: Type, is_defined: bool) -> Type {
    if ty == Missing::Opaque.ty() && !is_defined { array_type(types, Type::I8, 0) } else { ty }
}

/// What a type that contains `member` is instead, if it cannot be made.
fn unfit_member(member: Type) -> Option<Type> {
    match member {
        Type::VOID | Type::METADATA => Some(Missing::Element.ty()),
        _ => member.reserved_index().map(|_| member),
    }
}

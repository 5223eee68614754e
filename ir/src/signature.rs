//! The types of functions and calls, with the attributes that bear on how values are passed.

use cranelift_entity::entity_impl;

use crate::access::Align;
use crate::types::Type;

#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct SignatureId(u32);
entity_impl!(SignatureId, "signature");

/// The signature of a function or of a call.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Signature {
    pub result: Parameter,
    /// For a call, every argument, the variadic ones included.
    pub parameters: Vec<Parameter>,
    /// For a variadic function or a call to one, the number of parameters before the `...`.
    pub variadic_from: Option<u32>,
}

impl Signature {
    /// Whether each `byval` is on a pointer parameter, and names a type that has a size.
    pub(crate) fn has_valid_copies(&self) -> bool {
        let is_valid =
            |parameter: &Parameter| parameter.by_value.is_none_or(|ty| ty.has_size() && parameter.ty.is_pointer());
        self.result.by_value.is_none() && self.parameters.iter().all(is_valid)
    }
}

/// A parameter or a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Parameter {
    pub ty: Type,
    pub flags: ParameterFlags,
    /// The type of the copy that a `byval` pointer points to.
    pub by_value: Option<Type>,
    /// `align`: of what a pointer points to.
    pub align: Option<Align>,
    /// `alignstack`: of the place that the value itself is passed in.
    pub stack_align: Option<Align>,
}

impl Parameter {
    /// A parameter without attributes.
    pub fn plain(ty: Type) -> Parameter {
        Parameter { ty, flags: ParameterFlags::empty(), by_value: None, align: None, stack_align: None }
    }
}

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct ParameterFlags: u8 {
        const SIGN_EXTEND = 1 << 0;
        const ZERO_EXTEND = 1 << 1;
        const NO_ALIAS = 1 << 2;
        /// `readonly` or `readnone`.
        const READ_ONLY = 1 << 3;
        /// `"nvvm.grid_constant"`, or the annotation of that name.
        const GRID_CONSTANT = 1 << 4;
    }
}

//! What a module names: functions, variables and aliases.

use cranelift_entity::entity_impl;

use crate::access::Align;
use crate::debug::Position;
use crate::signature::SignatureId;
use crate::types::Type;

/// The index of a [`Global`] in its module.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Symbol(u32);
entity_impl!(Symbol, "symbol");

#[derive(Clone, Debug)]
pub struct Global {
    /// Unescaped, and without the `@`. That of an unnamed global is its number.
    pub name: Box<[u8]>,
    pub linkage: Linkage,
    /// The type of its address.
    pub pointer: Type,
    pub position: Position,
    pub kind: GlobalKind,
}

#[derive(Clone, Debug)]
pub enum GlobalKind {
    Function(Callable),
    Variable(Variable),
    Alias(Address),
    /// Nothing refers to it any more, and it is not emitted.
    Removed,
}

impl Global {
    /// Whether this is a function that the compiler knows by name, and that has no address.
    pub fn is_intrinsic(&self) -> bool {
        self.as_function().is_some_and(|callable| !callable.is_defined) && is_intrinsic_name(&self.name)
    }

    /// Whether this is a list such as `llvm.used`: a note to the compiler, which is not data and has no address.
    pub fn is_note(&self) -> bool {
        self.linkage == Linkage::Appending && (self.name.starts_with(b"llvm.") || self.name.starts_with(b"nvvm."))
    }

    pub fn as_function(&self) -> Option<&Callable> {
        if let GlobalKind::Function(callable) = &self.kind { Some(callable) } else { None }
    }

    pub fn as_variable(&self) -> Option<&Variable> {
        if let GlobalKind::Variable(variable) = &self.kind { Some(variable) } else { None }
    }

    /// The addresses in its initialiser, or the one that it is an alias of.
    pub fn addresses(&self) -> impl Iterator<Item = &Address> {
        let alias = if let GlobalKind::Alias(address) = &self.kind { Some(address) } else { None };
        let initializer = self.as_variable().and_then(|variable| variable.initializer.as_ref());
        initializer.into_iter().flat_map(|data| &data.relocations).map(|relocation| &relocation.address).chain(alias)
    }

    /// Whether the module defines it, rather than only declaring it.
    pub fn is_defined(&self) -> bool {
        match &self.kind {
            GlobalKind::Function(callable) => callable.is_defined,
            GlobalKind::Variable(variable) => variable.initializer.is_some(),
            GlobalKind::Alias(_) => true,
            GlobalKind::Removed => false,
        }
    }
}

pub(crate) fn is_intrinsic_name(name: &[u8]) -> bool {
    name.starts_with(b"llvm.") || name.starts_with(b"ptxc.")
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Linkage {
    #[default]
    External,
    /// `internal` or `private`.
    Internal,
    AvailableExternally,
    LinkOnce,
    LinkOnceOdr,
    Weak,
    WeakOdr,
    Common,
    ExternWeak,
    Appending,
}

impl Linkage {
    /// Whether a definition that means something else may take this one's place at link time.
    pub fn is_interposable(self) -> bool {
        matches!(self, Self::LinkOnce | Self::Weak | Self::Common | Self::ExternWeak)
    }
}

/// What is known of a function without its body.
#[derive(Clone, Copy, Debug)]
pub struct Callable {
    pub signature: SignatureId,
    pub attributes: AttributesId,
    /// It has the `ptx_kernel` convention, or the `kernel` annotation.
    pub is_kernel: bool,
    /// [`Module::functions`](crate::Module::functions) has its body.
    pub is_defined: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct AttributesId(u32);
entity_impl!(AttributesId, "attributes");

/// The attributes of a function. Many functions share a set.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Attributes {
    pub flags: FunctionFlags,
    /// The `"key"="value"` attributes, sorted by key.
    pub strings: Vec<(Box<str>, Box<str>)>,
}

impl Attributes {
    pub fn get(&self, key: &str) -> Option<&str> {
        self.strings.binary_search_by(|(name, _)| (**name).cmp(key)).ok().map(|index| &*self.strings[index].1)
    }
}

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct FunctionFlags: u16 {
        const NO_INLINE = 1 << 0;
        const ALWAYS_INLINE = 1 << 1;
        const INLINE_HINT = 1 << 2;
        const OPT_NONE = 1 << 3;
        const NO_RETURN = 1 << 4;
        const CONVERGENT = 1 << 5;
        const WILL_RETURN = 1 << 6;
        /// `readonly`, `readnone`, or a `memory(...)` without `write`.
        const NO_WRITES = 1 << 7;
        /// `readnone` or `memory(none)`.
        const NO_MEMORY = 1 << 8;
        /// Single-precision subnormals are flushed to zero, by `denormal-fp-math` or `denormal-fp-math-f32`.
        const FLUSH_F32 = 1 << 9;
    }
}

#[derive(Clone, Debug)]
pub struct Variable {
    pub ty: Type,
    /// The explicit alignment, if it has one.
    pub align: Option<Align>,
    pub is_constant: bool,
    /// The host may set it before a kernel starts, so its initialiser says nothing of its value.
    pub is_externally_initialized: bool,
    /// `None` for a declaration.
    pub initializer: Option<Initializer>,
}

/// The first contents of a variable.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Initializer {
    /// The leading bytes. The rest are zero, as are those under a relocation.
    pub bytes: Vec<u8>,
    /// In order of offset.
    pub relocations: Vec<Relocation>,
    /// The whole of it is `undef` or `poison`.
    pub is_undefined: bool,
}

/// An address inside an initialiser.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Relocation {
    pub offset: u64,
    /// How many of the address's low bytes are stored. At most the pointer's size.
    pub size: u32,
    pub address: Address,
}

/// A constant address.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Address {
    pub symbol: Symbol,
    pub addend: i64,
    /// Its type, which is not the symbol's own after an `addrspacecast`.
    pub pointer: Type,
}

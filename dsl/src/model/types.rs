//! Interned types.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

/// A class, a multiclass, a def, or the prototype of defs to come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RecordId(pub(super) u32);

/// A few classes.
pub type Classes = SmallVec<[RecordId; 4]>;

/// An interned type. Equal types have equal numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Type(u32);

impl Type {
    /// The type of `?`, which has none.
    pub const UNSET: Type = Type(0);
    pub const BIT: Type = Type(1);
    pub const INT: Type = Type(2);
    pub const STRING: Type = Type(3);
    pub const DAG: Type = Type(4);
    pub const ANY_RECORD: Type = Type(5);
    pub const INT_LIST: Type = Type(6);
    pub const STRING_LIST: Type = Type(7);
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum TypeKind {
    Unset,
    Bit,
    Int,
    String,
    Dag,
    Bits(u32),
    List(Type),
    /// A record that derives from all of these classes, which are sorted by name.
    Record(Classes),
}

pub struct Types {
    kinds: Vec<TypeKind>,
    table: FxHashMap<TypeKind, Type>,
}

impl Types {
    pub fn new() -> Self {
        use TypeKind::*;
        let mut types = Self { kinds: Vec::new(), table: FxHashMap::default() };
        // In the order of the constants of `Type`.
        for kind in [Unset, Bit, Int, String, Dag, Record(Classes::new()), List(Type::INT), List(Type::STRING)] {
            types.intern(kind);
        }
        types
    }

    pub fn intern(&mut self, kind: TypeKind) -> Type {
        *self.table.entry(kind).or_insert_with_key(|kind| {
            self.kinds.push(kind.clone());
            Type(self.kinds.len() as u32 - 1)
        })
    }

    pub fn bits(&mut self, width: usize) -> Type {
        self.intern(TypeKind::Bits(width as u32))
    }

    pub fn list(&mut self, element: Type) -> Type {
        self.intern(TypeKind::List(element))
    }

    /// The `n` of `bits<n>`.
    pub fn width(&self, ty: Type) -> Option<u32> {
        if let TypeKind::Bits(width) = self[ty] { Some(width) } else { None }
    }

    /// The `T` of `list<T>`.
    pub fn element(&self, ty: Type) -> Option<Type> {
        if let TypeKind::List(element) = self[ty] { Some(element) } else { None }
    }

    /// The classes of a record type.
    pub fn classes(&self, ty: Type) -> Option<&[RecordId]> {
        if let TypeKind::Record(classes) = &self[ty] { Some(classes) } else { None }
    }
}

impl std::ops::Index<Type> for Types {
    type Output = TypeKind;

    fn index(&self, ty: Type) -> &TypeKind {
        &self.kinds[ty.0 as usize]
    }
}

//! Structs and arrays, and the memory layout of every type.

use std::fmt;

use rustc_hash::FxHashMap;

use super::handle::Type;
use crate::access::Align;

/// A struct or an array. Structs have no names: two with the same fields are the same type.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Aggregate {
    Struct { fields: Box<[Type]>, packed: bool },
    Array { element: Type, length: u64 },
}

#[derive(Clone)]
struct Entry {
    aggregate: Aggregate,
    offsets: Box<[u64]>,
    size: u64,
    align: Align,
    depth: u32,
}

/// The aggregate types of a module, each with its layout.
#[derive(Clone, Default)]
pub struct TypeTable {
    entries: Vec<Entry>,
    interned: FxHashMap<Aggregate, Type>,
}

impl TypeTable {
    /// How deep aggregates may nest. Code may recurse over a type because of this limit.
    pub const MAX_DEPTH: u32 = 256;
    /// The size of the largest type, in bytes.
    pub const MAX_SIZE: u64 = 1 << 48;

    /// The handle of an aggregate, or `None` if it is past [`Self::MAX_DEPTH`] or [`Self::MAX_SIZE`].
    pub fn intern(&mut self, aggregate: Aggregate) -> Option<Type> {
        if let Some(&ty) = self.interned.get(&aggregate) {
            return Some(ty);
        }
        let entry = self.lay_out(aggregate.clone())?;
        let ty = Type::aggregate(self.entries.len());
        self.entries.push(entry);
        self.interned.insert(aggregate, ty);
        Some(ty)
    }

    fn lay_out(&self, aggregate: Aggregate) -> Option<Entry> {
        let depth_of = |ty| self.entry(ty).map_or(0, |entry| entry.depth);
        let (mut offsets, mut size, mut align, mut depth) = (Vec::new(), 0u64, Align::BYTE, 0);
        match aggregate {
            Aggregate::Array { element, length } => {
                (size, align, depth) =
                    (self.size(element).checked_mul(length)?, self.align(element), depth_of(element));
            }
            Aggregate::Struct { ref fields, packed } => {
                for &field in fields {
                    let field_align = if packed { Align::BYTE } else { self.align(field) };
                    let offset = size.checked_next_multiple_of(field_align.bytes())?;
                    offsets.push(offset);
                    size = offset.checked_add(self.size(field))?;
                    align = align.max(field_align);
                    depth = depth.max(depth_of(field));
                }
                size = size.checked_next_multiple_of(align.bytes())?;
            }
        }
        let within_limits = size <= Self::MAX_SIZE && depth < Self::MAX_DEPTH;
        within_limits.then(|| Entry { aggregate, offsets: offsets.into(), size, align, depth: depth + 1 })
    }

    fn entry(&self, ty: Type) -> Option<&Entry> {
        ty.aggregate_index().map(|index| &self.entries[index])
    }

    /// Every aggregate, by index. Each comes after its members.
    pub(crate) fn aggregates(&self) -> impl Iterator<Item = &Aggregate> {
        self.entries.iter().map(|entry| &entry.aggregate)
    }

    /// What `ty` is, if it is an aggregate.
    pub fn aggregate(&self, ty: Type) -> Option<&Aggregate> {
        self.entry(ty).map(|entry| &entry.aggregate)
    }

    /// The number of fields, elements or lanes of `ty`, and 0 for a scalar.
    pub fn member_count(&self, ty: Type) -> u64 {
        match self.aggregate(ty) {
            Some(Aggregate::Struct { fields, .. }) => fields.len() as u64,
            Some(Aggregate::Array { length, .. }) => *length,
            None if ty.is_vector() => ty.lanes().into(),
            None => 0,
        }
    }

    /// The type of a field, element or lane. `index` must be below [`Self::member_count`].
    pub fn member(&self, ty: Type, index: u64) -> Type {
        match self.aggregate(ty) {
            Some(Aggregate::Struct { fields, .. }) => fields[index as usize],
            Some(Aggregate::Array { element, .. }) => *element,
            None => ty.element(),
        }
    }

    /// The offset in bytes of a field, an element, or a lane of whole bytes.
    pub fn offset(&self, ty: Type, index: u64) -> u64 {
        match self.entry(ty) {
            Some(Entry { aggregate: Aggregate::Array { element, .. }, .. }) => index.wrapping_mul(self.size(*element)),
            Some(entry) => entry.offsets[index as usize],
            None => index.wrapping_mul(ty.element().bytes().into()),
        }
    }

    /// As [`Self::offset`] but in bits, so that it serves for any lane.
    pub(crate) fn bit_offset(&self, ty: Type, index: u64) -> u64 {
        if ty.is_vector() { index * u64::from(ty.element_bits()) } else { 8 * self.offset(ty, index) }
    }

    /// The distance in bytes between neighbours of this type in an array.
    pub fn size(&self, ty: Type) -> u64 {
        self.entry(ty)
            .map_or_else(|| u64::from(ty.bytes()).next_multiple_of(self.align(ty).bytes()), |entry| entry.size)
    }

    /// The ABI alignment. That of a vector is its whole size, and that of an integer is at most 32.
    pub fn align(&self, ty: Type) -> Align {
        self.entry(ty).map_or_else(
            || Align::fitting(if ty.is_int() { ty.bytes().min(32) } else { ty.bytes() }.into()),
            |entry| entry.align,
        )
    }

    /// The alignment that LLVM gives a variable or a stack object that states none: at least 8 for a struct.
    pub fn preferred_align(&self, ty: Type) -> Align {
        match self.aggregate(ty) {
            Some(&Aggregate::Array { element, .. }) => self.preferred_align(element),
            Some(Aggregate::Struct { .. }) => self.align(ty).max(Align::fitting(8)),
            None => self.align(ty),
        }
    }

    /// LLVM's spelling of `ty`.
    pub fn display(&self, ty: Type) -> impl fmt::Display {
        fmt::from_fn(move |f| self.write(ty, f))
    }

    /// LLVM's spelling of `ty`, cut short if it is too long for a message.
    pub fn describe(&self, ty: Type) -> String {
        struct Short(String);
        impl fmt::Write for Short {
            fn write_str(&mut self, text: &str) -> fmt::Result {
                self.0.push_str(text);
                if self.0.len() < 120 { Ok(()) } else { Err(fmt::Error) }
            }
        }
        let mut text = Short(String::new());
        let is_whole = fmt::write(&mut text, format_args!("{}", self.display(ty))).is_ok();
        if is_whole { text.0 } else { text.0 + "..." }
    }

    fn write(&self, ty: Type, f: &mut fmt::Formatter) -> fmt::Result {
        match self.aggregate(ty) {
            None => write!(f, "{ty}"),
            Some(Aggregate::Array { element, length }) => {
                write!(f, "[{length} x ")?;
                self.write(*element, f)?;
                f.write_str("]")
            }
            Some(Aggregate::Struct { fields, packed }) => {
                f.write_str(if *packed { "<{" } else { "{" })?;
                for (index, &field) in fields.iter().enumerate() {
                    f.write_str(if index == 0 { " " } else { ", " })?;
                    self.write(field, f)?;
                }
                f.write_str(if *packed { " }>" } else { " }" })
            }
        }
    }
}

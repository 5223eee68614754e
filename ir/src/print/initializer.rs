//! Turns the bytes and relocations of an initialiser back into a constant of its type.

use super::printer::Printer;
use super::spelling::{constant, list, quoted};
use crate::global::{Address, Initializer, Relocation};
use crate::types::{Aggregate, Type};

impl Printer<'_> {
    pub fn initializer(&self, initializer: &Initializer, ty: Type) -> String {
        if initializer.is_undefined { "undef".into() } else { self.part(initializer, 0, ty) }
    }

    /// A constant address, without its type.
    pub fn address(&self, address: Address) -> String {
        let (own, pointer) = (self.context.globals[address.symbol].pointer, address.pointer);
        let mut text = self.global(address.symbol);
        if own != pointer {
            text = format!("addrspacecast ({own} {text} to {pointer})");
        }
        if address.addend == 0 { text } else { format!("getelementptr (i8, {pointer} {text}, i64 {})", address.addend) }
    }

    /// The `ty` at an offset in bits.
    fn part(&self, initializer: &Initializer, offset: u64, ty: Type) -> String {
        let types = &self.context.types;
        if types.member_count(ty) == 0 && !ty.is_aggregate() {
            return self.scalar(initializer, offset, ty);
        }
        let (start, end) = (offset / 8, offset / 8 + types.size(ty));
        let bytes =
            initializer.bytes.get(start as usize..initializer.bytes.len().min(end as usize)).unwrap_or_default();
        let has_address = first_relocation(initializer, start).is_some_and(|relocation| relocation.offset < end);
        if !has_address && bytes.iter().all(|&byte| byte == 0) {
            return "zeroinitializer".into();
        }
        let members = || {
            list((0..types.member_count(ty)).map(|index| {
                let member = types.member(ty, index);
                format!("{} {}", self.ty(member), self.part(initializer, offset + types.bit_offset(ty, index), member))
            }))
        };
        match types.aggregate(ty) {
            Some(&Aggregate::Array { element: Type::I8, length }) if !has_address => {
                let mut bytes = bytes.to_vec();
                bytes.resize(length as usize, 0);
                format!("c{}", quoted(&bytes))
            }
            Some(Aggregate::Array { .. }) => format!("[{}]", members()),
            Some(Aggregate::Struct { packed: false, .. }) => format!("{{ {} }}", members()),
            Some(Aggregate::Struct { packed: true, .. }) => format!("<{{ {} }}>", members()),
            None => format!("<{}>", members()),
        }
    }

    fn scalar(&self, initializer: &Initializer, offset: u64, ty: Type) -> String {
        if let Some(relocation) = first_relocation(initializer, offset / 8).filter(|found| 8 * found.offset == offset) {
            let (address, pointer) = (self.address(relocation.address), relocation.address.pointer);
            let integer = || format!("ptrtoint ({pointer} {address} to {})", ty.to_int());
            return match ty {
                _ if ty == pointer => address,
                _ if ty.is_int() => integer(),
                _ => format!(
                    "{} ({} {} to {ty})",
                    if ty.is_pointer() { "inttoptr" } else { "bitcast" },
                    ty.to_int(),
                    integer()
                ),
            };
        }
        let bit = |index: u64| initializer.bytes.get((index / 8) as usize).map_or(0, |byte| byte >> (index % 8) & 1);
        let mut words = vec![0; ty.bits().div_ceil(64) as usize];
        (0..ty.bits() as usize)
            .for_each(|index| words[index / 64] |= u64::from(bit(offset + index as u64)) << (index % 64));
        constant(ty, &words)
    }
}

/// The first relocation at or after an offset in bytes.
fn first_relocation(initializer: &Initializer, offset: u64) -> Option<&Relocation> {
    initializer.relocations.get(initializer.relocations.partition_point(|relocation| relocation.offset < offset))
}

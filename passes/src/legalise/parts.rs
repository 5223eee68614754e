//! How a value that no register holds is split into parts.
//!
//! | type | parts |
//! |---|---|
//! | a vector that fills packed registers | those registers |
//! | any other vector | its lanes |
//! | an integer of several times 64 bits | `i64` limbs, lowest first |
//! | any other odd integer | one container of 32, 64, 128, 192... bits, whose high bits are unspecified |
//! | `fp128` | one `i128` |
//!
//! Such a value is a constant, or a `Build` or `Insert` node in no block that knows its parts. Parts may have parts.

use std::cell::RefCell;

use ptxc_ir::{Function, Op, Type, Value};
use smallvec::SmallVec;

use crate::machine::Machine;
use crate::splitting::insertions::{self, Insertions};

/// The width of a register that holds several lanes.
const PACKED_BITS: u32 = 32;

pub struct Parts<'a> {
    machine: &'a dyn Machine,
    insertions: RefCell<Insertions>,
}

impl<'a> Parts<'a> {
    pub fn new(machine: &'a dyn Machine) -> Self {
        Parts { machine, insertions: RefCell::default() }
    }

    /// Whether values of this type stay as they are. That includes `void` and the structs of several results.
    #[inline]
    pub fn is_whole(&self, ty: Type) -> bool {
        // GPUs can differ only in their packed registers.
        if ty.is_vector() {
            self.machine.is_register(ty)
        } else {
            matches!(ty.element_bits(), 0 | 1 | 8 | 16 | 32 | 64)
        }
    }

    /// The type and number of the parts of `ty`, unless it stays whole.
    pub fn split(&self, ty: Type) -> Option<(Type, u32)> {
        Some(match ty.bits() {
            _ if self.is_whole(ty) => return None,
            _ if ty.is_vector() => {
                let packed = ty.element().vector((PACKED_BITS / ty.element_bits()).max(1));
                let fills = ty.lanes().is_multiple_of(packed.lanes()) && self.is_whole(packed);
                if fills { (packed, ty.lanes() / packed.lanes()) } else { (ty.element(), ty.lanes()) }
            }
            _ if ty.is_float() => (ty.to_int(), 1),
            ..32 => (Type::I32, 1),
            bits if bits.is_multiple_of(64) => (Type::I64, bits / 64),
            bits => (Type::int(bits.next_multiple_of(64)), 1),
        })
    }

    /// One part of a value that is split.
    pub fn part(&self, function: &mut Function, whole: Value, index: u32) -> Value {
        let ty = function.ty(whole);
        let (part, count) = self.split(ty).expect("only a split value has parts");
        self.insertions.borrow().find(function, whole, count.into(), index).unwrap_or_else(|leaf| {
            let Some(words) = function.as_words(leaf) else {
                assert_eq!(function.op(leaf), Op::Undef, "every instruction of a split type has been replaced");
                return function.undef(part);
            };
            let words = SmallVec::<[u64; 2]>::from(if ty.is_vector() { words } else { &words[index as usize..] });
            function.wide_constant(part, &words)
        })
    }

    /// A value that is split, with one part changed.
    pub fn with_part(&self, function: &mut Function, whole: Value, index: u32, part: Value) -> Value {
        let (_, count) = self.split(function.ty(whole)).expect("only a split value has parts");
        self.insertions.borrow_mut().insert(function, whole, count.into(), index, part)
    }

    /// Makes `value` the operand at `edge` of `phis`, which is a phi or has phis as its parts.
    pub fn set_incoming(&self, function: &mut Function, phis: Value, edge: usize, value: Value) {
        insertions::set_incoming(function, phis, edge, value, &|function, whole, index| {
            self.part(function, whole, index)
        });
    }
}

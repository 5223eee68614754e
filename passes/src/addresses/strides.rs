//! Reaches an address from that of an earlier access, where the two differ by a constant and a number of strides.
//!
//! `a[(i + 2) * n + j + 1]` is then one multiply-add from `a[i * n + j]`. As that was accessed, its index did not
//! overflow, so its instructions can be used as they are.

use ptxc_ir::{Block, Builder, Dominators, Function, Op, Value};
use rustc_hash::{FxBuildHasher, FxHashMap};
use smallvec::SmallVec;

use super::polynomial::{Atom, Polynomial, Term};
use super::reading::{displace, multiply};
use crate::analysis::alias::split_offset;

/// How many addresses of one family are remembered.
const MAX_RELATIVES: usize = 16;

/// Where an address is within its family.
#[derive(Clone, Copy)]
struct Place {
    family: u32,
    /// The stride, and how many bytes each unit of it counts for.
    stride: Option<(Atom, i64)>,
    constant: i64,
}

/// An address that was accessed in `block`, give or take a constant.
#[derive(Clone, Copy)]
struct Relative {
    address: Value,
    block: Block,
    place: Place,
}

/// The addresses that have been accessed, in families that differ only by strides and constants.
pub struct Families {
    numbers: FxHashMap<(Value, SmallVec<[Term; 4]>), u32>,
    relatives: Vec<SmallVec<[Relative; 2]>>,
    places: FxHashMap<Value, Place>,
    /// Whether an access has a new address, which leaves dead code behind.
    pub has_changed: bool,
}

impl Families {
    pub fn with_room_for(addresses: usize) -> Families {
        Families {
            numbers: FxHashMap::with_capacity_and_hasher(addresses, FxBuildHasher),
            relatives: Vec::with_capacity(addresses),
            places: FxHashMap::with_capacity_and_hasher(addresses, FxBuildHasher),
            has_changed: false,
        }
    }

    /// Must see the accesses in layout order.
    #[inline]
    pub fn visit(&mut self, builder: &mut Builder, dominators: &Dominators, inst: Value) {
        let Some(index) = builder.op(inst).accessed_operand() else { return };
        let (address, offset) = split_offset(builder, builder.operand(inst, index));
        if builder.op(address) != Op::PtrAdd {
            return;
        }
        let place = self.places.get(&address).copied().unwrap_or_else(|| self.place_of(builder, address));
        let own = Relative { address, block: builder.block(), place };
        let start = self.start_for(builder, dominators, own);
        if start.address != address {
            let bytes = place.constant.wrapping_sub(start.place.constant).wrapping_add(offset);
            builder.operands_mut(inst)[index] = displace(builder, start.address, bytes);
            self.has_changed = true;
        }
    }

    fn place_of(&mut self, function: &Function, address: Value) -> Place {
        let Polynomial { base, mut terms, constant, .. } = Polynomial::of(function, address);
        let is_factor =
            |atom| terms.iter().any(|term| term.other.is_some_and(|other| term.atom == atom || other == atom));
        let stride = terms.iter().position(|term| term.other.is_none() && is_factor(term.atom));
        let stride = stride.map(|index| terms.remove(index)).map(|term| (term.atom, term.coefficient));
        let family = *self.numbers.entry((base, terms)).or_insert_with(|| {
            self.relatives.push(SmallVec::new());
            self.relatives.len() as u32 - 1
        });
        *self.places.entry(address).or_insert(Place { family, stride, constant })
    }

    /// An address that differs from `own` by a constant, and is made from an earlier one if it can be.
    fn start_for(&mut self, builder: &mut Builder, dominators: &Dominators, mut own: Relative) -> Relative {
        let relatives = &mut self.relatives[own.place.family as usize];
        relatives.retain(|relative| dominators.dominates(relative.block, own.block));
        if let Some(&level) = relatives.iter().find(|relative| relative.place.stride == own.place.stride) {
            return level;
        }
        if let Some(first) = relatives.first()
            && let Some((stride, bytes)) = strides_between(first.place, own.place)
        {
            let ty = builder.ty(own.address).to_int();
            let stride = builder.resize(if stride.is_signed { Op::Sext } else { Op::Zext }, stride.value, ty);
            let offset = multiply(builder, stride, bytes);
            own.address = builder.binary(Op::PtrAdd, first.address, offset);
            own.place.constant = first.place.constant;
        }
        if relatives.len() < MAX_RELATIVES {
            relatives.push(own);
        }
        own
    }
}

fn strides_between(from: Place, to: Place) -> Option<(Atom, i64)> {
    let (stride, _) = from.stride.or(to.stride)?;
    let bytes = |place: Place| place.stride.map_or(Some(0), |(own, bytes)| (own == stride).then_some(bytes));
    Some((stride, bytes(to)?.wrapping_sub(bytes(from)?)))
}

//! Makes addresses inside regions, and pointers that flow as values.
//!
//! A pointer value always has [`POINTEE_BYTES`] specified bytes behind it, so whoever receives one may use it.

use super::arithmetic::INTEGER_COMPARISONS;
use super::state::{Entry, Generator, Index, Region, number};
use crate::random::features::Feature;
use crate::random::program::{Op, Operand};
use crate::random::types::{Space, Type};
use crate::random::value::Value;
use crate::reference::Scalar;

const POINTEE_BYTES: u64 = 16;

impl Generator {
    /// A region in scope that passes a test. Each pointer value is one.
    pub fn region_where(&mut self, test: impl Fn(&Region) -> bool) -> Option<Region> {
        let region = |entry: &Entry| match *entry {
            Entry::Region(ref region) => Some(region.clone()),
            Entry::Value(Type::Pointer { space: home, writable }, ref base) => {
                Some(Region { base: base.clone(), bytes: POINTEE_BYTES, align: 1, home, writable, escapes: true })
            }
            _ => None,
        };
        let regions: Vec<_> = self.body.scope.iter().filter_map(region).filter(test).collect();
        // The newest are the likeliest to have been accessed lately.
        let newest = regions.len().saturating_sub(if self.rng.percent(50) { 2 } else { usize::MAX });
        self.rng.try_pick(&regions[newest..])
    }

    pub fn region(&mut self, bytes: u64, write: bool) -> Option<Region> {
        self.region_where(|region| region.bytes >= bytes && (region.writable || !write))
    }

    pub fn element(&mut self, element: &Type, base: &Operand, indices: Vec<Operand>) -> Operand {
        self.emit(Op::GetElementPtr(element.clone()), &self.type_of(base), [vec![base.clone()], indices].concat())
    }

    pub fn offset(&mut self, base: &Operand, bytes: i64) -> Operand {
        match base {
            _ if bytes == 0 => base.clone(),
            Operand::Constant(ty, Value::Address(address)) if self.rng.percent(70) => {
                Operand::Constant(ty.clone(), Value::Address(address.plus(bytes)))
            }
            _ => {
                let size = self.rng.pick(&[1, 1, 1 << bytes.trailing_zeros().min(3)]);
                let index_type = Type::int(self.rng.pick(&[32, 64]));
                self.element(&Type::int(size * 8), base, vec![number(&index_type, bytes / i64::from(size))])
            }
        }
    }

    /// Casts between the generic space and the one that the pointer really lies in.
    pub fn cast(&mut self, pointer: &Operand, space: Space) -> Operand {
        match pointer {
            _ if self.type_of(pointer).space() == Some(space) => pointer.clone(),
            Operand::Constant(_, address) if self.rng.percent(60) => {
                Operand::Constant(Type::pointer(space), address.clone())
            }
            _ => self.named("addrspacecast", &Type::pointer(space), &[pointer]),
        }
    }

    fn perhaps_cast(&mut self, pointer: Operand, home: Space) -> Operand {
        match self.rng.below(8) {
            0 | 1 => self.cast(&pointer, Space::Generic),
            2 if home != Space::Generic => self.cast(&pointer, home),
            _ => pointer,
        }
    }

    /// An index with at most `most` values. Addresses often share one, so that they differ by a constant.
    fn bounded_index(&mut self, most: u64) -> Index {
        let fitting = |entry: &Entry| match entry {
            Entry::Index(index) if index.count <= most => Some(index.clone()),
            _ => None,
        };
        let known: Vec<_> = self.body.scope.iter().filter_map(fitting).collect();
        if let Some(index) = self.rng.try_pick(&known).filter(|_| self.rng.percent(70)) {
            return index;
        }
        let (ty, count) = (self.index_type(), self.rng.between(2, most.min(6) as u32).into());
        let index = match ty.lane().filter(|_| self.rng.percent(35)) {
            Some(lane) => {
                let first = self.scalar(lane).signed() - self.rng.below(count);
                let value = self.input(&ty, |generator| Scalar::new(lane, &first + generator.rng.below(count)));
                Index { value, first, count }
            }
            None => Index { value: self.below(&ty, count), first: 0.into(), count },
        };
        self.body.scope.push(Entry::Index(index.clone()));
        index
    }

    /// Makes an index start at `first` and go up by `scale`, and perhaps extends it.
    fn rescaled(&mut self, index: &Index, scale: u64, first: i64) -> Operand {
        let (ty, mut value) = (self.type_of(&index.value), index.value.clone());
        if scale.is_power_of_two() && scale > 1 && self.rng.percent(60) {
            value = self.binary("shl", &value, &number(&ty, scale.ilog2()));
        } else if scale > 1 {
            value = self.binary("mul", &value, &number(&ty, scale));
        }
        let addend = first - &index.first * scale;
        if addend != 0.into() {
            let fills_low_bits =
                index.first == 0.into() && scale.is_power_of_two() && (0..scale as i64).contains(&first);
            value = self.binary(if fills_low_bits { "or" } else { "add" }, &value, &number(&ty, addend));
        }
        if ty.bits() < Some(64) && self.rng.percent(50) {
            let extension = if first >= 0 && self.rng.percent(50) { "zext" } else { "sext" };
            value = self.named(extension, &Type::int(64), &[&value]);
        }
        value
    }

    /// An address with `bytes` of the region behind it, at a multiple of `step` from its start.
    pub fn address_in(&mut self, region: &Region, bytes: u64, step: u64) -> Operand {
        let mut pointer = self.perhaps_cast(region.base.clone(), region.home);
        let mut places = (region.bytes - bytes) / step + 1;
        let mut adjustment = 0;
        if self.rng.percent(10) {
            // Out of the object and back, perhaps out of its window.
            adjustment = self.rng.pick(&[-4096, -64, 64, 1 << 17]);
            pointer = self.offset(&pointer, -adjustment);
        }
        if places > 1 && self.rng.percent(40) {
            let known = self.bounded_index(places);
            let scale = self.rng.pick(&[1, 1, 2, 3, 4]).min((places - 1) / (known.count - 1));
            let first = self.rng.pick(&[0, 0, 1, 2, 3, -1, -9]);
            let index = self.rescaled(&known, scale, first);
            adjustment -= first * step as i64;
            let element =
                if step <= 8 { Type::int(step as u32 * 8) } else { Type::Array(step as u32, Type::int(8).into()) };
            pointer = self.element(&element, &pointer, vec![index]);
            places -= (known.count - 1) * scale;
        }
        // Accesses crowd at the start, where they alias.
        let crowded = self.rng.percent(50);
        let place = self.rng.below(if crowded { places.min(3) } else { places });
        let pointer = self.offset(&pointer, adjustment + (place * step) as i64);
        self.perhaps_cast(pointer, region.home)
    }

    /// An address for an access of `bytes`, which is usually aligned.
    pub fn address(&mut self, bytes: u64, write: bool) -> Option<Operand> {
        let region = self.region(bytes, write)?;
        let natural = bytes.next_power_of_two().min(16);
        let step = if self.rng.percent(75) { natural } else { self.rng.pick(&[1, 2, 4]) };
        Some(self.address_in(&region, bytes, step))
    }

    pub fn derive_pointer(&mut self, ty: &Type) -> Option<Operand> {
        let Type::Pointer { space, writable } = *ty else { return None };
        let region = self.region_where(|region| {
            let lies_there = space == Space::Generic || region.home == space;
            lies_there && region.escapes && region.bytes >= POINTEE_BYTES && (region.writable || !writable)
        })?;
        let step = self.rng.pick(&[1, 4, 8, 16, 16]);
        let pointer = self.address_in(&region, POINTEE_BYTES, step);
        Some(self.cast(&pointer, space))
    }

    /// Chooses between two pointers while they are integers.
    pub fn pointer_through_integer(&mut self, ty: &Type) -> Option<Operand> {
        let integer = Type::int(self.program.layout.pointer_bits(ty.space()?));
        let bias = self.rng.pick(&[0, 0, 8, -3]);
        let [yes, no] = [(); 2].map(|()| {
            let pointer = self.variable(ty);
            let moved = self.offset(&pointer, bias.max(0));
            self.named("ptrtoint", &integer, &[&moved])
        });
        let condition = self.condition(&integer);
        let mut chosen = if self.rng.percent(70) { self.select(&condition, &yes, &no) } else { yes };
        if bias != 0 {
            chosen = self.binary("add", &chosen, &number(&integer, -bias));
        }
        let pointer = self.named("inttoptr", ty, &[&chosen]);
        Some(self.offset(&pointer, bias.min(0)))
    }

    /// Compares or subtracts two addresses in one region.
    pub fn pointer_relation(&mut self, ty: &Type) -> Option<Operand> {
        let region = self.region(2, false)?;
        let space = self.rng.pick(&[Space::Generic, region.home]);
        (*ty == Type::int(1) || *ty == Type::int(self.program.layout.pointer_bits(space))).then_some(())?;
        let [a, b] = [(); 2].map(|()| {
            let address = self.address_in(&region, 1, 4);
            self.cast(&address, space)
        });
        if *ty == Type::int(1) {
            let unsigned = self.rng.pick(&INTEGER_COMPARISONS[..6]);
            return Some(self.named(unsigned, ty, &[&a, &b]));
        }
        let [a, b] = [a, b].map(|pointer| self.named("ptrtoint", ty, &[&pointer]));
        Some(self.binary("sub", &a, &b))
    }

    /// A pointer into a global variable, for an initialiser.
    pub fn global_address(&mut self, space: Space, writable: bool) -> Value {
        let region = self.region_where(|region| {
            let lies_there = region.home == space || (space == Space::Generic && region.home != Space::Shared);
            lies_there && (region.writable || !writable)
        });
        let Some(Region { base: Operand::Constant(_, Value::Address(start)), bytes, .. }) = region else {
            unreachable!("only global variables are in scope, and there is one of each kind")
        };
        Value::Address(start.plus(self.rng.below(bytes - POINTEE_BYTES + 1) as i64))
    }

    /// The type of a phi. In the kernel it may be a pointer that is typed as local.
    pub fn carried_type(&mut self) -> Type {
        let on_stack = |region: &Region| region.home == Space::Local && region.escapes && region.bytes >= POINTEE_BYTES;
        match self.sometimes(Feature::Pointers, 15).then(|| self.region_where(on_stack)).flatten() {
            Some(region) => Type::Pointer { space: Space::Local, writable: region.writable },
            None => self.familiar_type(),
        }
    }

    /// Any type, but often one that a value in scope has.
    pub fn familiar_type(&mut self) -> Type {
        let values = self.values(|ty| ty.space() != Some(Space::Local));
        self.rng.try_pick(&values).filter(|_| self.rng.percent(50)).map_or_else(|| self.any_type(), |(ty, _)| ty)
    }
}

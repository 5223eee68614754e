//! Loads, stores, transfers and atomics in regions, which may be accessed as any type.

use super::state::{BOOL, Generator, Region, number};
use crate::random::features::Feature;
use crate::random::program::{Op, Operand};
use crate::random::types::{Space, Type};
use crate::reference::{Scalar, ScalarType};

const INTEGER_ATOMICS: [&str; 15] = [
    "xchg",
    "add",
    "sub",
    "and",
    "nand",
    "or",
    "xor",
    "max",
    "min",
    "umax",
    "umin",
    "uinc_wrap",
    "udec_wrap",
    "usub_cond",
    "usub_sat",
];
const SCOPES: [&str; 3] = ["", "syncscope(\"device\") ", "syncscope(\"block\") "];
const FLOAT_ATOMICS: [&str; 7] = ["xchg", "fadd", "fsub", "fmax", "fmin", "fmaximum", "fminimum"];

impl Generator {
    /// Claims an alignment for the last instruction's next address. The first run lowers it to the truth.
    fn claim_alignment(&mut self, natural: u64) {
        let align =
            self.rng.pick(&[natural, natural, natural, natural.max(16), natural.max(16), 32, natural.div_ceil(2), 1]);
        self.last().aligns.push(align);
    }

    fn plain_access(&mut self, op: Op, result: &Type, accessed: &Type, operands: Vec<Operand>) -> Operand {
        let value = self.emit(op, result, operands);
        self.claim_alignment(self.program.layout.align(accessed));
        if self.sometimes(Feature::Memory, 3) {
            self.last().flags.push("volatile");
        }
        value
    }

    pub fn load(&mut self, ty: &Type, address: &Operand) -> Operand {
        self.plain_access(Op::Load, ty, ty, vec![address.clone()])
    }

    pub fn store(&mut self, value: Operand, address: &Operand) {
        self.plain_access(Op::Store, &Type::Void, &self.type_of(&value), vec![value, address.clone()]);
    }

    pub fn region_load(&mut self, ty: &Type) -> Option<Operand> {
        let address = self.address(ty.whole_bytes()?, false)?;
        Some(self.load(ty, &address))
    }

    pub fn region_store(&mut self) -> Option<()> {
        let ty = self.familiar_type();
        let address = self.address(ty.whole_bytes()?, true)?;
        let value = self.specified(&ty);
        self.store(value, &address);
        Some(())
    }

    /// Accesses that could be merged into a vector, unless one that may alias comes between them.
    pub fn neighbours(&mut self) -> Option<()> {
        let ty = self.numeric_type();
        let (size, count) = (ty.whole_bytes()?, self.rng.pick(&[2, 2, 3, 4, 4, 5, 8]));
        let store_chance = self.rng.pick(&[0, 0, 100, 100, 50]);
        let base = self.address(size * count, store_chance > 0)?;
        let mut places: Vec<u64> = (0..count).collect();
        if self.rng.percent(40) {
            self.rng.shuffle(&mut places);
        }
        if self.rng.percent(20) {
            places.insert(self.rng.below(count) as usize, self.rng.below(count));
        }
        for place in places {
            let address = self.offset(&base, (place * size) as i64);
            if self.rng.percent(store_chance) {
                let value = self.specified(&ty);
                self.store(value, &address);
            } else {
                let value = self.load(&ty, &address);
                self.offer(&ty, value);
            }
            match self.rng.below(16) {
                0 => drop(self.region_store()),
                1 => drop(self.region_load(&ty).map(|value| self.offer(&ty, value))),
                _ => {}
            }
        }
        Some(())
    }

    fn masked_address(&mut self, ty: &Type, write: bool) -> Option<(Operand, Operand)> {
        ty.length().and(ty.lane()).filter(|lane| lane.bits() >= 8 && lane.bits().is_power_of_two())?;
        let address = self.address(ty.whole_bytes()?, write)?;
        Some((address, if self.rng.percent(40) { self.constant(&ty.with_lane(BOOL)) } else { self.condition(ty) }))
    }

    pub fn masked_load(&mut self, ty: &Type) -> Option<Operand> {
        let (address, mask) = self.masked_address(ty, false)?;
        let others = self.operand(ty);
        let loaded = self.named("llvm.masked.load", ty, &[&address, &mask, &others]);
        self.claim_alignment(self.program.layout.align(ty));
        Some(loaded)
    }

    pub fn masked_store(&mut self) -> Option<()> {
        let ty = self.numeric_type();
        let (address, mask) = self.masked_address(&ty, true)?;
        let value = self.specified(&ty);
        self.named("llvm.masked.store", &Type::Void, &[&value, &address, &mask]);
        self.claim_alignment(self.program.layout.align(&ty));
        Some(())
    }

    /// Calls `memcpy`, `memmove` or `memset`.
    pub fn transfer(&mut self, name: &'static str, to: &Operand, from: &Operand, length: &Operand) {
        let volatile = number(&Type::int(1), self.rng.percent(5));
        self.named(name, &Type::Void, &[to, from, length, &volatile]);
        for _ in 0..if name == "llvm.memset" { 1 } else { 2 } {
            self.claim_alignment(8);
        }
    }

    pub fn region_transfer(&mut self) -> Option<()> {
        let any = self.rng.below(49);
        let bytes = self.rng.pick(&[any, any & !3, any & !15, any % 9]);
        let length_type = Type::int(self.rng.pick(&[32, 64]));
        let to = self.address(bytes, true)?;
        let (name, from) = match self.rng.below(3) {
            0 => ("llvm.memset", self.operand(&Type::int(8))),
            1 => ("llvm.memmove", self.address(bytes, false)?),
            _ => {
                // Pointer values may alias anything, but a whole region that is read-only aliases nothing that is written.
                let source =
                    self.region_where(|region| !region.writable && region.align > 1 && region.bytes >= bytes)?;
                let step = self.rng.pick(&[1, 4, 16]);
                ("llvm.memcpy", self.address_in(&source, bytes, step))
            }
        };
        let length =
            if self.rng.percent(60) { number(&length_type, bytes) } else { self.below(&length_type, bytes + 1) };
        self.transfer(name, &to, &from, &length);
        Some(())
    }

    /// Gives every byte of a new region a value.
    pub fn fill(&mut self, region: &Region) {
        if self.sometimes(Feature::Transfers, 70) {
            let (name, from) = match self.rng.below(3) {
                0 => ("llvm.memset", self.operand(&Type::int(8))),
                _ => ("llvm.memcpy", self.body.buffers[1].clone()),
            };
            return self.transfer(name, &region.base, &from, &number(&Type::int(64), region.bytes));
        }
        let mut filled = 0;
        while filled < region.bytes {
            let ty = Some(self.numeric_type()).filter(|ty| ty.whole_bytes().is_some_and(|size| size % 4 == 0));
            let ty = ty.filter(|ty| ty.whole_bytes() <= Some(region.bytes - filled));
            let ty = ty.unwrap_or(Type::int(if region.bytes - filled < 8 { 32 } else { 64 }));
            let (value, address) = (self.specified(&ty), self.offset(&region.base, filled as i64));
            self.store(value, &address);
            filled += self.program.layout.store_size(&ty);
        }
    }

    pub fn atomic(&mut self) -> Option<()> {
        let widest = if self.program.gpu >= 90 { 128 } else { 64 };
        let lane = self.lane_where(|lane| (8..=widest).contains(&lane.bits()) && lane.bits().is_power_of_two())?;
        let (ty, size) = (Type::Scalar(lane), u64::from(lane.bits() / 8));
        // A GPU has no atomics on the stack, so the compiler must be able to see that an address is there.
        let is_hidden = self.program.unoptimised;
        let region = self.region_where(|region| {
            region.writable
                && region.align.min(region.bytes) >= size.max(4)
                && !(region.home == Space::Local && is_hidden)
        })?;
        let address = self.address_in(&region, size, size);
        let any_ordering = self.rng.pick(&["monotonic", "monotonic", "acquire", "release", "acq_rel", "seq_cst"]);
        let mut ordering = any_ordering.to_string();
        let (op, result, operands) = match self.rng.below(8) {
            _ if lane.is_float() => {
                // An atomic may flush subnormal numbers, and a NaN would leave unspecified bytes.
                let [old, operand] = [(); 2].map(|()| self.input(&ty, |generator| generator.ordinary_float(lane)));
                self.store(old, &address);
                (Op::AtomicRmw(self.rng.pick(&FLOAT_ATOMICS)), ty, vec![address, operand])
            }
            0 | 1 => {
                let expected = if self.rng.percent(50) { self.load(&ty, &address) } else { self.operand(&ty) };
                ordering += self.rng.pick(&[" monotonic", " acquire", " seq_cst"]);
                (Op::CmpXchg, ty.with_flag(), vec![address, expected, self.operand(&ty)])
            }
            2 if self.rng.percent(50) => {
                ordering = self.rng.pick(&["monotonic", "acquire", "seq_cst"]).into();
                (Op::Load, ty, vec![address])
            }
            2 => {
                ordering = self.rng.pick(&["monotonic", "release", "seq_cst"]).into();
                (Op::Store, Type::Void, vec![self.operand(&ty), address])
            }
            _ => (Op::AtomicRmw(self.rng.pick(&INTEGER_ATOMICS)), ty.clone(), vec![address, self.operand(&ty)]),
        };
        let scope = self.rng.pick(&SCOPES);
        let plain = matches!(op, Op::Load | Op::Store);
        let value = self.emit(op, &result, operands);
        let instruction = self.last();
        (instruction.ordering, instruction.aligns) = (format!("{scope}{ordering}"), vec![size]);
        if plain {
            instruction.flags.push("atomic");
        }
        if result != Type::Void && self.rng.percent(80) {
            self.offer(&result, value);
        }
        Some(())
    }

    pub fn fence(&mut self) -> Option<()> {
        let ordering = [self.rng.pick(&SCOPES), self.rng.pick(&["acquire", "release", "acq_rel", "seq_cst"])].concat();
        self.named("fence", &Type::Void, &[]);
        self.last().ordering = ordering;
        Some(())
    }

    fn ordinary_float(&mut self, ty: ScalarType) -> Scalar {
        Scalar::rounded(ty, (self.rng.below(2000) as f64 - 1000.0) / 7.0)
    }
}

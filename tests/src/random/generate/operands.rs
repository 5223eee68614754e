//! Chooses types, constants and operands.

use num_bigint::BigInt;

use super::state::{Generator, number};
use crate::random::features::Feature;
use crate::random::program::Operand;
use crate::random::types::{Space, Type};
use crate::random::value::Value;
use crate::reference::{Scalar, ScalarType, edge_values};

/// Keeps a vector of wide lanes from dwarfing the rest of the program.
pub const MAX_VECTOR_BITS: u32 = 512;

/// At this depth, an operand is a value in scope, a constant or an input.
pub const MAX_EXPRESSION_DEPTH: u32 = 3;

impl Generator {
    /// One of the program's lane types that passes a test.
    pub fn lane_where(&mut self, test: impl Fn(ScalarType) -> bool) -> Option<ScalarType> {
        let lanes: Vec<_> = self.lanes.iter().copied().filter(|&lane| test(lane)).collect();
        self.rng.try_pick(&lanes)
    }

    /// A type of the same length as `ty`, whose lane passes a test.
    pub fn sibling(&mut self, ty: &Type, test: impl Fn(ScalarType) -> bool) -> Option<Type> {
        let length = ty.lane().map(|_| ty.length().unwrap_or(1))?;
        self.lane_where(|lane| test(lane) && lane.bits() * length <= MAX_VECTOR_BITS).map(|lane| ty.with_lane(lane))
    }

    pub fn vector_of(&mut self, lane: ScalarType) -> Option<Type> {
        let length = self.rng.try_pick(&self.lengths)?;
        (length * lane.bits() <= MAX_VECTOR_BITS).then_some(Type::Vector(length, lane))
    }

    /// A scalar or a vector.
    pub fn numeric_type(&mut self) -> Type {
        let lane = self.rng.pick(&self.lanes);
        self.vector_of(lane).filter(|_| self.rng.percent(45)).unwrap_or(Type::Scalar(lane))
    }

    pub fn any_type(&mut self) -> Type {
        self.nested_type(2)
    }

    fn nested_type(&mut self, depth: u32) -> Type {
        if depth > 0 && self.sometimes(Feature::Aggregates, 20) {
            let count = if self.rng.percent(4) { 0 } else { self.rng.between(1, depth + 2) };
            if self.rng.percent(30) {
                return Type::Array(count, self.nested_type(depth - 1).into());
            }
            let fields = (0..count).map(|_| self.nested_type(depth - 1)).collect();
            return Type::Struct { fields, packed: self.rng.percent(20) };
        }
        if self.sometimes(Feature::Pointers, 20) { self.pointer_type() } else { self.numeric_type() }
    }

    /// A pointer of a kind that every function can make.
    pub fn pointer_type(&mut self) -> Type {
        let writable = self.rng.percent(50);
        match self.rng.below(8) {
            0 if self.has(Feature::Globals) => Type::pointer(Space::Constant),
            1 if self.has(Feature::Shared) => Type::Pointer { space: Space::Shared, writable },
            2 | 3 => Type::Pointer { space: Space::Global, writable },
            _ => Type::Pointer { space: Space::Generic, writable },
        }
    }

    pub fn scalar(&mut self, ty: ScalarType) -> Scalar {
        let rng = &mut self.rng;
        let noise = BigInt::from_signed_bytes_le(&rng.bytes(ty.bits().div_ceil(8).into()));
        let (position, sign) = (rng.between(0, ty.bits() - 1), rng.pick(&[1, 1, -1]));
        match rng.below(10) {
            0..3 => rng.pick(self.edge_values.entry(ty).or_insert_with(|| edge_values(ty))),
            3 | 4 if ty.is_float() => Scalar::rounded(ty, f64::from(sign) * rng.below(64) as f64 / 4.0),
            5..9 if ty.is_float() => {
                Scalar::rounded(ty, rng.word() as i64 as f64 / 2f64.powi(rng.between(50, 68) as i32))
            }
            3 | 4 => Scalar::new(ty, sign * rng.between(1, 20) as i32),
            5 => Scalar::new(ty, (BigInt::from(sign) << position) - rng.below(2)),
            6 => Scalar::new(ty, noise >> position),
            _ => Scalar::new(ty, noise),
        }
    }

    /// A constant scalar or vector whose lanes come from `lane`, and are often all the same.
    pub fn constant_with(&mut self, ty: &Type, lane: impl Fn(&mut Self) -> Scalar) -> Operand {
        let uniform = self.rng.percent(50).then(|| lane(self));
        Operand::Constant(ty.clone(), Value::from_lanes(ty, |_| uniform.clone().unwrap_or_else(|| lane(self))))
    }

    /// Any constant. Pointers are to global variables.
    pub fn constant_value(&mut self, ty: &Type) -> Value {
        match *ty {
            Type::Scalar(scalar) => Value::Scalar(self.scalar(scalar)),
            Type::Pointer { space, writable } => self.global_address(space, writable),
            _ if !ty.has_pointer() && self.rng.percent(8) => zero(ty),
            _ => Value::Group(ty.members().iter().map(|member| self.constant_value(member)).collect()),
        }
    }

    pub fn constant(&mut self, ty: &Type) -> Operand {
        match ty.lane() {
            Some(lane) => self.constant_with(ty, |generator| generator.scalar(lane)),
            None => Operand::Constant(ty.clone(), self.constant_value(ty)),
        }
    }

    /// A constant or a variable.
    pub fn operand(&mut self, ty: &Type) -> Operand {
        if !ty.has_pointer() && self.rng.percent(20) { self.constant(ty) } else { self.variable(ty) }
    }

    /// A value that is already in scope, or a new one.
    pub fn variable(&mut self, ty: &Type) -> Operand {
        let mut candidates = self.values(|other| other == ty);
        let compute_chance = if candidates.is_empty() { 50 } else { 20 };
        if self.body.expression_depth < MAX_EXPRESSION_DEPTH
            && self.rng.percent(compute_chance >> (self.body.expression_depth / 2))
        {
            return self.compute(ty);
        }
        if self.rng.percent(70) && candidates.iter().any(|(_, operand)| self.is_unused(operand)) {
            candidates.retain(|(_, operand)| self.is_unused(operand));
        } else if candidates.len() < 2 && self.rng.percent(40) {
            candidates.clear();
        }
        self.rng.try_pick(&candidates).map_or_else(|| self.fresh(ty), |(_, operand)| operand)
    }

    /// A value that depends on as little as can be.
    fn fresh(&mut self, ty: &Type) -> Operand {
        let value = match ty.lane() {
            Some(lane) => self.input(ty, |generator| generator.scalar(lane)),
            None => self.derive_pointer(ty).or_else(|| self.assemble(ty)).expect("any other type is an aggregate"),
        };
        self.offer(ty, value)
    }

    /// Applies some rule.
    pub fn compute(&mut self, ty: &Type) -> Operand {
        self.body.expression_depth += 1;
        let value = loop {
            if let Some(value) = self.rng.pick(&self.rules)(self, ty) {
                break value;
            }
        };
        self.body.expression_depth -= 1;
        self.offer(ty, value)
    }

    /// Loads a scalar or vector from a new place in the input, whose lanes come from `lane`.
    pub fn input(&mut self, ty: &Type, lane: impl Fn(&mut Self) -> Scalar) -> Operand {
        let narrow = ty.lane().expect("only scalars and vectors are read from the input");
        // A truncation leaves noise in the register's high bits.
        let truncate =
            !narrow.bits().is_multiple_of(8) || (!narrow.is_float() && narrow.bits() < 64 && self.rng.percent(15));
        let wide = if truncate { ScalarType::Int((narrow.bits() + 1).next_power_of_two().max(8)) } else { narrow };
        let loaded = ty.with_lane(wide);
        let layout = self.program.layout;
        let offset = (self.program.inputs[0].len() as u64).next_multiple_of(layout.align(&loaded));
        for input in 0..self.program.inputs.len() {
            let value = Value::from_lanes(&loaded, |_| {
                let noise = BigInt::from(self.rng.pick(&[0, -1, 0x5a5a_5a5a_5a5a_5a5a_i64])) << narrow.bits();
                Scalar::new(wide, noise | lane(self).unsigned())
            });
            self.program.inputs[input].resize(offset as usize, 0);
            self.program.inputs[input].extend(value.bytes(layout.store_size(&loaded)).expect("constants have bits"));
        }
        let address = self.offset(&self.body.buffers[1].clone(), offset as i64);
        let value = self.load(&loaded, &address);
        if truncate { self.named("trunc", ty, &[&value]) } else { value }
    }

    /// A variable of an integer type whose lanes are below `end`.
    pub fn below(&mut self, ty: &Type, end: u64) -> Operand {
        let lane = ty.lane().expect("an index is a scalar or a vector");
        if self.rng.percent(40) {
            return self.input(ty, |generator| Scalar::new(lane, generator.rng.below(end)));
        }
        let raw = self.variable(ty);
        if self.sometimes(Feature::Remainder, 40) {
            self.guard("urem", &raw, &number(ty, end))
        } else {
            self.guard("and", &raw, &number(ty, (1u64 << end.ilog2()) - 1))
        }
    }

    /// An integer type that holds any small index, signed or not.
    pub fn index_type(&mut self) -> Type {
        let unusual = self.lane_where(|lane| matches!(lane, ScalarType::Int(8..=64))).filter(|_| self.rng.percent(30));
        unusual.map_or(Type::int(self.rng.pick(&[32, 64])), Type::Scalar)
    }

    /// A constant or a variable below `end`.
    pub fn index(&mut self, end: u64) -> Operand {
        let ty = self.index_type();
        if self.rng.percent(55) { number(&ty, self.rng.below(end)) } else { self.below(&ty, end) }
    }
}

fn zero(ty: &Type) -> Value {
    match ty {
        Type::Scalar(scalar) => Value::Scalar(Scalar::new(*scalar, 0)),
        _ => Value::Group(ty.members().iter().map(zero).collect()),
    }
}

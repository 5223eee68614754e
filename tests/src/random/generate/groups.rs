//! Rules that take vectors and aggregates apart and put them together.

use super::state::{Generator, number, poison};
use crate::random::features::Feature;
use crate::random::program::{Op, Operand};
use crate::random::types::Type;
use crate::random::value::Value;
use crate::reference::{Scalar, ScalarType};

const INTEGER_REDUCTIONS: [&str; 9] = [
    "llvm.vector.reduce.add",
    "llvm.vector.reduce.mul",
    "llvm.vector.reduce.and",
    "llvm.vector.reduce.or",
    "llvm.vector.reduce.xor",
    "llvm.vector.reduce.smin",
    "llvm.vector.reduce.smax",
    "llvm.vector.reduce.umin",
    "llvm.vector.reduce.umax",
];
const FLOAT_REDUCTIONS: [&str; 6] = [
    "llvm.vector.reduce.fadd",
    "llvm.vector.reduce.fmul",
    "llvm.vector.reduce.fmin",
    "llvm.vector.reduce.fmax",
    "llvm.vector.reduce.fminimum",
    "llvm.vector.reduce.fmaximum",
];

/// Every member of an aggregate at any depth, with the path to it.
pub fn paths(ty: &Type) -> Vec<(Vec<usize>, Type)> {
    let mut found = Vec::new();
    for (index, member) in ty.members().into_iter().enumerate().filter(|_| ty.is_aggregate()) {
        found.extend(paths(&member).into_iter().map(|(rest, ty)| ([&[index], &rest[..]].concat(), ty)));
        found.push((vec![index], member));
    }
    found
}

impl Generator {
    fn vector_for(&mut self, ty: &Type) -> Option<Type> {
        if let Type::Scalar(lane) = *ty { self.vector_of(lane) } else { None }
    }

    pub fn extract_element(&mut self, ty: &Type) -> Option<Operand> {
        let vector_type = self.vector_for(ty)?;
        let (vector, index) = (self.operand(&vector_type), self.index(vector_type.length()?.into()));
        Some(self.named("extractelement", ty, &[&vector, &index]))
    }

    pub fn insert_element(&mut self, ty: &Type) -> Option<Operand> {
        let index = self.index(ty.length()?.into());
        let (vector, lane) = (self.operand(ty), self.operand(&Type::Scalar(ty.lane()?)));
        Some(self.named("insertelement", ty, &[&vector, &lane, &index]))
    }

    pub fn shuffle(&mut self, ty: &Type) -> Option<Operand> {
        let mask_type = Type::Vector(ty.length()?, ScalarType::Int(32));
        let source = self.vector_of(ty.lane()?)?;
        let (first, second, choices) = match self.rng.below(5) {
            0 => {
                let (lane, zero) = (self.variable(&Type::Scalar(ty.lane()?)), number(&Type::int(32), 0));
                (self.named("insertelement", &source, &[&poison(&source), &lane, &zero]), poison(&source), 1)
            }
            1 => (self.variable(&source), poison(&source), source.length()?),
            _ => (self.variable(&source), self.operand(&source), source.length()? * 2),
        };
        let mask = Value::from_lanes(&mask_type, |_| Scalar::new(ScalarType::Int(32), self.rng.below(choices.into())));
        Some(self.named("shufflevector", ty, &[&first, &second, &Operand::Constant(mask_type, mask)]))
    }

    pub fn reduction(&mut self, ty: &Type) -> Option<Operand> {
        let vector_type = self.vector_for(ty)?;
        let vector = self.variable(&vector_type);
        let name = self.rng.pick(if ty.float_lane().is_some() { &FLOAT_REDUCTIONS[..] } else { &INTEGER_REDUCTIONS });
        let start = FLOAT_REDUCTIONS[..2].contains(&name).then(|| self.operand(ty));
        Some(self.emit(Op::Named(name), ty, start.into_iter().chain([vector]).collect()))
    }

    pub fn bitcast(&mut self, ty: &Type) -> Option<Operand> {
        let bits = ty.bits()?;
        let has_vectors = !self.lengths.is_empty();
        let fitting = self.lanes.iter().filter(|lane| bits % lane.bits() == 0 && bits / lane.bits() <= 32);
        let regrouped = |&lane: &ScalarType| match bits / lane.bits() {
            1 => Some(Type::Scalar(lane)),
            length => has_vectors.then_some(Type::Vector(length, lane)),
        };
        let whole = (bits <= 64 || (bits <= 256 && self.has(Feature::WideIntegers))).then(|| Type::int(bits));
        let sources: Vec<_> = fitting.filter_map(regrouped).chain(whole).filter(|source| source != ty).collect();
        let source = self.rng.try_pick(&sources)?;
        let value = self.specified(&source);
        Some(self.named("bitcast", ty, &[&value]))
    }

    /// Builds a short vector or an aggregate from poison, a member at a time.
    pub fn assemble(&mut self, ty: &Type) -> Option<Operand> {
        (ty.is_aggregate() || ty.length()? <= 5).then_some(())?;
        let mut members: Vec<_> = ty.members().into_iter().enumerate().collect();
        if self.rng.percent(30) {
            self.rng.shuffle(&mut members);
        }
        Some(members.into_iter().fold(poison(ty), |group, (index, member)| {
            let member = self.operand(&member);
            match ty.length() {
                Some(_) => self.named("insertelement", ty, &[&group, &member, &number(&Type::int(32), index)]),
                None => self.emit(Op::InsertValue(vec![index]), ty, vec![group, member]),
            }
        }))
    }

    pub fn extract_value(&mut self, ty: &Type) -> Option<Operand> {
        let holders = self.values(|other| other != ty && other.contains(&|member| member == ty));
        let (holder_type, holder) = self.rng.try_pick(&holders)?;
        let paths: Vec<_> = paths(&holder_type).into_iter().filter(|(_, member)| member == ty).collect();
        let (path, _) = self.rng.try_pick(&paths)?;
        Some(self.emit(Op::ExtractValue(path), ty, vec![holder]))
    }

    pub fn insert_value(&mut self, ty: &Type) -> Option<Operand> {
        let (path, member_type) = self.rng.try_pick(&paths(ty))?;
        let operands = vec![self.operand(ty), self.operand(&member_type)];
        Some(self.emit(Op::InsertValue(path), ty, operands))
    }
}

//! The generator's state, and the few ways in which it adds an instruction.

use std::collections::{HashMap, HashSet};

use crate::random::features::Feature;
use crate::random::program::{Block, Instruction, Local, Op, Operand, Program};
use crate::random::types::{Space, Type};
use crate::random::value::Value;
use crate::reference::{Scalar, ScalarType};
use crate::rng::Rng;

/// Bytes that all have a specified value, and so may be accessed as any type.
#[derive(Clone)]
pub struct Region {
    pub base: Operand,
    pub bytes: u64,
    pub align: u64,
    /// The space that it lies in, or `Generic` if that isn't known.
    pub home: Space,
    pub writable: bool,
    /// Whether pointers into it may be passed around. A callee's stack would be gone too soon.
    pub escapes: bool,
}

/// An object that is only accessed as its own type or as a member of it.
#[derive(Clone)]
pub struct Slot {
    pub pointer: Operand,
    pub ty: Type,
    pub writable: bool,
}

/// An integer that is one of `count` in a row from `first`, which may wrap around.
#[derive(Clone)]
pub struct Index {
    pub value: Operand,
    pub first: num_bigint::BigInt,
    pub count: u64,
}

/// Something that the code being generated may use, as its definition dominates it.
#[derive(Clone)]
pub enum Entry {
    Value(Type, Operand),
    Region(Region),
    Slot(Slot),
    Index(Index),
}

/// A block that edges may already lead to.
#[derive(Clone)]
pub struct Label {
    pub number: usize,
    pub parameters: Vec<Local>,
}

/// The function that is being generated.
#[derive(Default)]
pub struct Body {
    /// The last one is open.
    pub blocks: Vec<Block>,
    pub scope: Vec<Entry>,
    /// The ends of the enclosing statements, to which code may jump.
    pub exits: Vec<Label>,
    /// Results, input and scratch.
    pub buffers: Vec<Operand>,
    pub result: Option<Type>,
    /// How many calls away from the kernel it is.
    pub call_depth: u32,
    pub loop_depth: u32,
    pub expression_depth: u32,
}

/// Finished functions that share a signature.
#[derive(Clone)]
pub struct Callee {
    pub signature: usize,
    pub functions: Vec<usize>,
    pub variadic_types: Vec<Type>,
    /// Whether the first parameter after the buffers is the depth to recurse to.
    pub recursive: bool,
}

/// One way to compute a value of a type. It gives `None`, having added nothing that matters, if it doesn't apply.
pub type Rule = fn(&mut Generator, &Type) -> Option<Operand>;

/// One kind of statement. It gives `None` if it doesn't apply.
pub type Statement = fn(&mut Generator) -> Option<()>;

pub struct Generator {
    pub rng: Rng,
    pub features: Vec<Feature>,
    /// The enabled rules and statements, each as many times as its weight.
    pub rules: Vec<Rule>,
    pub statements: Vec<Statement>,
    /// A program keeps to a few lane types and vector lengths, so that its values can meet.
    pub lanes: Vec<ScalarType>,
    pub lengths: Vec<u32>,
    pub program: Program,
    pub body: Body,
    /// The global variables, which start every function's scope.
    pub module_scope: Vec<Entry>,
    pub callees: Vec<Callee>,
    pub labels: usize,
    pub used: HashSet<Local>,
    pub edge_values: HashMap<ScalarType, Vec<Scalar>>,
}

pub const BOOL: ScalarType = ScalarType::Int(1);

/// An integer constant, in every lane.
pub fn number(ty: &Type, value: impl Into<num_bigint::BigInt>) -> Operand {
    splat(ty, Scalar::new(ty.lane().expect("a number is a scalar or a vector"), value))
}

pub fn splat(ty: &Type, lane: Scalar) -> Operand {
    Operand::Constant(ty.clone(), Value::from_lanes(ty, |_| lane.clone()))
}

pub fn poison(ty: &Type) -> Operand {
    Operand::Constant(ty.clone(), Value::poison(ty))
}

impl Generator {
    pub fn has(&self, feature: Feature) -> bool {
        self.features.contains(&feature)
    }

    /// Whether to use a feature this time.
    pub fn sometimes(&mut self, feature: Feature, chance: u64) -> bool {
        self.has(feature) && self.rng.percent(chance)
    }

    pub fn type_of(&self, operand: &Operand) -> Type {
        self.program.type_of(operand).clone()
    }

    pub fn mark_used(&mut self, operands: &[Operand]) {
        self.used.extend(operands.iter().filter_map(|operand| match operand {
            Operand::Local(local) => Some(local),
            Operand::Constant(..) => None,
        }));
    }

    pub fn is_unused(&self, operand: &Operand) -> bool {
        matches!(operand, Operand::Local(local) if !self.used.contains(local))
    }

    pub fn block(&mut self) -> &mut Block {
        self.body.blocks.last_mut().expect("a block is open")
    }

    pub fn last(&mut self) -> &mut Instruction {
        self.block().instructions.last_mut().expect("an instruction was just added")
    }

    pub fn emit(&mut self, op: Op, ty: &Type, operands: Vec<Operand>) -> Operand {
        self.mark_used(&operands);
        let result = self.program.new_local(ty.clone());
        let mut instruction = Instruction::new(result, op, operands);
        if self.has(Feature::Flags) {
            instruction.flags.extend(possible_flags(&instruction.op).iter().filter(|_| self.rng.percent(70)));
        }
        self.block().instructions.push(instruction);
        Operand::Local(result)
    }

    pub fn named(&mut self, name: &'static str, ty: &Type, operands: &[&Operand]) -> Operand {
        self.emit(Op::Named(name), ty, operands.iter().copied().cloned().collect())
    }

    /// An operation whose result has its first operand's type.
    pub fn binary(&mut self, name: &'static str, a: &Operand, b: &Operand) -> Operand {
        self.named(name, &self.type_of(a), &[a, b])
    }

    pub fn compare(&mut self, name: &'static str, a: &Operand, b: &Operand) -> Operand {
        self.named(name, &self.type_of(a).with_lane(BOOL), &[a, b])
    }

    pub fn select(&mut self, condition: &Operand, yes: &Operand, no: &Operand) -> Operand {
        self.named("select", &self.type_of(yes), &[condition, yes, no])
    }

    /// Makes `raw` safe with an operation that is dropped if it never changes it.
    pub fn guard(&mut self, name: &'static str, raw: &Operand, other: &Operand) -> Operand {
        let guarded = self.binary(name, raw, other);
        self.last().guards = Some(0);
        guarded
    }

    /// Like [`Self::guard`], by putting `safe` in the lanes that are `unfit`.
    pub fn guard_where(&mut self, unfit: &Operand, safe: &Operand, raw: &Operand) -> Operand {
        let guarded = self.select(unfit, safe, raw);
        self.last().guards = Some(2);
        guarded
    }

    /// Lets the code that follows use a value.
    pub fn offer(&mut self, ty: &Type, operand: Operand) -> Operand {
        self.body.scope.push(Entry::Value(ty.clone(), operand.clone()));
        operand
    }

    /// The values in scope whose type passes a test, the newest last.
    pub fn values(&self, test: impl Fn(&Type) -> bool) -> Vec<(Type, Operand)> {
        let value = |entry: &Entry| match entry {
            Entry::Value(ty, operand) if test(ty) => Some((ty.clone(), operand.clone())),
            _ => None,
        };
        self.body.scope.iter().filter_map(value).collect()
    }
}

fn possible_flags(op: &Op) -> &'static [&'static str] {
    match op {
        Op::GetElementPtr(_) => &["inbounds", "nuw"],
        Op::Named("add" | "sub" | "mul" | "shl" | "trunc") => &["nuw", "nsw"],
        Op::Named("udiv" | "sdiv" | "lshr" | "ashr") => &["exact"],
        Op::Named("or") => &["disjoint"],
        Op::Named("zext" | "uitofp") => &["nneg"],
        Op::Named("fadd" | "fsub" | "fmul" | "fdiv" | "llvm.minnum" | "llvm.maximum") => &["nnan", "ninf"],
        Op::Named(name) if name.starts_with("fcmp") => &["nnan", "ninf"],
        Op::Named(name) if name.starts_with("icmp") => &["samesign"],
        _ => &[],
    }
}

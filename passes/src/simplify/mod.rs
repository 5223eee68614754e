//! The simplifier: one sweep that folds constants and branches, applies algebra, and reuses values and loads.
//!
//! Blocks come after their dominators, so each instruction meets operands that are as simple as they will get. The
//! other files of this folder hold what the sweep knows, and the rules by kind of instruction.

mod assumptions;
mod compare;
mod constants;
mod conversion;
mod float;
mod integer;
mod known_bits;
mod members;
mod memory;
mod numbering;
mod reachability;
mod select;

use cranelift_entity::SecondaryMap;
use cranelift_entity::packed_option::PackedOption;
use ptxc_ir::{Block, Builder, Flags, Function, Node, Op, Type, Value};

use crate::environment::Environment;
use assumptions::Assumptions;
use memory::Memory;
use numbering::Numbering;
use reachability::Graph;

/// How many times a function is swept, when each sweep finds more in its loops.
const MAX_SWEEPS: usize = 3;
/// How deep the rules may go, by applying to an instruction that another rule has just made.
const MAX_DEPTH: u32 = 8;

/// Simplifies a function, and removes the code that is then dead.
pub(crate) fn simplify(function: &mut Function, env: Environment) {
    run(function, env, false);
}

/// [`simplify`] for legal IR, which stays legal: an instruction only ever gives way to a value that exists already.
pub(crate) fn clean_up(function: &mut Function, env: Environment) {
    run(function, env, true);
}

fn run(function: &mut Function, env: Environment, keeps_legal: bool) {
    for _ in 0..MAX_SWEEPS {
        let found_more = Simplifier::new(function, env, keeps_legal).sweep().settle(function);
        function.remove_dead_code();
        if !found_more {
            break;
        }
    }
}

/// What a sweep leaves to be tidied.
struct Leftovers {
    dead_edges: bool,
    dead_stores: bool,
}

impl Leftovers {
    /// Brings the blocks and the phis of loops up to date. Returns whether another sweep would find more.
    fn settle(self, function: &mut Function) -> bool {
        if self.dead_edges {
            function.order_blocks();
        }
        let has_replaced_phis = reachability::resolve_phis(function);
        if has_replaced_phis || self.dead_stores {
            function.resolve_all();
        }
        has_replaced_phis
    }
}

/// What the sweep has learnt of a value.
#[derive(Clone, Copy, Default)]
struct Facts {
    /// The bits of an integer that are known to be zero.
    zeros: u64,
    /// The block of an instruction that the sweep has kept.
    block: PackedOption<Block>,
    /// The latest of the value's [`Assumptions`], counted from one.
    assumption: u32,
    /// The latest access through this pointer in [`Memory`], counted from one.
    access: u32,
}

struct Simplifier<'a> {
    ir: Builder<'a>,
    env: Environment<'a>,
    keeps_legal: bool,
    depth: u32,
    graph: Graph,
    facts: SecondaryMap<Value, Facts>,
    numbering: Numbering,
    assumptions: Assumptions,
    memory: Memory,
}

impl<'a> Simplifier<'a> {
    fn new(function: &'a mut Function, env: Environment<'a>, keeps_legal: bool) -> Simplifier<'a> {
        let mut facts = SecondaryMap::with_capacity(function.value_count() + function.value_count() / 4);
        facts.resize(function.value_count());
        Simplifier {
            env,
            keeps_legal,
            depth: 0,
            graph: Graph::new(function),
            facts,
            numbering: Numbering::with_room_for(function.instruction_count()),
            assumptions: Assumptions::default(),
            memory: Memory::default(),
            ir: Builder::new(function, Block::ENTRY),
        }
    }

    fn sweep(mut self) -> Leftovers {
        let mut old = Vec::new();
        for position in 0..self.ir.layout.len() {
            let block = self.ir.layout[position];
            if !self.graph.is_reached(block) {
                continue;
            }
            old.clear();
            old.extend_from_slice(self.ir.instructions(block));
            if position > 0 {
                self.ir.enter(block);
            }
            if position > 0 && !self.keeps_legal {
                self.assume_branch_taken();
                self.note_loop();
            }
            let (&terminator, body) = old.split_last().expect("a block ends in a terminator");
            for &inst in body {
                self.ir.resolve_operands(inst);
                self.ir.origin = self.ir[inst].origin;
                let value = self.visit(inst);
                if value != inst {
                    self.ir.replace(inst, value);
                }
            }
            self.ir.resolve_operands(terminator);
            self.visit_terminator(terminator);
        }
        Leftovers { dead_edges: self.graph.has_lost_edges, dead_stores: self.memory.has_removed_stores }
    }

    /// Places `inst` and returns it, or returns what takes its place.
    #[inline]
    fn visit(&mut self, inst: Value) -> Value {
        let node = self.ir[inst];
        let simpler = match node.op {
            op if op.is_arithmetic() => self.simplify_arithmetic(inst, node),
            Op::Phi => self.simplify_phi(inst),
            _ if node.is_pure() || self.keeps_legal => None,
            _ => self.visit_effect(inst),
        };
        // An `i128` register can't be given a constant.
        let is_plain_register = || node.ty != Type::I128 && self.env.machine.is_register(node.ty);
        if let Some(simpler) = simpler.filter(|_| !self.keeps_legal || is_plain_register()) {
            return simpler;
        }
        if node.is_pure() || node.op == Op::Phi {
            let zero = if self.keeps_legal { None } else { self.find_known_bits(inst) };
            if let Some(equal) = zero.or_else(|| self.find_equal(inst)) {
                return equal;
            }
        }
        self.facts[inst].block = self.ir.block().into();
        self.ir.place(inst);
        inst
    }

    #[inline]
    fn simplify_arithmetic(&mut self, inst: Value, node: Node) -> Option<Value> {
        let operands = self.ir.operands(inst);
        let first = self.ir[*operands.first()?];
        if matches!(first.op, Op::Const | Op::Undef | Op::Build)
            && let Some(constant) = self.fold_constants(inst)
        {
            return Some(constant);
        }
        match (node.op, self.ir.operands(inst)) {
            (op, &[a, b]) if op <= Op::IcmpSle || op == Op::PtrAdd => {
                if node.ty.is_vector() || first.ty.has_wide_lanes() {
                    return None;
                }
                let (a, b) = if first.op == Op::Const { self.put_constant_last(inst, a, b) } else { (a, b) };
                let node = self.ir[inst];
                match (node.op.is_int_compare(), self.keeps_legal) {
                    (true, true) => None,
                    (true, false) => self.simplify_compare(node, a, b),
                    (false, true) => self.simplify_identity(node, a, b),
                    (false, false) => self.simplify_identity(node, a, b).or_else(|| self.simplify_integer(node, a, b)),
                }
            }
            (Op::Select, &[condition, a, b]) => self.simplify_select(node, condition, a, b),
            (op, &[operand]) if op.is_conversion() => self.simplify_conversion(node, operand),
            (op, _) if op >= Op::Build => self.simplify_members(inst),
            (op, _) if op.is_float_arithmetic() && !node.ty.is_vector() => self.simplify_float(inst),
            _ => None,
        }
    }

    /// Exchanges the first two operands of `inst`, if only the first is a constant and the operation allows it.
    fn put_constant_last(&mut self, inst: Value, a: Value, b: Value) -> (Value, Value) {
        if self.ir.op(a) != Op::Const || self.ir.op(b) == Op::Const {
            return (a, b);
        }
        let op = self.ir.op(inst);
        let Some(swapped) = op.swapped().or(op.is_commutative().then_some(op)) else { return (a, b) };
        self.ir[inst].op = swapped;
        self.ir.operands_mut(inst).swap(0, 1);
        (b, a)
    }

    /// Builds a pure instruction, and simplifies it in turn. `None` where no instruction may be made.
    fn make(&mut self, mut node: Node, operands: &[Value]) -> Option<Value> {
        if self.keeps_legal || self.depth == MAX_DEPTH {
            return None;
        }
        node.origin = self.ir.origin;
        let inst = self.ir.add(node, operands);
        self.depth += 1;
        let value = self.visit(inst);
        self.depth -= 1;
        Some(value)
    }

    fn make_binary(&mut self, op: Op, flags: Flags, a: Value, b: Value) -> Option<Value> {
        let ty = if op.is_int_compare() { Type::I1 } else { self.ir.ty(a) };
        self.make(Node::new(op, ty).with_flags(flags), &[a, b])
    }

    /// `a op constant`.
    fn make_with(&mut self, op: Op, flags: Flags, a: Value, constant: u64) -> Option<Value> {
        let b = self.constant_like(a, constant);
        self.make_binary(op, flags, a, b)
    }

    fn make_not(&mut self, value: Value) -> Option<Value> {
        self.make_with(Op::Xor, Flags::empty(), value, u64::MAX)
    }

    /// Converts `value` with `op`, unless it has the type `ty` already.
    fn make_conversion(&mut self, op: Op, value: Value, ty: Type) -> Option<Value> {
        if self.ir.ty(value) == ty { Some(value) } else { self.make(Node::new(op, ty), &[value]) }
    }

    fn constant_like(&mut self, value: Value, bits: u64) -> Value {
        let ty = self.ir.ty(value);
        self.ir.constant(ty, bits)
    }

    fn truth(&mut self, holds: bool) -> Value {
        self.ir.constant(Type::I1, holds.into())
    }

    /// The operands of `value`, if it is `a op constant`.
    fn with_constant(&self, value: Value, op: Op) -> Option<(Value, u64)> {
        let [a, b] = self.ir.matches(value, op)?;
        Some((a, self.ir.as_constant(b)?))
    }

    /// The condition that `value` is the negation of.
    fn negated(&self, value: Value) -> Option<Value> {
        self.with_constant(value, Op::Xor).filter(|&(_, bit)| bit == 1).map(|(condition, _)| condition)
    }
}

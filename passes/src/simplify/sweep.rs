//! The sweep itself, which hands each instruction to the rules for its kind.

use ptxc_ir::{Function, Node, Op, Type, Value};

use super::reachability;
use super::state::Simplifier;
use crate::environment::Environment;

/// How many times a function is swept, when each sweep finds more in its loops.
const MAX_SWEEPS: usize = 3;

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

impl Simplifier<'_> {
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
    pub(super) fn visit(&mut self, inst: Value) -> Value {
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
            (op, &[a, b]) if op.is_on_integers() || op == Op::PtrAdd => {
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
            (op, _) if op.is_on_members() => self.simplify_members(inst),
            (op, _) if op.is_float_arithmetic() && !node.ty.is_vector() => self.simplify_float(inst),
            _ => None,
        }
    }
}

//! Checks the shape of a body: its blocks, its phis, and that each definition dominates its uses.

use cranelift_entity::EntityRef;

use super::typing::Typing;
use crate::error::{Error, Result};
use crate::function::{Block, Dominators, Function, Predecessors, Value};
use crate::module::Context;
use crate::op::Op;

/// The home of a value that has not been met. Any other is one more than the index of its block.
const UNSEEN: u32 = 0;
/// Leaves are available everywhere, like the values of the entry block.
const ENTRY: u32 = 1;

/// Checks a body: the types of every operation, dominance, and phis against predecessors.
pub fn verify_function(function: &Function, context: &Context) -> Result<()> {
    let verify = || {
        let graph = check_graph(function, context)?;
        Verifier { function, context, graph, homes: vec![UNSEEN; function.value_count()] }.check()
    };
    verify().map_err(|error| error.in_function(context.global_of(function)))
}

struct Verifier<'a> {
    function: &'a Function,
    context: &'a Context,
    /// `None` if there is only one block.
    graph: Option<(Predecessors, Dominators)>,
    homes: Vec<u32>,
}

/// Checks what the analyses of the graph rely on, and then makes them.
fn check_graph(function: &Function, context: &Context) -> Result<Option<(Predecessors, Dominators)>> {
    const REACHED: u8 = 1;
    const LAID_OUT: u8 = 2;
    let fail = |message| Err(Error::new(context.globals[function.symbol].position, message));
    let mut states = vec![0; function.block_count()];
    states[Block::ENTRY.index()] = REACHED;
    for &block in &function.layout {
        if std::mem::replace(&mut states[block.index()], LAID_OUT) != REACHED {
            return fail("a block is laid out twice, or before all of its predecessors");
        }
        let Some(&terminator) = function.instructions(block).last().filter(|&&last| function.op(last).is_terminator())
        else {
            return fail("a block does not end in a terminator");
        };
        for &target in function.targets(terminator) {
            if target == Block::ENTRY {
                return Err(Error::new(function[terminator].origin.position, "nothing may branch to the entry block"));
            }
            states[target.index()] = states[target.index()].max(REACHED);
        }
    }
    if states.contains(&REACHED) {
        return fail("a reachable block is not laid out");
    }
    Ok((function.layout.len() > 1).then(|| {
        let predecessors = Predecessors::new(function);
        let dominators = Dominators::new(function, &predecessors);
        (predecessors, dominators)
    }))
}

impl Verifier<'_> {
    fn check(&mut self) -> Result<()> {
        let (function, mut typing) = (self.function, Typing::new(self.function, self.context));
        for &block in &function.layout {
            let (instructions, phi_count) = (function.instructions(block), function.phis(block).len());
            for (index, &inst) in instructions.iter().enumerate() {
                if index >= phi_count {
                    let op = function.op(inst);
                    if op == Op::Phi || op.is_leaf() || op.is_terminator() && index + 1 < instructions.len() {
                        return Err(self.error(inst, &format!("a `{}` cannot be at this place in a block", op.name())));
                    }
                    if op == Op::Alloca && block != Block::ENTRY {
                        return Err(self.error(inst, "a static `alloca` must be in the entry block"));
                    }
                    function.operands(inst).iter().try_for_each(|&operand| self.check_use(inst, operand, block))?;
                }
                typing.check(inst)?;
                if std::mem::replace(&mut self.homes[inst.index()], block.as_u32() + 1) != UNSEEN {
                    return Err(self.error(inst, "this instruction is placed twice"));
                }
            }
        }
        self.check_phis()
    }

    /// Checks that `operand` is available at the point of `block` that the sweep has reached.
    #[inline(always)]
    fn check_use(&mut self, user: Value, operand: Value, block: Block) -> Result<()> {
        let home = self.homes[operand.index()];
        if home == ENTRY || home == block.as_u32() + 1 { Ok(()) } else { self.check_far_use(user, operand, block) }
    }

    fn check_far_use(&mut self, user: Value, operand: Value, block: Block) -> Result<()> {
        match (self.homes[operand.index()], self.function.op(operand), &self.graph) {
            (_, Op::Replaced, _) => Err(self.error(user, "an operand has been replaced")),
            (_, Op::Symbol, _)
                if !self.function.as_symbol(operand).is_some_and(|symbol| self.context.has_address(symbol)) =>
            {
                Err(self.error(user, "an operand is a global that has no address"))
            }
            (UNSEEN, op, _) if op.is_leaf() => {
                self.homes[operand.index()] = ENTRY;
                Ok(())
            }
            (home @ 1.., _, Some((_, dominators))) if dominators.dominates(Block::from_u32(home - 1), block) => Ok(()),
            _ => Err(self.error(user, "an operand's definition does not dominate this use of it")),
        }
    }

    /// Checks that each phi has one entry for each predecessor, whose value is available at the end of that.
    fn check_phis(&mut self) -> Result<()> {
        let function = self.function;
        let mut awaited_by = Vec::new();
        for &block in &function.layout {
            for &phi in function.phis(block) {
                awaited_by.resize(function.block_count(), None);
                let predecessors = self.graph.as_ref().map_or(&[][..], |(predecessors, _)| predecessors.of(block));
                predecessors.iter().for_each(|from| awaited_by[from.index()] = Some(phi));
                let is_awaited = |from: &Block| awaited_by.get_mut(from.index()).and_then(Option::take) == Some(phi);
                let from = function.targets(phi);
                if from.is_empty() || from.len() != predecessors.len() || !from.iter().all(is_awaited) {
                    return Err(self.error(phi, "a phi must have one entry for each predecessor of its block"));
                }
                function.incoming(phi).try_for_each(|(from, value)| self.check_use(phi, value, from))?;
            }
        }
        Ok(())
    }

    #[cold]
    fn error(&self, inst: Value, message: &str) -> Error {
        Error::new(self.function[inst].origin.position, message)
    }
}

//! Makes a program truthful: runs it, strikes out the claims that were false, and drops what nothing needs.

use std::collections::BTreeSet;

use super::interpret::{self, Facts, Outcome};
use super::memory::Undefined;
use super::program::{Function, Instruction, KERNEL, Op, Operand, Program};
use super::types::Type;
use super::value::Value;

/// A program without undefined behaviour, and what it does.
pub struct Settled {
    pub program: Program,
    /// One for each input.
    pub outcomes: Vec<Outcome>,
    /// One for each local.
    pub facts: Vec<Facts>,
}

pub fn settle(mut program: Program) -> Result<Settled, Undefined> {
    remove_unused(&mut program);
    let mut facts = vec![Facts::default(); program.types.len()];
    let outcomes = program.inputs.iter().map(|input| interpret::run(&program, input, &mut facts));
    let outcomes = outcomes.collect::<Result<_, _>>()?;
    for instruction in program.instructions_mut() {
        let facts = &facts[instruction.result];
        instruction.flags.retain(|flag| !facts.untrue_flags.contains(flag));
        for (claimed, lowest) in instruction.aligns.iter_mut().zip(facts.aligns) {
            *claimed = lowest.map_or(*claimed, |lowest| lowest.min(*claimed));
        }
    }
    let idle_guard = |instruction: &mut Instruction| {
        let raw = instruction.guards.take().filter(|_| !facts[instruction.result].needed)?;
        Some((instruction.result, instruction.operands[raw].clone()))
    };
    loop {
        let Some((guard, raw)) = program.instructions_mut().find_map(idle_guard) else { break };
        program.replace(guard, &raw);
    }
    remove_unused(&mut program);
    Ok(Settled { program, outcomes, facts })
}

fn remove_unused(program: &mut Program) {
    program.functions.values_mut().for_each(remove_unreachable_blocks);
    let mut live = Live { locals: vec![false; program.types.len()], functions: [KERNEL].into(), ..Live::default() };
    while live.grow(program) {}
    program.functions.retain(|number, _| live.functions.contains(number));
    program.globals.retain(|number, _| live.globals.contains(number));
    for function in program.functions.values_mut() {
        let before = function.blocks.iter().map(|block| (block.label, block.parameters.clone()));
        let before: std::collections::BTreeMap<_, _> = before.collect();
        for block in &mut function.blocks {
            block.instructions.retain(|instruction| live.locals[instruction.result]);
            block.parameters.retain(|&parameter| live.locals[parameter]);
            for edge in &mut block.terminator.edges {
                let mut parameters = before[&edge.label].iter();
                edge.arguments.retain(|_| parameters.next().is_some_and(|&parameter| live.locals[parameter]));
            }
        }
    }
}

fn remove_unreachable_blocks(function: &mut Function) {
    let mut reached = BTreeSet::new();
    let mut pending = vec![function.blocks[0].label];
    while let Some(label) = pending.pop() {
        if reached.insert(label) {
            pending.extend(function.block(label).terminator.edges.iter().map(|edge| edge.label));
        }
    }
    function.blocks.retain(|block| reached.contains(&block.label));
}

#[derive(Default)]
struct Live {
    locals: Vec<bool>,
    functions: BTreeSet<usize>,
    globals: BTreeSet<usize>,
    grew: bool,
}

impl Live {
    /// Marks what the live things use, and says whether any of it is new.
    fn grow(&mut self, program: &Program) -> bool {
        for number in self.functions.clone() {
            let function = &program.functions[&number];
            for block in function.blocks.iter().rev() {
                block.terminator.operands.iter().for_each(|operand| self.mark(operand));
                for edge in &block.terminator.edges {
                    for (&parameter, argument) in function.block(edge.label).parameters.iter().zip(&edge.arguments) {
                        if self.locals[parameter] {
                            self.mark(argument);
                        }
                    }
                }
                for instruction in block.instructions.iter().rev() {
                    self.locals[instruction.result] |= has_effect(program, instruction);
                    if self.locals[instruction.result] {
                        instruction.operands.iter().for_each(|operand| self.mark(operand));
                    }
                }
            }
        }
        for number in self.globals.clone() {
            program.globals[&number].initialiser.iter().for_each(|value| self.mark_constant(value));
        }
        std::mem::take(&mut self.grew)
    }

    fn mark(&mut self, operand: &Operand) {
        match operand {
            Operand::Local(local) => self.grew |= !std::mem::replace(&mut self.locals[*local], true),
            Operand::Constant(_, value) => self.mark_constant(value),
        }
    }

    fn mark_constant(&mut self, value: &Value) {
        match value {
            Value::Scalar(_) => {}
            Value::Address(address) => self.grew |= self.globals.insert(address.object),
            Value::Function(function) => self.grew |= self.functions.insert(*function),
            Value::Group(members) => members.iter().for_each(|member| self.mark_constant(member)),
        }
    }
}

/// Whether an instruction matters even if its value is unused.
pub fn has_effect(program: &Program, instruction: &Instruction) -> bool {
    program.types[instruction.result] == Type::Void
        || matches!(instruction.op, Op::AtomicRmw(_) | Op::CmpXchg | Op::Call(_) | Op::Named("va_arg"))
}

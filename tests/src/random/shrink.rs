//! Makes a failing program small. An edit stays if the program is smaller, is still defined, and still fails.

use super::program::{BUFFERS, Ending, Global, Instruction, KERNEL, Local, Op, Operand, Program, Terminator};
use super::settle::{Settled, has_effect, settle};
use super::types::{Space, Type};
use super::value::{Address, Value};

/// Edits name things by number, so they stay meaningful while others are applied.
#[derive(Clone, Copy)]
enum Edit {
    UseRegisters,
    KeepInput(usize),
    /// Cuts the inputs to this many bytes.
    CutInputs(usize),
    EmptyScratch,
    /// Observes this instruction's value, and nothing else.
    ObserveOnly(Local),
    /// Makes a block always take its edge at this index.
    TakeEdge(usize, usize),
    /// Appends a block to the only block that jumps to it.
    Merge(usize),
    /// Removes an instruction that has an effect.
    Remove(Local),
    /// Uses the first value that a local had in its place.
    Fold(Local),
    /// Like `Fold`, through a volatile load that the compiler can't see into.
    Reload(Local),
    /// Uses an instruction's operand at this index in its place.
    Forward(Local, usize),
    ClearFlags(Local),
    /// Removes the parameter at this index from a signature.
    RemoveParameter(usize, usize),
}

pub fn shrink(mut best: Settled, mut still_fails: impl FnMut(&Settled) -> bool) -> Settled {
    loop {
        let size_before = size(&best.program);
        for edit in edits(&best.program) {
            let candidate = apply(edit, &best).and_then(|program| settle(program).ok());
            if let Some(smaller) = candidate.filter(|it| size(&it.program) < size(&best.program) && still_fails(it)) {
                best = smaller;
            }
        }
        if size(&best.program) == size_before {
            return best;
        }
    }
}

fn size(program: &Program) -> usize {
    let instructions = program.instructions().map(|instruction| 8 + instruction.flags.len());
    let blocks = program.blocks().map(|block| 4 * (1 + block.parameters.len() + block.terminator.edges.len()));
    let parameters = program.functions.values().map(|function| function.parameters.len());
    let rest = program.inputs.len() + program.globals.len() + usize::from(program.unoptimised);
    instructions.chain(blocks).chain(parameters).sum::<usize>()
        + rest
        + (program.inputs[0].len() + program.scratch.len()).div_ceil(16)
}

/// Those that may remove the most come first.
fn edits(program: &Program) -> Vec<Edit> {
    let mut edits = vec![Edit::UseRegisters];
    edits.extend((0..program.inputs.len()).map(Edit::KeepInput));
    let results: Vec<_> = program.instructions().map(|instruction| instruction.result).collect();
    edits.extend(results.iter().rev().copied().map(Edit::Remove));
    for block in program.blocks() {
        edits.extend((0..block.terminator.edges.len()).map(|edge| Edit::TakeEdge(block.label, edge)));
    }
    edits.extend(program.blocks().map(|block| Edit::Merge(block.label)));
    edits.extend(results.iter().copied().map(Edit::ObserveOnly));
    for &local in results.iter().rev() {
        edits.extend([Edit::Fold(local), Edit::Reload(local), Edit::ClearFlags(local)]);
        edits.extend((0..4).map(|operand| Edit::Forward(local, operand)));
    }
    edits.extend(program.blocks().flat_map(|block| &block.parameters).copied().map(Edit::Fold));
    for function in program.functions.values() {
        let indices = (BUFFERS..function.parameters.len()).rev();
        edits.extend(indices.map(|index| Edit::RemoveParameter(function.signature, index)));
    }
    edits.extend([Edit::EmptyScratch].into_iter().chain((0..program.inputs[0].len()).step_by(16).map(Edit::CutInputs)));
    edits
}

fn apply(edit: Edit, best: &Settled) -> Option<Program> {
    let find = |local: Local| best.program.instructions().find(|instruction| instruction.result == local);
    let mut program = best.program.clone();
    match edit {
        Edit::UseRegisters => program.unoptimised = false,
        Edit::KeepInput(input) => program.inputs = vec![program.inputs.get(input)?.clone()],
        Edit::CutInputs(length) => program.inputs.iter_mut().for_each(|input| input.truncate(length)),
        Edit::EmptyScratch => program.scratch = [].into(),
        Edit::ObserveOnly(local) => observe_only(&mut program, find(local)?.result)?,
        Edit::TakeEdge(label, edge) => {
            let terminator = &mut program.blocks_mut().find(|block| block.label == label)?.terminator;
            *terminator =
                Terminator::jump(terminator.edges.get(edge).filter(|_| terminator.kind != Ending::Jump)?.clone());
        }
        Edit::Merge(label) => merge(&mut program, label)?,
        Edit::Remove(local) => {
            find(local).filter(|instruction| has_effect(&program, instruction))?;
            program.replace(local, &stand_in(best, local));
            program.blocks_mut().for_each(|block| block.instructions.retain(|instruction| instruction.result != local));
        }
        Edit::Fold(local) => program.replace(local, &first_value(best, local)?),
        Edit::Reload(local) => {
            let Operand::Constant(ty, value) = first_value(best, find(local)?.result)? else { return None };
            let align = program.layout.align(&ty);
            let global =
                Global { ty, space: Space::Global, linkage: "", writable: true, align, initialiser: Some(value) };
            let address = Value::Address(Address { object: program.add_global(global), offset: 0 });
            let load =
                Instruction::new(local, Op::Load, vec![Operand::Constant(Type::pointer(Space::Global), address)]);
            let load = Instruction { flags: vec!["volatile"], aligns: vec![align], ..load };
            *program.instructions_mut().find(|instruction| instruction.result == local)? = load;
        }
        Edit::Forward(local, index) => {
            let operand = find(local)?.operands.get(index)?;
            program.type_of(operand).matches(&program.types[local]).then(|| program.replace(local, operand))?;
        }
        Edit::ClearFlags(local) => {
            let instruction = program.instructions_mut().find(|it| it.result == local && it.op != Op::Observe)?;
            instruction.flags.retain(|&flag| flag == "atomic");
        }
        Edit::RemoveParameter(signature, index) => remove_parameter(&mut program, best, signature, index)?,
    }
    Some(program)
}

/// A constant that a local has been. Any will do for one that was never computed.
fn first_value(settled: &Settled, local: Local) -> Option<Operand> {
    let ty = &settled.program.types[local];
    let never_computed = || ty.lane().map(|_| Value::from_bits(ty, &1.into()));
    let value = settled.facts[local].first_value.clone().or_else(never_computed)?;
    let has_address = value.leaves().iter().any(|leaf| matches!(leaf, Value::Address(_)));
    (!has_address && *ty != Type::Void).then(|| Operand::Constant(ty.clone(), value))
}

/// A constant for a local that is going. Poison serves if nothing needs the value.
fn stand_in(settled: &Settled, local: Local) -> Operand {
    let ty = &settled.program.types[local];
    first_value(settled, local).unwrap_or_else(|| Operand::Constant(ty.clone(), Value::poison(ty)))
}

fn observe_only(program: &mut Program, local: Local) -> Option<()> {
    program.types[local].lane()?;
    let result = program.new_local(Type::Void);
    for function in program.functions.values_mut() {
        for block in &mut function.blocks {
            block.instructions.retain(|instruction| instruction.op != Op::Observe);
            if let Some(position) = block.instructions.iter().position(|instruction| instruction.result == local) {
                let operands = [local, function.parameters[0]].map(Operand::Local).to_vec();
                let observe = Instruction { flags: vec!["nnan"], ..Instruction::new(result, Op::Observe, operands) };
                block.instructions.insert(position + 1, observe);
            }
        }
    }
    Some(())
}

fn merge(program: &mut Program, label: usize) -> Option<()> {
    let function = program.functions.values_mut().find(|function| function.incoming(label).count() == 1)?;
    let (from, edge) = function.incoming(label).map(|(from, edge)| (from, edge.clone())).next()?;
    let merged = function.block(label).clone();
    let block =
        function.blocks.iter_mut().find(|block| block.label == from && block.terminator.kind == Ending::Jump)?;
    block.instructions.extend(merged.instructions);
    block.terminator = merged.terminator;
    merged
        .parameters
        .iter()
        .zip(&edge.arguments)
        .for_each(|(&parameter, argument)| program.replace(parameter, argument));
    Some(())
}

fn remove_parameter(program: &mut Program, best: &Settled, signature: usize, index: usize) -> Option<()> {
    program.signatures[signature].parameters.get(index)?;
    program.signatures[signature].parameters.remove(index);
    for (&number, _) in best.program.functions.iter().filter(|(_, function)| function.signature == signature) {
        let parameter = program.functions.get_mut(&number)?.parameters.remove(index);
        program.replace(parameter, &stand_in(best, parameter));
        if number == KERNEL {
            program.arguments.remove(index - BUFFERS);
        }
    }
    for call in program.instructions_mut().filter(|instruction| instruction.op == Op::Call(signature)) {
        call.operands.remove(index + 1);
    }
    Some(())
}

//! Promotes the stack objects that are only ever loaded and stored whole, with one type: the *variables*.

use cranelift_entity::EntityRef;
use ptxc_intrinsics::space;
use ptxc_ir::{Access, Align, Block, Builder, Flags, Function, Node, Op, Type, Value};

use super::phis::{Event, PhiPlacer};

/// Many variables and many joins may need as many phis as their product. The work that may go into them is this much
/// for each instruction, on top of [`FREE_WORK`].
const MAX_WORK: usize = 8;
const FREE_WORK: usize = 1 << 18;

/// What the scan knows of a value that may be a variable.
#[derive(Clone, Copy, Default, PartialEq)]
enum Candidate {
    #[default]
    No,
    Unused,
    Typed(Type),
}

/// Returns whether there was any variable.
pub(crate) fn promote(function: &mut Function) -> bool {
    let Some(candidates) = find_variables(function) else { return false };
    let budget = FREE_WORK + MAX_WORK * function.instruction_count();
    let mut events = forward_within_blocks(function, &candidates);
    if events.iter().any(|event| !event.is_store) {
        events.sort_by_key(|event| event.variable);
        let mut placer = PhiPlacer::new(function);
        let mut refused = Vec::new();
        for events in events.chunk_by(|a, b| a.variable == b.variable) {
            // The results of an instruction that has several cannot go through memory.
            let may_search = placer.work() <= budget || function.ty(events[0].value).is_aggregate();
            if !placer.answer_loads(function, events, may_search) {
                refused.extend_from_slice(events);
            }
        }
        placer.insert_phis(function);
        if !refused.is_empty() {
            put_back(function, refused);
        }
    }
    function.resolve_all();
    true
}

fn find_variables(function: &Function) -> Option<Vec<Candidate>> {
    let objects = || function.instructions(Block::ENTRY).iter().filter(|&&inst| function.op(inst) == Op::Alloca);
    objects().next()?;
    let mut candidates = vec![Candidate::No; function.value_count()];
    objects().for_each(|object| candidates[object.index()] = Candidate::Unused);
    for inst in function.all_instructions() {
        let node = &function[inst];
        for (index, operand) in function.operands(inst).iter().enumerate() {
            let candidate = &mut candidates[operand.index()];
            if *candidate == Candidate::No {
                continue;
            }
            let access = match (node.op, index) {
                (Op::Load, 0) if node.is_plain_access() => Candidate::Typed(node.ty),
                (Op::Store, 1) if node.is_plain_access() => Candidate::Typed(function.ty(function.operand(inst, 0))),
                _ => Candidate::No,
            };
            *candidate = if *candidate == Candidate::Unused || *candidate == access { access } else { Candidate::No };
        }
    }
    objects().any(|object| candidates[object.index()] != Candidate::No).then_some(candidates)
}

/// Takes out the variables and their accesses. What crosses the boundary of a block is left as events.
fn forward_within_blocks(function: &mut Function, candidates: &[Candidate]) -> Vec<Event> {
    let is_variable = |value: Value| candidates[value.index()] != Candidate::No;
    let mut events: Vec<Event> = Vec::new();
    let mut latest_events = vec![u32::MAX; candidates.len()];
    let mut position = 0;
    function.retain(|function, inst| {
        let block = function.layout[position];
        let (variable, value, is_store) = match (function.op(inst), function.operands(inst)) {
            (Op::Load, &[pointer]) if is_variable(pointer) => (pointer, inst, false),
            (Op::Store, &[value, pointer]) if is_variable(pointer) => (pointer, function.resolve(value), true),
            (op, _) => {
                position += usize::from(op.is_terminator());
                return !is_variable(inst);
            }
        };
        let latest = &mut latest_events[variable.index()];
        match events.get_mut(*latest as usize).filter(|event| event.block == block) {
            Some(event) if !is_store => function.replace(inst, event.value),
            Some(event) if event.is_store => event.value = value,
            _ => {
                *latest = events.len() as u32;
                events.push(Event { variable, block, value, is_store });
            }
        }
        false
    });
    events
}

/// Leaves variables on the stack after all. Their accesses become volatile, so that no later pass tries again.
fn put_back(function: &mut Function, mut events: Vec<Event>) {
    let mut objects = Vec::new();
    for events in events.chunk_by_mut(|a, b| a.variable == b.variable) {
        // The old object may be a mere stand-in. A local pointer of 32 bits serves on every target.
        let bytes = function.ty(events[0].value).bytes().into();
        let size = function.constant(Type::I32, bytes);
        let node = Node::new(Op::Alloca, Type::pointer(space::LOCAL, 32));
        let object = function.add(node.with_access(natural_access(bytes)), &[size]);
        events.iter_mut().for_each(|event| event.variable = object);
        objects.push(object);
    }
    events.sort_by_key(|event| event.block);
    for events in events.chunk_by(|a, b| a.block == b.block) {
        let block = events[0].block;
        let (old, phi_count) = (function.instructions(block).to_vec(), function.phis(block).len());
        let mut builder = Builder::new(function, block);
        old[..phi_count].iter().for_each(|&phi| builder.place(phi));
        for &Event { variable, value, .. } in events.iter().filter(|event| !event.is_store) {
            let ty = builder.ty(value);
            let load = builder.load(ty, variable, natural_access(ty.bytes().into()), Flags::VOLATILE);
            builder.replace(value, load);
        }
        old[phi_count..old.len() - 1].iter().for_each(|&inst| builder.place(inst));
        for &Event { variable, value, .. } in events.iter().filter(|event| event.is_store) {
            builder.store(value, variable, natural_access(builder.ty(value).bytes().into()), Flags::VOLATILE);
        }
        builder.place(old[old.len() - 1]);
    }
    objects.extend_from_slice(function.instructions(Block::ENTRY));
    function.set_instructions(Block::ENTRY, &objects);
}

fn natural_access(bytes: u64) -> Access {
    Access::aligned(Align::fitting(bytes.min(8)))
}

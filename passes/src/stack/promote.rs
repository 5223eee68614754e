//! Promotes the stack objects that are only ever loaded and stored whole, with one type: the *variables*.
//!
//! A variable may need a phi in the iterated dominance frontier of its stores, but gets one only when a load asks for
//! it. So the work for a variable depends on its own loads and stores, not on the size of the function.

use cranelift_entity::packed_option::PackedOption;
use cranelift_entity::{EntityRef, SecondaryMap};
use ptxc_ir::{Block, Dominators, Function, Node, Op, Predecessors, Type, Value};
use smallvec::SmallVec;

/// How far up the dominator tree a variable's scope is sought.
const MAX_CLIMB: usize = 32;

/// What the scan knows of a value that may be a variable.
#[derive(Clone, Copy, Default, PartialEq)]
enum Candidate {
    #[default]
    No,
    Unused,
    Typed(Type),
}

/// What a variable holds at the end of a block that stores to it, or the load that asks what it holds at the start.
#[derive(Clone, Copy)]
struct Event {
    variable: Value,
    block: Block,
    value: Value,
    is_store: bool,
}

/// Returns whether there was any variable.
pub(crate) fn promote(function: &mut Function) -> bool {
    let Some(candidates) = find_variables(function) else { return false };
    let mut events = forward_within_blocks(function, &candidates);
    if events.iter().any(|event| !event.is_store) {
        events.sort_by_key(|event| event.variable);
        let mut placer = PhiPlacer::new(function);
        events.chunk_by(|a, b| a.variable == b.variable).for_each(|events| placer.answer_loads(function, events));
        placer.insert_phis(function);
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

/// What a block means to the variable that is being promoted.
#[derive(Clone, Copy, Default)]
struct Mark {
    /// The variable that the other fields are about.
    variable: PackedOption<Value>,
    stored: PackedOption<Value>,
    /// Whether different stores reach it.
    is_join: bool,
    phi: PackedOption<Value>,
}

struct PhiPlacer {
    predecessors: Predecessors,
    dominators: Dominators,
    frontiers: SecondaryMap<Block, SmallVec<[Block; 4]>>,
    marks: SecondaryMap<Block, Mark>,
    /// The variable that is being promoted.
    variable: Value,
    /// Joins are marked only below this block, until a load turns out to see a value from above it.
    scope: Block,
    /// The blocks that store the current variable, and its joins.
    marked: Vec<Block>,
    /// From each of these numbers in the dominator tree's pre-order on, the nearest marked dominator is this block.
    nearest: Vec<(u32, Option<Block>)>,
    phis: Vec<(Block, Value)>,
}

impl PhiPlacer {
    fn new(function: &Function) -> PhiPlacer {
        let predecessors = Predecessors::new(function);
        let dominators = Dominators::new(function, &predecessors);
        let mut frontiers: SecondaryMap<Block, SmallVec<[Block; 4]>> = SecondaryMap::new();
        for &join in &function.layout {
            for &from in predecessors.of(join) {
                let mut block = from;
                while block != dominators.parent(join) && frontiers[block].last() != Some(&join) {
                    frontiers[block].push(join);
                    block = dominators.parent(block);
                }
            }
        }
        let (marks, marked, nearest, phis) = Default::default();
        let (variable, scope) = (Value::new(0), Block::ENTRY);
        PhiPlacer { predecessors, dominators, frontiers, marks, variable, scope, marked, nearest, phis }
    }

    /// Replaces the loads among the events of one variable.
    fn answer_loads(&mut self, function: &mut Function, events: &[Event]) {
        let mut loads = events.iter().filter(|event| !event.is_store).peekable();
        let Some(&&Event { variable, value: first_load, .. }) = loads.peek() else { return };
        self.variable = variable;
        self.marked.clear();
        for store in events.iter().filter(|event| event.is_store) {
            self.marks[store.block] = Mark { variable: variable.into(), stored: store.value.into(), ..Mark::default() };
            self.marked.push(store.block);
        }
        self.mark_joins(self.scope_of(events));

        let (ty, mut unfilled) = (function.ty(first_load), self.phis.len());
        for load in loads {
            if load.block == self.scope && load.block != Block::ENTRY {
                self.mark_joins(Block::ENTRY);
            }
            let mark = self.marks[load.block];
            let value = match load.block {
                block if mark.variable == variable.into() && mark.is_join => self.phi_of(function, block, ty),
                Block::ENTRY => function.undef(ty),
                block => self.value_after(function, self.dominators.parent(block), ty),
            };
            function.replace(load.value, value);
        }
        let mut incoming = Vec::new();
        while let Some(&(block, phi)) = self.phis.get(unfilled) {
            incoming.clear();
            for index in 0..self.predecessors.of(block).len() {
                incoming.push(self.value_after(function, self.predecessors.of(block)[index], ty));
            }
            function.set_operands(phi, &incoming);
            function.set_targets(phi, self.predecessors.of(block));
            unfilled += 1;
        }
    }

    /// A block that dominates all the events: the nearest, unless that is far up.
    fn scope_of(&self, events: &[Event]) -> Block {
        let blocks = || events.iter().map(|event| event.block);
        let number = |&block: &Block| self.dominators.preorder_number(block);
        let last = blocks().max_by_key(number).unwrap_or(Block::ENTRY);
        let ancestors =
            std::iter::successors(blocks().min_by_key(number), |&block| Some(self.dominators.parent(block)));
        ancestors.take(MAX_CLIMB).find(|&block| self.dominators.dominates(block, last)).unwrap_or(Block::ENTRY)
    }

    /// Marks the iterated dominance frontier of the marked blocks, as far as it lies below `scope`.
    fn mark_joins(&mut self, scope: Block) {
        self.scope = scope;
        let mut next = 0;
        while let Some(&block) = self.marked.get(next) {
            for &join in
                self.frontiers[block].iter().filter(|&&join| join != scope && self.dominators.dominates(scope, join))
            {
                if self.marks[join].variable != self.variable.into() {
                    self.marks[join] = Mark { variable: self.variable.into(), ..Mark::default() };
                    self.marked.push(join);
                }
                self.marks[join].is_join = true;
            }
            next += 1;
        }
        self.index_marks();
    }

    fn index_marks(&mut self) {
        self.marked.sort_unstable_by_key(|&block| self.dominators.preorder_number(block));
        self.nearest.clear();
        self.nearest.push((0, None));
        let mut open: Vec<Block> = Vec::new();
        for next in self.marked.iter().copied().map(Some).chain([None]) {
            while let Some(closed) =
                open.pop_if(|&mut last| next.is_none_or(|next| !self.dominators.dominates(last, next)))
            {
                self.nearest.push((self.dominators.preorder_end(closed), open.last().copied()));
            }
            self.nearest.extend(next.map(|next| (self.dominators.preorder_number(next), Some(next))));
            open.extend(next);
        }
    }

    /// What the current variable holds at the end of `block`.
    fn value_after(&mut self, function: &mut Function, block: Block, ty: Type) -> Value {
        let number = self.dominators.preorder_number(block);
        match self.nearest[self.nearest.partition_point(|&(start, _)| start <= number) - 1].1 {
            Some(marked) => self.marks[marked].stored.expand().unwrap_or_else(|| self.phi_of(function, marked, ty)),
            None if self.scope == Block::ENTRY => function.undef(ty),
            None => {
                self.mark_joins(Block::ENTRY);
                self.value_after(function, block, ty)
            }
        }
    }

    fn phi_of(&mut self, function: &mut Function, block: Block, ty: Type) -> Value {
        self.marks[block].phi.expand().unwrap_or_else(|| {
            let phi = function.add(Node::new(Op::Phi, ty), &[]);
            self.marks[block].phi = phi.into();
            self.phis.push((block, phi));
            phi
        })
    }

    fn insert_phis(mut self, function: &mut Function) {
        self.phis.sort_unstable();
        let mut instructions = Vec::new();
        for phis in self.phis.chunk_by(|a, b| a.0 == b.0) {
            let block = phis[0].0;
            instructions.clear();
            instructions.extend(phis.iter().map(|&(_, phi)| phi).chain(function.instructions(block).iter().copied()));
            function.set_instructions(block, &instructions);
        }
    }
}

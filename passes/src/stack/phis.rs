//! Finds what each load of a variable reads, and makes the phis for that.
//!
//! A variable may need a phi in the iterated dominance frontier of its stores, but gets one only when a load asks for
//! it. So the work for a variable depends on its own loads and stores, not on the size of the function.

use cranelift_entity::packed_option::PackedOption;
use cranelift_entity::{EntityRef, SecondaryMap};
use ptxc_ir::{Block, Dominators, Function, Node, Op, Predecessors, Type, Value};

use super::frontiers::Frontiers;

/// How far up the dominator tree a variable's scope is sought.
const MAX_CLIMB: usize = 32;

/// What a variable holds at the end of a block that stores to it, or the load that asks what it holds at the start.
#[derive(Clone, Copy)]
pub(super) struct Event {
    pub variable: Value,
    pub block: Block,
    pub value: Value,
    pub is_store: bool,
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

/// Returns whether the block is new to the variable.
fn mark_join(mark: &mut Mark, variable: Value) -> bool {
    let is_new = mark.variable != variable.into();
    if is_new {
        *mark = Mark { variable: variable.into(), ..Mark::default() };
    }
    mark.is_join = true;
    is_new
}

pub(super) struct PhiPlacer {
    predecessors: Predecessors,
    dominators: Dominators,
    frontiers: Option<Frontiers>,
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
    work: usize,
}

impl PhiPlacer {
    pub fn new(function: &Function) -> PhiPlacer {
        let predecessors = Predecessors::new(function);
        let dominators = Dominators::new(function, &predecessors);
        PhiPlacer {
            predecessors,
            dominators,
            frontiers: None,
            marks: SecondaryMap::new(),
            variable: Value::new(0),
            scope: Block::ENTRY,
            marked: Vec::new(),
            nearest: Vec::new(),
            phis: Vec::new(),
            work: 0,
        }
    }

    /// How many joins have been found, and how many operands their phis have.
    pub fn work(&self) -> usize {
        self.work
    }

    /// Replaces the loads among the events of one variable. Returns false, and changes nothing, if that takes a search
    /// for joins which it may not make.
    pub fn answer_loads(&mut self, function: &mut Function, events: &[Event], may_search: bool) -> bool {
        let loads = events.iter().filter(|event| !event.is_store);
        let Some(&Event { variable, value: first_load, .. }) = loads.clone().next() else { return true };
        (self.variable, self.scope) = (variable, Block::ENTRY);
        self.marked.clear();
        for store in events.iter().filter(|event| event.is_store) {
            self.marks[store.block] = Mark { variable: variable.into(), stored: store.value.into(), ..Mark::default() };
            self.marked.push(store.block);
        }
        if loads.clone().all(|load| self.is_evident(load.block)) {
            self.index_marks();
        } else if may_search {
            self.mark_joins(function, self.scope_of(events));
        } else {
            return false;
        }

        let (ty, mut unfilled) = (function.ty(first_load), self.phis.len());
        for load in loads {
            if load.block == self.scope && load.block != Block::ENTRY {
                self.mark_joins(function, Block::ENTRY);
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
            self.work += incoming.len();
            unfilled += 1;
        }
        true
    }

    /// Whether the stores alone tell what the variable holds at the start of `block`. If so, a join there is marked.
    fn is_evident(&mut self, block: Block) -> bool {
        if let [only] = self.marked[..] {
            return only != block && self.dominators.dominates(only, block);
        }
        let (sources, variable) = (self.predecessors.of(block), self.variable);
        let stores = |&from: &Block| self.marks[from].variable == variable.into() && self.marks[from].stored.is_some();
        let all_store = sources.iter().all(stores);
        if all_store && sources.len() > 1 && mark_join(&mut self.marks[block], variable) {
            self.marked.push(block);
        }
        all_store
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
    fn mark_joins(&mut self, function: &Function, scope: Block) {
        self.scope = scope;
        let frontiers =
            self.frontiers.get_or_insert_with(|| Frontiers::new(function, &self.predecessors, &self.dominators));
        let mut next = 0;
        while let Some(&block) = self.marked.get(next) {
            next += 1;
            // All the frontier of the scope itself lies outside it.
            if block == scope {
                continue;
            }
            frontiers.take(block, &self.dominators, &mut |join| {
                self.work += 1;
                let is_in_scope = join != scope && self.dominators.dominates(scope, join);
                if is_in_scope && mark_join(&mut self.marks[join], self.variable) {
                    self.marked.push(join);
                }
            });
        }
        frontiers.restore();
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
                self.mark_joins(function, Block::ENTRY);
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

    pub fn insert_phis(mut self, function: &mut Function) {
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

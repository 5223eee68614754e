//! Branches, switches, loops and irreducible tangles.

use num_bigint::BigInt;

use super::state::{Entry, Generator, Index, Label, Region, number};
use crate::random::features::Feature;
use crate::random::program::{Block, Edge, Ending, Operand, Terminator};
use crate::random::types::Type;
use crate::reference::ScalarType;

/// The most times that a loop's body runs.
const TRIPS: u64 = 4;

/// How a loop counts.
struct Count {
    first: BigInt,
    step: i64,
    bound: Operand,
    /// The comparison with the bound that keeps the loop going, and its inverse.
    going_on: &'static str,
    done: &'static str,
    /// Whether the counter is compared after its step.
    tests_next: bool,
}

impl Generator {
    pub fn label(&mut self, types: &[Type]) -> Label {
        self.labels += 1;
        Label { number: self.labels, parameters: types.iter().map(|ty| self.program.new_local(ty.clone())).collect() }
    }

    fn carried_types(&mut self, most: u32) -> Vec<Type> {
        (0..self.rng.between(0, most)).map(|_| self.carried_type()).collect()
    }

    fn label_with_phis(&mut self, most: u32) -> Label {
        let types = self.carried_types(most);
        self.label(&types)
    }

    /// Opens a block. Its parameters come into scope, except the first `hidden`.
    pub fn open(&mut self, label: &Label, hidden: usize) {
        self.body.blocks.push(Block { label: label.number, parameters: label.parameters.clone(), ..Block::default() });
        for &parameter in &label.parameters[hidden..] {
            self.offer(&self.program.types[parameter].clone(), Operand::Local(parameter));
        }
    }

    /// An edge with the `first` arguments given, and any values for the rest.
    pub fn edge(&mut self, label: &Label, first: &[Operand]) -> Edge {
        let mut arguments = first.to_vec();
        for &parameter in &label.parameters[first.len()..] {
            arguments.push(self.operand(&self.program.types[parameter].clone()));
        }
        self.mark_used(&arguments);
        Edge { label: label.number, arguments }
    }

    pub fn end(&mut self, kind: Ending, operands: Vec<Operand>, edges: Vec<Edge>) {
        self.mark_used(&operands);
        self.block().terminator = Terminator { kind, operands, edges };
    }

    /// Ends the block and the scope that began at `start` with a jump.
    fn jump(&mut self, start: usize, label: &Label, first: &[Operand]) {
        let edge = self.edge(label, first);
        self.close_scope(start);
        self.block().terminator = Terminator::jump(edge);
    }

    /// Ends the block and the scope that began at `start` with a return.
    pub fn leave(&mut self, start: usize) {
        let operands: Vec<_> = self.body.result.clone().iter().map(|ty| self.operand(ty)).collect();
        self.mark_used(&operands);
        self.close_scope(start);
        self.end(Ending::Return, operands, Vec::new());
    }

    /// Adds statements until they have made about `size` instructions.
    pub fn statements(&mut self, size: u32) {
        let end = self.program.types.len() + size as usize;
        while self.program.types.len() < end {
            self.rng.pick(&self.statements)(self);
        }
    }

    /// Whether another statement may nest here.
    fn has_room(&self) -> Option<()> {
        (self.body.exits.len() < 3 && self.program.types.len() < 170).then_some(())
    }

    fn nested_statements(&mut self, exit: &Label, most: u32) {
        self.body.exits.push(exit.clone());
        let size = self.rng.between(0, most);
        self.statements(size);
        self.body.exits.pop();
    }

    /// A block of statements that goes on to `next`, and may jump to `exit`.
    fn arm(&mut self, label: &Label, next: &Label, exit: &Label) {
        let start = self.body.scope.len();
        self.open(label, 0);
        self.nested_statements(exit, 8);
        self.jump(start, next, &[]);
    }

    pub fn if_else(&mut self) -> Option<()> {
        self.has_room()?;
        let join = self.label_with_phis(3);
        let arms: Vec<_> = (0..self.rng.between(1, 2)).map(|_| self.label(&[])).collect();
        let condition = self.condition(&Type::int(1));
        let mut edges = vec![self.edge(&arms[0], &[]), self.edge(arms.get(1).unwrap_or(&join), &[])];
        self.rng.shuffle(&mut edges);
        self.end(Ending::Branch, vec![condition], edges);
        arms.iter().for_each(|arm| self.arm(arm, &join, &join));
        self.open(&join, 0);
        Some(())
    }

    /// A conditional `break`, `goto` or `return`.
    pub fn early_exit(&mut self) -> Option<()> {
        let exit = self.rng.try_pick(&self.body.exits)?;
        let returns = self.rng.percent(if self.body.call_depth == 0 { 5 } else { 30 });
        let (exit, rest) = (if returns { self.label(&[]) } else { exit }, self.label(&[]));
        let condition = self.condition(&Type::int(1));
        let edges = vec![self.edge(&exit, &[]), self.edge(&rest, &[])];
        self.end(Ending::Branch, vec![condition], edges);
        if returns {
            self.open(&exit, 0);
            self.leave(self.body.scope.len());
        }
        self.open(&rest, 0);
        Some(())
    }

    pub fn switch(&mut self) -> Option<()> {
        self.has_room()?;
        let lane = self.lane_where(|lane| matches!(lane, ScalarType::Int(4..)))?;
        let (ty, count) = (Type::Scalar(lane), self.rng.between(2, 12));
        let mut value = self.below(&ty, count.into());
        let (stride, first) = (self.rng.pick(&[1, 1, 1, 3, 1001]), self.scalar(lane).signed() * self.rng.below(2));
        for (name, amount, neutral) in [("mul", stride.into(), 1), ("add", first.clone(), 0)] {
            if amount != neutral.into() {
                value = self.binary(name, &value, &number(&ty, amount));
            }
        }
        let join = self.label_with_phis(2);
        let arms: Vec<_> = (0..self.rng.between(1, 4)).map(|_| self.label_with_phis(1)).collect();
        // Edges between the same two blocks must agree on their phis.
        let targets: Vec<_> = arms.iter().chain([&join]).map(|label| self.edge(label, &[])).collect();
        let impossible = self.rng.percent(20).then(|| self.label(&[]));
        let default = impossible.as_ref().map_or(self.rng.pick(&targets), |label| self.edge(label, &[]));
        let (mut operands, mut edges) = (vec![value], vec![default]);
        for case in 0..count {
            if impossible.is_some() || self.rng.percent(75) {
                operands.push(number(&ty, &first + case * stride));
                edges.push(self.rng.pick(&targets));
            }
        }
        self.end(Ending::Switch, operands, edges);
        impossible.iter().for_each(|label| self.open(label, 0));
        for (index, arm) in arms.iter().enumerate() {
            let falls_to = arms.get(index + 1).filter(|_| self.rng.percent(25));
            self.arm(arm, falls_to.unwrap_or(&join), &join);
        }
        self.open(&join, 0);
        Some(())
    }

    /// Chooses how a loop counts its trips, which are at most [`TRIPS`].
    fn count(&mut self, tests_first: bool) -> Count {
        let (ty, step): (_, i64) = (self.index_type(), self.rng.pick(&[1, 1, 1, 1, -1, -1, 2, 3, -4]));
        let may_wrap = self.rng.percent(25);
        let first: BigInt = match ty.lane().filter(|_| may_wrap) {
            Some(lane) => self.scalar(lane).signed() - self.rng.below(TRIPS),
            None if step > 0 => self.rng.pick(&[0, 0, 1, 5]).into(),
            None => self.rng.pick(&[16, -step * TRIPS as i64]).into(),
        };
        let [going_on, done] = match (self.rng.below(3), step > 0) {
            (0, true) if !may_wrap => ["icmp ult", "icmp uge"],
            (1, true) if !may_wrap => ["icmp slt", "icmp sge"],
            (0, false) if !may_wrap => ["icmp ugt", "icmp ule"],
            (1, false) if !may_wrap => ["icmp sgt", "icmp sle"],
            _ => ["icmp ne", "icmp eq"],
        };
        let tests_next = !tests_first && self.rng.percent(60);
        let steps_at_least = i64::from(tests_next || (tests_first && self.rng.percent(80)));
        let nearest = &first + steps_at_least * step;
        let bound = if self.rng.percent(50) {
            number(&ty, nearest + self.rng.below(TRIPS) as i64 * step)
        } else {
            let steps = self.below(&ty, TRIPS);
            let distance = if step == 1 { steps } else { self.binary("mul", &steps, &number(&ty, step)) };
            self.binary("add", &distance, &number(&ty, nearest))
        };
        Count { first, step, bound, going_on, done, tests_next }
    }

    /// Takes the first edge while the loop goes on, and the second when it is done.
    fn end_with_test(&mut self, count: &Count, tested: &Operand, [onward, out]: [Edge; 2]) {
        let (name, edges) =
            if self.rng.percent(50) { (count.going_on, [onward, out]) } else { (count.done, [out, onward]) };
        let condition = self.compare(name, tested, &count.bound);
        self.end(Ending::Branch, vec![condition], edges.into());
    }

    /// A counted loop. Its phis may swap, and those that are used after it make the shape of a lost copy.
    pub fn counted_loop(&mut self) -> Option<()> {
        self.has_room().filter(|()| self.body.loop_depth < 2)?;
        let tests_first = self.rng.percent(35);
        let count = self.count(tests_first);
        let counter_type = self.type_of(&count.bound);
        let stride = self.rng.pick(&[1, 4, 8]);
        let walked = self.sometimes(Feature::Memory, 40).then(|| self.region(TRIPS * stride + 16, false)).flatten();
        let mut start = vec![number(&counter_type, count.first.clone())];
        start.extend(walked.iter().map(|region| region.base.clone()));
        let mut types: Vec<_> = start.iter().map(|operand| self.type_of(operand)).collect();
        let repeated = self.carried_type();
        types.extend(vec![repeated; self.rng.below(4) as usize]);
        types.extend(self.carried_types(1));
        let (header, exit) = (self.label(&types), self.label_with_phis(1));
        self.jump(self.body.scope.len(), &header, &start);

        self.open(&header, start.len());
        let mut phis = header.parameters.iter().copied().map(Operand::Local);
        let counter = self.offer(&counter_type, phis.next()?);
        if count.step == 1 {
            self.body.scope.push(Entry::Index(Index {
                value: counter.clone(),
                first: count.first.clone(),
                count: TRIPS + 1,
            }));
        }
        let walker = walked.map(|region| {
            let (base, bytes) = (phis.next().expect("it has a phi"), region.bytes - TRIPS * stride);
            self.body.scope.push(Entry::Region(Region { base: base.clone(), bytes, align: 1, ..region }));
            base
        });
        let (phis, outer_scope) = (phis.collect::<Vec<_>>(), self.body.scope.len());
        if tests_first {
            let rest = self.label(&[]);
            let edges = [self.edge(&rest, &[]), self.edge(&exit, &[])];
            self.end_with_test(&count, &counter, edges);
            self.open(&rest, 0);
        }
        let header_scope = if tests_first { self.body.scope.len() } else { outer_scope };
        self.body.loop_depth += 1;
        self.nested_statements(&exit, 20);
        self.body.loop_depth -= 1;

        let mut next = vec![self.binary("add", &counter, &number(&counter_type, count.step))];
        next.extend(walker.map(|pointer| self.offset(&pointer, stride as i64)));
        for (index, phi) in phis.iter().enumerate() {
            let ty = self.type_of(phi);
            let mut others = phis.iter().cycle().skip(index + 1);
            let rotated = others.find(|other| self.type_of(other) == ty).filter(|&other| other != phi).cloned();
            next.push(rotated.filter(|_| self.rng.percent(70)).unwrap_or_else(|| self.compute(&ty)));
        }
        if tests_first {
            self.jump(header_scope, &header, &next);
        } else {
            let edges = [self.edge(&header, &next), self.edge(&exit, &[])];
            self.close_scope(header_scope);
            self.end_with_test(&count, if count.tests_next { &next[0] } else { &counter }, edges);
        }
        self.open(&exit, 0);
        for phi in &phis {
            if let Operand::Local(local) = phi {
                self.used.remove(local);
            }
        }
        Some(())
    }

    /// Blocks that branch to each other at will until their fuel runs out. The cycle has two entries.
    pub fn tangle(&mut self) -> Option<()> {
        self.has_room().filter(|()| self.body.loop_depth < 2)?;
        let fuel_type = Type::int(32);
        let types = [vec![fuel_type.clone()], self.carried_types(2)].concat();
        let knots: Vec<_> = (0..self.rng.between(2, 4)).map(|_| self.label(&types)).collect();
        let exit = self.label_with_phis(2);
        let fuel = [number(&fuel_type, self.rng.between(1, 6))];
        let condition = self.condition(&fuel_type);
        let edges = vec![self.edge(&knots[0], &fuel), self.edge(&knots[1], &fuel)];
        self.end(Ending::Branch, vec![condition], edges);
        self.body.loop_depth += 1;
        for (index, knot) in knots.iter().enumerate() {
            let start = self.body.scope.len();
            self.open(knot, 1);
            self.nested_statements(&exit, 5);
            let fuel = [self.binary("sub", &Operand::Local(knot.parameters[0]), &number(&fuel_type, 1))];
            let (empty, onward) = (self.compare("icmp eq", &fuel[0], &number(&fuel_type, 0)), self.label(&[]));
            let out = vec![self.edge(&exit, &[]), self.edge(&onward, &[])];
            let skipped = self.rng.between(2, knots.len() as u32) as usize;
            let around = [1, skipped].map(|step| self.edge(&knots[(index + step) % knots.len()], &fuel));
            let condition = self.condition(&fuel_type);
            self.mark_used(std::slice::from_ref(&condition));
            self.close_scope(start);
            self.end(Ending::Branch, vec![empty], out);
            self.open(&onward, 0);
            self.end(Ending::Branch, vec![condition], around.into());
        }
        self.body.loop_depth -= 1;
        self.open(&exit, 0);
        Some(())
    }
}

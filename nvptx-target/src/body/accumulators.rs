//! Keeps the values that inline assembly updates in place in one register, through chains of it and round loops.
//!
//! ptxas removes other moves by itself. But it runs `wgmma`s one by one if anything moves an accumulator in flight.
//!
//! Tied operands and phis join values into *webs*. A web gets one register if a dry run shows that each of its values
//! is still there wherever it is read. The values of any other web keep their own registers, with moves between them.

use ptxc_ir::{AsmId, EntityRef, Function, Op, Value};

use super::registers::Register;
use crate::constraints::{Input, Operand, Operands};
use crate::select::{Plan, Selection};

/// Past this many webs times edges, or this many runs, a value counts as held only in the block that wrote it.
const MAX_STATES: usize = 1 << 22;
const MAX_RUNS: usize = 8;

/// The number of a phi, or of one result of assembly, from 1.
type Member = u32;
/// What a register holds where no path has written it yet.
const UNWRITTEN: Member = 0;
/// What it holds after a value from outside the web, or where paths disagree.
const OTHER: Member = Member::MAX;

/// Whether any assembly of the function has a tied operand. `constraints` has the operands of each piece.
pub(super) fn has_ties(function: &Function, constraints: &[Operands]) -> bool {
    let is_tied = |operand: &Operand| matches!(operand, Operand::Input(Input::Tied(..)));
    let mut assembly = function.all_instructions().map(|inst| &function[inst]).filter(|node| node.op == Op::Asm);
    !constraints.is_empty() && assembly.any(|node| constraints[node.data as usize].iter().any(is_tied))
}

#[derive(Default)]
pub(super) struct Accumulators {
    /// By value: the member of a phi, or the first of those of assembly.
    first_members: Vec<Member>,
    /// By member: its web, if that has tied operands.
    webs: Vec<Option<u32>>,
    /// These two are by web.
    is_shared: Vec<bool>,
    registers: Vec<Option<Register>>,
}

impl Accumulators {
    /// There are none unless the plan has kept a list of what each instruction prints, and so reads.
    pub fn find(function: &Function, plan: &Plan, constraints: &[Operands]) -> Accumulators {
        let mut finder = Finder { function, plan, constraints, found: Accumulators::default() };
        if plan.prints.is_some() {
            finder.join_webs();
            finder.check_webs();
        }
        finder.found
    }

    fn web(&self, value: Value, result: usize) -> Option<usize> {
        let first = *self.first_members.get(value.index()).filter(|&&first| first != 0)?;
        self.webs[first as usize + result].map(|web| web as usize).filter(|&web| self.is_shared[web])
    }

    /// Whether `phi` shares the register of a web.
    #[inline]
    pub fn includes(&self, phi: Value) -> bool {
        self.web(phi, 0).is_some()
    }

    /// The register for a result of assembly or a phi, which was given `own`.
    pub fn register(&mut self, value: Value, result: usize, own: Register) -> Register {
        self.web(value, result).map_or(own, |web| *self.registers[web].get_or_insert(own))
    }
}

struct Finder<'a> {
    function: &'a Function,
    plan: &'a Plan<'a>,
    constraints: &'a [Operands],
    found: Accumulators,
}

impl<'a> Finder<'a> {
    /// If `inst` is assembly that is printed: how many results it has, and each argument with the result it is tied to.
    fn assembly(&self, inst: Value) -> Option<(u32, impl Iterator<Item = (Value, Option<u32>)> + Clone + use<'a>)> {
        if self.function.op(inst) != Op::Asm || matches!(self.plan.selection(inst), Selection::Nothing) {
            return None;
        }
        let (operands, arguments) =
            (&self.constraints[AsmId::from_u32(self.function[inst].data).index()], self.function.operands(inst));
        let ties = operands.iter().filter_map(|operand| match *operand {
            Operand::Output(_) => None,
            Operand::Input(Input::Tied(result, _)) => Some(Some(result as u32)),
            Operand::Input(_) => Some(None),
        });
        Some(((operands.len() - arguments.len()) as u32, arguments.iter().copied().zip(ties)))
    }

    #[inline]
    fn member(&self, value: Value) -> Option<Member> {
        let home = self.plan.home(value);
        let (whole, result) = match self.function.matches(home, Op::Extract) {
            Some([tuple]) if self.function.ty(tuple).is_aggregate() => {
                (self.plan.home(tuple), self.function[home].data)
            }
            _ if self.function.ty(home).is_aggregate() => return None,
            _ => (home, 0),
        };
        Some(self.found.first_members[whole.index()]).filter(|&first| first != 0).map(|first| first + result)
    }

    fn join_webs(&mut self) {
        self.found.first_members = vec![0; self.function.value_count()];
        let (mut sets, mut tied) = (Sets(vec![0]), Vec::new());
        for inst in self.function.all_instructions() {
            let first = sets.0.len() as Member;
            if self.function.op(inst) == Op::Phi {
                self.found.first_members[inst.index()] = first;
                sets.0.push(first);
            } else if let Some((results @ 1.., arguments)) = self.assembly(inst) {
                self.found.first_members[inst.index()] = first;
                sets.0.extend(first..first + results);
                for (argument, result) in arguments {
                    // An argument that plainly outlives its tie would spoil the whole web.
                    if let Some(result) = result
                        && !self.plan.ends_later_in_block(argument, inst)
                        && let Some(argument) = self.member(argument)
                    {
                        sets.join(argument, first + result);
                        tied.push(argument);
                    }
                }
            }
        }
        for copy in &self.plan.copies {
            if let Some(value) = self.member(copy.value) {
                sets.join(value, self.found.first_members[copy.phi.index()]);
            }
        }
        let Accumulators { webs, is_shared, registers, .. } = &mut self.found;
        webs.resize(sets.0.len(), None);
        for member in tied {
            webs[sets.root(member) as usize].get_or_insert_with(|| {
                is_shared.push(true);
                is_shared.len() as u32 - 1
            });
        }
        (0..webs.len()).for_each(|member| webs[member] = webs[sets.root(member as Member) as usize]);
        registers.resize(is_shared.len(), None);
    }

    /// Finds the webs that cannot share a register.
    fn check_webs(&mut self) {
        let (function, webs) = (self.function, self.found.is_shared.len());
        let edges: usize = function.layout.iter().map(|&block| function.successors(block).len()).sum();
        let mut run = DryRun::new(webs);
        // Each run carries what it has learnt round one more level of loops.
        let is_settled = webs * edges <= MAX_STATES && {
            let mut at_starts = vec![UNWRITTEN; webs * function.layout.len()];
            (0..MAX_RUNS).any(|_| !self.run_blocks(&mut run, Some(&mut at_starts)))
        };
        if !is_settled {
            self.run_blocks(&mut run, None);
        }
        run.conflicts.into_iter().for_each(|web| self.found.is_shared[web] = false);
    }

    /// `at_starts` has what each block starts with, if that is followed. Returns whether a backward edge has changed it.
    fn run_blocks(&self, run: &mut DryRun, mut at_starts: Option<&mut [Member]>) -> bool {
        let (function, webs) = (self.function, run.held.len());
        let mut prints = self.plan.prints.iter().flatten().rev().peekable();
        let mut copies = self.plan.copies.iter().peekable();
        let mut has_changed = false;
        for (position, &block) in function.layout.iter().enumerate() {
            run.now += 1;
            match &at_starts {
                Some(at_starts) => run.held.copy_from_slice(&at_starts[position * webs..][..webs]),
                None => run.trusted_from = run.now,
            }
            for &phi in function.phis(block) {
                self.write(run, self.found.first_members[phi.index()]);
            }
            for &inst in function.instructions(block) {
                if function.op(inst).is_terminator() {
                    run.now += 1;
                    while let Some(copy) = copies.next_if(|copy| copy.from as usize == position) {
                        self.run_copy(run, copy.phi, copy.value);
                    }
                }
                self.run_assembly(run, inst);
                while let Some(&(_, value)) = prints.next_if(|&&(time, _)| time == self.plan.time_of(inst)) {
                    self.read(run, value);
                }
            }
            let Some(at_starts) = &mut at_starts else { continue };
            for to in function.successors(block).iter().map(|to| self.plan.positions[to.index()] as usize) {
                for (start, &held) in at_starts[to * webs..][..webs].iter_mut().zip(&run.held) {
                    let agree = *start == held || *start == UNWRITTEN || held == UNWRITTEN;
                    let joined = if agree { held.max(*start) } else { OTHER };
                    has_changed |= to <= position && joined != *start;
                    *start = joined;
                }
            }
        }
        has_changed
    }

    /// Assembly may write its results before it has read the arguments that are not tied to them.
    fn run_assembly(&self, run: &mut DryRun, inst: Value) {
        let Some((results, arguments)) = self.assembly(inst) else { return };
        arguments.clone().filter(|(_, tie)| tie.is_some()).for_each(|(argument, _)| self.read(run, argument));
        run.now += 1;
        (0..results).for_each(|result| self.write(run, self.found.first_members[inst.index()] + result));
        arguments.filter(|(_, tie)| tie.is_none()).for_each(|(argument, _)| self.read(run, argument));
    }

    /// The copy is made whichever way the branch after it goes.
    fn run_copy(&self, run: &mut DryRun, phi: Value, value: Value) {
        let Some(web) = self.web_of(self.found.first_members[phi.index()]) else { return };
        if self.function.op(value) != Op::Undef {
            self.read(run, value);
            run.write(web, self.member(value).unwrap_or(OTHER), Some(self.plan.home(value)));
        }
    }

    fn web_of(&self, member: Member) -> Option<usize> {
        self.found.webs[member as usize].map(|web| web as usize)
    }

    fn write(&self, run: &mut DryRun, member: Member) {
        self.web_of(member).into_iter().for_each(|web| run.write(web, member, None));
    }

    #[inline]
    fn read(&self, run: &mut DryRun, value: Value) {
        if let Some(member) = self.member(value) {
            self.web_of(member).into_iter().for_each(|web| run.read(web, member));
        }
    }
}

/// The registers of the webs, as they would be at one point of the function.
struct DryRun {
    held: Vec<Member>,
    /// When each was last written, and the value, if that was by a copy.
    writes: Vec<(usize, Option<Value>)>,
    now: usize,
    /// What was written before this time may be gone.
    trusted_from: usize,
    /// The webs that need more than one register, with repeats.
    conflicts: Vec<usize>,
}

impl DryRun {
    fn new(webs: usize) -> DryRun {
        DryRun {
            held: vec![OTHER; webs],
            writes: vec![(0, None); webs],
            now: 0,
            trusted_from: 0,
            conflicts: Vec::new(),
        }
    }

    fn read(&mut self, web: usize, member: Member) {
        self.conflicts.extend((self.held[web] != member || self.writes[web].0 < self.trusted_from).then_some(web));
    }

    /// Two writes at one time conflict, unless both copy the same value.
    fn write(&mut self, web: usize, member: Member, copied: Option<Value>) {
        let (time, other) = std::mem::replace(&mut self.writes[web], (self.now, copied));
        self.conflicts.extend((time == self.now && (copied.is_none() || copied != other)).then_some(web));
        self.held[web] = member;
    }
}

/// Disjoint sets, in which each member leads towards the lowest of its set.
struct Sets(Vec<Member>);

impl Sets {
    fn root(&mut self, mut member: Member) -> Member {
        while self.0[member as usize] != member {
            let next = self.0[member as usize];
            self.0[member as usize] = self.0[next as usize];
            member = next;
        }
        member
    }

    fn join(&mut self, a: Member, b: Member) {
        let (a, b) = (self.root(a), self.root(b));
        self.0[a.max(b) as usize] = a.min(b);
    }
}

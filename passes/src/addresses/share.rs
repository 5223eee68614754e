//! Gives addresses that differ by a constant one base, so that the constants fold into the accesses.
//!
//! `a[i + 1]` hides its constant inside the index. Each address is read as a base, to which terms are added one by
//! one, and a constant. Equal bases are built once, in a block that dominates all their users.

use std::collections::hash_map::Entry;

use ptxc_ir::{Block, Builder, Dominators, EntityRef, Function, Op, Predecessors, Rewrite, Value};
use rustc_hash::FxHashMap;

use super::linear::{Sum, Term};

/// How far up the dominator tree a base may move.
const MAX_CLIMB: usize = 16;

/// The variable part of an address.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Base {
    Pointer(Value),
    /// An index into [`Bases::steps`].
    Step(u32),
}

/// A base that is another base plus a term.
struct Step {
    from: Base,
    term: Term,
    /// A block that dominates its users.
    home: Block,
    /// How many addresses have this base.
    users: u32,
    hides_constant: bool,
    /// Whether it takes more additions to build than the address that it was found in.
    is_longer: bool,
    is_wanted: bool,
    built: Option<Value>,
}

struct Bases {
    steps: Vec<Step>,
    /// The base and the constant of each pointer addition.
    addresses: Vec<Option<(Base, i32)>>,
}

pub fn share_address_bases(function: &mut Function) {
    let hides_constant = |inst: Value| {
        variable_offset(function, inst)
            .is_some_and(|[base, offset]| function.op(base) == Op::PtrAdd || Sum::of(function, offset).constant != 0)
    };
    if !function.all_instructions().any(hides_constant) {
        return;
    }
    let dominators = Dominators::new(function, &Predecessors::new(function));
    let mut bases = Bases::find(function, &dominators);
    let mut by_home = bases.choose(&dominators);
    if by_home.is_empty() {
        return;
    }
    let positions = function.block_positions();
    by_home.sort_by_key(|&step| positions[bases.steps[step as usize].home.index()]);
    let mut by_home = by_home.into_iter().peekable();
    function.rewrite(|builder, inst| {
        if builder.op(inst).is_terminator() {
            while let Some(step) = by_home.next_if(|&step| bases.steps[step as usize].home == builder.block()) {
                bases.build(builder, Base::Step(step));
            }
        }
        match bases.addresses[inst.index()] {
            Some((base @ Base::Step(step), constant)) if bases.steps[step as usize].is_wanted => {
                let base = bases.build(builder, base);
                let ty = builder.ty(base).to_int();
                let bytes = builder.signed_constant(ty, constant.into());
                Rewrite::Replace(if constant == 0 { base } else { builder.binary(Op::PtrAdd, base, bytes) })
            }
            _ => Rewrite::Keep,
        }
    });
    function.remove_dead_code();
}

fn variable_offset(function: &Function, inst: Value) -> Option<[Value; 2]> {
    let [base, offset] = function.matches(inst, Op::PtrAdd)?;
    (function.ty(inst).is_pointer() && function.op(offset) != Op::Const).then_some([base, offset])
}

/// The nearest block that dominates both, if it is near `home`.
fn common_home(dominators: &Dominators, home: Block, user: Block, limit: usize) -> Option<Block> {
    let ancestors = std::iter::successors(Some(home), |&block| Some(dominators.parent(block)));
    ancestors.take(limit).find(|&ancestor| dominators.dominates(ancestor, user))
}

impl Bases {
    fn find(function: &Function, dominators: &Dominators) -> Bases {
        let mut bases = Bases { steps: Vec::new(), addresses: vec![None; function.value_count()] };
        let mut known = FxHashMap::default();
        for &block in &function.layout {
            for &inst in function.instructions(block) {
                let Some([pointer, offset]) = function.matches(inst, Op::PtrAdd) else { continue };
                if !function.ty(inst).is_pointer() {
                    continue;
                }
                let (mut base, inherited) = bases.addresses[pointer.index()].unwrap_or((Base::Pointer(pointer), 0));
                let sum = Sum::of(function, offset);
                let Ok(constant) = i32::try_from(sum.constant.wrapping_add(inherited.into())) else { continue };
                for &term in &sum.terms {
                    base = Base::Step(bases.step(known.entry((base, term)), block, dominators));
                }
                bases.addresses[inst.index()] = Some((base, constant));
                if let (Base::Step(step), false) = (base, sum.terms.is_empty()) {
                    let step = &mut bases.steps[step as usize];
                    step.users += 1;
                    step.hides_constant |= constant != 0;
                    step.is_longer |= sum.terms.len() > 1;
                }
            }
        }
        bases
    }

    /// The step for this base and term that `user` can share, or else a new one.
    fn step(&mut self, entry: Entry<(Base, Term), u32>, user: Block, dominators: &Dominators) -> u32 {
        let (from, term) = *entry.key();
        let fresh = self.steps.len() as u32;
        let index = entry.or_insert(fresh);
        if let Some(step) = self.steps.get_mut(*index as usize)
            && let Some(home) = common_home(dominators, step.home, user, MAX_CLIMB)
        {
            step.home = home;
            return *index;
        }
        *index = fresh;
        let (hides_constant, is_longer, is_wanted) = (false, false, false);
        self.steps.push(Step { from, term, home: user, users: 0, hides_constant, is_longer, is_wanted, built: None });
        fresh
    }

    /// The steps that are worth building, and those that they start from.
    fn choose(&mut self, dominators: &Dominators) -> Vec<u32> {
        let mut wanted = Vec::new();
        for index in (0..self.steps.len()).rev() {
            let step = &mut self.steps[index];
            step.is_wanted |= step.hides_constant && (step.users > 1 || !step.is_longer);
            if !step.is_wanted {
                continue;
            }
            wanted.push(index as u32);
            if let (Base::Step(from), user) = (step.from, step.home) {
                let from = &mut self.steps[from as usize];
                from.is_wanted = true;
                from.home = common_home(dominators, from.home, user, usize::MAX).unwrap_or(Block::ENTRY);
            }
        }
        wanted
    }

    /// Builds whichever steps to `base` are still missing.
    fn build(&mut self, builder: &mut Builder, mut base: Base) -> Value {
        let mut missing = smallvec::SmallVec::<[u32; 8]>::new();
        let mut pointer = loop {
            match base {
                Base::Pointer(pointer) => break builder.resolve(pointer),
                Base::Step(index) => match self.steps[index as usize] {
                    Step { built: Some(pointer), .. } => break pointer,
                    Step { from, .. } => {
                        missing.push(index);
                        base = from;
                    }
                },
            }
        };
        for &index in missing.iter().rev() {
            let step = &mut self.steps[index as usize];
            let offset = step.term.build(builder, builder.ty(pointer).to_int());
            pointer = builder.binary(Op::PtrAdd, pointer, offset);
            step.built = Some(pointer);
        }
        pointer
    }
}

//! Gives addresses that differ by a constant one base, so that the constants fold into the accesses.
//!
//! `a[i + 1]` hides its constant inside the index. Each address is read as a base, to which formulas are added one by
//! one, and a constant. Equal bases are built once, in a block that dominates all their users.

use std::collections::hash_map::Entry;

use ptxc_ir::{Block, Builder, Dominators, EntityRef, Function, Op, Rewrite, Value};
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::reading::displace;
use super::split::{Formula, Split};

/// How far up the dominator tree a base may move.
const MAX_CLIMB: usize = 16;

/// The variable part of an address.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Base {
    Pointer(Value),
    /// An index into [`Bases::steps`].
    Step(u32),
}

/// A base that is another base plus a formula.
struct Step {
    from: Base,
    formula: Formula,
    /// As in [`Split`], for all its users.
    negative: u64,
    /// A block that dominates its users.
    home: Block,
    /// How many addresses have this base.
    users: u32,
    /// Whether building it frees a constant, or narrows the arithmetic.
    gains: bool,
    /// As in [`Split`].
    is_wider: bool,
    is_wanted: bool,
    built: Option<Value>,
}

struct Bases {
    steps: Vec<Step>,
    /// The base and the constant of each pointer addition.
    addresses: Vec<Option<(Base, i32)>>,
}

/// About `indexed` addresses have an offset that is not constant. Returns whether any changed, which leaves dead code.
pub fn share_bases(function: &mut Function, dominators: &Dominators, indexed: usize) -> bool {
    let mut bases = Bases::find(function, dominators, indexed);
    let mut by_home = bases.choose(dominators);
    if by_home.is_empty() {
        return false;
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
                Rewrite::Replace(displace(builder, base, constant.into()))
            }
            _ => Rewrite::Keep,
        }
    });
    true
}

/// The nearest block that dominates both, if it is near `home`.
fn common_home(dominators: &Dominators, home: Block, user: Block, limit: usize) -> Option<Block> {
    let ancestors = std::iter::successors(Some(home), |&block| Some(dominators.parent(block)));
    ancestors.take(limit).find(|&ancestor| dominators.dominates(ancestor, user))
}

impl Bases {
    fn find(function: &Function, dominators: &Dominators, indexed: usize) -> Bases {
        let mut bases = Bases { steps: Vec::with_capacity(indexed), addresses: vec![None; function.value_count()] };
        let mut known = FxHashMap::with_capacity_and_hasher(indexed, FxBuildHasher);
        for &block in &function.layout {
            for &inst in function.instructions(block) {
                let Some([pointer, offset]) = function.matches(inst, Op::PtrAdd) else { continue };
                if !function.ty(inst).is_pointer() {
                    continue;
                }
                let (mut base, inherited) = bases.addresses[pointer.index()].unwrap_or((Base::Pointer(pointer), 0));
                let split = Split::of(function, offset);
                let Ok(constant) = i32::try_from(split.constant.wrapping_add(inherited.into())) else { continue };
                if !split.formula.is_empty() {
                    let index = bases.step(known.entry((base, split.formula)), block, dominators);
                    let step = &mut bases.steps[index as usize];
                    step.users += 1;
                    step.negative |= split.negative;
                    step.gains |= constant != 0 || function.op(offset) == Op::Trunc;
                    step.is_wider |= split.is_wider;
                    base = Base::Step(index);
                }
                bases.addresses[inst.index()] = Some((base, constant));
            }
        }
        bases
    }

    /// The step for this base and formula that `user` can share, or else a new one.
    fn step(&mut self, entry: Entry<(Base, Formula), u32>, user: Block, dominators: &Dominators) -> u32 {
        if let Entry::Occupied(known) = &entry
            && let step = &mut self.steps[*known.get() as usize]
            && let Some(home) = common_home(dominators, step.home, user, MAX_CLIMB)
        {
            step.home = home;
            return *known.get();
        }
        let (from, formula) = entry.key().clone();
        let index = *entry.insert_entry(self.steps.len() as u32).get();
        self.steps.push(Step {
            from,
            formula,
            negative: 0,
            home: user,
            users: 0,
            gains: false,
            is_wider: false,
            is_wanted: false,
            built: None,
        });
        index
    }

    /// The steps that are worth building, and those that they start from.
    fn choose(&mut self, dominators: &Dominators) -> Vec<u32> {
        let mut wanted = Vec::new();
        for index in (0..self.steps.len()).rev() {
            let step = &mut self.steps[index];
            step.is_wanted |= step.gains && (step.users > 1 || !step.is_wider);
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
            let offset = step.formula.build(builder, builder.ty(pointer).to_int(), step.negative);
            pointer = builder.binary(Op::PtrAdd, pointer, offset);
            step.built = Some(pointer);
        }
        pointer
    }
}

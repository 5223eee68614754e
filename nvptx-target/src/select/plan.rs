//! Decides what each instruction of a function becomes, so that it can be printed in one forward pass.
//!
//! There is no machine IR. A backward sweep picks a rule for each instruction that is needed, and marks the values
//! that the rule prints. What a rule folds is never marked, and so never printed.

use ptxc_intrinsics::Intrinsic;
use ptxc_ir::{EntityRef, Error, Function, Op, Result, Type, Value};

use super::helpers::Facts;
use super::legality::is_free;
use super::matcher::Slots;
use super::tables::{Field, RULES, Rule, Template};

/// How many additions of constants an address may fold. The optimiser leaves at most one.
const MAX_FOLDED_OFFSETS: usize = 8;

/// What becomes of an instruction.
#[derive(Clone, Copy)]
pub(crate) enum Selection {
    /// It is unused, folded into its users, or another name for a value.
    Nothing,
    Rule(&'static Rule),
    Intrinsic(&'static Template),
    /// No table describes it: a phi, a branch, a call, inline assembly, or a member of a tuple.
    Special,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Need {
    Unused,
    InItsBlock,
    Elsewhere,
}

#[derive(Clone, Copy)]
struct Entry {
    /// The value that this one is another name for, or itself.
    home: Value,
    /// The layout position of its block.
    position: u32,
    /// Its place among the function's instructions, from 1.
    time: u32,
    /// The time of the last instruction that prints it.
    last_print: u32,
    /// An index into `RULES`, or one of the constants below.
    selection: u16,
    /// Saturating. A use in another block counts twice.
    uses: u8,
    need: Need,
}

/// The instruction prints nothing.
const NOTHING: u16 = u16::MAX;
/// It is printed without a rule: as an intrinsic, or by hand-written code.
const NO_RULE: u16 = u16::MAX - 1;

/// A value that a block hands to a phi of one of its successors.
#[derive(Clone, Copy)]
pub(crate) struct PhiCopy {
    /// The layout position of the block that it is made in.
    pub from: u32,
    pub phi: Value,
    pub value: Value,
}

/// An instruction, by its time, and a value that it prints.
pub(crate) type Print = (u32, Value);

pub(crate) struct Plan<'a> {
    function: &'a Function,
    entries: Vec<Entry>,
    /// The layout position of each block.
    pub positions: Vec<u32>,
    /// In layout order.
    pub copies: Vec<PhiCopy>,
    /// What the instructions other than assembly print, last first. It is kept only on request.
    pub prints: Option<Vec<Print>>,
    /// The time of the instruction that is being selected.
    now: u32,
}

impl<'a> Plan<'a> {
    pub fn new(facts: &Facts<'a>, keeps_prints: bool) -> Result<Plan<'a>> {
        let function = facts.function;
        let blank = |(home, _)| Entry {
            home,
            position: u32::MAX,
            time: 0,
            last_print: 0,
            selection: NOTHING,
            uses: 0,
            need: Need::Unused,
        };
        let entries = function.nodes().map(blank).collect();
        let mut plan =
            Plan { function, entries, positions: function.block_positions(), copies: Vec::new(), prints: None, now: 0 };
        plan.survey();
        plan.select(facts, keeps_prints).map_err(|error| unavailable_intrinsic(facts).unwrap_or(error))?;
        Ok(plan)
    }

    /// Counts uses, finds the values that are other names for each other, and lists the copies for phis.
    fn survey(&mut self) {
        let function = self.function;
        let mut time = 0;
        for (&block, position) in function.layout.iter().zip(0..) {
            for &inst in function.instructions(block) {
                time += 1;
                let entry = &mut self.entries[inst.index()];
                (entry.position, entry.time) = (position, time);
                for operand in function.operands(inst) {
                    let entry = &mut self.entries[operand.index()];
                    entry.uses = entry.uses.saturating_add(if entry.position == position { 1 } else { 2 });
                }
                match function.op(inst) {
                    Op::Phi => self.copies.extend(function.incoming(inst).map(|(from, value)| PhiCopy {
                        from: self.positions[from.index()],
                        phi: inst,
                        value,
                    })),
                    Op::Build => {}
                    _ if self.is_free(inst) => self.entries[inst.index()].home = self.find_home(inst),
                    _ => {}
                }
            }
        }
        self.copies.sort_by_key(|copy| copy.from);
    }

    #[inline]
    fn is_free(&self, inst: Value) -> bool {
        let operand = || self.function.operands(inst).first().map_or(Type::VOID, |&first| self.function.ty(first));
        let node = &self.function[inst];
        // The range, which holds every operation that can be free, saves reading the operand of any other.
        (Op::Ptrtoint..=Op::Extract).contains(&node.op) && is_free(node.op, node.ty, operand())
    }

    fn find_home(&self, inst: Value) -> Value {
        let (node, whole) = (&self.function[inst], self.home(self.function.operand(inst, 0)));
        match (node.op, self.function.op(whole)) {
            (Op::Extract, Op::Build) => self.home(self.function.operand(whole, node.data as usize)),
            (Op::Extract, op) if !op.is_leaf() => inst,
            _ => whole,
        }
    }

    fn select(&mut self, facts: &Facts, keeps_prints: bool) -> Result<()> {
        let function = self.function;
        for index in 0..self.copies.len() {
            let PhiCopy { from, value, .. } = self.copies[index];
            self.now = self.entries[function.terminator(function.layout[from as usize]).index()].time;
            self.need(value, from);
        }
        self.prints = keeps_prints.then(Vec::new);
        let mut slots = Slots::new();
        for (position, &block) in function.layout.iter().enumerate().rev() {
            let position = position as u32;
            for &inst in function.instructions(block).iter().rev() {
                let node = &function[inst];
                if self.entries[inst.index()].need == Need::Unused && !node.has_effects() && node.op != Op::Phi {
                    continue;
                }
                self.now = self.entries[inst.index()].time;
                self.entries[inst.index()].selection = self.select_one(facts, &mut slots, inst, position)?;
            }
        }
        Ok(())
    }

    /// Marks the values that `inst` prints, and returns its [`Entry::selection`].
    #[inline]
    fn select_one(&mut self, facts: &Facts, slots: &mut Slots, inst: Value, position: u32) -> Result<u16> {
        let (function, node) = (self.function, &self.function[inst]);

        match node.op {
            Op::Phi | Op::Alloca => {}
            Op::Intrinsic => self.need_fields(Template::of_intrinsic(node.data), function.operands(inst), position),
            Op::Jump | Op::Branch | Op::Call | Op::CallStart | Op::CallEnd | Op::Asm => {
                // Assembly reads its operands at two times, which the list could not tell apart.
                let prints = self.prints.take_if(|_| node.op == Op::Asm);
                function.operands(inst).iter().for_each(|&operand| self.need(operand, position));
                self.prints = self.prints.take().or(prints);
            }
            Op::Extract if self.is_free(inst) => self.need(function.operand(inst, 0), position),
            _ => {
                let rule = slots.select(facts, inst, |value| self.entries[value.index()].uses == 1)?;
                self.need_fields(rule.template(), &slots.0, position);
                return Ok(RULES.element_offset(rule).expect("every rule is in the table") as u16);
            }
        }

        Ok(NO_RULE)
    }

    #[inline]
    fn need_fields(&mut self, template: &Template, slots: &[Value], position: u32) {
        let at = |slot: u8| slots[usize::from(slot)];
        for field in template.fields() {
            match *field {
                Field::Value(slot)
                | Field::Register(slot)
                | Field::Checked(slot, ..)
                | Field::Lanes(slot)
                | Field::LaneRegisters(slot)
                | Field::Lane(slot, _)
                | Field::Named(slot) => self.need(at(slot), position),
                Field::Tuple(first, count, _) => (first..first + count).for_each(|slot| self.need(at(slot), position)),
                Field::Address(slot) => self.need(self.address(at(slot)).0, position),
                Field::Handle(slot, ..) => self.need(self.handle(at(slot)), position),
                _ => {}
            }
        }
    }

    /// Notes that the block at `position` prints `value`.
    #[inline]
    fn need(&mut self, value: Value, position: u32) {
        let home = self.home(value);
        if self.function.op(home) == Op::Build && self.is_free(home) {
            return self.function.operands(home).iter().for_each(|&member| self.need(member, position));
        }
        let entry = &mut self.entries[home.index()];
        entry.need = entry.need.max(if entry.position == position { Need::InItsBlock } else { Need::Elsewhere });
        entry.last_print = entry.last_print.max(self.now);
        if let Some(prints) = &mut self.prints {
            prints.push((self.now, home));
        }
    }

    /// The value whose register `value` shares.
    #[inline]
    pub fn home(&self, value: Value) -> Value {
        self.entries[value.index()].home
    }

    #[inline]
    pub fn selection(&self, inst: Value) -> Selection {
        match self.entries[inst.index()].selection {
            NOTHING => Selection::Nothing,
            NO_RULE if self.function.op(inst) == Op::Intrinsic => {
                Selection::Intrinsic(Template::of_intrinsic(self.function[inst].data))
            }
            NO_RULE => Selection::Special,
            rule => Selection::Rule(&RULES[usize::from(rule)]),
        }
    }

    /// The place of an instruction among those of the function, from 1.
    pub fn time_of(&self, inst: Value) -> u32 {
        self.entries[inst.index()].time
    }

    /// The layout position of an instruction's block.
    pub fn position_of(&self, inst: Value) -> u32 {
        self.entries[inst.index()].position
    }

    /// Whether a rule defines `value` in the block at `position`, and no other block prints it.
    pub fn is_local_to(&self, value: Value, position: u32) -> bool {
        let entry = &self.entries[value.index()];
        entry.position == position && entry.need == Need::InItsBlock && entry.selection < NO_RULE
    }

    /// Whether nothing prints `value` from `inst` on. The copies for phis count as part of a terminator.
    pub fn is_dead_before(&self, value: Value, inst: Value) -> bool {
        self.entries[value.index()].last_print < self.entries[inst.index()].time
    }

    /// Whether `value` is last printed after `inst`, but in the same block.
    pub fn ends_later_in_block(&self, value: Value, inst: Value) -> bool {
        let end = self.function.terminator(self.function.layout[self.position_of(inst) as usize]);
        (self.time_of(inst) + 1..=self.time_of(end)).contains(&self.entries[self.home(value).index()].last_print)
    }

    /// Whether `inst`, in the block at `position`, may put its result in the register of `phi`.
    pub fn may_overwrite(&self, inst: Value, phi: Value, position: u32) -> bool {
        // Of several PTX instructions, one might write the result before another has read the phi.
        let is_last_reader = || {
            self.entries[phi.index()].last_print == self.entries[inst.index()].time
                && matches!(self.selection(inst), Selection::Rule(rule) if !rule.template().text().contains(";\n"))
        };
        position < self.position_of(phi) || self.is_dead_before(phi, inst) || is_last_reader()
    }

    /// A pointer as a base and a constant offset.
    #[inline]
    pub fn address(&self, pointer: Value) -> (Value, i32) {
        let (mut base, mut offset) = (pointer, 0i32);
        for _ in 0..MAX_FOLDED_OFFSETS {
            let home = self.home(base);
            let Some([inner, addend]) =
                self.function.matches(home, Op::PtrAdd).or(self.function.matches(home, Op::Add))
            else {
                break;
            };
            let addend = self.function.as_signed(addend).filter(|_| !self.function.ty(home).is_vector());
            let Some(sum) = addend.and_then(|addend| offset.checked_add(addend.try_into().ok()?)) else { break };
            (base, offset) = (inner, sum);
        }
        (base, offset)
    }

    /// The variable that a handle was made from, where that is known, and else the handle itself.
    pub fn handle(&self, handle: Value) -> Value {
        let home = self.home(handle);
        let node = &self.function[home];
        let fields = if node.op == Op::Intrinsic { Template::of_intrinsic(node.data).fields() } else { &[] };
        let named = fields.iter().find_map(|field| if let Field::Named(slot) = *field { Some(slot) } else { None });
        let variable = named.map(|slot| self.home(self.function.operand(home, slot.into())));
        variable.filter(|&variable| self.function.op(variable) == Op::Symbol).unwrap_or(handle)
    }
}

/// The error for the first intrinsic that the target lacks. It says more than that for the moves around its operands.
fn unavailable_intrinsic(facts: &Facts) -> Option<Error> {
    let Facts { function, target, .. } = *facts;
    let calls = function.all_instructions().map(|inst| &function[inst]).filter(|node| node.op == Op::Intrinsic);
    let mut needs = calls.map(|node| (node, Template::of_intrinsic(node.data).requirement()));
    let (node, requirement) = needs.find(|&(_, requirement)| !target.allows(requirement))?;
    let subject = format!("`{}`", Intrinsic(node.data).name());
    Some(Error::new(node.origin.position, facts.unavailable(&subject, requirement)))
}

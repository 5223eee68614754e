//! Finds the best rule for an instruction.

use ptxc_ir::{EntityRef, Error, Function, Result, Type, Value};

use super::helpers::Facts;
use super::legality::{as_matched, candidates, matched_op};
use super::tables::{Check, Rule, Step};

/// The generator refuses a pattern with more nodes than this.
const MAX_SLOTS: usize = 16;

/// The values that a rule has looked at.
pub(crate) struct Slots(pub [Value; MAX_SLOTS]);

impl Slots {
    pub fn new() -> Slots {
        Slots([Value::new(0); MAX_SLOTS])
    }

    #[inline]
    fn load_operands(&mut self, function: &Function, of: Value, first: u8) {
        match (&mut self.0[first.into()..], function.operands(of)) {
            // These spare most instructions a call of `memcpy`.
            ([slot, ..], &[only]) => *slot = only,
            ([first, second, ..], &[a, b]) => (*first, *second) = (a, b),
            (slots, operands) => slots.iter_mut().zip(operands).for_each(|(slot, &operand)| *slot = operand),
        }
    }

    /// The slots of a rule that is known to match `root`. Most rules fold nothing, and have only its operands.
    #[inline]
    pub fn bind<'s>(&'s mut self, function: &'s Function, root: Value, rule: &Rule) -> &'s [Value] {
        if rule.is_general {
            return function.operands(root);
        }
        self.load_operands(function, root, 0);
        for step in rule.steps() {
            if let &Step(Some(slot), Check::Is(_, first)) = step {
                self.load_operands(function, self.0[usize::from(slot)], first);
            }
        }
        &self.0
    }

    /// The first rule that matches `root` on the target.
    #[inline]
    pub fn select(&mut self, facts: &Facts, root: Value, has_one_use: impl Fn(Value) -> bool) -> Result<&'static Rule> {
        let (function, node) = (facts.function, &facts.function[root]);
        let operand = function.operands(root).first().map_or(Type::VOID, |&first| function.ty(first));
        self.load_operands(function, root, 0);
        let mut unavailable = None;
        for rule in candidates(node.op, node.flags, node.ty, operand) {
            if rule.steps().iter().all(|step| self.passes(facts, root, step, &has_one_use)) {
                // A rule that is only better than a general one is no reason to raise the PTX version.
                let requirement = rule.template().requirement();
                let is_available =
                    if rule.is_general { facts.target.allows(requirement) } else { facts.target.has(requirement) };
                if is_available {
                    return Ok(rule);
                }
                unavailable = Some(requirement);
            }
        }
        let subject = match node.op.accessed_operand().map(|position| function.operand(root, position)) {
            Some(address) => {
                let accessed = if node.ty == Type::VOID { operand } else { node.ty };
                format!("`{}` of {accessed} through a {}", node.op.name(), function.ty(address))
            }
            None => format!("`{}` from {operand} to {}", node.op.name(), node.ty),
        };
        let message = match unavailable {
            Some(requirement) => facts.unavailable(&subject, requirement),
            None => format!("PTX has no instruction for {subject}"),
        };
        Err(Error::new(node.origin.position, message))
    }

    #[inline]
    fn passes(&mut self, facts: &Facts, root: Value, step: &Step, has_one_use: impl Fn(Value) -> bool) -> bool {
        let Step(slot, check) = step;
        let value = slot.map_or(root, |slot| self.0[usize::from(slot)]);
        let (function, node) = (facts.function, &facts.function[value]);
        match *check {
            Check::Is(op, first) => {
                let is_op = matched_op(node.op) == op;
                if is_op {
                    self.load_operands(function, value, first);
                }
                is_op
            }
            Check::Type(ty) => as_matched(node.ty) == ty,
            Check::Spaces(spaces) => {
                node.ty.space().and_then(|space| spaces.checked_shr(space)).is_some_and(|bits| bits & 1 != 0)
            }
            Check::Flag(flags) => node.flags.contains(flags),
            Check::OneUse => has_one_use(value),
            Check::Lane(lane) => node.data == u32::from(lane),
            Check::Helper(helper) => helper.call(facts, value).is_some(),
            Check::Constant(bits) => function.as_constant(value) == Some(bits),
            Check::Range(min, max) => facts.constant_in(value, min, max).is_some(),
            Check::Same(slot) => value == self.0[usize::from(slot)],
        }
    }
}

//! The state of the printer while it is in a function, which the other files of this folder share.

use ptxc_intrinsics::Requirement;
use ptxc_ir::{Context, Error, Function, FunctionFlags, Op, Result, Symbol, Value};
use rustc_hash::{FxHashMap, FxHashSet};

use super::accumulators::{Accumulators, has_ties};
use super::lines::Lines;
use super::registers::Registers;
use crate::abi::Abi;
use crate::constraints::Operands;
use crate::names::{LOCAL_PREFIX, Names};
use crate::select::{Facts, Plan, Selection};
use crate::text::{MAX_STATED_ALIGN, Text};

/// How many bytes of globals' names one function may print. One instruction can repeat a long name very many times.
pub(super) const MAX_NAME_BYTES: usize = 1 << 26;

/// What all the functions of a module share.
#[derive(Clone, Copy)]
pub struct Scope<'a> {
    pub context: &'a Context,
    pub names: &'a Names,
    pub abi: &'a Abi,
    /// The operands of each piece of inline assembly.
    pub constraints: &'a [Operands],
    /// Whether every function flushes `f32` subnormals to zero, whatever its attributes say.
    pub flush_f32: bool,
    /// Whether each instruction has a comment with the `.td` line that chose it.
    pub explain: bool,
}

pub(super) struct Body<'a> {
    pub out: &'a mut Text,
    pub function: &'a Function,
    pub scope: &'a Scope<'a>,
    pub facts: Facts<'a>,
    pub plan: Plan<'a>,
    pub registers: Registers,
    pub accumulators: Accumulators,
    /// The targets that have everything printed so far.
    pub needs: Requirement,
    /// Instructions that must come before the one being printed: those that put its constants in registers.
    pub prelude: Text,
    /// The globals that have been printed, with repeats.
    pub named_globals: Vec<Symbol>,
    /// The length of all their names.
    pub name_bytes: usize,
    /// What the handles whose kind is tested were made from, once that has been needed.
    pub tested_handles: Option<FxHashSet<Value>>,
    /// Stack variables are numbered as they are printed, so that text and bitcode give the same names.
    stack_numbers: FxHashMap<Value, u32>,
    lines: Lines,
}

impl<'a> Body<'a> {
    pub fn new(out: &'a mut Text, function: &'a Function, scope: &'a Scope<'a>) -> Result<Body<'a>> {
        let flush_f32 =
            scope.flush_f32 || scope.context.attributes_of(function).flags.contains(FunctionFlags::FLUSH_F32);
        let facts = Facts { function, target: scope.abi.target, flush_f32 };
        let plan = Plan::new(&facts, has_ties(function, scope.constraints))?;
        let (registers, accumulators) =
            (Registers::new(function), Accumulators::find(function, &plan, scope.constraints));
        Ok(Body {
            out,
            function,
            scope,
            facts,
            plan,
            registers,
            accumulators,
            needs: Requirement::default(),
            prelude: Text::default(),
            named_globals: Vec::new(),
            name_bytes: 0,
            tested_handles: None,
            stack_numbers: FxHashMap::default(),
            lines: Lines::default(),
        })
    }

    /// Runs `write`, and puts the prelude that its operands asked for in front of what it wrote.
    #[inline]
    pub fn with_prelude<T>(&mut self, write: impl FnOnce(&mut Self) -> T) -> T {
        let start = self.out.len();
        let result = write(self);
        if !self.prelude.is_empty() {
            self.out.insert(start, self.prelude.as_bytes());
            self.prelude.truncate(0);
        }
        result
    }

    /// Notes that `inst` uses something that not every target has. `subject` names it, for the error.
    #[inline]
    pub fn require(&mut self, inst: Value, requirement: Requirement, subject: impl FnOnce() -> String) -> Result<()> {
        self.needs = self.needs.and(requirement);
        if self.facts.target.allows(requirement) {
            return Ok(());
        }
        Err(self.error(inst, self.facts.unavailable(&subject(), requirement)))
    }

    /// Says where in the source program `inst` came from.
    #[inline]
    pub fn write_location(&mut self, inst: Value) {
        if let Some(location) = self.function[inst].origin.location.expand() {
            self.lines.write(self.out, location, &self.scope.context.debug, self.facts.target);
        }
    }

    /// Whether `inst` may never run. Inlining can give it a wrong operand there, which ptxas accepts only in a register.
    pub fn is_behind_branch(&self, inst: Value) -> bool {
        self.plan.position_of(inst) != 0
    }

    pub fn error(&self, inst: Value, message: String) -> Error {
        Error::new(self.function[inst].origin.position, message)
    }

    pub fn stack_number(&mut self, alloca: Value) -> u32 {
        let next = self.stack_numbers.len() as u32;
        *self.stack_numbers.entry(alloca).or_insert(next)
    }

    /// The function's registers and stack variables.
    pub fn declarations(&mut self) -> Result<Text> {
        let mut text = Text::default();
        self.registers.declare(&mut text);
        for &inst in self.function.instructions(self.function.layout[0]) {
            if let (Op::Alloca, Selection::Special) = (self.function.op(inst), self.plan.selection(inst)) {
                let size = self.function.as_constant(self.function.operand(inst, 0)).unwrap_or_default();
                let align = self.function[inst].access().align;
                if align > MAX_STATED_ALIGN {
                    return Err(self.error(inst, "a stack object is aligned to more than PTX can state".into()));
                }
                text.push_str("\t.local ");
                text.push_align(align);
                text.push_str(".b8 ");
                push_stack_name(&mut text, self.stack_number(inst));
                text.push('[');
                text.push_number(size.max(1));
                text.push_str("];\n");
            }
        }
        text.push('\n');
        Ok(text)
    }
}

/// Appends the name of the variable that an `alloca` declares.
pub(super) fn push_stack_name(out: &mut Text, number: u32) {
    out.push_str(LOCAL_PREFIX);
    out.push_str("stack");
    out.push_number(number);
}

//! Which functions can be inlined, and which are worth it. Sizes are in instructions.

use ptxc_ir::{AsmId, Block, Context, Function, FunctionFlags, Linkage, Module, Op, Type, Value};

use crate::analysis::alias::is_on_stack;
use crate::settings::Settings;

/// A function this small is no larger than a call to it.
const TINY: usize = 12;
/// A call is dear on a GPU: it hides address spaces, and pins registers. So fairly large functions are inlined.
const SMALL: usize = 500;
/// The caller's stack objects can become registers only once the functions that they are passed to are inlined.
const TAKES_STACK: usize = 5000;
/// An internal function with one call leaves no copy behind, so only the time that ptxas takes sets this limit.
const ONLY_CALL: usize = 30_000;

/// The inliner copies at most this many times the size of the module, on top of [`FREE_GROWTH`].
const MAX_GROWTH: usize = 16;
const FREE_GROWTH: usize = 200_000;

/// Whether the function's declaration allows inlining.
pub(super) fn is_candidate(function: &Function, context: &Context, settings: &Settings) -> bool {
    let flags = context.attributes_of(function).flags;
    (settings.optimise || flags.contains(FunctionFlags::ALWAYS_INLINE))
        && !flags.intersects(FunctionFlags::NO_INLINE | FunctionFlags::OPT_NONE)
        && !context.callable(function).is_kernel
        && !context.globals[function.symbol].linkage.is_interposable()
        && context.signature_of(function).variadic_from.is_none()
}

/// What the place of a call adds to the decision.
#[derive(Clone, Copy)]
pub(super) struct Site {
    /// It is on the way to a trap.
    is_cold: bool,
    passes_stack: bool,
}

impl Site {
    pub fn of(caller: &Function, block: Block, call: Value) -> Site {
        Site {
            is_cold: caller.op(caller.terminator(block)) == Op::Unreachable,
            passes_stack: caller.operands(call).iter().any(|&argument| is_on_stack(caller, argument)),
        }
    }
}

/// What decides whether a function is inlined.
#[derive(Clone, Copy)]
pub(super) struct Summary {
    size: usize,
    weight: usize,
    flags: FunctionFlags,
    has_one_call: bool,
    computes_with_f32: bool,
}

impl Summary {
    /// `None` if the body cannot be inlined: it calls itself, or grows its frame, which only its return undoes.
    pub fn of(function: &Function, context: &Context, reference_count: u32) -> Option<Summary> {
        let mut computes_with_f32 = false;
        for inst in function.all_instructions() {
            match (function.op(inst), function.operands(inst)) {
                (Op::DynamicAlloca, _) => return None,
                (Op::Call, &[callee, ..]) if function.as_symbol(callee) == Some(function.symbol) => return None,
                (Op::Call | Op::Load | Op::Store | Op::Phi | Op::Select | Op::Ret, _) => {}
                (_, operands) => {
                    computes_with_f32 |=
                        operands.iter().chain([&inst]).any(|&value| function.ty(value).element() == Type::F32);
                }
            }
        }
        Some(Summary {
            size: function.instruction_count(),
            weight: weight(function, context),
            flags: context.attributes_of(function).flags,
            has_one_call: reference_count == 1 && context.globals[function.symbol].linkage == Linkage::Internal,
            computes_with_f32,
        })
    }

    /// Whether it is `alwaysinline`. Such a function takes on its caller's treatment of subnormals, as libdevice needs.
    pub fn is_marked(&self) -> bool {
        self.flags.contains(FunctionFlags::ALWAYS_INLINE)
    }

    pub fn keeps_float_mode(&self, caller: FunctionFlags) -> bool {
        !self.computes_with_f32 || !(self.flags ^ caller).contains(FunctionFlags::FLUSH_F32)
    }

    pub fn is_worth_it(&self, site: Site) -> bool {
        let limit = if self.has_one_call {
            ONLY_CALL
        } else if site.is_cold {
            TINY
        } else if site.passes_stack {
            TAKES_STACK
        } else if self.flags.contains(FunctionFlags::INLINE_HINT) {
            SMALL + SMALL / 2
        } else {
            SMALL
        };
        self.size <= limit
    }
}

/// The cost of copying a function. One phi or call may have thousands of operands, and each case becomes a block.
fn weight(function: &Function, context: &Context) -> usize {
    let weight_of = |inst| match function.op(inst) {
        Op::Switch => 4 * function.operands(inst).len(),
        Op::Asm => 1 + context.asms[AsmId::from_u32(function[inst].data)].text.len() / 32,
        _ => 1 + function.operands(inst).len() / 4,
    };
    function.all_instructions().map(weight_of).sum()
}

/// How much more may be copied. It keeps the time linear on long chains of calls, and on trees that double at each level.
pub(super) struct Budget(usize);

impl Budget {
    pub fn new(module: &Module) -> Budget {
        Budget(
            FREE_GROWTH
                + MAX_GROWTH * module.functions.iter().map(|function| weight(function, &module.context)).sum::<usize>(),
        )
    }

    /// Takes the cost of one copy, if there is enough left.
    pub fn spend(&mut self, callee: &Summary) -> bool {
        let left = self.0.checked_sub(callee.weight.saturating_sub(TINY));
        self.0 = left.unwrap_or(self.0);
        left.is_some()
    }
}

//! Takes any IR without aggregates to legal IR, in which every instruction has a pattern on the target.
//!
//! One sweep replaces each instruction that is not legal. A value that no register holds becomes a list of [`parts`].
//! [`lower`] picks an expansion, which is written in the [`notation`] of ordinary arithmetic and may use any operation
//! on any type: what it emits is legalised in the same way.

mod accesses;
mod atomics;
mod bits;
mod code;
mod control;
mod conversions;
mod copies;
mod division;
mod floats;
mod format;
mod integers;
mod lanes;
mod lower;
mod narrow;
mod notation;
mod parts;
mod pointers;
mod precision;
mod shortcuts;
mod switches;
mod tuples;
mod vectors;
mod wide;

use std::cell::{Cell, RefCell};

use ptxc_ir::{Builder, Flags, Function, Op, Result, Rewrite, Type, Value};
use smallvec::SmallVec;

use self::code::{Code, Legaliser, Vals};
use self::parts::Parts;
use crate::environment::Environment;
use crate::splitting::growth::Budget;

/// The phis that stand for one of a split type, and its operands, some of which have no parts yet.
type SplitPhi = (Value, SmallVec<[Value; 2]>);

/// Makes `function` legal, or says which instruction the target cannot do. It may leave dead code.
pub fn legalise(function: &mut Function, env: Environment) -> Result<()> {
    switches::lower(function, env.machine);
    pointers::hoist_allocas(function);
    let (parts, budget) = (Parts::new(env.machine), Budget::new(function));
    let last_legal = [const { Cell::new((Flags::empty(), Type::VOID, Type::VOID)) }; _];
    let legaliser = Legaliser { env, parts, budget, last_legal, lower: lower::lower };
    let mut phis = Vec::new();
    function.try_rewrite(|builder, inst| {
        if builder.op(inst).is_float_arithmetic() {
            precision::apply(env.settings.precision, &mut builder[inst]);
        }
        if lower::is_settled(&legaliser, builder, inst) {
            return Ok(Rewrite::Keep);
        }
        replacement(&legaliser, builder, inst, &mut phis).map(Rewrite::Replace)
    })?;
    for (phi, incoming) in phis {
        for (edge, value) in incoming.into_iter().enumerate() {
            legaliser.parts.set_incoming(function, phi, edge, function.resolve(value));
        }
    }
    Ok(())
}

#[inline(never)]
fn replacement(legaliser: &Legaliser, builder: &mut Builder, inst: Value, phis: &mut Vec<SplitPhi>) -> Result<Value> {
    let node = builder[inst];
    let operands: SmallVec<[Value; 2]> = builder.operands(inst).into();
    let subject = operands.first().filter(|_| node.ty == Type::VOID).map_or(node.ty, |&first| builder.ty(first));
    let output = RefCell::new(builder);
    let code = Code::new(legaliser, &output, node.origin.position, subject);
    let result = if node.op == Op::Phi {
        let from: SmallVec<[_; 4]> = code.function().targets(inst).into();
        let phi = code.phi(node.ty, &from).value;
        phis.push((phi, operands));
        phi
    } else {
        code.emit(node, &operands.into_iter().map(|operand| code.val(|_| operand)).collect::<Vals>()).value
    };
    code.error().map_or(Ok(result), Err)
}

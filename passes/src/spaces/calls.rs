//! Carries spaces into the internal functions whose callers all agree on them.

use ptxc_intrinsics::space;
use ptxc_ir::{Context, EntityRef, Function, Global, Linkage, Module, Op, Parameter, Result, Symbol, Value};

use super::infer::Spaces;
use super::prologue::substitute_leaves;
use crate::settings::Settings;

/// A function whose every call is known.
#[derive(Clone)]
struct Callee {
    /// Its index among the module's bodies.
    body: usize,
    unseen_calls: u32,
    /// For each parameter, the space of the arguments so far, which is generic once they differ.
    spaces: Vec<Option<u32>>,
}

/// Signatures stay as they are: a callee casts its parameter to the space and back, for inference to pick up.
pub fn infer_parameter_spaces(module: &mut Module, settings: &Settings) -> Result<()> {
    let Module { context, functions } = module;
    let mut callees = candidates(context, functions);
    if !settings.optimise || callees.iter().all(Option::is_none) {
        return Ok(());
    }
    count_calls(context, functions, &mut callees);
    // Callers come first, so a recursive function never has its turn.
    let mut ready: Vec<usize> = (0..functions.len())
        .filter(|&body| callees[functions[body].symbol.index()].as_ref().is_none_or(|callee| callee.unseen_calls == 0))
        .collect();
    while let Some(body) = ready.pop() {
        let function = &mut functions[body];
        if let Some(callee) = callees[function.symbol.index()].take() {
            assume_spaces(function, context, &callee.spaces);
        }
        let mut spaces = None;
        for call in function.all_instructions() {
            let Some(callee) = direct_callee(function, context, call).and_then(|to| callees[to.index()].as_mut())
            else {
                continue;
            };
            let spaces = spaces.get_or_insert_with(|| Spaces::infer(function, context));
            for (agreed, &argument) in callee.spaces.iter_mut().zip(&function.operands(call)[1..]) {
                let known = spaces.of(argument).filter(|known| known.is_in_window && known.space != space::PARAM);
                let space = known.map(|known| known.space).filter(|&space| agreed.is_none_or(|other| other == space));
                *agreed = space.or(Some(space::GENERIC));
            }
            callee.unseen_calls -= 1;
            if callee.unseen_calls == 0 {
                ready.push(callee.body);
            }
        }
    }
    Ok(())
}

/// The device functions that take a generic pointer and that no other module needs, by symbol.
fn candidates(context: &Context, functions: &[Function]) -> Vec<Option<Callee>> {
    let mut callees = vec![None; context.globals.len()];
    let generic = context.pointers.pointer(space::GENERIC);
    for (body, function) in functions.iter().enumerate() {
        let spaces = (context.signature_of(function).parameters.iter())
            .map(|parameter| (parameter.ty != generic || parameter.by_value.is_some()).then_some(space::GENERIC));
        if matches!(context.globals[function.symbol].linkage, Linkage::Internal | Linkage::LinkOnceOdr)
            && !context.callable(function).is_kernel
            && spaces.clone().any(|space| space.is_none())
        {
            callees[function.symbol.index()] = Some(Callee { body, unseen_calls: 0, spaces: spaces.collect() });
        }
    }
    callees
}

/// Also strikes off the functions whose addresses are taken.
fn count_calls(context: &Context, functions: &[Function], callees: &mut [Option<Callee>]) {
    context.globals.values().flat_map(Global::addresses).for_each(|address| callees[address.symbol.index()] = None);
    for function in functions {
        for inst in function.all_instructions() {
            let called = direct_callee(function, context, inst);
            if let Some(callee) = called.and_then(|symbol| callees[symbol.index()].as_mut()) {
                callee.unseen_calls += 1;
            }
            let others = &function.operands(inst)[called.is_some().into()..];
            others
                .iter()
                .filter_map(|&other| function.as_symbol(other))
                .for_each(|taken| callees[taken.index()] = None);
        }
    }
}

/// The function that `inst` calls by name, if it passes the kinds of arguments that the function takes.
fn direct_callee(function: &Function, context: &Context, inst: Value) -> Option<Symbol> {
    let symbol = function.called_symbol(inst)?;
    let declared = &context.signature(context.globals[symbol].as_function()?.signature).parameters;
    let passed = &context.signature(function[inst].signature()).parameters;
    let kinds = |parameters: &[Parameter], index: usize| parameters.get(index).map(|p| (p.ty, p.by_value));
    (0..declared.len()).all(|index| kinds(declared, index) == kinds(passed, index)).then_some(symbol)
}

fn assume_spaces(function: &mut Function, context: &mut Context, spaces: &[Option<u32>]) {
    let space_of = |parameter: Value| spaces[parameter.index()].unwrap_or(space::GENERIC);
    let known: Vec<Value> = function.parameters().filter(|&parameter| space_of(parameter) != space::GENERIC).collect();
    if !known.is_empty() {
        // Any other module that calls an inline function has its own copy, and the linker must not swap in this one.
        context.globals[function.symbol].linkage = Linkage::Internal;
    }
    substitute_leaves(function, &known, |builder, parameter| {
        let specific = builder.build(Op::Addrspacecast, context.pointers.pointer(space_of(parameter)), &[parameter]);
        builder.build(Op::Addrspacecast, builder.ty(parameter), &[specific])
    });
}

//! Answers `__nvvm_reflect`, by which a library asks about the GPU and the options.
//!
//! The branches that an answer rules out may hold instructions that the GPU lacks, so they go at every `-O` level.

use ptxc_ir::{Context, Error, Function, Module, Op, Result, Rewrite, Symbol, Value};

use crate::analysis::alias::derivation;
use crate::environment::Environment;
use crate::machine::Machine;
use crate::settings::Settings;
use crate::simplify::simplify;
use crate::stack;

const NAMES: [&[u8]; 3] = [b"__nvvm_reflect", b"__nvvm_reflect_ocl", b"llvm.nvvm.reflect"];

pub(crate) fn reflect(module: &mut Module, settings: &Settings, machine: &dyn Machine) -> Result<()> {
    let context = &module.context;
    let named = context.globals.iter().filter(|(_, global)| NAMES.contains(&&*global.name) && !global.is_defined());
    let symbols: Vec<Symbol> = named.map(|(symbol, _)| symbol).collect();
    if symbols.is_empty() {
        return Ok(());
    }
    let env = Environment { context, settings, machine };
    let answers = answers(env);
    for function in &mut module.functions {
        answer_queries(function, &symbols, &answers, env)
            .map_err(|error| error.in_function(context.global_of(function)))?;
    }
    Ok(())
}

fn answer_queries(
    function: &mut Function,
    symbols: &[Symbol],
    answers: &[(&str, i64)],
    env: Environment,
) -> Result<()> {
    let queried_name = |function: &Function, inst: Value| {
        let [callee, name] = function.matches(inst, Op::Call)?;
        (symbols.contains(&function.as_symbol(callee)?) && function.ty(inst).is_int()).then_some(name)
    };
    if !function.all_instructions().any(|inst| queried_name(function, inst).is_some()) {
        return Ok(());
    }
    // In unoptimised code, both the name and the answer may pass through the stack.
    stack::free_objects(function, env);
    function.try_rewrite(|builder, inst| {
        let Some(pointer) = queried_name(builder, inst) else { return Ok(Rewrite::Keep) };
        let name = string_at(builder, pointer, env.context).ok_or_else(|| {
            Error::new(builder[inst].origin.position, "the argument of `__nvvm_reflect` is not a constant string")
        })?;
        let ty = builder.ty(inst);
        let answer = answers.iter().rfind(|(key, _)| key.as_bytes() == name).map_or(0, |&(_, value)| value);
        Ok(Rewrite::Replace(builder.signed_constant(ty, answer)))
    })?;
    simplify(function, env);
    Ok(())
}

/// The string that starts the variable at `pointer`.
fn string_at<'a>(function: &Function, pointer: Value, context: &'a Context) -> Option<&'a [u8]> {
    // Older libraries make the address generic with an intrinsic.
    let pointer =
        function.matches(derivation(function, pointer).last()?, Op::Call).map_or(pointer, |[_, source]| source);
    let symbol = function.as_symbol(derivation(function, pointer).last()?)?;
    context.globals[symbol].as_variable()?.initializer.as_ref()?.bytes.split(|&byte| byte == 0).next()
}

/// The last answer to a name counts, and a name without one gets 0.
fn answers<'a>(Environment { context, settings, .. }: Environment<'a>) -> Vec<(&'a str, i64)> {
    let built_in = [
        ("__CUDA_ARCH", i64::from(settings.target.gpu.sm()) * 10),
        ("__CUDA_FTZ", context.flag("nvvm-reflect-ftz").unwrap_or(0)),
        ("__CUDA_PREC_SQRT", context.flag("nvvm-reflect-prec-sqrt").unwrap_or(1)),
    ];
    built_in.into_iter().chain(settings.reflect.iter().map(|(key, value)| (&**key, *value))).collect()
}

//! The passes, in order.

use std::time::Instant;

use ptxc_ir::{Context, Function, Module, Result, verify_function};

use crate::control_flow::{merge_dead_ends, reshape, simplify_control_flow};
use crate::environment::Environment;
use crate::legalise::legalise;
use crate::machine::Machine;
use crate::observer::Observer;
use crate::promote_again::promote_again;
use crate::redundant_phis::remove_redundant_phis;
use crate::remainders::share_divisions;
use crate::settings::Settings;
use crate::simplify::{clean_up, simplify};
use crate::sink::sink_cheap_values;
use crate::unsafe_math::flag_unsafe_math;
use crate::{addresses, block_order, calls, globals, inline, loops, spaces, splitting, stack};

use Run::*;

/// The passes that need the whole module.
#[rustfmt::skip]
const MODULE: &[(&str, ModulePass)] = &[
    ("intrinsic-calls",  |module, _, _| calls::resolve_intrinsic_calls(module)),
    ("unsafe-math",      |module, _, _| flag_unsafe_math(module)),
    ("always-inline",    |module, settings, _| inline::inline_marked(module, settings)),
    ("reflect",          calls::reflect),
    ("constant-globals", |module, settings, _| globals::mark_unwritten_globals(module, settings)),
    ("inline",           inline_simplified),
    ("unused-globals",   |module, _, _| globals::remove_unused_globals(module)),
    ("pure-virtuals",    |module, _, _| calls::define_pure_virtuals(module)),
    ("generic-globals",  |module, _, _| spaces::place_generic_globals(module)),
    ("align-variables",  |module, settings, _| addresses::align_variables(module, settings)),
    ("parameter-spaces", |module, settings, _| spaces::infer_parameter_spaces(module, settings)),
    ("stack-atomics",    |module, _, _| spaces::mark_stack_atomics(module)),
];

/// From the IR as it was read to its simplest form. The inliner also runs these, on each function that it may copy.
#[rustfmt::skip]
const SIMPLIFY: &[(&str, Run)] = &[
    ("split-aggregates", Always(|function, env| splitting::split_aggregates(function, env.context))),
    ("promote",          Optimising(|function, env| _ = stack::free_objects(function, env))),
    ("redundant-phis",   Optimising(|function, _| remove_redundant_phis(function))),
    ("reshape",          Optimising(|function, _| _ = reshape(function))),
    ("simplify",         Optimising(simplify)),
    ("control-flow",     Optimising(simplify_control_flow)),
    ("promote-again",    Optimising(promote_again)),
    ("unroll",           Optimising(loops::unroll_loops)),
    ("rotate",           Optimising(loops::rotate_loops)),
    ("remainders",       Optimising(share_divisions)),
];

/// What only this target gains from. The result is still plain LLVM IR.
#[rustfmt::skip]
const SPECIALISE: &[(&str, Run)] = &[
    ("by-value",         Always(spaces::place_by_value_parameters)),
    ("spaces",           Always(spaces::specialise_pointers)),
    ("cast-offsets",     Optimising(|function, _| spaces::move_offsets_past_casts(function))),
    ("read-only",        Optimising(|function, env| spaces::mark_read_only_loads(function, env.context))),
    ("align",            Optimising(|function, env| addresses::align_accesses(function, env.context))),
];

/// From plain IR to legal IR.
#[rustfmt::skip]
const LOWER: &[(&str, Run)] = &[
    ("dead-ends",        Optimising(|function, _| merge_dead_ends(function))),
    ("addresses",        Optimising(|function, _| addresses::simplify_addresses(function))),
    ("vectorise",        Optimising(|function, env| addresses::vectorise_accesses(function, env.context))),
    ("lower-calls",      Always(|function, env| env.machine.lower_calls(function, env.context))),
    ("legalise",         Always(legalise)),
    ("forward-params",   Optimising(|function, _| spaces::forward_parameter_loads(function))),
    ("clean-up",         Optimising(clean_up)),
    ("order-blocks",     Optimising(|function, _| block_order::order_blocks(function))),
    ("loop-tests",       Optimising(|function, _| loops::advance_loop_tests(function))),
    ("sink",             Optimising(|function, _| sink_cheap_values(function))),
];

type ModulePass = fn(&mut Module, &Settings, &dyn Machine) -> Result<()>;

/// A pass over one function, and when it runs.
enum Run {
    Always(fn(&mut Function, Environment) -> Result<()>),
    /// Not at `-O0`, nor on a function that is marked `optnone`.
    Optimising(fn(&mut Function, Environment)),
}

/// The name of every pass, in order.
pub fn pass_names() -> impl Iterator<Item = &'static str> {
    let per_function = [SIMPLIFY, SPECIALISE, LOWER].into_iter().flatten();
    MODULE.iter().map(|pass| pass.0).chain(per_function.map(|pass| pass.0))
}

/// Runs the passes that need the whole module.
pub fn prepare(module: &mut Module, settings: &Settings, machine: &dyn Machine, observer: &dyn Observer) -> Result<()> {
    for &(name, run) in MODULE {
        timed(name, observer, || run(module, settings, machine))?;
        module.functions.iter().for_each(|function| check(name, function, &module.context));
        observer.after_module_pass(name, module);
    }
    Ok(())
}

/// The first part of [`finish`], whose result is still plain LLVM IR.
pub fn optimise(
    function: &mut Function,
    context: &Context,
    settings: &Settings,
    machine: &dyn Machine,
    observer: &dyn Observer,
) -> Result<()> {
    run_passes(&[SIMPLIFY, SPECIALISE], function, Environment { context, settings, machine }, observer)
}

/// Takes one function of a prepared module to legal IR. Functions are independent here, so threads may share them out.
pub fn finish(
    function: &mut Function,
    context: &Context,
    settings: &Settings,
    machine: &dyn Machine,
    observer: &dyn Observer,
) -> Result<()> {
    run_passes(&[SIMPLIFY, SPECIALISE, LOWER], function, Environment { context, settings, machine }, observer)
}

fn inline_simplified(module: &mut Module, settings: &Settings, machine: &dyn Machine) -> Result<()> {
    inline::inline(module, settings, &|function, context| {
        run_passes(&[SIMPLIFY], function, Environment { context, settings, machine }, &())
    })
}

fn run_passes(
    stages: &[&[(&'static str, Run)]],
    function: &mut Function,
    env: Environment,
    observer: &dyn Observer,
) -> Result<()> {
    for (name, run) in stages.iter().copied().flatten() {
        match run {
            Always(run) => {
                let before = function.value_count();
                timed(name, observer, || run(function, env))
                    .map_err(|error| error.in_function(env.context.global_of(function)))?;
                env.settings.excess.add(before, function.value_count())?;
            }
            Optimising(run) if env.optimises(function) => timed(name, observer, || run(function, env)),
            Optimising(_) => {}
        }
        check(name, function, env.context);
        function.end_pass();
        observer.after_function_pass(name, function, env.context);
    }
    Ok(())
}

/// Runs a pass or another stage, and tells the observer how long it took.
pub fn timed<T>(name: &'static str, observer: &dyn Observer, run: impl FnOnce() -> T) -> T {
    let start = observer.wants_times().then(Instant::now);
    let result = run();
    if let Some(start) = start {
        observer.add_time(name, start.elapsed());
    }
    result
}

/// In a debug build, blames the pass that broke a function.
fn check(pass: &str, function: &Function, context: &Context) {
    if cfg!(debug_assertions)
        && let Err(error) = verify_function(function, context)
    {
        panic!("after `{pass}`, {error}");
    }
}

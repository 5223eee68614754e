//! The inliner. It works bottom-up, so a function is as small as it will get before its size is judged.

mod arguments;
mod call_graph;
mod copy;
mod cost;

use ptxc_ir::{Context, EntityRef, Function, FunctionFlags, Global, Linkage, Module, Op, Result, Rewrite, Value};

use crate::analysis::references::symbols_in;
use crate::settings::Settings;
use crate::stack;
use arguments::UnusedParameters;
use call_graph::CallGraph;
use copy::Copier;
use cost::{Budget, Site, Summary};

/// How often a function is searched for calls, as inlining may make an indirect call direct.
const MAX_ROUNDS: usize = 3;

/// Takes one function to its simplest form.
pub(crate) type Simplify<'a> = &'a dyn Fn(&mut Function, &Context) -> Result<()>;

/// All the inlining that `-O0` does. It comes first there, so that an answer of `__nvvm_reflect` reaches its branch.
pub(crate) fn inline_marked(module: &mut Module, settings: &Settings) -> Result<()> {
    if settings.optimise { Ok(()) } else { run(module, settings, &|_, _| Ok(())) }
}

pub(crate) fn inline(module: &mut Module, settings: &Settings, simplify: Simplify) -> Result<()> {
    if settings.optimise { run(module, settings, simplify) } else { Ok(()) }
}

fn run(module: &mut Module, settings: &Settings, simplify: Simplify) -> Result<()> {
    let is_candidate = |function: &Function, context: &Context| cost::is_candidate(function, context, settings);
    let is_private =
        |function: &Function, context: &Context| settings.optimise && arguments::is_private(function, context);
    let is_tracked =
        |function: &Function| is_candidate(function, &module.context) || is_private(function, &module.context);
    let Some(graph) = CallGraph::new(module, is_tracked) else { return Ok(()) };
    let mut unused = UnusedParameters::default();
    let mut inliner = Inliner {
        settings,
        summaries: vec![None; module.functions.len()],
        budget: Budget::new(module),
        copier: Copier::default(),
        graph: &graph,
    };
    for index in
        graph.callees_first().into_iter().filter(|&index| graph.reference_count(index) > 0 || graph.has_callees(index))
    {
        let placeholder = Function::new(module.functions[index].symbol, []);
        let mut function = std::mem::replace(&mut module.functions[index], placeholder);
        let is_callee = graph.reference_count(index) > 0;
        let may_be_copied = is_callee && is_candidate(&function, &module.context);
        // What is not simplified here is left for the threads that finish the functions.
        let mut is_due = may_be_copied || is_callee && stack::has_objects(&function);
        for _ in 0..MAX_ROUNDS {
            let has_changed = graph.has_callees(index)
                && inliner.inline_calls(&mut function, module) | unused.drop_arguments(&mut function, &module.context);
            let still_calls = || function.all_instructions().any(|inst| function.op(inst) == Op::Call);
            if !(std::mem::take(&mut is_due) || has_changed && (is_callee || still_calls())) {
                break;
            }
            simplify(&mut function, &module.context)?;
        }
        if may_be_copied {
            inliner.summaries[index] = Summary::of(&function, &module.context, graph.reference_count(index));
        }
        if is_private(&function, &module.context) {
            unused.find(&function, &module.context);
        }
        module.functions[index] = function;
    }
    if settings.optimise {
        hide_unneeded(module, &graph);
    }
    Ok(())
}

/// Every module that needs a `linkonce_odr` function has its own copy, so one whose calls have all gone can go too.
fn hide_unneeded(module: &mut Module, graph: &CallGraph) {
    let mut is_named = vec![false; module.context.globals.len()];
    let in_bodies = module.functions.iter().flat_map(symbols_in);
    let in_data = module.context.globals.values().flat_map(Global::addresses).map(|address| address.symbol);
    in_bodies.chain(in_data).for_each(|symbol| is_named[symbol.index()] = true);
    for (index, function) in module.functions.iter().enumerate() {
        let has_lost_its_calls = graph.reference_count(index) > 0 && !is_named[function.symbol.index()];
        let is_kernel = module.context.callable(function).is_kernel;
        let global = &mut module.context.globals[function.symbol];
        if has_lost_its_calls && !is_kernel && global.linkage == Linkage::LinkOnceOdr {
            global.linkage = Linkage::Internal;
        }
    }
}

struct Inliner<'a> {
    settings: &'a Settings,
    graph: &'a CallGraph,
    /// Of each function that has had its turn and can be inlined.
    summaries: Vec<Option<Summary>>,
    budget: Budget,
    copier: Copier,
}

impl Inliner<'_> {
    /// Returns whether any call was inlined.
    fn inline_calls(&mut self, caller: &mut Function, module: &mut Module) -> bool {
        let mut chosen: Vec<(Value, usize)> = Vec::new();
        for &block in &caller.layout {
            for &call in caller.instructions(block).iter().filter(|&&inst| caller.op(inst) == Op::Call) {
                if let Some(callee) = self.choose(caller, call, Site::of(caller, block, call), module) {
                    chosen.push((call, callee));
                }
            }
        }
        if chosen.is_empty() {
            return false;
        }
        let mut chosen = chosen.into_iter().peekable();
        caller.rewrite(|builder, inst| match chosen.next_if(|&(call, _)| call == inst) {
            Some((call, callee)) => {
                Rewrite::Replace(self.copier.copy(builder, call, &module.functions[callee], &mut module.context))
            }
            None => Rewrite::Keep,
        });
        self.copier.finish(caller);
        true
    }

    /// The function that `call` calls, if it is to be inlined there.
    fn choose(&mut self, caller: &Function, call: Value, site: Site, module: &Module) -> Option<usize> {
        let index = self.graph.candidate(caller.called_symbol(call)?)?;
        let (summary, callee) = (self.summaries[index]?, &module.functions[index]);
        let caller_flags = module.context.attributes_of(caller).flags;
        let keeps_meaning = self.settings.precision.flush_f32 || summary.keeps_float_mode(caller_flags);
        let is_wanted = summary.is_marked()
            || keeps_meaning && !caller_flags.contains(FunctionFlags::OPT_NONE) && summary.is_worth_it(site);
        (is_wanted && copy::fits(caller, call, callee, &module.context) && self.budget.spend(&summary)).then_some(index)
    }
}

//! A view of the pipeline from outside, for printing and timing.

use std::time::Duration;

use ptxc_ir::{Context, Function, Module};

/// Is told of each pass, by its name in [`pass_names`](crate::pipeline::pass_names). `()` observes nothing.
pub trait Observer: Sync {
    /// A pass over the whole module has had its turn, even if the settings skipped it.
    fn after_module_pass(&self, _pass: &'static str, _module: &Module) {}

    /// A pass over one function has had its turn, even if the settings skipped it. Each function comes once.
    fn after_function_pass(&self, _pass: &'static str, _function: &Function, _context: &Context) {}

    /// Whether to read the clock and call [`Self::add_time`].
    fn wants_times(&self) -> bool {
        false
    }

    /// One run of a pass took this long.
    fn add_time(&self, _pass: &'static str, _elapsed: Duration) {}
}

impl Observer for () {}

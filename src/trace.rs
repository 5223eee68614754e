//! The log of a compile: the IR after chosen passes, and the time of each.

use std::fmt::Write;
use std::sync::{Mutex, MutexGuard};
use std::time::{Duration, Instant};

use ptxc_intrinsics::Intrinsic;
use ptxc_ir::{Context, Function, Module};
use ptxc_passes::Observer;

use crate::options::Options;

pub(crate) struct Trace<'a> {
    print_after: &'a [String],
    /// When the compile started, if it is timed.
    start: Option<Instant>,
    record: Mutex<Record>,
}

#[derive(Default)]
struct Record {
    log: String,
    times: Vec<(&'static str, Duration)>,
}

pub(crate) fn intrinsic_name(number: u32) -> &'static str {
    Intrinsic(number).name()
}

impl Trace<'_> {
    pub fn new(options: &Options) -> Trace<'_> {
        Trace {
            print_after: &options.print_after,
            start: options.time_passes.then(Instant::now),
            record: Mutex::default(),
        }
    }

    /// Whether anything is logged. If so, one thread does all the work, which keeps the log in order.
    pub fn is_active(&self) -> bool {
        self.start.is_some() || !self.print_after.is_empty()
    }

    /// Times a stage that is not one of the pipeline's passes.
    pub fn stage<T>(&self, name: &'static str, run: impl FnOnce() -> T) -> T {
        ptxc_passes::pipeline::timed(name, self, run)
    }

    fn record(&self) -> MutexGuard<'_, Record> {
        self.record.lock().unwrap_or_else(|poisoned| poisoned.into_inner())
    }

    fn print(&self, pass: &str, text: impl FnOnce() -> String) {
        if self.print_after.iter().any(|chosen| chosen == pass) {
            _ = writeln!(self.record().log, "; IR after {pass}\n{}", text());
        }
    }

    pub fn into_log(self) -> String {
        let Record { mut log, times } = std::mem::take(&mut *self.record());
        if let Some(total) = self.start.map(|start| start.elapsed()) {
            for (name, time) in times.into_iter().chain([("total", total)]) {
                let (milliseconds, share) = (time.as_secs_f64() * 1e3, time.div_duration_f64(total) * 100.0);
                _ = writeln!(log, "{milliseconds:10.3} ms {share:5.1}%  {name}");
            }
        }
        log
    }
}

impl Observer for Trace<'_> {
    fn after_module_pass(&self, pass: &'static str, module: &Module) {
        self.print(pass, || ptxc_ir::print_module(module, &intrinsic_name));
    }

    fn after_function_pass(&self, pass: &'static str, function: &Function, context: &Context) {
        self.print(pass, || ptxc_ir::print_function(function, context, &intrinsic_name));
    }

    fn wants_times(&self) -> bool {
        self.start.is_some()
    }

    fn add_time(&self, pass: &'static str, elapsed: Duration) {
        let times = &mut self.record().times;
        match times.iter_mut().find(|(name, _)| *name == pass) {
            Some((_, time)) => *time += elapsed,
            None => times.push((pass, elapsed)),
        }
    }
}

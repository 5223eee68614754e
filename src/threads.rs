//! Shares out the functions of a large module among threads.

use std::borrow::Borrow;
use std::cell::OnceCell;
use std::num::NonZero;
use std::sync::Mutex;
use std::thread;

use ptxc_ir::{Function, Result};

use crate::options::Options;
use crate::trace::Trace;

/// About a millisecond of work, of which starting a thread costs a small part.
const BATCH_INSTRUCTIONS: usize = 4000;

/// How many threads one compile may use. Asking the system takes a while, so only a large module does, and only once.
pub(crate) struct Threads(OnceCell<usize>);

impl Threads {
    /// Timing and printing the passes takes one thread.
    pub fn new(options: &Options, trace: &Trace) -> Threads {
        let stated = if trace.is_active() { Some(1) } else { options.threads.map(NonZero::get) };
        Threads(stated.map_or_else(OnceCell::new, OnceCell::from))
    }

    pub fn limit(&self) -> usize {
        *self.0.get_or_init(|| thread::available_parallelism().map_or(1, NonZero::get))
    }

    /// How many are worth starting for these functions, the caller's included.
    pub fn worthwhile(&self, functions: &[Function]) -> usize {
        match functions.iter().map(Function::instruction_count).sum::<usize>() / (2 * BATCH_INSTRUCTIONS) {
            0 | 1 => 1,
            most => most.min(self.limit()),
        }
    }
}

/// Gives `work` runs of functions, and lists its results in their order. The error is that of the first run that
/// fails, as it would be on one thread.
pub(crate) fn in_batches<F: Borrow<Function> + Send, T: Send>(
    functions: Vec<F>,
    threads: usize,
    work: impl Fn(Vec<F>) -> Result<T> + Sync,
) -> Result<Vec<T>> {
    if threads == 1 {
        return Ok(vec![work(functions)?]);
    }
    let queue = Mutex::new(batches(functions).into_iter().enumerate());
    let lock = || queue.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
    let run = || {
        let mut results = Vec::new();
        while let Some((index, batch)) = { lock().next() } {
            let result = work(batch);
            if result.is_err() {
                // Every earlier batch has been taken, and no later one matters.
                lock().by_ref().for_each(drop);
            }
            results.push((index, result));
        }
        results
    };
    let mut results = thread::scope(|scope| {
        // If the system refuses a thread, the others do its share.
        let workers: Vec<_> =
            (1..threads).filter_map(|_| thread::Builder::new().spawn_scoped(scope, run).ok()).collect();
        let mut results = run();
        for worker in workers {
            results.extend(worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        }
        results
    });
    results.sort_unstable_by_key(|&(index, _)| index);
    results.into_iter().map(|(_, result)| result).collect()
}

fn batches<F: Borrow<Function>>(functions: Vec<F>) -> Vec<Vec<F>> {
    let (mut batches, mut batch, mut instructions) = (Vec::new(), Vec::new(), 0);
    for function in functions {
        instructions += function.borrow().instruction_count();
        batch.push(function);
        if instructions >= BATCH_INSTRUCTIONS {
            batches.push(std::mem::take(&mut batch));
            instructions = 0;
        }
    }
    batches.push(batch);
    batches
}

//! Decodes the bodies of a module, on several threads if they are large.
//!
//! Each thread has a copy of the reader, and a run of functions. What the copies have added to their tables is then
//! added to the first in order, so all is numbered as it would have been on one thread.

use std::thread;

use super::importer::Importer;
use super::lazy::LazyModule;
use crate::error::Result;
use crate::function::Function;
use crate::global::Symbol;
use crate::module::Module;
use crate::translation::Translation;

/// About a millisecond of decoding, in nodes.
const LEAST_SHARE: usize = 32_000;

/// The whole module, with `threads` as in [`ReadOptions`](super::ReadOptions).
pub fn with_bodies<R: LazyModule + Clone + Send>(mut reader: R, threads: &dyn Fn() -> usize) -> Result<Module> {
    let symbols: Vec<Symbol> = reader.importer().context.globals.keys().collect();
    let runs = share_out(&mut reader, &symbols, threads);
    // One thread finds the first error, and can declare the intrinsics that only their calls tell of.
    if let Some(module) = (runs.len() > 1).then(|| side_by_side(&reader, &runs)).flatten() {
        return Ok(module);
    }
    let functions = decode(&mut reader, &symbols)?;
    Ok(Module { context: std::mem::take(&mut reader.importer().context), functions })
}

fn decode(reader: &mut impl LazyModule, symbols: &[Symbol]) -> Result<Vec<Function>> {
    symbols.iter().filter_map(|&symbol| reader.body(symbol).transpose()).collect()
}

/// Runs of about equal size, each of which outweighs its copy of the reader.
fn share_out<'s>(
    reader: &mut impl LazyModule,
    symbols: &'s [Symbol],
    threads: &dyn Fn() -> usize,
) -> Vec<&'s [Symbol]> {
    let total: usize = symbols.iter().map(|&symbol| reader.body_size(symbol)).sum();
    let count = match total / (LEAST_SHARE + reader.importer().weight()) {
        0 | 1 => return vec![symbols],
        most => most.min(threads()),
    };
    let mut so_far = 0;
    let ends_run = |&symbol: &Symbol| {
        let before = so_far * count / total;
        so_far += reader.body_size(symbol);
        so_far * count / total > before && so_far < total
    };
    symbols.split_inclusive(ends_run).collect()
}

fn side_by_side<R: LazyModule + Clone + Send>(original: &R, runs: &[&[Symbol]]) -> Option<Module> {
    let copy = || {
        let mut reader = original.clone();
        reader.importer().divide_budget(runs.len());
        reader
    };
    let decode_run = |mut reader: R, run| {
        let globals = reader.importer().context.globals.len();
        let functions = decode(&mut reader, run).ok()?;
        let importer = std::mem::take(reader.importer());
        (importer.context.globals.len() == globals).then_some((importer, functions))
    };
    thread::scope(|scope| {
        let start = |&run| {
            let reader = copy();
            thread::Builder::new().spawn_scoped(scope, move || decode_run(reader, run)).ok()
        };
        let workers: Vec<_> = runs[1..].iter().map(start).collect::<Option<_>>()?;
        let (mut importer, mut functions) = decode_run(copy(), runs[0])?;
        for worker in workers {
            let (other, more) = worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?;
            functions.extend(adopt(&mut importer, &other, more));
        }
        Some(Module { context: importer.context, functions })
    })
}

/// Gives the functions that `from` has decoded the numbers of `into`.
fn adopt(into: &mut Importer, from: &Importer, mut functions: Vec<Function>) -> Vec<Function> {
    let locations = into.add_lines(&from.context.debug);
    let mut translation = Translation::with_locations(&from.context, &mut into.context, locations);
    for symbol in from.context.globals.keys() {
        translation.symbols[symbol] = symbol.into();
    }
    for (id, asm) in &from.context.asms {
        translation.asms[id] = into.intern_assembly(asm.clone()).into();
    }
    from.context.signature_ids().for_each(|id| _ = translation.signature(id, &mut into.context));
    functions.iter_mut().for_each(|function| translation.body(function, &mut into.context));
    functions
}

//! Runs the stages, from a file to records.

use std::path::Path;

use crate::check::checker::Checker;
use crate::diagnostic::{Diagnostic, Diagnostics};
use crate::eval::evaluator::Evaluator;
use crate::limits;
use crate::records::Records;
use crate::source::Sources;
use crate::syntax::parser::Statements;
use crate::syntax::preprocess::{Options, preprocess};

/// Evaluates a file, with all that it includes.
pub fn load(path: &Path, options: &Options) -> Result<Records, Diagnostics> {
    let mut sources = Sources::default();
    match sources.read(path) {
        Ok(root) => run(sources, root, options),
        Err(error) => {
            let list = vec![Diagnostic::unplaced(format!("cannot read `{}`: {error}", path.display()))];
            Err(Diagnostics { sources, list })
        }
    }
}

/// Evaluates a text, which messages call `name`.
pub fn load_str(name: &str, text: &str, options: &Options) -> Result<Records, Diagnostics> {
    let mut sources = Sources::default();
    let root = sources.add(Path::new(name), text);
    run(sources, root, options)
}

fn run(mut sources: Sources, root: usize, options: &Options) -> Result<Records, Diagnostics> {
    let Evaluator { store, mut diagnostics, failures, is_halted, .. } = std::thread::scope(|scope| {
        let builder = std::thread::Builder::new().stack_size(limits::STACK_BYTES);
        let thread = builder.spawn_scoped(scope, || evaluate(&mut sources, root, options));
        thread.expect("cannot start a thread").join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    });
    if is_halted {
        keep_first_notes(&mut diagnostics);
    }
    match failures {
        0 => Ok(Records { sources, store, notes: diagnostics }),
        _ => Err(Diagnostics { sources, list: diagnostics }),
    }
}

/// A `dump` in a runaway loop says more than anyone reads, and showing it all would hold up the error.
fn keep_first_notes(diagnostics: &mut Vec<Diagnostic>) {
    let mut notes = 0;
    diagnostics.retain_mut(|diagnostic| {
        diagnostic.shorten();
        notes += usize::from(!diagnostic.is_error());
        diagnostic.is_error() || notes <= limits::ERRORS
    });
}

fn evaluate(sources: &mut Sources, root: usize, options: &Options) -> Evaluator {
    let mut checker = Checker::new();
    let result = preprocess(sources, root, options).map(|text| {
        // What follows a syntax error is only parsed, since it may use what the broken statement defines.
        let mut is_intact = true;
        for statement in Statements::new(&text) {
            match statement {
                _ if checker.eval.is_halted => break,
                Ok(statement) if is_intact => checker.statement(&statement),
                other => {
                    is_intact = false;
                    checker.eval.report(other.map(drop));
                }
            }
        }
    });
    checker.eval.report(result);
    checker.eval
}

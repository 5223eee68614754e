//! Tests that are generated from the description: of every intrinsic, and of every pattern.

mod assembler;
mod counts;
mod intrinsics;
mod kernel;
mod meaning;
mod patterns;

use std::path::Path;

use libtest_mimic::Arguments;
use ptxc_codegen_gen::model::Description;
use ptxc_codegen_gen::{coverage, project};

fn main() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let records = Box::leak(Box::new(project::load(&root).unwrap_or_else(|message| panic!("{message}"))));
    let description = Description::read(records).unwrap_or_else(|mistakes| panic!("{}", records.render(&mistakes)));
    let description = Box::leak(Box::new(description));
    let modules = coverage::modules(description).leak();

    let mut trials = intrinsics::trials(description, modules);
    trials.extend(counts::trials(description, modules));
    trials.extend(patterns::trials(description));
    libtest_mimic::run(&Arguments::from_args(), trials).exit()
}

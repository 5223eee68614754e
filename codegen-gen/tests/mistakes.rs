//! Each `.td` file in `mistakes/` must stop the build, with the messages in the `.out` file beside it.
//! `UPDATE_EXPECT=1 cargo test` rewrites those.

use std::fs;
use std::path::Path;

use expect_test::expect_file;
use libtest_mimic::{Arguments, Failed, Trial};
use ptxc_codegen_gen::model::IrNames;
use ptxc_codegen_gen::{emit, generate, project};

fn check(path: &Path) -> Result<(), Failed> {
    let records = ptxc_dsl::load(path, &project::options(Path::new("..")))?;
    let ir = IrNames::read(Path::new("../ir/src"))?;
    let built = generate(&records, None, emit::intrinsic_tables)
        .and_then(|_| generate(&records, Some(&ir), emit::selector_tables));
    let (messages, expected) = (built.err().ok_or("it was accepted")?, path.with_extension("out"));

    // The mark keeps a rewritten file honest.
    let marked = fs::read_to_string(path)?.matches("// wrong").count();
    assert_eq!(messages.lines().filter(|line| line.starts_with("error")).count(), marked, "{messages}");
    expect_file![std::path::absolute(expected)?].assert_eq(&messages);
    Ok(())
}

fn main() -> std::io::Result<std::process::ExitCode> {
    let mut trials = Vec::new();
    for entry in fs::read_dir("tests/mistakes")? {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension == "td") {
            trials.push(Trial::test(path.display().to_string(), move || check(&path)));
        }
    }
    Ok(libtest_mimic::run(&Arguments::from_args(), trials).exit_code())
}

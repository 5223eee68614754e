//! Each `.td` file in `accept/` and `reject/` is a test, with its expected output beside it.
//!
//! An accepted file is compared with its listing (`.out`), and with its JSON where a `.json` exists. A rejected file
//! is compared with its messages (`.out`). `UPDATE_EXPECT=1 cargo test` rewrites the expected output.

use std::fs;
use std::path::{Path, PathBuf};

use expect_test::expect_file;
use libtest_mimic::{Arguments, Failed, Trial};
use ptxc_dsl::Options;

fn compare(expected: &Path, actual: Vec<u8>) -> Result<(), Failed> {
    expect_file![std::path::absolute(expected)?].assert_eq(str::from_utf8(&actual)?);
    Ok(())
}

fn check(path: &Path, must_load: bool) -> Result<(), Failed> {
    let options = Options { include_dirs: vec!["tests/include".into()], defines: vec!["FROM_OUTSIDE".into()] };
    let records = match ptxc_dsl::load(path, &options) {
        Ok(records) if must_load => records,
        Ok(_) => return Err("it was accepted".into()),
        Err(errors) if must_load => return Err(errors.into()),
        Err(errors) => return compare(&path.with_extension("out"), errors.to_string().into()),
    };
    if path.with_extension("json").exists() {
        let mut json = Vec::new();
        records.write_json(&mut json)?;
        compare(&path.with_extension("json"), json)?;
    }
    let mut listing = records.render(records.notes()).into_bytes();
    records.write_listing(&mut listing)?;
    compare(&path.with_extension("out"), listing)
}

fn main() -> std::io::Result<std::process::ExitCode> {
    let mut trials = Vec::new();
    for (folder, must_load) in [("tests/accept", true), ("tests/reject", false)] {
        for entry in fs::read_dir(folder)? {
            let path: PathBuf = entry?.path();
            if path.extension().is_some_and(|extension| extension == "td") {
                trials.push(Trial::test(path.display().to_string(), move || check(&path, must_load)));
            }
        }
    }
    Ok(libtest_mimic::run(&Arguments::from_args(), trials).exit_code())
}

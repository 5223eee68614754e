//! What the tests of this crate share.

use std::path::PathBuf;

use ptxc_ir::{Module, ReadOptions, Result, print_module, read, verify_function, verify_globals};

/// Reads and verifies a module.
pub fn load(bytes: impl AsRef<[u8]>) -> Result<Module> {
    let module = read(bytes.as_ref(), &ReadOptions::default())?;
    verify(&module).map(|()| module)
}

pub fn verify(module: &Module) -> Result<()> {
    verify_globals(&module.context)?;
    module.functions.iter().try_for_each(|function| verify_function(function, &module.context))
}

/// The text of a module, with the values of each function numbered in order of appearance.
pub fn print(module: &Module) -> String {
    let text = print_module(module, &|_| unreachable!("only passes make target intrinsics"));
    let renumber = |function: &str| {
        let (mut parts, mut seen) = (function.split("%v"), Vec::new());
        let first = parts.next().unwrap_or_default().to_owned();
        parts.fold(first, |text, part| {
            let (number, rest) = part.split_at(part.bytes().take_while(u8::is_ascii_digit).count());
            if !seen.contains(&number) {
                seen.push(number);
            }
            format!("{text}%v{}{rest}", seen.iter().position(|&known| known == number).unwrap())
        })
    };
    text.split_inclusive("\n}\n").map(renumber).collect()
}

/// The files in `modules/` with this extension, each with its contents.
pub fn modules(extension: &str) -> Vec<(PathBuf, Vec<u8>)> {
    let entries = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/modules")).unwrap();
    let mut paths: Vec<PathBuf> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|own| own == extension));
    paths.sort();
    assert!(!paths.is_empty());
    paths.into_iter().map(|path| (path.clone(), std::fs::read(path).unwrap())).collect()
}

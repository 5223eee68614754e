//! Runs a fuzzer's seeds, and keeps an input for each kind of failure.

use std::any::Any;
use std::collections::BTreeMap;
use std::io::{Seek, Write};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::time::Instant;

use ptxc_tests::case_files;
use ptxc_tests::rng::Rng;

/// Whether an input was accepted, or what went wrong with it.
pub type Outcome = Result<bool, String>;

/// Hands `check` the input that `make` gives for each seed. The file named `name` holds the input in hand, so a hang or
/// a crash leaves its cause there.
pub fn run(name: &str, quick_seeds: u64, make: impl Fn(&mut Rng) -> Vec<u8>, check: impl Fn(&[u8]) -> Outcome) {
    let setting = |name| std::env::var(name).ok().map(|value| value.parse::<u64>().unwrap());
    let (first, seconds) = (setting("PTXC_FUZZ_SEED").unwrap_or(0), setting("PTXC_FUZZ_SECONDS"));
    let start = Instant::now();
    let goes_on = |seed: &u64| seconds.map_or(seed - first < quick_seeds, |limit| start.elapsed().as_secs() < limit);
    let (mut counts, mut failures) = ([0; 2], BTreeMap::new());
    let mut in_hand = std::fs::File::create(scratch(name)).unwrap();
    for seed in (first..).take_while(goes_on) {
        let input = make(&mut Rng(seed));
        overwrite(&mut in_hand, &input).unwrap();
        match catch_unwind(AssertUnwindSafe(|| check(&input))).unwrap_or_else(|panic| Err(message(&*panic))) {
            Ok(is_accepted) => counts[usize::from(is_accepted)] += 1,
            Err(problem) => {
                failures.entry(problem.replace(|c: char| c.is_ascii_digit(), "")).or_insert_with(|| {
                    let path = scratch(&format!("{seed}-{name}"));
                    std::fs::write(&path, &input).unwrap();
                    println!("{}: {problem}", path.display());
                });
            }
        }
    }
    println!("{name}: {} refused, {} accepted", counts[0], counts[1]);
    assert!(failures.is_empty(), "{} kinds of failure", failures.len());
    assert!(counts.iter().all(|&count| count > 0), "the changes are too light or too heavy to test much");
}

fn scratch(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(name)
}

fn overwrite(file: &mut std::fs::File, bytes: &[u8]) -> std::io::Result<()> {
    file.rewind()?;
    file.write_all(bytes)?;
    file.set_len(bytes.len() as u64)
}

fn message(panic: &(dyn Any + Send)) -> String {
    let text = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
    format!("panic: {}", text.unwrap_or_default())
}

/// The contents of each file with this extension under these folders of the repository.
pub fn samples(folders: &[&str], extension: &str) -> Vec<Vec<u8>> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let paths = folders.iter().flat_map(|folder| case_files::with_extension(&root.join(folder), extension).unwrap());
    paths.map(|path| std::fs::read(path).unwrap()).collect()
}

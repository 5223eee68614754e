//! Damages the modules at random. Whatever comes of it, reading, verifying, linking and printing must not panic.
//!
//! `PTXC_FUZZ_SECONDS=1200 cargo test -p ptxc-ir fuzz` runs for that long, and `PTXC_FUZZ_SEED` picks the first seed.

use std::time::Instant;

use ptxc_ir::{Module, link, print_module};

use crate::common::{Random, load, modules, verify};

const QUICK_ROUNDS: u64 = 3000;

/// Changes whole words, mostly to ones that start alike, so that much of the damage gets past the syntax.
fn damage_text(text: &[u8], random: &mut Random) -> Vec<u8> {
    const ODD: &str = "void i1 i4096 <1x {} [0 metadata token label undef zeroinitializer 0 -1 4294967295 99999999999999999999 \" ( }";
    let words: Vec<&[u8]> = text.chunk_by(|a, b| [a, b].iter().all(|byte| !b" ,()[]<>{}\n".contains(byte))).collect();
    let mut damaged = words.clone();
    for _ in 0..=random.below(3) {
        let (place, other) = (random.below(words.len()), random.below(words.len()));
        let alike = || words[other..].iter().chain(&words).find(|word| word[0] == words[place][0]).unwrap();
        match random.below(8) {
            0 => damaged[place] = b"",
            1 => damaged[place] = words[other],
            2 => damaged[place] = random.pick(&ODD.split(' ').collect::<Vec<_>>()).as_bytes(),
            3 => damaged[place] = &words[place][..random.below(words[place].len())],
            // Every mention changes, so that types still agree with each other.
            4 => {
                let new = if random.below(2) == 0 {
                    alike()
                } else {
                    random.pick(&ODD.split(' ').collect::<Vec<_>>()).as_bytes()
                };
                damaged.iter_mut().filter(|word| **word == words[place]).for_each(|word| *word = new);
            }
            _ => damaged[place] = alike(),
        }
    }
    damaged.concat()
}

fn damage_bitcode(bitcode: &[u8], random: &mut Random) -> Vec<u8> {
    let mut damaged = bitcode.to_vec();
    for _ in 0..=random.below(3) {
        let largest_change = *random.pick(&[1, 1, 1, 7, 255]);
        damaged[random.below(bitcode.len())] ^= ((1 + random.below(largest_change)) << random.below(8)) as u8;
    }
    damaged
}

/// Whether the input is valid.
fn exercise(bytes: &[u8]) -> bool {
    let Ok(module) = load(bytes) else { return false };
    // The text of an initialiser spells out each of its zeros.
    let size =
        |global: &ptxc_ir::Global| global.as_variable().map_or(0, |variable| module.context.types.size(variable.ty));
    if module.context.globals.values().all(|global| size(global) < 1 << 16) {
        print_module(&module, &|_| "");
    }
    let mut linked = Module::default();
    link(&mut linked, module).and_then(|()| verify(&linked)).unwrap();
    true
}

fn fuzz(extension: &str, damage: fn(&[u8], &mut Random) -> Vec<u8>) {
    let setting = |name| std::env::var(name).ok().map(|value| value.parse::<u64>().unwrap());
    let (first, seconds) = (setting("PTXC_FUZZ_SEED").unwrap_or(0), setting("PTXC_FUZZ_SECONDS"));
    let (originals, start) = (modules(extension), Instant::now());
    let goes_on =
        |seed: &u64| seconds.map_or(seed - first < QUICK_ROUNDS, |seconds| start.elapsed().as_secs() < seconds);
    let mut counts = [0; 2];
    for seed in (first..).take_while(goes_on) {
        let mut random = Random(seed);
        let damaged = damage(&random.pick(&originals).1, &mut random);
        let is_valid = std::panic::catch_unwind(|| exercise(&damaged)).unwrap_or_else(|_| {
            let path = format!("{}/fuzz-{seed}.{extension}", env!("CARGO_TARGET_TMPDIR"));
            std::fs::write(&path, &damaged).unwrap();
            panic!("seed {seed} panics: see {path}")
        });
        counts[usize::from(is_valid)] += 1;
    }
    println!("{} refused, {} accepted", counts[0], counts[1]);
    assert!(counts.iter().all(|&count| count > 0), "the damage is too light or too heavy to test much");
}

#[test]
fn damaged_text() {
    fuzz("ll", damage_text);
}

#[test]
fn damaged_bitcode() {
    fuzz("bc", damage_bitcode);
}

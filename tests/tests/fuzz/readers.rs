//! Whatever comes of damaging a module, reading, verifying, linking and printing it must not panic.

use ptxc_ir::{Global, Module, ReadOptions, link, print_module, read, verify_function, verify_globals};
use ptxc_tests::rng::Rng;

use crate::campaign::{self, Outcome};
use crate::mutate;

const FOLDER: &str = "ir/tests/modules";
const QUICK_SEEDS: u64 = 3000;

#[test]
fn damaged_text() {
    let originals = campaign::samples(&[FOLDER], "ll");
    let make = |rng: &mut Rng| {
        let original = String::from_utf8(rng.pick(&originals)).unwrap();
        let changes: Vec<_> = (0..rng.between(1, 3)).map(|_| rng.pick(&[mutate::damage, mutate::vary])).collect();
        changes.into_iter().fold(original, |text, change| change(&text, rng)).into()
    };
    campaign::run("text.ll", QUICK_SEEDS, make, exercise);
}

#[test]
fn damaged_bitcode() {
    let originals = campaign::samples(&[FOLDER], "bc");
    let make = |rng: &mut Rng| {
        let mut bitcode = rng.pick(&originals);
        (0..rng.between(1, 3)).for_each(|_| mutate::damage_bits(&mut bitcode, rng));
        bitcode
    };
    campaign::run("bitcode.bc", QUICK_SEEDS, make, exercise);
}

fn verify(module: &Module) -> ptxc_ir::Result<()> {
    verify_globals(&module.context)?;
    module.functions.iter().try_for_each(|function| verify_function(function, &module.context))
}

fn exercise(bytes: &[u8]) -> Outcome {
    let Some(module) = read(bytes, &ReadOptions::default()).ok().filter(|module| verify(module).is_ok()) else {
        return Ok(false);
    };
    // The text of an initialiser spells out each of its zeros.
    let size = |global: &Global| global.as_variable().map_or(0, |variable| module.context.types.size(variable.ty));
    if module.context.globals.values().all(|global| size(global) < 1 << 16) {
        print_module(&module, &|_| "");
    }
    let mut linked = Module::default();
    link(&mut linked, module).and_then(|()| verify(&linked)).map(|()| true).map_err(|error| error.to_string())
}

//! Turns a seed into a program. The tables here say what a program is made of, and how often.
//!
//! The generator avoids undefined behaviour by construction, with guards. It claims flags and alignments freely.
//! [`settle`] then removes the false claims and the idle guards.

mod accesses;
mod arithmetic;
mod control;
mod functions;
mod groups;
mod objects;
mod operands;
mod pointers;
mod poison;
mod results;
mod state;

use self::state::{Generator, Rule, Statement};
use super::features::Feature::{self, *};
use super::layout::Layout;
use super::memory::Undefined;
use super::program::Program;
use super::settle::{Settled, settle};
use crate::reference::ScalarType;
use crate::rng::Rng;

#[rustfmt::skip]
const RULES: &[(usize, Feature, Rule)] = &[
    (14, Core,              Generator::integer_binary),
    ( 5, Core,              Generator::shift),
    ( 1, Core,              Generator::checked_shift),
    ( 2, Core,              Generator::shift_idiom),
    ( 1, Core,              Generator::variable_rotation),
    ( 2, Core,              Generator::wide_multiply),
    ( 3, Core,              Generator::in_a_wider_type),
    (20, Core,              Generator::comparison),
    ( 3, Core,              Generator::selection),
    ( 1, Core,              Generator::freeze),
    ( 3, Core,              Generator::repetition),
    ( 9, Core,              Generator::conversion),
    ( 3, Core,              Generator::bitcast),
    (16, Core,              Generator::float_arithmetic),
    ( 5, Core,              Generator::extract_element),
    ( 4, Core,              Generator::insert_element),
    ( 4, Core,              Generator::shuffle),
    ( 3, Core,              Generator::assemble),
    ( 8, Core,              Generator::extract_value),
    ( 5, Core,              Generator::insert_value),
    ( 4, Core,              Generator::derive_pointer),
    ( 4, Division,          Generator::quotient),
    ( 3, Remainder,         Generator::remainder),
    ( 2, Remainder,         Generator::other_half_of_division),
    ( 3, FloatRemainder,    Generator::float_remainder),
    (24, IntegerIntrinsics, Generator::integer_intrinsic),
    ( 3, IntegerIntrinsics, Generator::overflowing),
    (30, FloatIntrinsics,   Generator::float_intrinsic),
    ( 6, FloatIntrinsics,   Generator::float_class),
    ( 5, Reductions,        Generator::reduction),
    ( 8, Memory,            Generator::region_load),
    ( 2, Pointers,          Generator::pointer_through_integer),
    ( 2, Pointers,          Generator::pointer_relation),
    ( 6, Masked,            Generator::masked_load),
    ( 2, Calls,             Generator::call),
];

#[rustfmt::skip]
const STATEMENTS: &[(usize, Feature, Statement)] = &[
    (25, Core,        new_value),
    ( 3, Core,        Generator::slot_access),
    ( 4, Core,        Generator::early_exit),
    ( 4, Branches,    Generator::if_else),
    ( 3, Switches,    Generator::switch),
    ( 4, Loops,       Generator::counted_loop),
    ( 2, Irreducible, Generator::tangle),
    ( 8, Memory,      Generator::region_store),
    ( 6, Memory,      Generator::neighbours),
    ( 2, Stack,       Generator::stack_region),
    ( 3, Stack,       Generator::stack_slot),
    ( 2, Stack,       Generator::slot_choice),
    ( 4, Transfers,   Generator::region_transfer),
    ( 1, Transfers,   Generator::slot_copy),
    ( 4, Masked,      Generator::masked_store),
    ( 6, Atomics,     Generator::atomic),
    ( 1, Atomics,     Generator::fence),
    ( 5, Calls,       Generator::call_statement),
];

/// The features that are of little use alone, each after the one that it needs.
const NEEDS: [(Feature, Feature); 10] = [
    (Stack, DynamicStack),
    (Floats, FloatIntrinsics),
    (Memory, Shared),
    (Memory, Pointers),
    (Memory, Stack),
    (Calls, IndirectCalls),
    (Calls, Recursion),
    (Calls, Varargs),
    (Vectors, Reductions),
    (Vectors, Masked),
];

const GPUS: [u32; 10] = [52, 60, 61, 70, 75, 80, 86, 89, 90, 100];

/// The program for a seed, which uses none of the `excluded` features and no GPU after `newest_gpu`.
pub fn generate(seed: u64, excluded: &[Feature], newest_gpu: u32) -> Result<Settled, Undefined> {
    let mut rng = Rng(Rng(seed).word());
    let features = choose_features(&mut rng, excluded);
    let has = |feature| features.contains(&feature);
    let program = Program {
        gpu: rng.pick(&GPUS).min(newest_gpu),
        layout: [(NarrowPointers, Layout::Narrow), (ShortPointers, Layout::Short)]
            .into_iter()
            .find_map(|(feature, layout)| has(feature).then_some(layout))
            .unwrap_or(Layout::Wide),
        unoptimised: has(Unoptimised),
        in_assembly: has(Assembly),
        types: Vec::new(),
        signatures: Vec::new(),
        functions: <_>::default(),
        globals: <_>::default(),
        inputs: (0..rng.between(1, 3)).map(|_| rng.bytes(functions::BUFFER_BYTES)).collect(),
        scratch: rng.bytes(functions::BUFFER_BYTES).into(),
        arguments: Vec::new(),
    };
    let lengths = [(Vectors, &[2, 2, 2, 4, 4, 8, 16][..]), (OddVectors, &[1, 3, 3, 5, 6, 7, 9])];
    // Half the programs are mostly arithmetic.
    let mut statements = weighted(STATEMENTS, &features);
    statements.extend(vec![new_value as Statement; rng.pick(&[0, 100])]);
    let mut generator = Generator {
        rules: weighted(RULES, &features),
        statements,
        lanes: choose_lanes(&mut rng, &features),
        lengths: lengths.iter().filter(|(feature, _)| has(*feature)).map(|(_, lengths)| rng.pick(lengths)).collect(),
        rng,
        features,
        program,
        body: <_>::default(),
        module_scope: Vec::new(),
        callees: Vec::new(),
        labels: 0,
        used: <_>::default(),
        edge_values: <_>::default(),
    };
    generator.declare_globals();
    generator.kernel();
    let has_poison = generator.has(Poison);
    let settled = settle(generator.program)?;
    Ok(if has_poison { poison::add_poison(settled, &mut generator.rng) } else { settled })
}

fn new_value(generator: &mut Generator) -> Option<()> {
    let ty = if generator.rng.percent(50) { generator.any_type() } else { generator.familiar_type() };
    generator.compute(&ty);
    Some(())
}

fn choose_features(rng: &mut Rng, excluded: &[Feature]) -> Vec<Feature> {
    let density = rng.pick(&[15, 30, 30, 50]);
    let chance = |feature| match feature {
        Core => 100,
        ShortPointers | NarrowPointers | Unoptimised | Assembly => density / 2,
        IndirectCalls | Recursion | Varargs | Reductions | Masked | DynamicStack => density * 2 / 3,
        NarrowIntegers | Half | BFloat | Vectors | IntegerIntrinsics | FloatIntrinsics | Flags => density + 15,
        _ => density,
    };
    let mut features: Vec<_> = Feature::ALL.iter().copied().filter(|&feature| rng.percent(chance(feature))).collect();
    for (needed, feature) in NEEDS {
        if features.contains(&feature) {
            features.push(needed);
        }
    }
    features.retain(|&feature| feature == Core || !excluded.contains(&feature));
    features
}

fn choose_lanes(rng: &mut Rng, features: &[Feature]) -> Vec<ScalarType> {
    use ScalarType::Int;
    let mut lanes = vec![Int(rng.pick(&[32, 64])), Int(rng.pick(&[32, 64])), Int(1)];
    for feature in features {
        let (odd, wide) = (rng.between(2, 63), rng.between(65, 256));
        let choices: &[ScalarType] = match feature {
            NarrowIntegers => &[Int(8), Int(16)],
            OddIntegers => &[Int(odd), Int(odd), Int(odd % 6 + 2), Int(24), Int(48)],
            WideIntegers => &[Int(128), Int(128), Int(128), Int(96), Int(256), Int(wide), Int(wide)],
            Floats => &[ScalarType::Float, ScalarType::Double],
            Half => &[ScalarType::Half],
            BFloat => &[ScalarType::BFloat],
            _ => continue,
        };
        lanes.extend([rng.pick(choices), rng.pick(choices)]);
    }
    lanes
}

fn weighted<T: Copy>(table: &[(usize, Feature, T)], features: &[Feature]) -> Vec<T> {
    let enabled = table.iter().filter(|(_, feature, _)| features.contains(feature));
    enabled.flat_map(|&(weight, _, item)| std::iter::repeat_n(item, weight)).collect()
}

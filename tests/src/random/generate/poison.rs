//! Puts poison where no result depends on it, as optimisers do. Trial finds the places.

use crate::random::program::{Ending, Op, Operand, Program};
use crate::random::settle::{Settled, settle};
use crate::random::value::Value;
use crate::rng::Rng;

const TRIALS: u32 = 8;

pub fn add_poison(mut settled: Settled, rng: &mut Rng) -> Settled {
    for _ in 0..TRIALS {
        let mut program = settled.program.clone();
        let mut places = places(&mut program);
        if places.is_empty() {
            break;
        }
        let place = places.swap_remove(rng.below(places.len() as u64) as usize);
        let ty = settled.program.type_of(place).clone();
        let lanes = ty.length().filter(|_| matches!(place, Operand::Constant(..)));
        match (place, lanes) {
            (Operand::Constant(_, vector), Some(length)) => {
                *vector.member(&[rng.below(length.into()) as usize]) = Value::poison(&ty.members()[0]);
            }
            (place, _) => *place = Operand::Constant(ty.clone(), Value::poison(&ty)),
        }
        settled = settle(program).unwrap_or(settled);
    }
    settled
}

/// The operands that an instruction or a phi may pass over. A switch's edges are left, as they must agree.
fn places(program: &mut Program) -> Vec<&mut Operand> {
    let mut places = Vec::new();
    for block in program.blocks_mut() {
        if block.terminator.kind != Ending::Switch {
            places.extend(block.terminator.edges.iter_mut().flat_map(|edge| &mut edge.arguments));
        }
        for instruction in &mut block.instructions {
            if let Op::Named("select" | "shufflevector" | "insertelement") | Op::InsertValue(_) = instruction.op {
                places.extend(&mut instruction.operands);
            }
        }
    }
    places
}

//! The operations that touch no memory, lifted from scalars to vectors and addresses.

use super::memory::Undefined;
use super::types::Type;
use super::value::Value;
use crate::reference::{self, Scalar, ScalarType};

/// Applies an operation that is known by name.
pub fn apply(name: &str, operands: &[Value], ty: &Type) -> Result<Value, Undefined> {
    let poison = || Value::poison(ty);
    Ok(match (name, operands) {
        ("select", [condition @ Value::Scalar(_), yes, no]) => {
            condition.index().map_or_else(poison, |condition| if condition == 1 { yes } else { no }.clone())
        }
        ("bitcast", [value]) => value.bits().map_or_else(poison, |bits| Value::from_bits(ty, &bits)),
        ("extractelement", [vector, index]) => {
            index.index().and_then(|index| vector.lanes().get(index)).cloned().unwrap_or_else(poison)
        }
        ("insertelement", [vector, lane, index]) => match index.index().filter(|&index| index < vector.lanes().len()) {
            Some(index) => with_member(vector, &[index], lane),
            None => poison(),
        },
        ("shufflevector", [first, second, mask]) => {
            let both = [first.lanes(), second.lanes()].concat();
            let pick = |(index, poison): (&Value, &Value)| index.index().map_or(poison, |index| &both[index]).clone();
            Value::Group(mask.lanes().iter().zip(poison().lanes()).map(pick).collect())
        }
        ("ptrtoint" | "inttoptr", [address @ Value::Address(_)]) => address.clone(),
        ("add", [Value::Address(address), bytes]) => Value::Address(address.plus(bytes.signed().ok_or(LEAKED)?)),
        (_, [Value::Address(a), Value::Address(b)]) if a.object == b.object && a.offset.min(b.offset) >= 0 => {
            let lane = ty.lane().filter(|_| name == "sub").unwrap_or(ScalarType::Int(64));
            lanewise(name, &[a, b].map(|address| Value::Scalar(Scalar::new(lane, address.offset))), ty)?
        }
        _ if name.ends_with(".with.overflow") => with_overflow(name, operands, ty)?,
        _ => match name.strip_prefix("llvm.vector.reduce.") {
            Some(step) => reduce(step, operands, ty)?,
            None => lanewise(name, operands, ty)?,
        },
    })
}

const LEAKED: Undefined = "an address is used as a number";

/// A group with one member replaced.
pub fn with_member(group: &Value, path: &[usize], member: &Value) -> Value {
    let mut group = group.clone();
    *group.member(path) = member.clone();
    group
}

/// The operands of one lane. A scalar among vectors is an intrinsic's constant argument, and goes to every lane.
fn lane_operands(operands: &[Value], index: usize) -> Result<Vec<Scalar>, Undefined> {
    let lane = |operand: &Value| operand.lanes().get(index).unwrap_or(operand).scalar().cloned().ok_or(LEAKED);
    operands.iter().map(lane).collect()
}

fn lanewise(name: &str, operands: &[Value], ty: &Type) -> Result<Value, Undefined> {
    let lane = ty.lane().ok_or(LEAKED)?;
    let mut lanes = Vec::new();
    for index in 0..ty.length().unwrap_or(1) as usize {
        let result = reference::evaluate(name, &lane_operands(operands, index)?, lane);
        let result = result.unwrap_or_else(|| panic!("the reference has no `{name}`"));
        if result.is_poison() && matches!(name, "udiv" | "sdiv" | "urem" | "srem") {
            return Err("a division overflows or is by zero");
        }
        lanes.push(result);
    }
    Ok(Value::from_lanes(ty, |index| lanes[index].clone()))
}

/// Whether a flag is true of every lane.
pub fn flag_holds(flag: &str, name: &str, operands: &[Value], result: &Value) -> bool {
    result.lanes().iter().enumerate().all(|(index, lane)| match (lane_operands(operands, index), lane.scalar()) {
        (Ok(operands), Some(lane)) => reference::flag_holds(flag, name, &operands, lane),
        _ => false,
    })
}

fn with_overflow(name: &str, operands: &[Value], ty: &Type) -> Result<Value, Undefined> {
    let mut lanes = Vec::new();
    for index in 0..operands[0].lanes().len() {
        let pair = lane_operands(operands, index)?;
        lanes.push(reference::with_overflow(name, &pair[0], &pair[1]).expect("the reference knows the intrinsic"));
    }
    let members = ty.members();
    let wrapped = Value::from_lanes(&members[0], |index| lanes[index].0.clone());
    Ok(Value::Group(vec![wrapped, Value::from_lanes(&members[1], |index| lanes[index].1.clone())]))
}

/// Folds the lanes in order, after the starting value if there is one.
fn reduce(step: &str, operands: &[Value], ty: &Type) -> Result<Value, Undefined> {
    let mut lanes = operands.iter().flat_map(Value::lanes).cloned();
    let first = lanes.next().expect("a vector has a lane");
    // Even a single lane may come out as another NaN.
    let first = if ty.float_lane().is_some() { lanewise("canonicalize", &[first], ty)? } else { first };
    lanes.try_fold(first, |sofar, lane| lanewise(float_step(step), &[sofar, lane], ty))
}

/// The intrinsic behind a reduction's or an atomic's name for a float minimum or maximum.
fn float_step(name: &str) -> &str {
    match name {
        "fmin" => "minnum",
        "fmax" => "maxnum",
        "fminimum" | "fmaximum" => &name[1..],
        _ => name,
    }
}

/// What `atomicrmw` leaves in memory.
pub fn atomic_update(name: &str, old: &Value, operand: &Value, ty: &Type) -> Result<Value, Undefined> {
    let with = |name, other: &Value| lanewise(name, &[old.clone(), other.clone()], ty);
    let constant = |number: i32| Value::from_bits(ty, &number.into());
    match name {
        _ if old.bits().and(operand.bits()).is_none() => Err("an atomic meets unspecified bits"),
        "xchg" => Ok(operand.clone()),
        "nand" => lanewise("xor", &[with("and", operand)?, constant(-1)], ty),
        "min" => with("smin", operand),
        "max" => with("smax", operand),
        "uinc_wrap" if old.bits() >= operand.bits() => Ok(constant(0)),
        "uinc_wrap" => with("add", &constant(1)),
        "udec_wrap" if *old == constant(0) || old.bits() > operand.bits() => Ok(operand.clone()),
        "udec_wrap" => with("sub", &constant(1)),
        "usub_cond" if old.bits() < operand.bits() => Ok(old.clone()),
        "usub_cond" => with("sub", operand),
        "usub_sat" => with("usub.sat", operand),
        _ => with(float_step(name), operand),
    }
}

//! What a pattern's tree means, by the reference semantics.

use num_bigint::BigInt;
use ptxc_codegen_gen::model::{self, Guard, Node, Tree, Type};
use ptxc_tests::reference::{self, Scalar, ScalarType, flag_holds};

use crate::kernel::{has_flag, lane_of};

/// A value: one scalar for each lane.
pub type Lanes = Vec<Scalar>;

/// The flags that make a result poison when they are false.
const PROMISES: [&str; 7] = ["nsw", "nuw", "exact", "disjoint", "nneg", "nnan", "ninf"];

/// The type of one lane, if it is a number.
pub fn lane_type(ty: Type) -> Option<ScalarType> {
    Some(match ty.scalar {
        model::Scalar::Int(bits) => ScalarType::Int(bits.into()),
        model::Scalar::Half => ScalarType::Half,
        model::Scalar::BFloat => ScalarType::BFloat,
        model::Scalar::Float => ScalarType::Float,
        model::Scalar::Double => ScalarType::Double,
        _ => return None,
    })
}

/// Whether the tree allows a result that is only near the exact one.
pub fn is_approximate(tree: &Tree) -> bool {
    let is_exp2 = matches!(tree.node, Node::Operation(operation, _) if operation.name == "exp2");
    is_exp2 || tree.descendants().iter().any(|node| has_flag(node, "afn") || has_flag(node, "two_ulp"))
}

/// Whether `actual` is a right value for the tree.
pub fn admits(tree: &Tree, expected: &Scalar, actual: &Scalar) -> bool {
    let error = || (expected.real() - actual.real()).abs();
    let four_units = || expected.real().abs().max(1.0) * 2f64.powi(2 - expected.ty.fraction_bits() as i32);
    expected.admits(actual)
        || is_approximate(tree) && error() <= four_units()
        || has_flag(tree, "nsz") && error() == 0.0
}

/// The value of a tree. A product that may be contracted into a sum is.
pub fn evaluate(tree: &Tree, operands: &[Lanes]) -> Result<Lanes, String> {
    let (ty, count) = (lane_type(tree.ty).ok_or("this is no number")?, usize::from(tree.ty.lanes));
    let (name, children) = match &tree.node {
        Node::Operand(index) => return Ok(operands[*index].clone()),
        &Node::Constant(value) if ty.is_float() => return Ok(vec![Scalar::rounded(ty, value as f64); count]),
        &Node::Constant(value) => return Ok(vec![Scalar::new(ty, value); count]),
        Node::Operation(operation, children) => (operation.ir_name, children),
    };
    let each = |trees: &[Tree]| trees.iter().map(|tree| evaluate(tree, operands)).collect::<Result<Vec<_>, _>>();
    let values = each(children)?;
    let product = children.iter().enumerate().find_map(|(at, child)| match &child.node {
        Node::Operation(inner, factors) if inner.name == "fmul" && has_flag(child, "contract") => Some((at, factors)),
        _ => None,
    });
    match (name, product) {
        ("build", _) => Ok(values.concat()),
        ("extract", _) => Ok(vec![values[0][lane_of(tree)].clone()]),
        ("bitcast", _) => Ok(split(join(&values[0]), ty, count)),
        ("shufflevector", _) => {
            let both = values[..2].concat();
            Ok(values[2..].iter().map(|lane| both[usize::try_from(lane[0].unsigned()).unwrap()].clone()).collect())
        }
        ("add.pair" | "sub.pair", _) => {
            let both = join(&values[..2].concat()).zip(join(&values[2..].concat()));
            Ok(split(both.map(|(a, b)| if name == "add.pair" { a + b } else { a - b }), ty, count))
        }
        ("fadd" | "fsub", Some((at, factors))) if has_flag(tree, "contract") => {
            let mut terms = [each(factors)?, vec![values[1 - at].clone()]].concat();
            if name == "fsub" {
                let subtracted = if at == 0 { 2 } else { 0 };
                terms[subtracted] = lanewise(tree, "fneg", &terms[subtracted..=subtracted], ty)?;
            }
            lanewise(tree, "fma", &terms, ty)
        }
        _ => lanewise(tree, name, &values, ty),
    }
}

fn lanewise(tree: &Tree, name: &str, values: &[Lanes], ty: ScalarType) -> Result<Lanes, String> {
    let lane = |lane: usize| {
        let operands: Vec<_> = values.iter().map(|value| value[lane % value.len()].clone()).collect();
        let result = scalar(name, &operands, ty).ok_or_else(|| format!("tests/src/reference lacks `{name}`"))?;
        let is_broken = |guard: &Guard| matches!(guard, Guard::Flag(flag) if PROMISES.contains(flag) && !flag_holds(flag, name, &operands, &result));
        Ok(if tree.guards.iter().any(is_broken) { Scalar::poison(ty) } else { result })
    };
    (0..tree.ty.lanes.into()).map(lane).collect()
}

fn scalar(name: &str, operands: &[Scalar], ty: ScalarType) -> Option<Scalar> {
    let real = |function: fn(f64) -> f64| Some(Scalar::rounded(ty, function(operands[0].real())));
    match (name, operands) {
        _ if name != "select" && operands.iter().any(Scalar::is_poison) => Some(Scalar::poison(ty)),
        ("smulh", [a, b]) => Some(Scalar::new(ty, (a.signed() * b.signed()) >> ty.bits())),
        ("umulh", [a, b]) => Some(Scalar::new(ty, (a.unsigned() * b.unsigned()) >> ty.bits())),
        ("sin", _) => real(f64::sin),
        ("cos", _) => real(f64::cos),
        ("tanh", _) => real(f64::tanh),
        ("exp2", _) => real(f64::exp2),
        ("log2", _) => real(f64::log2),
        ("ftrunc", _) => real(f64::trunc),
        _ => reference::evaluate(name, operands, ty),
    }
}

/// The bits of all lanes, if they are all specified.
fn join(lanes: &[Scalar]) -> Option<BigInt> {
    lanes.iter().rev().try_fold(BigInt::ZERO, |high, lane| Some((high << lane.ty.bits()) | lane.bits()?))
}

fn split(bits: Option<BigInt>, ty: ScalarType, count: usize) -> Lanes {
    let lane = |lane: u32| bits.as_ref().map_or(Scalar::poison(ty), |bits| Scalar::new(ty, bits >> (lane * ty.bits())));
    (0..count as u32).map(lane).collect()
}

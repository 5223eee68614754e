//! Whether the IR can hold a tree: any IR for a synonym's meaning, and legal IR for a pattern.

use super::kinds::Kinds;
use super::mistake::{Mistake, Result};
use super::tree::{Guard, Node, Operation, Tree};
use super::types::{Scalar, Type};

/// Checks that a synonym expands to valid IR.
pub(super) fn check_meaning(root: &Tree) -> Result<()> {
    for tree in root.descendants() {
        match &tree.node {
            Node::Constant(_) if !tree.ty.is_int() => {
                return Err(Mistake::new("a constant in a `Synonym` is an integer"));
            }
            Node::Operation(Operation { name, record, .. }, _) if record.is_a("PatternOnly") => {
                return Err(Mistake::new(format!("a `Synonym` cannot use `{name}`, which only patterns have")));
            }
            Node::Operation(Operation { name, record, .. }, _)
                if record.is_a("SynonymOnly") && !std::ptr::eq(tree, root) =>
            {
                return Err(Mistake::new(format!("`{name}` must be the whole meaning of a `Synonym`")));
            }
            Node::Operation(operation, children) => check_types(operation, tree, children, Type::is_int)?,
            Node::Constant(_) | Node::Operand(_) => {}
        }
    }
    Ok(())
}

/// Checks that the selector can be handed what a pattern matches.
pub(super) fn check_pattern(root: &Tree, kinds: &Kinds) -> Result<()> {
    for tree in root.descendants() {
        if tree.ty != Type::VOID && kinds.class_of(Type::scalar(tree.ty.scalar)).is_none() {
            return Err(Mistake::new(format!("legal IR never has the type {}", tree.ty)));
        }
        check_lanes(tree)?;
        let Node::Operation(operation, children) = &tree.node else { continue };
        let Operation { name, record, .. } = operation;
        if record.is_a("SynonymOnly") {
            return Err(Mistake::new(format!("legal IR never has `{name}`, which only synonyms use")));
        }
        check_types(operation, tree, children, |ty| ty.is_int() || ty.spaces().is_some())?;
        let is_tuple = |ty: Type| ty.lanes > 1 && kinds.class_of(ty).is_none();
        let takes_tuples = operation.has_effects || record.is_a("OnTuples");
        if let Some(tuple) = children.iter().chain([tree]).find(|node| is_tuple(node.ty) && !takes_tuples) {
            return Err(Mistake::new(format!(
                "legal IR never has `{name}` on {}, which fills several registers",
                tuple.ty
            ))
            .with_help("a `Packed` type shares one register"));
        }
        let class = kinds.class_of(tree.ty);
        let stays = children.first().is_some_and(|operand| class.is_some() && kinds.class_of(operand.ty) == class);
        if stays && record.is_a("Renames") && std::ptr::eq(tree, root) {
            return Err(Mistake::new(format!("this `{name}` keeps its register, so it is never selected")));
        }
    }
    Ok(())
}

/// An `extract` takes one lane, and a pattern that did not say which would match them all.
fn check_lanes(tree: &Tree) -> Result<()> {
    let stated = tree.guards.iter().find_map(|guard| if let Guard::Lane(lane) = *guard { Some(lane) } else { None });
    let vector = match &tree.node {
        Node::Operation(operation, children) if operation.name == "extract" => children.first().map(|child| child.ty),
        _ => None,
    };
    match (stated, vector) {
        (None, None) => Ok(()),
        (Some(lane), Some(vector)) if lane < vector.lanes && tree.ty == Type::scalar(vector.scalar) => Ok(()),
        (Some(lane), Some(vector)) => Err(Mistake::new(format!("{vector} has no lane {lane} of type {}", tree.ty))),
        _ => Err(Mistake::new("`Lane<...>` and `extract` go together, as in `(Lane<0> (extract $a))`")),
    }
}

/// Checks each type against the letter that stands for it in the signature, and the widths of a conversion.
fn check_types(operation: &Operation, tree: &Tree, children: &[Tree], is_int: fn(Type) -> bool) -> Result<()> {
    let Operation { name, record, .. } = operation;
    let operands = operation.operand_terms(children.len()).into_iter().flatten().zip(children);
    for (term, &Tree { ty, .. }) in operands.chain([(operation.result, tree)]) {
        let wanted = match term {
            _ if ty.scalar == Scalar::Any => continue,
            "i" | "j" if !is_int(ty) => "an integer",
            "f" | "g" if !ty.is_float() => "a float",
            "p" | "q" if ty.spaces().is_none() => "a pointer",
            _ => continue,
        };
        return Err(Mistake::new(format!("the types do not agree: `{name}` has {ty} where it needs {wanted}")));
    }
    let Some((from, to)) = children.first().and_then(|operand| operand.ty.bits()).zip(tree.ty.bits()) else {
        return Ok(());
    };
    let rules = [
        ("Widens", to > from, "wider than"),
        ("Narrows", to < from, "narrower than"),
        ("KeepsSize", to == from, "as wide as"),
    ];
    match rules.into_iter().find(|(class, holds, _)| !holds && record.is_a(class)) {
        Some((.., relation)) => Err(Mistake::new(format!(
            "the types do not agree: `{name}` needs a result {relation} {}, not {}",
            children[0].ty, tree.ty
        ))),
        None => Ok(()),
    }
}

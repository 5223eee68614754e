//! Checks all that is outside the bodies of functions.

use cranelift_entity::SecondaryMap;

use crate::error::{Error, Result};
use crate::global::{Callable, Global, GlobalKind, Linkage, Symbol, Variable};
use crate::module::Context;
use crate::types::{Aggregate, Type};

/// Checks everything in a module but the bodies of its functions.
pub fn verify_globals(context: &Context) -> Result<()> {
    // For each alias, the first alias from which it was reached.
    let mut reached_from = SecondaryMap::new();
    for (symbol, global) in &context.globals {
        let fault = match &global.kind {
            GlobalKind::Function(callable) => function_fault(context, global, callable),
            GlobalKind::Variable(variable) => variable_fault(context, global, variable),
            GlobalKind::Alias(_) => alias_fault(context, symbol, &mut reached_from),
            GlobalKind::Removed => None,
        };
        if let Some(fault) = fault {
            return Err(Error::new(global.position, format!("`@{}` {fault}", String::from_utf8_lossy(&global.name))));
        }
    }
    Ok(())
}

fn function_fault(context: &Context, global: &Global, callable: &Callable) -> Option<&'static str> {
    let signature = context.signature(callable.signature);
    let types = || signature.parameters.iter().map(|parameter| parameter.ty);
    Some(match global.linkage {
        Linkage::Common | Linkage::Appending => "has a linkage that only variables can have",
        Linkage::ExternWeak if callable.is_defined => "has a body, so it cannot be `extern_weak`",
        Linkage::Internal if !callable.is_defined => "is internal, but has no body",
        _ if types().any(|ty| ty == Type::VOID) => "has a parameter of type `void`",
        _ if !global.is_intrinsic() && types().chain([signature.result.ty]).any(|ty| ty == Type::METADATA) => {
            "takes or returns metadata or a token, as only an intrinsic can"
        }
        _ if !signature.has_valid_copies() => {
            "has `byval` on something other than a parameter that points to a type with a size"
        }
        _ => return None,
    })
}

fn variable_fault(context: &Context, global: &Global, variable: &Variable) -> Option<&'static str> {
    if !variable.ty.has_size() {
        return Some("has a type without a size");
    }
    let is_array = matches!(context.types.aggregate(variable.ty), Some(Aggregate::Array { .. }));
    if global.linkage == Linkage::Appending && !is_array {
        return Some("is `appending`, but not an array");
    }
    let (initializer, size) = (variable.initializer.as_ref()?, context.types.size(variable.ty));
    let mut end = 0;
    for relocation in &initializer.relocations {
        if relocation.offset < end {
            return Some("holds addresses that overlap");
        } else if !context.has_address(relocation.address.symbol) {
            return Some("refers to a global that has no address");
        }
        end = relocation.offset + u64::from(relocation.size);
    }
    (end.max(initializer.bytes.len() as u64) > size).then_some("is smaller than its initialiser")
}

fn alias_fault(
    context: &Context,
    first: Symbol,
    reached_from: &mut SecondaryMap<Symbol, Option<Symbol>>,
) -> Option<&'static str> {
    let mut symbol = first;
    while let GlobalKind::Alias(target) = context.globals[symbol].kind {
        if let Some(earlier) = reached_from[symbol].replace(first) {
            return (earlier == first).then_some("is an alias of itself");
        }
        if !context.has_address(target.symbol) {
            return Some("is an alias of a global that has no address");
        }
        symbol = target.symbol;
    }
    (!context.globals[symbol].is_defined()).then_some("is an alias of something that is only declared")
}

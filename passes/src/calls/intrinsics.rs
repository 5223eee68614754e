//! Finds the description's record for each call of a target intrinsic. The call becomes an [`Op::Intrinsic`], or the
//! plain IR that a synonym stands for.

use ptxc_intrinsics::{Effects, Intrinsic, Scalar, Term, ValueType, space};
use ptxc_ir::{
    Access, Align, Builder, Context, EntityRef, Error, Flags, Function, GlobalKind, Module, Node, Op, Ordering, Result,
    Rewrite, Scope, Signature, SignatureId, Type, Value,
};
use smallvec::SmallVec;

/// What is known of a global as a callee.
#[derive(Clone, Copy)]
enum Callee {
    Ordinary,
    Unresolved,
    /// The overload that calls with this signature mean.
    Resolved(SignatureId, Intrinsic),
}

pub(crate) fn resolve_intrinsic_calls(module: &mut Module) -> Result<()> {
    let classify = |global: &ptxc_ir::Global| if global.is_intrinsic() { Callee::Unresolved } else { Callee::Ordinary };
    let mut callees: Vec<Callee> = module.context.globals.values().map(classify).collect();
    if callees.iter().all(|callee| matches!(callee, Callee::Ordinary)) {
        return Ok(());
    }
    let context = &module.context;
    for function in &mut module.functions {
        resolve_in(function, context, &mut callees).map_err(|error| error.in_function(context.global_of(function)))?;
    }
    for (global, callee) in module.context.globals.values_mut().zip(callees) {
        if matches!(callee, Callee::Resolved(_, intrinsic) if !is_reflect(intrinsic)) {
            global.kind = GlobalKind::Removed;
        }
    }
    Ok(())
}

fn resolve_in(function: &mut Function, context: &Context, callees: &mut [Callee]) -> Result<()> {
    let mut has_synonyms = false;
    let mut arguments = Vec::new();
    for position in 0..function.layout.len() {
        let block = function.layout[position];
        for index in 0..function.instructions(block).len() {
            let inst = function.instructions(block)[index];
            let Some(intrinsic) = called_intrinsic(function, inst, context, callees)? else { continue };
            if !intrinsic.meaning().is_empty() {
                has_synonyms |= !is_reflect(intrinsic);
                continue;
            }
            arguments.clear();
            arguments.extend_from_slice(&function.operands(inst)[1..]);
            function.set_operands(inst, &arguments);
            let node = &mut function[inst];
            (node.op, node.data, node.flags) = (Op::Intrinsic, intrinsic.0, effect_flags(intrinsic.effects()));
        }
    }
    if !has_synonyms {
        return Ok(());
    }
    function.try_rewrite(|builder, inst| match called_intrinsic(builder, inst, context, callees)? {
        Some(synonym) if !is_reflect(synonym) => expand(builder, inst, synonym, context).map(Rewrite::Replace),
        _ => Ok(Rewrite::Keep),
    })
}

/// The `reflect` pass answers these calls.
fn is_reflect(intrinsic: Intrinsic) -> bool {
    matches!(intrinsic.meaning(), [.., Term::Operation { name: "reflect", .. }])
}

fn effect_flags(effects: Effects) -> Flags {
    match effects {
        Effects::Pure => Flags::PURE,
        Effects::Reads => Flags::NO_EFFECTS,
        Effects::Convergent => Flags::NO_MEMORY,
        Effects::Writes => Flags::empty(),
    }
}

#[inline]
fn called_intrinsic(
    function: &Function,
    inst: Value,
    context: &Context,
    callees: &mut [Callee],
) -> Result<Option<Intrinsic>> {
    let node = &function[inst];
    let Some(symbol) = function.called_symbol(inst) else {
        return Ok(None);
    };
    let signature = node.signature();
    match callees[symbol.index()] {
        Callee::Ordinary => Ok(None),
        Callee::Resolved(known, intrinsic) if known == signature => Ok(Some(intrinsic)),
        _ => {
            let name = String::from_utf8_lossy(&context.globals[symbol].name);
            let intrinsic = look_up(&name, context.signature(signature), context);
            let intrinsic = intrinsic.map_err(|message| Error::new(node.origin.position, message))?;
            callees[symbol.index()] = Callee::Resolved(signature, intrinsic);
            Ok(Some(intrinsic))
        }
    }
}

/// The overload that a call means. Its types decide, so a name may have old type suffixes, or none.
fn look_up(name: &str, signature: &Signature, context: &Context) -> Result<Intrinsic, String> {
    fn without_suffix<'n>(name: &&'n str) -> Option<&'n str> {
        name.rsplit_once('.').filter(|(_, suffix)| is_type_suffix(suffix)).map(|(stem, _)| stem)
    }
    let overloads = || std::iter::successors(Some(name), without_suffix).flat_map(Intrinsic::named);
    let Some(nearest) = overloads().next() else {
        return Err(format!("the intrinsic `{name}` is not supported"));
    };
    if let [Term::Refusal(reason)] = nearest.meaning() {
        return Err(format!("`{name}` cannot be compiled: {reason}"));
    }
    if let Some(found) = overloads().find(|&overload| fits(overload, signature, context)) {
        return Ok(found);
    }
    let list = |types: &[ValueType]| types.iter().map(|&ty| describe(ty, context)).collect::<Vec<_>>().join(", ");
    let expected: Vec<_> =
        overloads().map(|o| format!("({}) -> ({})", list(o.parameters()), list(o.results()))).collect();
    Err(format!("this call of `{name}` has the wrong types: it takes {}", expected.join(" or ")))
}

/// Whether a part of a name spells a type, as `f32`, `v4i8`, `p1` and `p0i8` do.
fn is_type_suffix(part: &str) -> bool {
    let digits_after =
        |prefix| part.strip_prefix(prefix).is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()));
    ["i", "f", "bf", "v", "p"].into_iter().any(digits_after)
}

fn fits(intrinsic: Intrinsic, signature: &Signature, context: &Context) -> bool {
    let (types, result) = (&context.types, signature.result.ty);
    let results_fit = match intrinsic.results() {
        [] => result == Type::VOID,
        &[only] => accepts(only, result, context),
        several => {
            let members = (0..types.member_count(result)).map(|index| types.member(result, index));
            result.is_aggregate() && all_accept(several, members, context)
        }
    };
    results_fit
        && all_accept(intrinsic.parameters(), signature.parameters.iter().map(|parameter| parameter.ty), context)
}

fn all_accept(expected: &[ValueType], mut actual: impl Iterator<Item = Type>, context: &Context) -> bool {
    expected.iter().all(|&wanted| actual.next().is_some_and(|ty| accepts(wanted, ty, context)))
        && actual.next().is_none()
}

fn accepts(expected: ValueType, ty: Type, context: &Context) -> bool {
    match expected.scalar {
        Scalar::Any => ty.bits() > 0,
        Scalar::Pointer(_) => ty.is_pointer() && ty.space().is_some_and(|space| expected.accepts_space(space)),
        _ => ir_type(expected, context) == ty,
    }
}

/// A pointer that may be in several spaces is taken to be in the first.
fn ir_type(ty: ValueType, context: &Context) -> Type {
    let scalar = match ty.scalar {
        Scalar::Int(bits) => Type::int(bits.into()),
        Scalar::Half => Type::F16,
        Scalar::BFloat => Type::BF16,
        Scalar::Float => Type::F32,
        Scalar::Double => Type::F64,
        Scalar::Pointer(spaces) => context.pointers.pointer(spaces.trailing_zeros()),
        Scalar::Metadata => Type::METADATA,
        Scalar::Any => Type::VOID,
    };
    if ty.lanes > 1 { scalar.vector(ty.lanes.into()) } else { scalar }
}

fn describe(ty: ValueType, context: &Context) -> String {
    match ty.scalar {
        Scalar::Any => "any type".into(),
        Scalar::Pointer(spaces) if !spaces.is_power_of_two() => {
            let numbers = (0..u128::BITS).filter(|&space| ty.accepts_space(space)).map(|space| space.to_string());
            format!("ptr addrspace({})", numbers.collect::<Vec<_>>().join("|"))
        }
        _ => ir_type(ty, context).to_string(),
    }
}

/// Builds what a synonym means.
fn expand(builder: &mut Builder, call: Value, synonym: Intrinsic, context: &Context) -> Result<Value> {
    let mut stack: SmallVec<[Value; 8]> = SmallVec::new();
    for &term in synonym.meaning() {
        let value = match term {
            Term::Argument(index) => builder.operand(call, usize::from(index) + 1),
            Term::Constant(value, ty) => builder.signed_constant(ir_type(ty, context), value),
            Term::Operation { name, operands, result } => {
                let ty = result.map_or(builder.ty(call), |ty| ir_type(ty, context));
                let operands: SmallVec<[Value; 4]> = stack.drain(stack.len() - usize::from(operands)..).collect();
                match name {
                    "nothing" => builder.undef(ty),
                    "load.invariant" => read_only_load(builder, call, &operands, Flags::INVARIANT, context)?,
                    "load.uniform" => {
                        read_only_load(builder, call, &operands, Flags::INVARIANT | Flags::UNIFORM, context)?
                    }
                    _ => {
                        operation(builder, Op::named(name).expect("Operations.td lists the IR's names"), ty, &operands)
                    }
                }
            }
            Term::Refusal(_) => unreachable!("a refused intrinsic is never resolved"),
        };
        stack.push(value);
    }
    Ok(stack[0])
}

fn operation(builder: &mut Builder, op: Op, ty: Type, operands: &[Value]) -> Value {
    if op.is_conversion() {
        return builder.convert(op, operands[0], ty);
    }
    let mut node = Node::new(op, ty);
    if op.has_access() {
        // The atomic intrinsics are relaxed, across the device, by definition.
        let natural = Access::aligned(Align::fitting(ty.bytes().into()));
        node = node.with_access(Access { ordering: Ordering::Relaxed, scope: Scope::Device, ..natural });
    }
    builder.emit(node, operands)
}

/// A load from global memory. Its alignment is the argument, else the call's `!align`, else that of its type.
fn read_only_load(
    builder: &mut Builder,
    call: Value,
    operands: &[Value],
    flags: Flags,
    context: &Context,
) -> Result<Value> {
    let node = builder[call];
    let stated = match operands.get(1).map(|&bytes| builder.as_constant(bytes)) {
        None | Some(Some(0)) => context.signature(node.signature()).result.align,
        Some(bytes) => {
            let invalid = || Error::new(node.origin.position, "the alignment must be a constant power of two");
            Some(bytes.and_then(Align::new).ok_or_else(invalid)?)
        }
    };
    let pointer = builder.convert(Op::Addrspacecast, operands[0], context.pointers.pointer(space::GLOBAL));
    Ok(builder.load(node.ty, pointer, Access::aligned(stated.unwrap_or(context.types.align(node.ty))), flags))
}

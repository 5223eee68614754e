//! Turns the maths that the GPU has no instruction for into calls of libdevice, which is then linked.

use ptxc_intrinsics::space;
use ptxc_ir::{
    Attributes, Builder, Callable, Context, Flags, Global, GlobalKind, Linkage, Module, Node, Op, Parameter, Position,
    Result, Rewrite, Signature, SignatureId, Symbol, Type, Value,
};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::machine::Machine;
use crate::settings::Settings;

const PREFIX: &str = "__nv_";

/// Whether this is a declaration of a function that has a name like libdevice's.
pub fn is_left_to_libdevice(global: &Global) -> bool {
    global.name.starts_with(PREFIX.as_bytes()) && global.as_function().is_some() && !global.is_defined()
}

/// Whether the module declares a function of libdevice, or has an operation that only libdevice can do.
pub fn needs_libdevice(module: &Module, settings: &Settings, machine: &dyn Machine) -> bool {
    let mut nodes = module.functions.iter().flat_map(|function| function.nodes());
    module.context.globals.values().any(is_left_to_libdevice)
        || nodes.any(|(_, node)| library_type(node, settings, machine).is_some())
}

/// Replaces each transcendental operation that is not legal by calls, if the function that it needs is `available`.
pub fn call_library_functions(
    module: &mut Module,
    settings: &Settings,
    machine: &dyn Machine,
    available: &dyn Fn(&[u8]) -> bool,
) -> Result<()> {
    let Module { context, functions } = module;
    let mut declared = FxHashMap::default();
    for function in functions {
        if !function.nodes().any(|(_, node)| library_type(node, settings, machine).is_some()) {
            continue;
        }
        let caller = function.symbol;
        function.try_rewrite(|builder, inst| {
            let node = builder[inst];
            let Some(ty) = library_type(&node, settings, machine) else { return Ok(Rewrite::Keep) };
            let arity = builder.operands(inst).len();
            match *declared.entry((node.op, ty)).or_insert_with(|| declare(context, node.op, ty, arity, available)) {
                Some((callee, signature)) if callee != caller => {
                    let callee = builder.address_of(callee, context.globals[callee].pointer);
                    let call = Node::new(Op::Call, ty).with_data(signature.as_u32()).with_flags(Flags::PURE);
                    let before = builder.value_count();
                    let result = call_for_each_lane(builder, inst, call, callee);
                    settings.excess.add(1, builder.value_count() - before).map(|()| Rewrite::Replace(result))
                }
                _ => Ok(Rewrite::Keep),
            }
        })?;
    }
    Ok(())
}

/// The type that a library function would compute `node` in, if it needs one.
#[inline]
fn library_type(node: &Node, settings: &Settings, machine: &dyn Machine) -> Option<Type> {
    if !node.op.is_transcendental() {
        return None;
    }
    let element = node.ty.element();
    let ty = if element.bits() <= 32 { Type::F32 } else { element };
    let is_approximate = node.op == Op::Log2 && settings.precision.approximate_log2;
    let flags = if is_approximate { node.flags | Flags::AFN } else { node.flags };
    let is_legal = |ty| machine.is_legal(node.op, flags, ty, ty);
    (ty != Type::F128 && !is_legal(element) && !is_legal(ty)).then_some(ty)
}

/// The library's function for `op` on `ty`. The module may have declared it already.
fn declare(
    context: &mut Context,
    op: Op,
    ty: Type,
    arity: usize,
    available: &dyn Fn(&[u8]) -> bool,
) -> Option<(Symbol, SignatureId)> {
    let name = format!("{PREFIX}{}{}", op.name(), if ty == Type::F32 { "f" } else { "" }).into_bytes();
    let plain = Parameter::plain(ty);
    let signature =
        context.intern_signature(&Signature { result: plain, parameters: vec![plain; arity], variadic_from: None });
    if let Some((symbol, global)) = context.globals.iter().find(|(_, global)| *global.name == *name) {
        return (global.as_function().is_some() && (global.is_defined() || available(&name)))
            .then_some((symbol, signature));
    }
    available(&name).then(|| {
        let attributes = context.attributes.push(Attributes::default());
        let global = Global {
            name: name.into(),
            linkage: Linkage::External,
            pointer: context.pointers.pointer(space::GENERIC),
            position: Position::UNKNOWN,
            kind: GlobalKind::Function(Callable { signature, attributes, is_kernel: false, is_defined: false }),
        };
        (context.globals.push(global), signature)
    })
}

/// Computes `inst` with `call`, whose type may be wider than that of a lane.
fn call_for_each_lane(builder: &mut Builder, inst: Value, call: Node, callee: Value) -> Value {
    let ty = builder.ty(inst);
    let mut compute_lane = |lane: u32| {
        let mut operands: SmallVec<[Value; 3]> = smallvec::smallvec![callee];
        for index in 0..builder.operands(inst).len() {
            let whole = builder.operand(inst, index);
            let argument = if ty.is_vector() { builder.extract(whole, lane, ty.element()) } else { whole };
            operands.push(builder.convert(Op::Fpext, argument, call.ty));
        }
        let result = builder.emit(call, &operands);
        builder.convert(Op::Fptrunc, result, ty.element())
    };
    let lanes: Vec<Value> = (0..ty.lanes()).map(&mut compute_lane).collect();
    if ty.is_vector() { builder.build(Op::Build, ty, &lanes) } else { lanes[0] }
}

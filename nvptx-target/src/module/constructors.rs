//! `llvm.global_ctors` and `llvm.global_dtors`, in the form that LLVM's offloading runtimes and C library load.
//!
//! Each entry becomes a visible constant whose name holds its priority. The host sorts those into an array, stores the
//! array's bounds in two variables, and launches a kernel that calls everything between them.

use ptxc_intrinsics::space;
use ptxc_ir::{
    Access, Address, Attributes, Block, Builder, Callable, Context, Flags, Function, Global, GlobalKind, Initializer,
    Linkage, Module, Node, Op, Parameter, Position, Relocation, Signature, Symbol, Type, Variable,
};

/// How the lists are lowered.
#[derive(Clone, Debug, Default)]
pub struct Constructors {
    /// What sets this module's entries apart from other modules'. By default, a hash of its source file's name.
    pub module_id: Option<String>,
    /// Whether to leave out the kernels that run the lists.
    pub without_kernels: bool,
}

pub(super) fn lower(module: &mut Module, options: &Constructors) {
    for (name, phase) in [("llvm.global_ctors", "init"), ("llvm.global_dtors", "fini")] {
        let Some(list) = find(&module.context, name) else { continue };
        let context = &mut module.context;
        let GlobalKind::Variable(list) = std::mem::replace(&mut context.globals[list].kind, GlobalKind::Removed) else {
            continue;
        };
        let entries = entries(context, &list);
        let id = options.module_id.clone().unwrap_or_else(|| default_id(context));
        let mut seen = rustc_hash::FxHashMap::default();
        for &(priority, address) in &entries {
            let function = String::from_utf8_lossy(&context.globals[address.symbol].name);
            // The priority must come last, so a repeated entry is numbered before it.
            let repeats: &mut u32 = seen.entry((priority, address.symbol)).or_default();
            let repeat = if *repeats == 0 { String::new() } else { format!("_{repeats}") };
            *repeats += 1;
            let name = format!("__{phase}_array_object_{function}_{id}{repeat}_{priority}").replace('.', "_");
            let relocations = vec![Relocation { offset: 0, size: address.pointer.bytes(), address }];
            let initializer = Initializer { relocations, ..Initializer::default() };
            add_variable(context, &name, Linkage::External, space::CONST, address.pointer, initializer);
        }
        let kernel = format!("nvptx$device${phase}");
        if !entries.is_empty() && !options.without_kernels && find(context, &kernel).is_none() {
            let body = add_kernel(context, &kernel, phase);
            module.functions.push(body);
        }
    }
}

fn find(context: &Context, name: &str) -> Option<Symbol> {
    context.globals.iter().find_map(|(symbol, global)| (*global.name == *name.as_bytes()).then_some(symbol))
}

/// llc's choice, so that both compilers export the same names.
fn default_id(context: &Context) -> String {
    format!("{:x}", u128::from_le_bytes(md5::compute(&context.source_name).0) as u64)
}

/// The priority and the function of each `{ i32, ptr, ptr }` in the list.
fn entries(context: &Context, list: &Variable) -> Vec<(i32, Address)> {
    let (types, Some(initializer)) = (&context.types, &list.initializer) else { return Vec::new() };
    if types.member_count(list.ty) == 0 || types.member_count(types.member(list.ty, 0)) < 2 {
        return Vec::new();
    }
    let entry = types.member(list.ty, 0);
    let (stride, field) = (types.size(entry), types.offset(entry, 1));
    let functions = initializer.relocations.iter().filter(|relocation| relocation.offset % stride == field);
    let byte = |offset: u64| initializer.bytes.get(offset as usize).copied().unwrap_or(0);
    let priority = |start: u64| i32::from_le_bytes([0, 1, 2, 3].map(|index| byte(start + index)));
    functions.map(|relocation| (priority(relocation.offset - field), relocation.address)).collect()
}

fn add_global(context: &mut Context, name: &str, linkage: Linkage, space: u32, kind: GlobalKind) -> Symbol {
    let pointer = context.pointers.pointer(space);
    context.globals.push(Global { name: name.as_bytes().into(), linkage, pointer, position: Position::UNKNOWN, kind })
}

fn add_variable(
    context: &mut Context,
    name: &str,
    linkage: Linkage,
    space: u32,
    ty: Type,
    first: Initializer,
) -> Symbol {
    let is_constant = space == space::CONST;
    let variable =
        Variable { ty, align: None, is_constant, is_externally_initialized: !is_constant, initializer: Some(first) };
    add_global(context, name, linkage, space, GlobalKind::Variable(variable))
}

/// A kernel for one thread that calls each function between the bounds: forwards for `init`, and else backwards.
fn add_kernel(context: &mut Context, name: &str, phase: &str) -> Function {
    let (cursor_type, callee_type) =
        (context.pointers.pointer(space::GLOBAL), context.pointers.pointer(space::GENERIC));
    let bounds = ["start", "end"].map(|bound| {
        let name = format!("__{phase}_array_{bound}");
        find(context, &name).unwrap_or_else(|| {
            add_variable(context, &name, Linkage::Weak, space::GLOBAL, cursor_type, Initializer::default())
        })
    });
    let void = Signature { result: Parameter::plain(Type::VOID), parameters: Vec::new(), variadic_from: None };
    let signature = context.intern_signature(&void);
    let strings = vec![("nvvm.maxntid".into(), "1".into())];
    let attributes = context.attributes.push(Attributes { strings, ..Attributes::default() });
    let callable = Callable { signature, attributes, is_kernel: true, is_defined: true };
    let symbol = add_global(context, name, Linkage::WeakOdr, space::GENERIC, GlobalKind::Function(callable));

    let mut function = Function::new(symbol, []);
    let [test, body, done] = [(); 3].map(|()| function.add_block());
    let access = Access::aligned(context.types.align(cursor_type));
    let mut builder = Builder::new(&mut function, Block::ENTRY);
    let [start, end] = bounds.map(|bound| {
        let address = builder.address_of(bound, context.globals[bound].pointer);
        builder.load(cursor_type, address, access, Flags::empty())
    });
    let (forwards, step) = (phase == "init", u64::from(callee_type.bytes()));
    let (first, last, step) = if forwards { (start, end, step) } else { (end, start, step.wrapping_neg()) };
    builder.jump(test);
    builder.enter(test);
    let cursor = builder.phi(cursor_type, &[first, first], &[Block::ENTRY, body]);
    let remains = builder.compare(Op::IcmpNe, cursor, last);
    builder.branch(remains, body, done);
    builder.enter(body);
    let next = builder.offset(cursor, step);
    builder.operands_mut(cursor)[1] = next;
    let callee = builder.load(callee_type, if forwards { cursor } else { next }, access, Flags::empty());
    builder.emit(Node::new(Op::Call, Type::VOID).with_data(signature.as_u32()), &[callee]);
    builder.jump(test);
    builder.enter(done);
    builder.build(Op::Ret, Type::VOID, &[]);
    drop(builder);
    function.order_blocks();
    function
}

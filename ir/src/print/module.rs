//! Prints a module: its globals, the headers of its functions, and its attributes and metadata.

use cranelift_entity::{EntityRef, SecondaryMap};

use super::function::print_blocks;
use super::printer::Printer;
use super::spelling::{address_space, attributes, list, quoted};
use crate::function::Function;
use crate::global::{Address, Attributes, Callable, FunctionFlags, GlobalKind, Linkage, Symbol, Variable};
use crate::module::{Context, Module};
use crate::types::PointerWidths;

/// The text of a module. `intrinsic_name` names the data of an [`Op::Intrinsic`](crate::Op::Intrinsic).
pub fn print_module(module: &Module, intrinsic_name: &dyn Fn(u32) -> &'static str) -> String {
    let context = &module.context;
    let mut printer = Printer::new(context, intrinsic_name);
    let mut bodies = SecondaryMap::new();
    module.functions.iter().for_each(|function| bodies[function.symbol] = Some(function));

    let mut target = format!("target datalayout = \"{}\"\n", data_layout(&context.pointers));
    target.extend(context.triple.iter().map(|triple| format!("target triple = {}\n", quoted(triple.as_bytes()))));
    let asm_lines = context.module_asm.split_inclusive(|&byte| byte == b'\n');
    target.extend(asm_lines.map(|line| format!("module asm {}\n", quoted(line.strip_suffix(b"\n").unwrap_or(line)))));
    let mut sections =
        vec![target, context.globals.keys().filter_map(|symbol| printer.variable_or_alias(symbol)).collect()];
    let mut is_used = SecondaryMap::new();
    for (symbol, global) in &context.globals {
        if let Some(callable) = global.as_function() {
            is_used[callable.attributes] = true;
            sections.push(printer.function(symbol, callable, bodies[symbol]));
        }
    }
    sections.push(printer.declarations.concat());
    let groups = context.attributes.iter().filter(|&(id, set)| is_used[id] && *set != Attributes::default());
    sections.push(
        groups.map(|(id, set)| format!("attributes #{} = {{{} }}\n", id.index(), function_attributes(set))).collect(),
    );
    sections.push(printer.named_metadata());
    sections.retain(|section| !section.is_empty());
    sections.join("\n")
}

/// The text of one definition, without the declarations that it needs.
pub fn print_function(function: &Function, context: &Context, intrinsic_name: &dyn Fn(u32) -> &'static str) -> String {
    Printer::new(context, intrinsic_name).function(function.symbol, context.callable(function), Some(function))
}

/// The layout that [`TypeTable`](crate::TypeTable) follows.
fn data_layout(pointers: &PointerWidths) -> String {
    let is_short = |&space: &u32| pointers.pointer(space).bits() == 32;
    let short: String = (0..u128::BITS)
        .filter(is_short)
        .filter(|&space| space == 0 || pointers.default_bits != 32)
        .map(|space| if space == 0 { "-p:32:32".into() } else { format!("-p{space}:32:32") })
        .collect();
    format!("e{short}-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64")
}

fn linkage(linkage: Linkage) -> &'static str {
    match linkage {
        Linkage::External => "",
        Linkage::Internal => " internal",
        Linkage::AvailableExternally => " available_externally",
        Linkage::LinkOnce => " linkonce",
        Linkage::LinkOnceOdr => " linkonce_odr",
        Linkage::Weak => " weak",
        Linkage::WeakOdr => " weak_odr",
        Linkage::Common => " common",
        Linkage::ExternWeak => " extern_weak",
        Linkage::Appending => " appending",
    }
}

fn function_attributes(set: &Attributes) -> String {
    let memory = if set.flags.contains(FunctionFlags::NO_MEMORY) { " memory(none)" } else { " memory(read)" };
    let is_flush_spelled = set.strings.iter().any(|(key, _)| key.starts_with("denormal-fp-math"));
    let keywords = [
        (FunctionFlags::ALWAYS_INLINE, " alwaysinline"),
        (FunctionFlags::CONVERGENT, " convergent"),
        (FunctionFlags::INLINE_HINT, " inlinehint"),
        (FunctionFlags::NO_INLINE, " noinline"),
        (FunctionFlags::NO_RETURN, " noreturn"),
        (FunctionFlags::OPT_NONE, " optnone"),
        (FunctionFlags::WILL_RETURN, " willreturn"),
        (FunctionFlags::NO_WRITES, memory),
        (FunctionFlags::FLUSH_F32, if is_flush_spelled { "" } else { " \"denormal-fp-math-f32\"=\"preserve-sign\"" }),
    ];
    let mut text: String =
        keywords.into_iter().filter(|&(flag, _)| set.flags.contains(flag)).map(|(_, word)| word).collect();
    text.extend(
        set.strings.iter().map(|(key, value)| format!(" {}={}", quoted(key.as_bytes()), quoted(value.as_bytes()))),
    );
    text
}

impl Printer<'_> {
    fn variable_or_alias(&self, symbol: Symbol) -> Option<String> {
        let (global, name) = (&self.context.globals[symbol], self.global(symbol));
        let is_external = global.linkage == Linkage::External && !global.is_defined();
        let linkage = if is_external { " external" } else { linkage(global.linkage) };
        match &global.kind {
            GlobalKind::Variable(variable) => {
                Some(format!("{name} ={linkage}{}{}\n", address_space(global.pointer), self.variable(variable)))
            }
            &GlobalKind::Alias(target) => {
                // LLVM tells a function's alias by its type.
                let is_code = self.context.globals[target.symbol].as_function().is_some();
                let ty = if is_code { "void ()" } else { "i8" };
                Some(format!("{name} ={linkage} alias {ty}, {}{}\n", self.alias_type(target), self.address(target)))
            }
            GlobalKind::Function(_) | GlobalKind::Removed => None,
        }
    }

    /// The type before an alias's target, which an expression goes without.
    fn alias_type(&self, target: Address) -> String {
        if self.address(target).starts_with('@') { format!("{} ", target.pointer) } else { String::new() }
    }

    fn variable(&self, variable: &Variable) -> String {
        let mut text = String::from(if variable.is_externally_initialized { " externally_initialized" } else { "" });
        text += &format!(" {} {}", if variable.is_constant { "constant" } else { "global" }, self.ty(variable.ty));
        text.extend(
            variable.initializer.iter().map(|initializer| format!(" {}", self.initializer(initializer, variable.ty))),
        );
        text.extend(variable.align.map(|align| format!(", align {}", align.bytes())));
        text
    }

    fn function(&mut self, symbol: Symbol, callable: &Callable, body: Option<&Function>) -> String {
        let (context, global) = (self.context, &self.context.globals[symbol]);
        let signature = context.signature(callable.signature);
        let parameters = signature.parameters.iter().enumerate().map(|(index, parameter)| {
            let name = body.map(|_| format!(" %v{index}")).unwrap_or_default();
            format!("{}{}{name}", self.ty(parameter.ty), attributes(&context.types, parameter))
        });
        let mut text = format!(
            "{}{}{}{} {} {}({}){}",
            if body.is_some() { "define" } else { "declare" },
            if body.is_some() || global.linkage == Linkage::ExternWeak { linkage(global.linkage) } else { "" },
            if callable.is_kernel { " ptx_kernel" } else { "" },
            attributes(&context.types, &signature.result),
            self.ty(signature.result.ty),
            self.global(symbol),
            list(parameters.chain(signature.variadic_from.map(|_| "...".into()))),
            address_space(global.pointer),
        );
        if context.attributes[callable.attributes] != Attributes::default() {
            text += &format!(" #{}", callable.attributes.index());
        }
        let Some(function) = body else { return text + "\n" };
        text.extend(
            function.location.map(|start| format!(" !dbg !{}", self.metadata.start_function(&context.debug, start))),
        );
        format!("{text} {{\n{}}}\n", print_blocks(self, function))
    }

    fn named_metadata(mut self) -> String {
        const DEBUG_VERSION: &str = "Debug Info Version";
        let context = self.context;
        let flags = context.flags.iter().map(|(key, value)| (&**key, *value)).filter(|&(key, _)| key != DEBUG_VERSION);
        let flags: Vec<usize> = flags
            .chain(self.metadata.has_lines().then_some((DEBUG_VERSION, 3)))
            .map(|(key, value)| self.metadata.node(format!("!{{i32 4, !{}, i32 {value}}}", quoted(key.as_bytes()))))
            .collect();
        let mut annotations = Vec::new();
        for annotation in context.annotations.iter().filter(|annotation| context.is_live(annotation.symbol)) {
            let (pointer, name) = (context.globals[annotation.symbol].pointer, self.global(annotation.symbol));
            let (key, value) = (quoted(annotation.key.as_bytes()), annotation.value);
            annotations.push(self.metadata.node(format!("!{{{pointer} {name}, !{key}, i32 {value}}}")));
        }
        self.metadata.finish(&flags, &annotations)
    }
}

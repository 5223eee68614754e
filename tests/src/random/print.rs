//! Prints a program as LLVM IR.

use std::collections::BTreeSet;

use super::layout::Layout;
use super::program::{
    Block, Ending, Function, Instruction, KERNEL, Local, Observation, Op, Operand, Parameter, Program,
};
use super::types::{Space, Type};
use super::value::{Address, Value};
use crate::reference::{Scalar, ScalarType};

/// The kernel's name in the IR and in the PTX.
pub const KERNEL_NAME: &str = "kernel";

const CASTS: [&str; 13] = [
    "trunc",
    "zext",
    "sext",
    "fptrunc",
    "fpext",
    "fptoui",
    "fptosi",
    "uitofp",
    "sitofp",
    "bitcast",
    "ptrtoint",
    "inttoptr",
    "addrspacecast",
];

pub fn print(program: &Program) -> String {
    let (triple, pointers) = match program.layout {
        Layout::Wide => ("nvptx64", "p6:32:32"),
        Layout::Short => ("nvptx64", "p3:32:32-p4:32:32-p5:32:32-p6:32:32-p7:32:32"),
        Layout::Narrow => ("nvptx", "p:32:32-p6:32:32-p7:32:32"),
    };
    let mut printer = Printer {
        program,
        observations: program.observations(),
        text: format!(
            "target datalayout = \"e-{pointers}-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64\"\n\
             target triple = \"{triple}-nvidia-cuda\"\n\n"
        ),
        declarations: BTreeSet::new(),
        in_slots: BTreeSet::new(),
        temporaries: 0,
    };
    for (number, global) in &program.globals {
        let kind = if global.writable { "global" } else { "constant" };
        let value = global.initialiser.as_ref().map_or("undef".into(), |value| printer.constant(&global.ty, value));
        let head = words(&[global.linkage, global.space.to_string().trim(), kind]);
        printer.text += &format!("@g{number} = {head} {} {value}, align {}\n", global.ty, global.align);
    }
    for (&number, function) in &program.functions {
        printer.function(number, function);
    }
    printer.declarations.iter().fold(printer.text + "\n", |text, declaration| text + declaration + "\n")
}

struct Printer<'a> {
    program: &'a Program,
    observations: Vec<Observation>,
    text: String,
    declarations: BTreeSet<String>,
    /// The locals that an unoptimised program keeps on the stack.
    in_slots: BTreeSet<Local>,
    temporaries: usize,
}

impl Printer<'_> {
    fn line(&mut self, line: String) {
        self.text.extend(["  ", &line, "\n"]);
    }

    /// Prints an instruction that the program doesn't hold, and returns its name.
    fn temporary(&mut self, instruction: String) -> String {
        self.temporaries += 1;
        self.line(format!("%t{} = {instruction}", self.temporaries));
        format!("%t{}", self.temporaries)
    }

    fn function(&mut self, number: usize, function: &Function) {
        let signature = &self.program.signatures[function.signature];
        let parameters = signature.parameters.iter().zip(&function.parameters);
        let parameters = parameters.map(|(parameter, local)| format!("{} %v{local}", self.parameter(parameter)));
        let parameters = list(parameters.chain(signature.variadic.then(|| "...".into())));
        let convention = if number == KERNEL { "ptx_kernel" } else { "" };
        let name = format!("{} {}({parameters})", signature.result, function_name(number));
        let head = words(&[function.linkage, convention, signature.result_attributes, &name, function.attributes]);
        self.text += &format!("\ndefine {head} {{\n");
        for (index, block) in function.blocks.iter().enumerate() {
            self.text += &format!("b{}:\n", block.label);
            if index == 0 && self.program.unoptimised {
                self.make_slots(function);
            }
            for (position, &parameter) in block.parameters.iter().enumerate() {
                self.phi(function, block, position, parameter);
            }
            block.instructions.iter().for_each(|instruction| self.instruction(instruction));
            self.terminator(function, block);
        }
        self.text += "}\n";
    }

    fn parameter(&self, parameter: &Parameter) -> String {
        let by_value =
            parameter.by_value.as_ref().map(|ty| format!("byval({ty}) align {}", self.program.layout.align(ty)));
        words(&[&parameter.ty.to_string(), parameter.attributes, &by_value.unwrap_or_default()])
    }

    fn make_slots(&mut self, function: &Function) {
        let types = &self.program.types;
        let phis = || function.blocks.iter().flat_map(|block| block.parameters.iter().copied());
        let instructions = function.blocks.iter().flat_map(|block| &block.instructions);
        let computed = instructions.filter(|instruction| !matches!(instruction.op, Op::Alloca { .. }));
        let locals = computed.map(|instruction| instruction.result).filter(|&local| types[local] != Type::Void);
        self.in_slots = function.parameters.iter().copied().chain(phis()).chain(locals).collect();
        for local in self.in_slots.clone() {
            self.line(format!("%v{local}.slot = alloca {}", types[local]));
        }
        phis().for_each(|local| self.line(format!("%v{local}.incoming = alloca {}", types[local])));
        function.parameters.iter().for_each(|&local| self.spill(local));
    }

    fn spill(&mut self, local: Local) {
        if self.in_slots.contains(&local) {
            self.line(format!("store {} %v{local}, ptr %v{local}.slot", self.program.types[local]));
        }
    }

    fn phi(&mut self, function: &Function, block: &Block, position: usize, local: Local) {
        let ty = &self.program.types[local];
        if self.program.unoptimised {
            self.line(format!("%v{local} = load {ty}, ptr %v{local}.incoming"));
            return self.spill(local);
        }
        let incoming = function.incoming(block.label);
        let incoming =
            list(incoming.map(|(from, edge)| format!("[ {}, %b{from} ]", self.bare(&edge.arguments[position]))));
        self.line(format!("%v{local} = phi {ty} {incoming}"));
    }

    fn terminator(&mut self, function: &Function, block: &Block) {
        let terminator = &block.terminator;
        for edge in terminator.edges.iter().filter(|_| self.program.unoptimised) {
            for (parameter, argument) in function.block(edge.label).parameters.iter().zip(&edge.arguments) {
                let argument = self.typed(argument);
                self.line(format!("store {argument}, ptr %v{parameter}.incoming"));
            }
        }
        let operands: Vec<_> = terminator.operands.iter().map(|operand| self.typed(operand)).collect();
        let labels = terminator.edges.iter().map(|edge| format!("label %b{}", edge.label));
        self.line(match terminator.kind {
            Ending::Unreachable => "unreachable".into(),
            Ending::Return => format!("ret {}", operands.first().map_or("void", String::as_str)),
            Ending::Jump | Ending::Branch => format!("br {}", list(operands.into_iter().chain(labels))),
            Ending::Switch => {
                let pairs: Vec<_> =
                    operands.iter().zip(labels).map(|(value, label)| format!("{value}, {label}")).collect();
                format!("switch {} [ {} ]", pairs[0], pairs[1..].join("  "))
            }
        });
    }

    fn instruction(&mut self, instruction: &Instruction) {
        let program = self.program;
        let (result, ty) = (instruction.result, &program.types[instruction.result]);
        let bare: Vec<_> = instruction.operands.iter().map(|operand| self.bare(operand)).collect();
        let types: Vec<_> = instruction.operands.iter().map(|operand| program.type_of(operand)).collect();
        let all = list(types.iter().zip(&bare).map(|(ty, value)| format!("{ty} {value}")));
        let (flags, ordering) = (&instruction.flags.join(" "), &instruction.ordering);
        let accessing = |parts: &[&str]| format!("{}, align {}", words(parts), instruction.aligns[0]);
        let indices = |path: &[usize]| list(path.iter().map(usize::to_string));
        let text = match &instruction.op {
            Op::Named(name) if name.starts_with("llvm.") => self.intrinsic(instruction, name, &types, &bare),
            Op::Named(name) if CASTS.contains(name) => words(&[name, flags, &all, "to", &ty.to_string()]),
            Op::Named(name) if let Some(text) = self.assembly(name, result, &all) => text,
            Op::Named("va_arg") => format!("va_arg {all}, {ty}"),
            Op::Named(name) if bare.len() != 2 || *name == "extractelement" => words(&[name, flags, &all, ordering]),
            Op::Named(name) => {
                let (opcode, predicate) = name.split_once(' ').unwrap_or((name, ""));
                words(&[opcode, flags, predicate, &types[0].to_string(), &bare.join(", ")])
            }
            Op::ExtractValue(path) => format!("extractvalue {all}, {}", indices(path)),
            Op::InsertValue(path) => format!("insertvalue {all}, {}", indices(path)),
            Op::Alloca { ty, align } if bare.is_empty() => format!("alloca {ty}, align {align}"),
            Op::Alloca { ty, align } => format!("alloca {ty}, {all}, align {align}"),
            Op::GetElementPtr(element) => words(&["getelementptr", flags, &format!("{element}, {all}")]),
            Op::Load => accessing(&["load", flags, &format!("{ty}, {all}"), ordering]),
            Op::Store => accessing(&["store", flags, &all, ordering]),
            Op::AtomicRmw(name) => accessing(&["atomicrmw", flags, name, &all, ordering]),
            Op::CmpXchg => accessing(&["cmpxchg", flags, &all, ordering]),
            Op::Call(signature) => self.call(*signature, &types, &bare),
            Op::Observe => self.observe(instruction, &types, &bare),
        };
        self.line(if *ty == Type::Void { text } else { format!("%v{result} = {text}") });
        self.spill(result);
    }

    /// The operation as assembly whose result is tied to its first operand. By turns the second is tied too.
    fn assembly(&mut self, name: &str, result: Local, operands: &str) -> Option<String> {
        let opcodes = [
            ("add", "add.s"),
            ("sub", "sub.s"),
            ("mul", "mul.lo.s"),
            ("and", "and.b"),
            ("or", "or.b"),
            ("xor", "xor.b"),
        ];
        let (_, opcode) = opcodes.into_iter().find(|&(known, _)| self.program.in_assembly && known == name)?;
        let ty = self.program.types[result].to_string();
        let (_, letter) = [("i16", 'h'), ("i32", 'r'), ("i64", 'l')].into_iter().find(|&(known, _)| known == ty)?;
        let start = format!("\"{opcode}{} $0, $0,", &ty[1..]);
        if result.is_multiple_of(2) {
            return Some(format!("call {ty} asm {start} $2;\", \"={letter},0,{letter}\"({operands})"));
        }
        let both =
            self.temporary(format!("call {{{ty}, {ty}}} asm {start} $1;\", \"={letter},={letter},0,1\"({operands})"));
        Some(format!("extractvalue {{{ty}, {ty}}} {both}, 0"))
    }

    fn call(&self, signature: usize, types: &[&Type], operands: &[String]) -> String {
        let signature = &self.program.signatures[signature];
        let argument = |index: usize| match signature.parameters.get(index - 1) {
            Some(parameter) => format!("{} {}", self.parameter(parameter), operands[index]),
            None => format!("{} {}", types[index], operands[index]),
        };
        let fixed = list(signature.parameters.iter().map(|parameter| parameter.ty.to_string()));
        let prototype = if signature.variadic { format!("({fixed}, ...)") } else { String::new() };
        let call = format!("{}({})", operands[0], list((1..operands.len()).map(argument)));
        words(&["call", signature.result_attributes, &signature.result.to_string(), &prototype, &call])
    }

    fn intrinsic(&mut self, instruction: &Instruction, name: &str, types: &[&Type], operands: &[String]) -> String {
        let result = &self.program.types[instruction.result];
        let overloaded = match &name["llvm.".len()..] {
            "memcpy" | "memmove" => types[..3].to_vec(),
            "memset" => vec![types[0], types[2]],
            "masked.store" | "ldexp" => types[..2].to_vec(),
            "masked.load" | "fptosi.sat" | "fptoui.sat" | "scmp" | "ucmp" | "lround" | "lrint" => {
                vec![result, types[0]]
            }
            "vector.reduce.fadd" | "vector.reduce.fmul" => vec![types[1]],
            _ => vec![types[0]],
        };
        let name = overloaded.into_iter().fold(name.to_string(), |name, ty| name + "." + &mangled(ty));
        self.declarations.insert(format!("declare {result} @{name}({})", list(types.iter().map(|ty| ty.to_string()))));
        let mut aligns = instruction.aligns.iter();
        let arguments = types.iter().zip(operands).map(|(ty, value)| match ty.space().and_then(|_| aligns.next()) {
            Some(align) => format!("{ty} align {align} {value}"),
            None => format!("{ty} {value}"),
        });
        words(&["call", &instruction.flags.join(" "), &format!("{result} @{name}({})", list(arguments))])
    }

    fn observe(&mut self, instruction: &Instruction, types: &[&Type], operands: &[String]) -> String {
        let place = self.observations.iter().find(|place| place.instruction == instruction.result);
        let (stored, offset, align) = place.map(|place| (place.ty.clone(), place.offset, place.align)).unwrap();
        let (ty, mut value) = (types[0], operands[0].clone());
        if *ty != stored {
            value = self.temporary(format!("zext {ty} {value} to {stored}"));
        }
        if let Some(lane) = ty.float_lane().filter(|_| !instruction.flags.contains(&"nnan")) {
            let nan = self.constant(ty, &Value::from_lanes(ty, |_| Scalar::canonical_nan(lane)));
            let is_nan = self.temporary(format!("fcmp uno {ty} {value}, {value}"));
            let mask = ty.with_lane(ScalarType::Int(1));
            value = self.temporary(format!("select {mask} {is_nan}, {ty} {nan}, {ty} {value}"));
        }
        let address = self.temporary(format!("getelementptr inbounds i8, {} {}, i32 {offset}", types[1], operands[1]));
        format!("store {stored} {value}, {} {address}, align {align}", types[1])
    }

    fn typed(&mut self, operand: &Operand) -> String {
        format!("{} {}", self.program.type_of(operand), self.bare(operand))
    }

    fn bare(&mut self, operand: &Operand) -> String {
        match operand {
            Operand::Local(local) if self.in_slots.contains(local) => {
                self.temporary(format!("load {}, ptr %v{local}.slot", self.program.types[*local]))
            }
            Operand::Local(local) => format!("%v{local}"),
            Operand::Constant(ty, value) => self.constant(ty, value),
        }
    }

    fn constant(&self, ty: &Type, value: &Value) -> String {
        let members = match value {
            Value::Scalar(scalar) => return scalar.to_string(),
            Value::Address(address) => return self.address(ty, *address),
            Value::Function(number) => return function_name(*number),
            Value::Group(members) => members,
        };
        let all_leaves = |test: fn(&Scalar) -> bool| value.leaves().iter().all(|leaf| leaf.scalar().is_some_and(test));
        let typed =
            ty.members().into_iter().zip(members).map(|(ty, value)| format!("{ty} {}", self.constant(&ty, value)));
        match ty {
            _ if all_leaves(|leaf| *leaf == Scalar::new(leaf.ty, 0)) => "zeroinitializer".into(),
            _ if all_leaves(Scalar::is_poison) => "poison".into(),
            Type::Vector(..) if members.iter().all(|lane| *lane == members[0]) => {
                format!("splat ({})", list(typed.take(1)))
            }
            Type::Vector(..) => format!("<{}>", list(typed)),
            Type::Array(length, element) => match value.bytes((*length).into()).filter(|_| **element == Type::int(8)) {
                Some(bytes) => bytes.iter().fold("c\"".to_string(), |text, byte| format!("{text}\\{byte:02X}")) + "\"",
                None => format!("[{}]", list(typed)),
            },
            Type::Struct { packed: true, .. } => format!("<{{ {} }}>", list(typed)),
            _ => format!("{{ {} }}", list(typed)),
        }
    }

    fn address(&self, ty: &Type, Address { object, offset }: Address) -> String {
        let home = Type::pointer(self.program.globals[&object].space);
        let moved = |ty: &Type, base: String| match offset {
            0 => base,
            _ => format!("getelementptr (i8, {ty} {base}, i32 {offset})"),
        };
        let cast = |base: String| format!("addrspacecast ({home} {base} to {ty})");
        let symbol = format!("@g{object}");
        match ty.space() {
            _ if ty.matches(&home) => moved(&home, symbol),
            // Front ends write the cast on either side of the offset.
            Some(Space::Generic) if object % 2 == 0 => cast(moved(&home, symbol)),
            _ => moved(ty, cast(symbol)),
        }
    }
}

fn function_name(number: usize) -> String {
    if number == KERNEL { format!("@{KERNEL_NAME}") } else { format!("@f{number}") }
}

/// A type as an intrinsic's name spells it.
fn mangled(ty: &Type) -> String {
    match *ty {
        Type::Pointer { space, .. } => format!("p{}", space as u8),
        Type::Vector(length, lane) => format!("v{length}{}", mangled(&Type::Scalar(lane))),
        Type::Scalar(ScalarType::BFloat) => "bf16".into(),
        Type::Scalar(float) if float.is_float() => format!("f{}", float.bits()),
        _ => ty.to_string(),
    }
}

fn list(items: impl Iterator<Item = String>) -> String {
    items.collect::<Vec<_>>().join(", ")
}

/// Joins the parts that aren't empty.
fn words(parts: &[&str]) -> String {
    parts.iter().copied().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ")
}

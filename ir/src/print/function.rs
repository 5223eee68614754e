//! Prints the instructions of a body.

use cranelift_entity::EntityRef;
use rustc_hash::FxHashMap;

use super::printer::Printer;
use super::spelling::{address_space, attributes, constant, flags, list, ordering, ordering_name, quoted, suffix};
use crate::access::{Align, Ordering};
use crate::flags::Flags;
use crate::function::{Block, Function, Node, Value};
use crate::global::{Address, Symbol};
use crate::module::AsmId;
use crate::op::Op;
use crate::types::Type;

/// The blocks of a function, each with its label.
pub fn print_blocks(printer: &mut Printer, function: &Function) -> String {
    let mut body = BodyPrinter { printer, function, text: String::new(), current: Value::new(0), temporaries: 0 };
    let edges = count_edges(function);
    for &block in &function.layout {
        body.text += &format!("{}{block}:\n", if block == Block::ENTRY { "" } else { "\n" });
        if block == Block::ENTRY {
            body.moved_parameters();
        }
        function.instructions(block).iter().for_each(|&inst| body.instruction(inst, block, &edges));
    }
    body.text
}

/// How many edges lead from one block to another. LLVM's phis have an entry for each.
type Edges = FxHashMap<(Block, Block), usize>;

fn count_edges(function: &Function) -> Edges {
    let mut edges = Edges::default();
    for &from in &function.layout {
        function.successors(from).iter().for_each(|&to| *edges.entry((from, to)).or_default() += 1);
    }
    edges
}

struct BodyPrinter<'p, 'a> {
    printer: &'p mut Printer<'a>,
    function: &'p Function,
    text: String,
    current: Value,
    /// How many the current instruction has so far.
    temporaries: usize,
}

/// An argument of an intrinsic: its type, and what follows that.
type Argument = (Type, String);

impl BodyPrinter<'_, '_> {
    fn instruction(&mut self, inst: Value, block: Block, edges: &Edges) {
        (self.current, self.temporaries) = (inst, 0);
        let node = self.function[inst];
        let mut text = match node.op {
            Op::Phi => self.phi(inst, block, edges),
            op if op.is_terminator() => self.terminator(inst),
            op if op.has_access() => self.access(inst),
            Op::Call | Op::Asm => self.call(inst),
            _ => self.computation(inst),
        };
        if node.flags.contains(Flags::NO_UNROLL) {
            text += &format!(", !llvm.loop !{}", self.printer.metadata.loop_without_unrolling());
        }
        self.line((node.ty != Type::VOID).then(|| inst.to_string()), &text);
    }

    fn line(&mut self, name: Option<String>, text: &str) {
        let location =
            self.function[self.current].origin.location.expand().filter(|_| self.function.location.is_some());
        let location =
            location.map(|id| format!(", !dbg !{}", self.printer.metadata.location(&self.printer.context.debug, id)));
        let name = name.map(|name| name + " = ");
        self.text += &format!("  {}{text}{}\n", name.unwrap_or_default(), location.unwrap_or_default());
    }

    /// Prints a step of the current instruction, and gives the name of its result.
    fn temporary(&mut self, text: String) -> String {
        self.temporaries += 1;
        let name = format!("{}.{}", self.current, self.temporaries);
        self.line(Some(name.clone()), &text);
        name
    }

    // ---- Operands.

    /// The declared type of a parameter, if the calling convention has given it a pointer into another space.
    fn declared_pointer(&self, node: &Node) -> Option<Type> {
        let parameters = &self.printer.context.signature_of(self.function).parameters;
        let declared = parameters.get(node.data as usize).filter(|_| node.op == Op::Param)?.ty;
        (declared.space()? != node.ty.space()?).then_some(declared)
    }

    fn moved_parameters(&mut self) {
        for (value, node) in self.function.nodes() {
            if let Some(declared) = self.declared_pointer(node) {
                self.text += &format!("  {value}.moved = addrspacecast {declared} %v{} to {}\n", node.data, node.ty);
            }
        }
    }

    fn value(&mut self, value: Value) -> String {
        let value = self.function.resolve(value);
        let Node { op, ty, data, .. } = self.function[value];
        match op {
            _ if ty == Type::METADATA => "!{}".into(),
            Op::Const => constant(ty, self.function.as_words(value).unwrap_or_default()),
            Op::Undef => "undef".into(),
            Op::Symbol => self.printer.address(Address { symbol: Symbol::from_u32(data), addend: 0, pointer: ty }),
            Op::Param if self.declared_pointer(&self.function[value]).is_some() => format!("{value}.moved"),
            Op::Param => Value::from_u32(data).to_string(),
            Op::Slot => self.printer.slot(data, ty),
            _ => value.to_string(),
        }
    }

    fn typed(&mut self, value: Value) -> String {
        format!("{} {}", self.printer.ty(self.function.ty(value)), self.value(value))
    }

    fn typed_list(&mut self, values: &[Value]) -> String {
        list(values.iter().map(|&value| self.typed(value)))
    }

    fn arguments(&mut self, values: &[Value]) -> Vec<Argument> {
        values.iter().map(|&value| (self.function.ty(value), self.value(value))).collect()
    }

    /// A call to `name`, with a suffix for each of `overloads`.
    fn named_call(&mut self, name: &str, overloads: &[Type], result: &str, arguments: &[Argument]) -> String {
        let name = overloads.iter().fold(name.to_owned(), |name, &ty| name + &suffix(ty));
        let types: Vec<Type> = arguments.iter().map(|&(ty, _)| ty).collect();
        let callee = self.printer.declare(&name, result, &types);
        let node = self.function[self.current];
        let flags =
            if result == self.printer.ty(node.ty) { flags(Op::Call, node.ty, node.flags) } else { String::new() };
        let arguments = list(arguments.iter().map(|(ty, text)| format!("{} {text}", self.printer.ty(*ty))));
        format!("call{flags} {result} {callee}({arguments})")
    }

    /// A call to the intrinsic `llvm.NAME`, which gives the current instruction's result.
    fn intrinsic(&mut self, name: &str, overloads: &[Type], arguments: &[Argument]) -> String {
        let result = self.printer.ty(self.function.ty(self.current));
        self.named_call(&format!("llvm.{name}"), overloads, &result, arguments)
    }

    /// One of the two results of the intrinsic `llvm.NAME`.
    fn half_of(&mut self, name: &str, overloads: &[Type], results: [Type; 2], index: usize) -> String {
        let (pair, arguments) =
            (format!("{{ {} }}", list(results)), self.arguments(self.function.operands(self.current)));
        let call = self.named_call(&format!("llvm.{name}"), overloads, &pair, &arguments);
        format!("extractvalue {pair} {}, {index}", self.temporary(call))
    }

    // ---- Instructions.

    fn computation(&mut self, inst: Value) -> String {
        use Op::*;
        let (function, node @ Node { op, ty, data, .. }) = (self.function, self.function[inst]);
        let (operands, name, flags) = (function.operands(inst), op.name(), flags(op, ty, node.flags));
        let types: Vec<Type> = operands.iter().map(|&operand| function.ty(operand)).collect();
        match (op, operands) {
            (_, &[a, b]) if op <= Ashr || (Fadd..=Frem).contains(&op) => {
                format!("{name}{flags} {}, {}", self.typed(a), self.value(b))
            }
            (_, &[a, b]) if let Some((keyword, predicate)) = name.split_once(' ') => {
                format!("{keyword}{flags} {predicate} {}, {}", self.typed(a), self.value(b))
            }
            (_, &[a]) if op.is_conversion() && !op.is_plain_intrinsic() => self.conversion(node, a),
            (Fneg | Freeze | Select | ExtractElement | InsertElement, _) => {
                let flags = if matches!(op, Fneg | Select) { &flags } else { "" };
                format!("{name}{flags} {}", self.typed_list(operands))
            }
            (PtrAdd, _) => format!("getelementptr{flags} i8, {}", self.typed_list(operands)),
            (Extract | Insert, _) => member_access(name, types[0], &self.typed_list(operands), data as usize),
            (Build, _) => {
                let members = operands.iter().map(|&member| self.typed(member)).collect();
                self.build(ty, members)
            }
            (Shuffle, [_, _, mask @ ..]) => {
                format!(
                    "{name} {}, <{} x i32> <{}>",
                    self.typed_list(&operands[..2]),
                    mask.len(),
                    self.typed_list(mask)
                )
            }
            (Smulh | Umulh, &[a, b]) => self.high_product(op, ty, [a, b]),
            (AddPair | SubPair, _) => self.pair_arithmetic(op, ty, operands),
            (FrexpFraction, _) => {
                self.half_of("frexp", &[ty, ty.with_element(Type::I32)], [ty, ty.with_element(Type::I32)], 0)
            }
            (FrexpExponent, _) => self.half_of("frexp", &[types[0], ty], [types[0], ty], 1),
            _ if name.ends_with(".overflow") => {
                self.half_of(&name.replace('.', ".with."), &types[..1], [types[0], ty], 1)
            }
            (VaArg, _) => format!("{name} {}, {}", self.typed_list(operands), self.printer.ty(ty)),
            _ => self.intrinsic_call(node, operands, &types),
        }
    }

    fn intrinsic_call(&mut self, Node { op, ty, data, .. }: Node, operands: &[Value], types: &[Type]) -> String {
        use Op::*;
        let mut arguments = self.arguments(operands);
        let (name, overloads) = match op {
            Abs | Ctlz | Cttz => {
                arguments.push((Type::I1, "false".into()));
                (op.name().into(), vec![ty])
            }
            IsFpclass => {
                arguments.push((Type::I32, data.to_string()));
                (op.name().into(), types.to_vec())
            }
            Reduce => {
                let combining = Op::REDUCTIONS.iter().find(|&&(op, _)| op as u32 == data).map_or("", |&(_, name)| name);
                (format!("{}.{combining}", op.name()), types[types.len() - 1..].to_vec())
            }
            Intrinsic | CallStart | CallEnd => {
                let name = if op == Intrinsic {
                    (self.printer.intrinsic_name)(data).into()
                } else {
                    format!("ptxc.{}", op.name())
                };
                return self.named_call(&name, &[], &self.printer.ty(ty), &arguments);
            }
            Ftrunc => ("trunc".into(), vec![ty]),
            Ldexp | Powi | Ptrmask | VaStart | Stackrestore => (op.name().into(), types.to_vec()),
            FptouiSat | FptosiSat => (op.name().into(), vec![ty, types[0]]),
            VaCopy => (op.name().into(), vec![types[0]]),
            Readcyclecounter | Readsteadycounter => (op.name().into(), Vec::new()),
            _ => (op.name().into(), vec![ty]),
        };
        self.intrinsic(&name, &overloads, &arguments)
    }

    /// LLVM's `bitcast` neither makes a pointer nor takes one apart, as that of legal IR may.
    fn conversion(&mut self, Node { op, ty, flags: own, .. }: Node, operand: Value) -> String {
        let (mut from, mut text) = (self.function.ty(operand), self.typed(operand));
        if op == Op::Bitcast && from.space() != ty.space() {
            if from.space().is_some() {
                from = from.to_int();
                text = format!("{from} {}", self.temporary(format!("ptrtoint {text} to {from}")));
            }
            if ty.space().is_some() {
                return format!(
                    "inttoptr {} {} to {ty}",
                    ty.to_int(),
                    self.temporary(format!("bitcast {text} to {}", ty.to_int()))
                );
            }
        }
        format!("{}{} {text} to {ty}", op.name(), flags(op, ty, own))
    }

    /// A chain of insertions of `members`, which have their types.
    fn build(&mut self, ty: Type, members: Vec<String>) -> String {
        let spelled = self.printer.ty(ty);
        let mut last = None;
        for (index, member) in members.into_iter().enumerate() {
            let so_far = last.map_or("undef".into(), |text| self.temporary(text));
            last = Some(member_access("insert", ty, &format!("{spelled} {so_far}, {member}"), index));
        }
        last.unwrap_or_else(|| format!("freeze {spelled} zeroinitializer"))
    }

    fn high_product(&mut self, op: Op, ty: Type, operands: [Value; 2]) -> String {
        let (bits, extension) = (ty.element_bits(), if op == Op::Smulh { "sext" } else { "zext" });
        let lane = format!("i{}", 2 * bits);
        let (wide, amount) = if ty.is_vector() {
            (format!("<{} x {lane}>", ty.lanes()), format!("splat ({lane} {bits})"))
        } else {
            (lane, bits.to_string())
        };
        let [a, b] = operands.map(|operand| {
            let operand = self.typed(operand);
            self.temporary(format!("{extension} {operand} to {wide}"))
        });
        let product = self.temporary(format!("mul {wide} {a}, {b}"));
        format!("trunc {wide} {} to {ty}", self.temporary(format!("lshr {wide} {product}, {amount}")))
    }

    fn pair_arithmetic(&mut self, op: Op, ty: Type, halves: &[Value]) -> String {
        let wide = format!("i{}", ty.bits());
        let [a, b] = [&halves[..2], &halves[2..]].map(|halves| {
            let halves = halves.iter().map(|&half| self.typed(half)).collect();
            let pair = self.build(ty, halves);
            let pair = self.temporary(pair);
            self.temporary(format!("bitcast {ty} {pair} to {wide}"))
        });
        let result = self.temporary(format!("{} {wide} {a}, {b}", if op == Op::AddPair { "add" } else { "sub" }));
        format!("bitcast {wide} {result} to {ty}")
    }

    fn access(&mut self, inst: Value) -> String {
        let (node @ Node { op, ty, .. }, operands) = (self.function[inst], self.function.operands(inst));
        let (access, is_volatile) = (node.access(), node.flags.contains(Flags::VOLATILE));
        let (typed, mut arguments) = (self.typed_list(operands), self.arguments(operands));
        let types: Vec<Type> = arguments.iter().map(|&(ty, _)| ty).collect();
        let mut align_argument =
            |index: usize, align: Align| arguments[index].1.insert_str(0, &format!("align {} ", align.bytes()));
        let (volatile, align) =
            (if is_volatile { " volatile" } else { "" }, format!(", align {}", access.align.bytes()));
        let (atomic, ordering) = (if access.is_atomic() { " atomic" } else { "" }, ordering(access));
        let mut text = match op {
            Op::Alloca | Op::DynamicAlloca => {
                let space = address_space(ty);
                format!("alloca i8, {typed}{align}{}{space}", if space.is_empty() { "" } else { "," })
            }
            Op::Load => format!("load{atomic}{volatile} {}, {typed}{ordering}{align}", self.printer.ty(ty)),
            Op::Store => format!("store{atomic}{volatile} {typed}{ordering}{align}"),
            Op::Fence => format!("fence{ordering}"),
            Op::Cmpxchg => {
                let on_failure = match access.ordering {
                    Ordering::Release => Ordering::Relaxed,
                    Ordering::AcquireRelease => Ordering::Acquire,
                    other => other,
                };
                let pair =
                    self.temporary(format!("cmpxchg{volatile} {typed}{ordering} {}{align}", ordering_name(on_failure)));
                format!("extractvalue {{ {ty}, i1 }} {pair}, 0")
            }
            Op::MaskedLoad | Op::MaskedStore => {
                let address = op.address_operands()[0];
                align_argument(address, access.align);
                let (by_lane, moved) =
                    if op == Op::MaskedLoad { ("masked.gather", ty) } else { ("masked.scatter", types[0]) };
                let name = if types[address].is_vector() { by_lane } else { op.name() };
                self.intrinsic(name, &[moved, types[address]], &arguments)
            }
            Op::Memcpy | Op::Memmove | Op::Memset => {
                let addresses = op.address_operands();
                addresses.iter().for_each(|&index| align_argument(index, [access.align, access.source_align][index]));
                arguments.push((Type::I1, is_volatile.to_string()));
                self.intrinsic(op.name(), &[&types[..addresses.len()], &types[2..]].concat(), &arguments)
            }
            _ => format!("{} {typed}{ordering}{align}", op.name().replace(' ', &format!("{volatile} "))),
        };
        if node.flags.contains(Flags::INVARIANT) {
            text += &format!(", !invariant.load !{}", self.printer.metadata.node("!{}".into()));
        }
        text
    }

    fn call(&mut self, inst: Value) -> String {
        let (context, node, operands) = (self.printer.context, self.function[inst], self.function.operands(inst));
        let mut ty = self.printer.ty(node.ty);
        if node.op == Op::Asm {
            let asm = &context.asms[AsmId::from_u32(node.data)];
            let effects = if node.flags.contains(Flags::NO_EFFECTS) { "" } else { " sideeffect" };
            let (text, constraints) = (quoted(&asm.text), quoted(asm.constraints.as_bytes()));
            return format!("call {ty} asm{effects} {text}, {constraints}({})", self.typed_list(operands));
        }
        let signature = context.signature(node.signature());
        let arguments = self.arguments(&operands[1..]);
        // Once the arguments are in slots, the signature no longer describes the operands.
        let is_described = signature.result.ty == node.ty
            && signature.parameters.iter().map(|parameter| parameter.ty).eq(arguments.iter().map(|&(ty, _)| ty));
        let attributes_of =
            |parameter| if is_described { attributes(&context.types, parameter) } else { String::new() };
        if let Some(fixed) = signature.variadic_from.filter(|_| is_described) {
            let fixed = arguments[..fixed as usize].iter().map(|&(ty, _)| self.printer.ty(ty));
            ty += &format!(" ({})", list(fixed.chain(["...".into()])));
        }
        let arguments = list(arguments.iter().enumerate().map(|(index, (ty, text))| {
            format!(
                "{}{} {text}",
                self.printer.ty(*ty),
                signature.parameters.get(index).map(attributes_of).unwrap_or_default()
            )
        }));
        let (flags, space) = (flags(node.op, node.ty, node.flags), address_space(self.function.ty(operands[0])));
        format!("call{flags}{}{space} {ty} {}({arguments})", attributes_of(&signature.result), self.value(operands[0]))
    }

    fn phi(&mut self, inst: Value, block: Block, edges: &Edges) -> String {
        let (function, node) = (self.function, self.function[inst]);
        let entries = function.incoming(inst).flat_map(|(from, value)| {
            std::iter::repeat_n(
                format!("[ {}, %{from} ]", self.value(value)),
                edges.get(&(from, block)).copied().unwrap_or(1),
            )
        });
        let entries = list(entries);
        format!("phi{} {} {entries}", flags(node.op, node.ty, node.flags), self.printer.ty(node.ty))
    }

    fn terminator(&mut self, inst: Value) -> String {
        let (function, operands) = (self.function, self.function.operands(inst));
        let labels = function.targets(inst).iter().map(|target| format!("label %{target}"));
        match function.op(inst) {
            Op::Jump => format!("br {}", list(labels)),
            Op::Branch => format!("br {}, {}", self.typed_list(operands), list(labels)),
            Op::Switch => {
                let mut arms =
                    operands.iter().zip(labels).map(|(&value, label)| format!("{}, {label}", self.typed(value)));
                let head = arms.next().unwrap_or_default();
                format!("switch {head} [\n{}  ]", arms.map(|arm| format!("    {arm}\n")).collect::<String>())
            }
            Op::Ret => match self.printer.context.signature_of(function).result.ty {
                Type::VOID => "ret void".into(),
                ty if operands.is_empty() => format!("ret {} undef", self.printer.ty(ty)),
                _ => format!("ret {}", self.typed_list(operands)),
            },
            op => op.name().into(),
        }
    }
}

/// `extract` or `insert` with these operands, on a lane or a member of a `whole`.
fn member_access(verb: &str, whole: Type, operands: &str, index: usize) -> String {
    if whole.is_vector() {
        format!("{verb}element {operands}, i32 {index}")
    } else {
        format!("{verb}value {operands}, {index}")
    }
}

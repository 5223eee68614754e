//! A kernel of LLVM IR that computes a pattern's tree. Each thread takes one row of operands.

use std::fmt::Write;

use ptxc_codegen_gen::coverage::ir_type;
use ptxc_codegen_gen::model::{Guard, Node, Operation, Pattern, Tree, Type};
use ptxc_tests::reference::Scalar;

/// The bytes that each operand and result has to itself, in a row of a buffer.
pub const CELL: usize = 32;

const BINARY: &str = "add sub mul udiv sdiv urem srem and or xor shl lshr ashr fadd fsub fmul fdiv frem icmp fcmp";
const CASTS: &str = "trunc zext sext fptrunc fpext fptoui fptosi uitofp sitofp bitcast addrspacecast";
/// The flags that LLVM lacks, or spells in some other way.
const OWN_FLAGS: [&str; 3] = ["two_ulp", "invariant", "uniform"];

/// For each of `ins`, its value if it must be a constant.
pub type Constants = Vec<Option<Scalar>>;

/// The kernel `run`, which has a copy of the tree for each set of constants.
pub fn kernel(pattern: &Pattern, sets: &[Constants]) -> String {
    let ins = &pattern.instruction.ins;
    let mut body = Body::default();
    let row = body.value("call i32 @llvm.nvvm.read.ptx.sreg.tid.x()".into());
    let cell = |body: &mut Body, buffer: &str, cells: usize, index: usize| {
        body.value(format!(
            "getelementptr [{cells} x [{CELL} x i8]], ptr addrspace(1) {buffer}, i32 {row}, i32 {index}"
        ))
    };
    for (copy, constants) in sets.iter().enumerate() {
        let operands = ins.iter().zip(constants).enumerate().map(|(index, (operand, constant))| match constant {
            Some(constant) => constant.to_string(),
            None => {
                let address = cell(&mut body, "%in", ins.len(), index);
                let ty = spell(operand.kind.types[0]);
                let loaded = body.value(format!("load volatile {ty}, ptr addrspace(1) {address}"));
                body.in_one_register(&ty, loaded)
            }
        });
        let operands: Vec<_> = operands.collect();
        let result = body.tree(&pattern.tree, &operands);
        let result = body.in_one_register(&spell(pattern.tree.ty), result);
        if pattern.tree.ty != Type::VOID {
            let address = cell(&mut body, "%out", sets.len(), copy);
            body.line(format!("store volatile {} {result}, ptr addrspace(1) {address}", spell(pattern.tree.ty)));
        }
    }
    let end = if pattern.root.name == "unreachable" { "unreachable" } else { "ret void" };
    format!(
        "define ptx_kernel void @run(ptr addrspace(1) %in, ptr addrspace(1) %out) {{\n{}  {end}\n}}\n!0 = !{{}}\n",
        body.text
    )
}

pub fn has_flag(tree: &Tree, flag: &str) -> bool {
    tree.guards.iter().any(|guard| matches!(*guard, Guard::Flag(name) if name == flag))
}

pub fn lane_of(tree: &Tree) -> usize {
    tree.guards
        .iter()
        .find_map(|guard| if let Guard::Lane(lane) = *guard { Some(lane.into()) } else { None })
        .unwrap_or(0)
}

fn spell(ty: Type) -> String {
    ir_type(ty, ty.space_numbers().next().unwrap_or(0))
}

#[derive(Default)]
struct Body {
    text: String,
    values: usize,
}

impl Body {
    fn line(&mut self, instruction: String) {
        writeln!(self.text, "  {instruction}").unwrap();
    }

    fn value(&mut self, instruction: String) -> String {
        self.values += 1;
        self.line(format!("%v{} = {instruction}", self.values));
        format!("%v{}", self.values)
    }

    /// An `i128` is two registers, unless something such as inline assembly needs it whole.
    fn in_one_register(&mut self, ty: &str, value: String) -> String {
        if ty == "i128" {
            self.value(format!(r#"call i128 asm "mov.b128 $0, $1;", "=q,q"(i128 {value})"#))
        } else {
            value
        }
    }

    fn tree(&mut self, tree: &Tree, operands: &[String]) -> String {
        let (operation, children) = match &tree.node {
            Node::Operand(index) => return operands[*index].clone(),
            Node::Constant(value) => {
                let lane = format!("{value}{}", if tree.ty.is_float() { ".0" } else { "" });
                return if tree.ty.lanes > 1 {
                    format!("splat ({} {lane})", spell(Type::scalar(tree.ty.scalar)))
                } else {
                    lane
                };
            }
            Node::Operation(operation, children) => (operation, children),
        };
        let values: Vec<_> = children.iter().map(|child| self.tree(child, operands)).collect();
        let typed: Vec<_> =
            children.iter().zip(&values).map(|(child, value)| format!("{} {value}", spell(child.ty))).collect();
        match operation.name {
            "build" => self.build(&spell(tree.ty), &typed),
            "ret" | "unreachable" => String::new(),
            _ => {
                let instruction = self.instruction(tree, operation, &values, &typed);
                if tree.ty == Type::VOID {
                    self.line(instruction);
                    return String::new();
                }
                self.value(instruction)
            }
        }
    }

    fn build(&mut self, ty: &str, lanes: &[String]) -> String {
        let insert = |vector, (index, lane)| self.value(format!("insertelement {ty} {vector}, {lane}, i32 {index}"));
        lanes.iter().enumerate().fold("poison".into(), insert)
    }

    /// The last instruction of an operation on `values`, which `typed` has with their types.
    fn instruction(&mut self, tree: &Tree, operation: &Operation, values: &[String], typed: &[String]) -> String {
        let flags = tree.guards.iter().filter_map(|guard| match guard {
            Guard::Flag(name) if !OWN_FLAGS.contains(name) => Some(format!("{name} ")),
            _ => None,
        });
        let (ty, all, flags) = (spell(tree.ty), typed.join(", "), flags.collect::<String>());
        let (name, second) = operation.ir_name.split_once(' ').unwrap_or((operation.ir_name, ""));
        let is_in = |list: &str| list.split(' ').any(|word| word == name);
        match name {
            _ if is_in(BINARY) => format!("{name} {flags}{second} {}, {}", typed[0], values[1]),
            _ if is_in(CASTS) => format!("{name} {flags}{all} to {ty}"),
            "store" if typed[0].starts_with("i128") => format!("store atomic {all} monotonic, align 16"),
            "fneg" | "select" | "freeze" | "store" => format!("{name} {flags}{all}"),
            "extract" => format!("extractelement {all}, i32 {}", lane_of(tree)),
            "shufflevector" => {
                format!("{name} {}, <{} x i32> <{}>", typed[..2].join(", "), tree.ty.lanes, typed[2..].join(", "))
            }
            "abs" | "ctlz" | "cttz" => format!("call {ty} @llvm.{name}({all}, i1 false)"),
            "ftrunc" => format!("call {ty} @llvm.trunc({all})"),
            "smulh" | "umulh" => {
                let width = [("i16", "s"), ("i32", "i"), ("i64", "ll")].iter().find(|width| width.0 == ty).unwrap().1;
                format!("call {ty} @llvm.nvvm.mulhi.{}{width}({all})", if name == "umulh" { "u" } else { "" })
            }
            "add.pair" | "sub.pair" => {
                let [a, b] = [&typed[..2], &typed[2..]].map(|halves| {
                    let pair = self.build(&ty, halves);
                    self.value(format!("bitcast {ty} {pair} to i128"))
                });
                format!("bitcast i128 {} to {ty}", self.value(format!("{} i128 {a}, {b}", &name[..3])))
            }
            "load" if has_flag(tree, "uniform") => format!("call {ty} @llvm.nvvm.ldu.global.i({all})"),
            "load" if has_flag(tree, "invariant") => format!("load {ty}, {all}, !invariant.load !0"),
            "load" if ty == "i128" => format!("load atomic {ty}, {all} monotonic, align 16"),
            "load" => format!("load {ty}, {all}"),
            "atomicrmw" => format!("atomicrmw {second} {all} syncscope(\"device\") monotonic"),
            "cmpxchg" => {
                let both = self.value(format!("cmpxchg {all} syncscope(\"device\") monotonic monotonic"));
                format!("extractvalue {{{ty}, i1}} {both}, 0")
            }
            "fence" => "fence seq_cst".into(),
            "alloca.dynamic" => format!("alloca i8, {all}, addrspace(5)"),
            _ => format!("call {flags}{ty} @llvm.{name}({all})"),
        }
    }
}

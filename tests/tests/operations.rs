//! Runs every scalar operation on the edge values of every class of type, and compares it with the reference.

use std::fmt::Write;
use std::sync::Arc;

use libtest_mimic::Arguments;
use num_bigint::BigInt;
use ptxc_tests::device::{Argument, Device, Launch, Shape};
use ptxc_tests::executed::check::{Check, run_trials};
use ptxc_tests::reference::ScalarType::{BFloat, Double, Float, Half, Int};
use ptxc_tests::reference::{Scalar, ScalarType, edge_values, evaluate, with_overflow};
use ptxc_tests::simulator::Simulator;

const WIDTHS: [u32; 12] = [1, 2, 8, 13, 16, 24, 32, 48, 64, 80, 128, 192];
const FLOATS: [ScalarType; 4] = [Half, BFloat, Float, Double];
/// Without arithmetic on 16-bit floats, with some, and with all.
const GPUS: [&str; 3] = ["sm_30", "sm_80", "sm_90"];
/// The most sets of operands that one kernel gets.
const MAX_ROWS: usize = 600;

/// The operations that are instructions. The others are intrinsics.
const INSTRUCTIONS: &str =
    "add sub mul udiv sdiv urem srem and or xor shl lshr ashr icmp fcmp fadd fsub fmul fdiv frem fneg";
const CASTS: &str = "zext sext fpext fptrunc fptoui fptosi uitofp sitofp";

/// A name, and the constants that follow the operands that come from memory.
type Operation = (String, Vec<Scalar>);

/// Operations with the same types, which share a kernel.
struct Group {
    operations: Vec<Operation>,
    operands: Vec<ScalarType>,
    result: ScalarType,
}

fn group(names: &str, operands: &[ScalarType], result: ScalarType) -> Group {
    let operations = names.split(',').map(|name| (name.trim().into(), Vec::new())).collect();
    Group { operations, operands: operands.into(), result }
}

impl Group {
    /// Each operation with each of these as its last operand.
    fn with(self, constants: &[Scalar]) -> Group {
        let each =
            |(name, _): &Operation| constants.iter().map(|last| (name.clone(), vec![last.clone()])).collect::<Vec<_>>();
        Group { operations: self.operations.iter().flat_map(each).collect(), ..self }
    }
}

fn integer_groups(width: u32) -> Vec<Group> {
    let ty = Int(width);
    let constants = |values: &[i64]| values.iter().map(|&value| Scalar::new(ty, value)).collect::<Vec<_>>();
    let mut divisors = constants(&[1, 2, 3, 7, 10, 14, 64, 641, -2, -3, -7, -64]);
    divisors.push(Scalar::new(ty, BigInt::from(1) << (width - 1)));
    divisors.retain(|divisor| ![0.into(), (-1).into()].contains(&divisor.signed()));
    let amounts = constants(&[0, 1, 31, 32, 33, 64, 100].map(|amount| amount % i64::from(width)));
    let overflows = ["sadd", "uadd", "ssub", "usub", "smul", "umul"].map(|name| format!("{name}.with.overflow"));
    let mut groups = vec![
        group("add, sub, mul, and, or, xor, smin, smax, umin, umax", &[ty, ty], ty),
        group("sadd.sat, uadd.sat, ssub.sat, usub.sat", &[ty, ty], ty),
        group("shl, lshr, ashr, sshl.sat, ushl.sat", &[ty, ty], ty),
        group("shl, lshr, ashr", &[ty], ty).with(&amounts),
        group("fshl, fshr", &[ty, ty, ty], ty),
        group("fshl, fshr", &[ty, ty], ty).with(&amounts),
        group("udiv, sdiv, urem, srem", &[ty, ty], ty),
        group("icmp eq, icmp ne, icmp ult, icmp ule, icmp ugt, icmp slt, icmp sgt, icmp sge", &[ty, ty], Int(1)),
        group(&overflows.join(","), &[ty, ty], Int(1)),
        group("abs, ctlz, cttz", &[ty], ty).with(&[false.into()]),
        group(if width.is_multiple_of(16) { "ctpop, bitreverse, bswap" } else { "ctpop, bitreverse" }, &[ty], ty),
    ];
    if width > 1 {
        groups.push(group("udiv, sdiv, urem, srem", &[ty], ty).with(&divisors));
    }
    groups.extend(WIDTHS.iter().filter(|&&wider| wider > width).map(|&wider| group("zext, sext", &[ty], Int(wider))));
    groups
}

fn float_groups(ty: ScalarType) -> Vec<Group> {
    let masks = (0..10).map(|bit| 1 << bit).chain([3, 96, 504, 516, 0x2aa, 0x155, 1020, 1023]);
    let mut groups = vec![
        group("fadd, fsub, fmul, fdiv, frem, copysign", &[ty, ty], ty),
        group("minnum, maxnum, minimum, maximum, minimumnum, maximumnum", &[ty, ty], ty),
        group("fneg, fabs, sqrt, floor, ceil, trunc, round, roundeven, canonicalize", &[ty], ty),
        group("fma", &[ty, ty, ty], ty),
        group("fcmp oeq, fcmp olt, fcmp one, fcmp uno, fcmp uge", &[ty, ty], Int(1)),
        group("is.fpclass", &[ty], Int(1)).with(&masks.map(|mask| Scalar::new(Int(32), mask)).collect::<Vec<_>>()),
        group("ldexp", &[ty, Int(32)], ty),
        group("frexp", &[ty], ty),
        group("frexp", &[ty], Int(32)),
    ];
    for other in FLOATS.into_iter().filter(|other| other.bits() != ty.bits()) {
        groups.push(group(if other.bits() > ty.bits() { "fpext" } else { "fptrunc" }, &[ty], other));
    }
    for int in [1, 8, 13, 32, 48, 64, 80, 128].map(Int) {
        groups.extend(["fptoui", "fptosi", "fptoui.sat, fptosi.sat"].map(|names| group(names, &[ty], int)));
        groups.push(group("uitofp, sitofp", &[int], ty));
    }
    groups
}

/// The distance between values of this type in an array.
fn stride(ty: ScalarType) -> usize {
    ty.bits().div_ceil(8).next_power_of_two() as usize
}

fn expected((name, constants): &Operation, row: &[Scalar], result: ScalarType) -> Scalar {
    let overflow = || with_overflow(name, &row[0], row.get(1)?).map(|(_, overflow)| overflow);
    overflow().or_else(|| evaluate(name, &[row, constants].concat(), result)).expect("the reference has the operation")
}

impl Group {
    /// Sets of operands, each with its results. None has a result that is undefined.
    fn rows(&self) -> Vec<(Vec<Scalar>, Vec<Scalar>)> {
        let values: Vec<_> = self.operands.iter().map(|&ty| edge_values(ty)).collect();
        let count: usize = values.iter().map(Vec::len).product();
        // A large prime visits every combination once, in a scattered order.
        let row = |index: usize| {
            let digits = values.iter().scan(index * 1_000_003, |rest, values| {
                Some(values[std::mem::replace(rest, *rest / values.len()) % values.len()].clone())
            });
            let row: Vec<_> = digits.collect();
            let results: Vec<_> = self.operations.iter().map(|op| expected(op, &row, self.result)).collect();
            (!results.iter().any(Scalar::is_poison)).then_some((row, results))
        };
        (0..count).filter_map(row).take(MAX_ROWS).collect()
    }

    /// A kernel in which each thread does `lanes` rows. The results of each operation are in a buffer of their own.
    fn kernel(&self, lanes: usize) -> String {
        let shaped = |ty: ScalarType| if lanes == 1 { ty.to_string() } else { format!("<{lanes} x {ty}>") };
        let (result, mut parameters, mut body) = (shaped(self.result), Vec::new(), String::new());
        let mut address = |ty: &str, body: &mut String| {
            let index = parameters.len();
            parameters.push(format!("ptr %p{index}"));
            writeln!(body, "  %a{index} = getelementptr {ty}, ptr %p{index}, i32 %row").unwrap();
            format!("%a{index}")
        };
        let mut loaded = Vec::new();
        for (index, ty) in self.operands.iter().map(|&ty| shaped(ty)).enumerate() {
            let from = address(&ty, &mut body);
            writeln!(body, "  %x{index} = load {ty}, ptr {from}").unwrap();
            loaded.push((ty, format!("%x{index}")));
        }
        for (index, (name, constants)) in self.operations.iter().enumerate() {
            let constants = constants.iter().map(|constant| {
                if constant.ty == self.operands[0] && lanes > 1 {
                    (shaped(constant.ty), format!("splat ({} {constant})", constant.ty))
                } else {
                    (constant.ty.to_string(), constant.to_string())
                }
            });
            let operands: Vec<_> = loaded.iter().cloned().chain(constants).collect();
            let typed = operands.iter().map(|(ty, value)| format!("{ty} {value}")).collect::<Vec<_>>().join(", ");
            let (first, is_in) =
                (&operands[0].0, |list: &str| list.split(' ').any(|word| name.split(' ').next() == Some(word)));
            let line = if is_in(INSTRUCTIONS) {
                format!("{name} {first} {}", operands.iter().map(|(_, value)| &**value).collect::<Vec<_>>().join(", "))
            } else if is_in(CASTS) {
                format!("{name} {typed} to {result}")
            } else if name == "frexp" || name.ends_with("overflow") {
                let pair = format!("{{ {first}, {} }}", if name == "frexp" { shaped(Int(32)) } else { result.clone() });
                writeln!(body, "  %both{index} = call {pair} @llvm.{name}({typed})").unwrap();
                format!("extractvalue {pair} %both{index}, {}", u8::from(!self.result.is_float()))
            } else {
                format!("call {result} @llvm.{name}({typed})")
            };
            let to = address(&result, &mut body);
            writeln!(body, "  %r{index} = {line}\n  store {result} %r{index}, ptr {to}").unwrap();
        }
        let start = "  %row = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()";
        format!("define ptx_kernel void @run({}) {{\n{start}\n{body}  ret void\n}}\n", parameters.join(", "))
    }

    fn check(&self, rows: &[(Vec<Scalar>, Vec<Scalar>)], lanes: usize, gpu: &str) -> Check {
        let rows = rows[..rows.len() / lanes * lanes].to_vec();
        let (operations, result, inputs) = (self.operations.clone(), self.result, self.operands.len());
        let input = |(index, &ty): (usize, &ScalarType)| {
            rows.iter().flat_map(|(row, _)| row[index].bytes(stride(ty))).collect()
        };
        let outputs = vec![vec![0; rows.len() * stride(result)]; operations.len()];
        let arguments = self.operands.iter().enumerate().map(input).chain(outputs).map(Argument::Buffer).collect();
        let types: Vec<_> = self.operands.iter().map(ScalarType::to_string).collect();
        Check {
            name: format!("{}... ({}) to {result}, {lanes} at once on {gpu}", operations[0].0, types.join(", ")),
            source: self.kernel(lanes).into(),
            flags: format!("-mcpu={gpu}"),
            launch: Launch { kernel: "run".into(), shape: Shape::linear(1, (rows.len() / lanes) as u32), arguments },
            verdict: Arc::new(move |buffers| {
                for (index, ((name, constants), buffer)) in operations.iter().zip(&buffers[inputs..]).enumerate() {
                    for ((row, results), bytes) in rows.iter().zip(buffer.chunks(stride(result))) {
                        let actual = Scalar::from_bytes(result, bytes);
                        if !results[index].admits(&actual) {
                            let operands: Vec<_> = row.iter().chain(constants).map(Scalar::to_string).collect();
                            return Err(format!("{name} {} is {actual}, not {}", operands.join(", "), results[index]));
                        }
                    }
                }
                Ok(())
            }),
        }
    }

    /// On scalars, and on packed registers if the types fit them.
    fn checks(&self, gpus: &[&str]) -> Vec<Check> {
        let packs = matches!(self.operands[0].bits(), 8 | 16) && self.operands[0].bits() == self.result.bits();
        let rows = self.rows();
        let shapes = [1, 4].into_iter().filter(|&lanes| rows.len() >= lanes && (lanes == 1 || packs));
        shapes
            .flat_map(|lanes| gpus.iter().map(move |gpu| (lanes, gpu)))
            .map(|(lanes, gpu)| self.check(&rows, lanes, gpu))
            .collect()
    }
}

fn main() {
    let simulator: Arc<dyn Device> = Arc::new(Simulator::default());
    let integers = WIDTHS.into_iter().flat_map(integer_groups).flat_map(|group| group.checks(&[GPUS[0], GPUS[2]]));
    let floats = FLOATS.into_iter().flat_map(|ty| {
        let gpus = if ty.bits() == 16 { &GPUS[..] } else { &GPUS[..2] };
        float_groups(ty).into_iter().flat_map(move |group| group.checks(gpus))
    });
    let checks: Vec<_> = integers.chain(floats).collect();
    libtest_mimic::run(&Arguments::from_args(), run_trials(&checks, Some(&simulator))).exit()
}

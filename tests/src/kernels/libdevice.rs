//! Functions of libdevice, linked in and held to the error bounds that CUDA documents.

use std::sync::Arc;

use super::data::words;
use crate::device::{Argument, Launch, Shape};
use crate::executed::check::Check;

/// How many inputs come from each interval.
const SAMPLES: u32 = 64;

/// A function under test. Its kernel reads two doubles a thread, and writes one.
struct Function {
    callee: &'static str,
    is_single: bool,
    arity: usize,
    /// The documented error, in units in the last place of the correctly rounded result.
    ulps: u64,
    reference: fn(f64, f64) -> f64,
    /// Inputs come from each of these intervals.
    intervals: &'static [(f64, f64)],
}

const SINF: Function = Function {
    callee: "__nv_sinf",
    is_single: true,
    arity: 1,
    ulps: 2,
    reference: |x, _| x.sin(),
    // Beyond 105615 libdevice reduces the argument with a table.
    intervals: &[(-1e-3, 1e-3), (-7.0, 7.0), (-1e5, 1e5), (-1e30, 1e30)],
};
const EXPF: Function =
    Function { callee: "__nv_expf", reference: |x, _| x.exp(), intervals: &[(-1.0, 1.0), (-110.0, 95.0)], ..SINF };
const POW: Function = Function {
    callee: "__nv_pow",
    is_single: false,
    arity: 2,
    ulps: 2,
    reference: f64::powf,
    intervals: &[(0.0, 2.0), (-30.0, 30.0), (0.0, 200.0)],
};
const ERF: Function =
    Function { callee: "__nv_erf", arity: 1, reference: |x, _| erf(x), intervals: &[(-0.1, 0.1), (-6.5, 6.5)], ..POW };

const EDGES: [f64; 9] = [0.0, -0.0, 1.0, -1.0, 3.0, -2.0, f64::INFINITY, f64::NEG_INFINITY, f64::NAN];

/// Each function by libdevice's name, and by LLVM's where it has one.
pub fn checks() -> Vec<Check> {
    let generic = [("llvm.sin.f32", SINF), ("llvm.exp.f32", EXPF), ("llvm.pow.f64", POW)];
    let generic = generic.map(|(callee, function)| Function { callee, ..function });
    [SINF, EXPF, POW, ERF].into_iter().chain(generic).map(Function::check).collect()
}

impl Function {
    fn check(self) -> Check {
        let inputs = self.inputs();
        let bytes: Vec<u8> = inputs.as_flattened().iter().flat_map(|x| x.to_le_bytes()).collect();
        let arguments = vec![Argument::Buffer(bytes), Argument::Buffer(vec![0; 8 * inputs.len()])];
        let launch = Launch { kernel: "apply".into(), shape: Shape::linear(1, inputs.len() as u32), arguments };
        let (name, source) = (format!("libdevice {}", self.callee), self.source().into());
        let verdict = move |buffers: &[Vec<u8>]| {
            let results = buffers[1].as_chunks().0.iter().map(|&bytes| f64::from_le_bytes(bytes));
            inputs.iter().zip(results).try_for_each(|(&[x, y], actual)| match (self.reference)(x, y) {
                expected if self.distance(actual, expected) <= self.ulps => Ok(()),
                expected => Err(format!("{:?} gives {actual:e}, not {expected:e}", &[x, y][..self.arity])),
            })
        };
        Check { name, source, flags: "--link $LIBDEVICE".into(), launch, verdict: Arc::new(verdict) }
    }

    fn inputs(&self) -> Vec<[f64; 2]> {
        let mut inputs: Vec<_> = EDGES.iter().flat_map(|&x| EDGES.map(|y| [x, y])).collect();
        for (seed, &(low, high)) in (1..).zip(self.intervals) {
            let place = |word: u32| low + (high - low) * f64::from(word) / f64::from(u32::MAX);
            let round = |x: f64| if self.is_single { f64::from(x as f32) } else { x };
            inputs.extend(words(seed, 2 * SAMPLES).as_chunks().0.iter().map(|pair| pair.map(place).map(round)));
        }
        inputs
    }

    fn source(&self) -> String {
        let (ty, narrow, widen) =
            if self.is_single { ("float", "fptrunc", "fpext") } else { ("double", "bitcast", "bitcast") };
        let arguments = [format!("{ty} %x"), format!("{ty} %y")][..self.arity].join(", ");
        let callee = self.callee;
        format!(
            r#"target triple = "nvptx64-nvidia-cuda"
define ptx_kernel void @apply(ptr %inputs, ptr %results) {{
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %x.at = getelementptr [2 x double], ptr %inputs, i32 %thread, i32 0
  %y.at = getelementptr [2 x double], ptr %inputs, i32 %thread, i32 1
  %result.at = getelementptr double, ptr %results, i32 %thread
  %x.wide = load double, ptr %x.at
  %y.wide = load double, ptr %y.at
  %x = {narrow} double %x.wide to {ty}
  %y = {narrow} double %y.wide to {ty}
  %result = call {ty} @{callee}({arguments})
  %result.wide = {widen} {ty} %result to double
  store double %result.wide, ptr %result.at
  ret void
}}
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
declare {ty} @{callee}({arguments})
"#
        )
    }

    /// How many values of the function's type lie between the two.
    fn distance(&self, actual: f64, expected: f64) -> u64 {
        let bits = |x: f64| if self.is_single { (x as f32).to_bits().into() } else { x.to_bits() };
        if actual.is_nan() && expected.is_nan() { 0 } else { bits(actual).abs_diff(bits(expected)) }
    }
}

/// The Maclaurin series, summed in 113 bits because its terms cancel.
fn erf(x: f64) -> f64 {
    use rustc_apfloat::ieee::{Double, Quad};
    use rustc_apfloat::{Float, FloatConvert};
    if x.is_nan() || x == 0.0 || x.abs() > 6.0 {
        return if x == 0.0 { x } else { x.signum() };
    }
    let x: Quad = Double::from_bits(x.to_bits().into()).convert(&mut false).value;
    let whole = |n: u128| Quad::from_u128(n).value;
    let (mut power, mut sum) = (x, x);
    for n in 1..160 {
        power = ((power * (-x * x).value).value / whole(n)).value;
        sum += (power / whole(2 * n + 1)).value;
    }
    let factor: Quad = "1.128379167095512573896158903121545172".parse().expect("2 / sqrt(pi) is a number");
    let result: Double = (sum * factor).value.convert(&mut false).value;
    f64::from_bits(result.to_bits() as u64)
}

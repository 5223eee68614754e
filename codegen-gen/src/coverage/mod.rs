//! LLVM IR that calls every variant of every intrinsic, made from the description alone.

mod call;
mod expectation;
mod variants;

use std::collections::BTreeMap;
use std::fmt::Write;

pub use call::{Call, ir_type};
pub use expectation::Expectation;

use crate::model::{Description, Effects, Form};

/// How many calls may share a kernel, and kernels a module.
const CALLS_PER_KERNEL: usize = 50;
const KERNELS_PER_MODULE: usize = 200;

/// The variables that calls name, with the metadata that gives them their kinds. Only OpenCL has samplers.
const VARIABLES: &str = r#"
@text = addrspace(1) constant [12 x i8] c"__CUDA_ARCH\00"
@texture = addrspace(1) global i64 0
@surface = addrspace(1) global i64 0
!0 = !{ptr addrspace(1) @texture, !"texture", i32 1}
!1 = !{ptr addrspace(1) @surface, !"surface", i32 1}
"#;
const UNIFIED: &str = "!nvvm.annotations = !{!0, !1}\n";
const INDEPENDENT: &str = r#"@sampler = addrspace(1) global i64 0
!2 = !{ptr addrspace(1) @sampler, !"sampler", i32 1}
!nvvm.annotations = !{!0, !1, !2}
"#;

/// What a module is compiled for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Target<'a> {
    pub gpu: &'a str,
    pub ptx: u16,
    pub is_opencl: bool,
}

/// Calls from one `.td` file, for the oldest target that has them.
pub struct Module<'d, 'a> {
    /// Unique, and fit for a file.
    pub name: String,
    pub target: Target<'a>,
    pub kernels: Vec<Vec<Call<'d, 'a>>>,
}

/// Every call, for each of its oldest targets.
pub fn modules<'d, 'a>(description: &'d Description<'a>) -> Vec<Module<'d, 'a>> {
    let mut groups = BTreeMap::<_, Vec<Call>>::new();
    for call in variants::all_calls(description) {
        for (gpu, ptx) in description.targets.oldest(call.requirement) {
            let target = Target { gpu: gpu.name, ptx, is_opencl: call.is_opencl() };
            groups.entry((description.source(call.intrinsic.record).0, target)).or_default().push(call.clone());
        }
    }
    let mut modules = Vec::new();
    for ((file, target), calls) in groups {
        let runs = calls.chunk_by(|a, b| can_share_a_kernel(a) && can_share_a_kernel(b));
        let kernels: Vec<_> = runs.flat_map(|run| run.chunks(CALLS_PER_KERNEL)).map(<[Call]>::to_vec).collect();
        for (index, kernels) in kernels.chunks(KERNELS_PER_MODULE).enumerate() {
            let (topic, Target { gpu, ptx, .. }) = (file.trim_end_matches(".td"), target);
            let name = format!("{topic}-{}-{gpu}-ptx{ptx}-{index}", target.system());
            modules.push(Module { name, target, kernels: kernels.into() });
        }
    }
    modules
}

/// ptxas spends most of its time on setting up each kernel, but has rules on which effects one kernel may mix.
fn can_share_a_kernel(call: &Call) -> bool {
    let has = |is: fn(&Form) -> bool| call.intrinsic.operands().iter().any(|operand| is(&operand.kind.form));
    // A call that makes a handle would be merged with those that its neighbours need.
    let makes_handle = has(|form| *form == Form::Named);
    has(|form| matches!(form, Form::Handle(..))) || call.intrinsic.effects != Effects::Writes && !makes_handle
}

impl<'d, 'a> Module<'d, 'a> {
    pub fn calls(&self) -> impl Iterator<Item = &Call<'d, 'a>> {
        self.kernels.iter().flatten()
    }

    /// Its IR, which compiles with no flags.
    pub fn source(&self) -> String {
        self.target.source(&self.kernels)
    }
}

impl Target<'_> {
    fn system(self) -> &'static str {
        if self.is_opencl { "nvcl" } else { "cuda" }
    }

    /// A module for this target, with a kernel for each list of calls.
    pub fn source(self, kernels: &[Vec<Call>]) -> String {
        let mut text = format!("target triple = \"nvptx64-nvidia-{}\"\n", self.system());
        for (number, calls) in kernels.iter().enumerate() {
            _ = writeln!(text, "\ndefine ptx_kernel void @calls{number}(ptr addrspace(1) %data) #0 {{");
            calls.iter().enumerate().for_each(|(index, call)| call.write(&mut text, index));
            text.push_str("  ret void\n}\n");
        }
        let Target { gpu, ptx, is_opencl } = self;
        _ = writeln!(text, "\nattributes #0 = {{ \"target-cpu\"=\"{gpu}\" \"target-features\"=\"+ptx{ptx}\" }}");
        text + VARIABLES + if is_opencl { INDEPENDENT } else { UNIFIED }
    }
}

//! Every variant of every intrinsic gives its instruction on the oldest target that has it, and an error before that.

use libtest_mimic::{Failed, Trial};
use ptxc_codegen_gen::coverage::{Call, Module, Target};
use ptxc_codegen_gen::model::{Description, Lowering};
use ptxc_tests::compiler::compile;
use ptxc_tests::tools;

use crate::assembler;

pub fn trials(description: &'static Description, modules: &'static [Module]) -> Vec<Trial> {
    let mut trials = vec![Trial::test("intrinsics/refused", || refused_calls_say_why(description))];
    for module in modules {
        let name = format!("intrinsics/{}", module.name);
        let assemble = || Ok(assembler::assemble(&compile(&module.source(), &["--explain"])?, module.target)?);
        trials.extend([
            Trial::test(&name, || each_call_gives_its_instruction(module)),
            Trial::test(format!("{name}: older targets"), || older_targets_are_refused(description, module)),
            Trial::test(format!("{name}: ptxas"), assemble)
                .with_ignored_flag(tools::may_skip(assembler::oldest_for(module.target))),
        ]);
    }
    trials
}

fn each_call_gives_its_instruction(module: &Module) -> Result<(), Failed> {
    let ptx = compile(&module.source(), &[])?;
    let Target { gpu, ptx: version, .. } = module.target;
    assert!(ptx.contains(&format!(".version {}.{}\n.target {gpu}", version / 10, version % 10)));
    let kernels: Vec<_> = ptx.split(".entry ").skip(1).collect();
    assert_eq!(kernels.len(), module.kernels.len());
    for (calls, kernel) in module.kernels.iter().zip(kernels) {
        let mut lines = kernel.lines();
        for (call, expectation) in calls.iter().filter_map(|call| Some((call, call.expectation.as_ref()?))) {
            let lacking = || format!("`{}` did not give `{}` in\n{kernel}", call.intrinsic.name, expectation.0);
            expectation.find(&mut lines).ok_or_else(lacking)?;
        }
    }
    Ok(())
}

/// Tries the GPU before the oldest, and the PTX version before the oldest.
fn older_targets_are_refused(description: &Description, module: &Module) -> Result<(), Failed> {
    let (target, targets) = (module.target, &description.targets);
    let index = targets.gpus.iter().position(|gpu| gpu.name == target.gpu).ok_or("the GPU is unknown")?;
    let older_ptx =
        targets.ptx_versions.iter().rfind(|&&ptx| (targets.gpus[index].first_ptx..target.ptx).contains(&ptx));
    let older_ptx = older_ptx.map(|&ptx| Target { ptx, ..target });
    for call in module.calls().filter(|call| call.expectation.is_some()) {
        let older_gpu = index.checked_sub(1).filter(|older| call.requirement.gpus >> older & 1 == 0);
        let older_gpu = older_gpu.map(|older| &targets.gpus[older]).map(|gpu| Target {
            gpu: gpu.name,
            ptx: target.ptx.max(gpu.first_ptx),
            ..target
        });
        for older in older_gpu.into_iter().chain(older_ptx) {
            is_refused(call, older)?;
        }
    }
    Ok(())
}

fn is_refused(call: &Call, target: Target) -> Result<(), String> {
    let name = call.intrinsic.name;
    let has = format!("and the target is {} with PTX {}.{}", target.gpu, target.ptx / 10, target.ptx % 10);
    match compile(&target.source(&[vec![call.clone()]]), &["-O0"]) {
        Ok(_) => Err(format!("`{name}` compiles for {target:?}")),
        Err(message) if [&format!("`{name}`"), " needs ", "sm_", &has].iter().all(|part| message.contains(part)) => {
            Ok(())
        }
        Err(message) => Err(format!("the error for `{name}` on {target:?} does not say what it needs:\n{message}")),
    }
}

fn refused_calls_say_why(description: &Description) -> Result<(), Failed> {
    for intrinsic in &description.intrinsics {
        let Lowering::Refused(reason) = intrinsic.lowering else { continue };
        let source = format!("define void @f() {{\n  call void @{}()\n  ret void\n}}", intrinsic.name);
        let message = compile(&source, &[]).err().unwrap_or_default();
        assert!(message.contains(&format!("`{}` cannot be compiled: {reason}", intrinsic.name)), "{message}");
    }
    Ok(())
}

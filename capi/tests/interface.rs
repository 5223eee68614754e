//! Calls the C interface as a front end would.

#![allow(unsafe_code, reason = "this is the C boundary")]

use std::ffi::{CStr, c_char};
use std::ptr::{null, null_mut};

use ptxc_nvvm::*;

const KERNEL: &str = "
    declare float @halve(float)
    define ptx_kernel void @step(float* %cell, float %a) {
      %x = load float, float* %cell
      %product = fmul float %x, %a
      %sum = fadd float %product, %a
      %quotient = fdiv float %sum, %x
      %half = call float @halve(float %quotient)
      store float %half, float* %cell
      ret void
    }\0";
const LIBRARY: &str = "
    define float @halve(float %x) {
      %half = fmul float %x, 0.5
      ret float %half
    }
    define void @unreached() {
      ret void
    }";

type Action = unsafe extern "C" fn(*mut Program, i32, *const *const c_char) -> Status;

/// The status, the PTX and the log.
fn run(action: Action, modules: &[&str], options: &[&CStr]) -> (Status, String, String) {
    let options: Vec<_> = options.iter().map(|option| option.as_ptr()).collect();
    let mut program = null_mut();
    unsafe {
        assert_eq!(nvvmCreateProgram(&mut program), Status::Success);
        for module in modules {
            let added = nvvmAddModuleToProgram(program, module.as_ptr().cast(), module.len(), c"kernel.ll".as_ptr());
            assert_eq!(added, Status::Success);
        }
        assert_eq!(
            nvvmLazyAddModuleToProgram(program, LIBRARY.as_ptr().cast(), LIBRARY.len(), null()),
            Status::Success
        );
        let status = action(program, options.len() as i32, options.as_ptr());
        let getters = [
            (
                nvvmGetCompiledResultSize as unsafe extern "C" fn(_, _) -> _,
                nvvmGetCompiledResult as unsafe extern "C" fn(_, _) -> _,
            ),
            (nvvmGetProgramLogSize, nvvmGetProgramLog),
        ];
        let [ptx, log] = getters.map(|(get_size, get_text)| {
            let mut size = 0;
            assert_eq!(get_size(program, &raw mut size), Status::Success);
            let mut buffer = vec![0xff_u8; size];
            assert_eq!(get_text(program, buffer.as_mut_ptr().cast()), Status::Success);
            CStr::from_bytes_with_nul(&buffer).unwrap().to_str().unwrap().to_owned()
        });
        assert_eq!(nvvmDestroyProgram(&mut program), Status::Success);
        assert!(program.is_null());
        (status, ptx, log)
    }
}

#[test]
fn compiles_with_the_defaults_of_libnvvm() {
    let (status, ptx, log) = run(nvvmCompileProgram, &[KERNEL], &[]);
    assert_eq!((status, &*log), (Status::Success, ""));
    for expected in [".version 8.0", ".target sm_75", ".entry step(", "fma.rn.f32", "div.rn.f32"] {
        assert!(ptx.contains(expected), "no {expected} in {ptx}");
    }
    assert!(!ptx.contains(".extern") && !ptx.contains("unreached"), "{ptx}");
}

#[test]
fn options_change_the_arithmetic() {
    let (_, ptx, _) = run(
        nvvmCompileProgram,
        &[KERNEL],
        &[c"-arch=compute_90a", c"-fma=0", c"-ftz=1", c"-prec-div=0", c"-g", c"-maxreg=32"],
    );
    for expected in [".target sm_90a", "add.rn.ftz.f32", "div.full.ftz.f32"] {
        assert!(ptx.contains(expected), "no {expected} in {ptx}");
    }
}

#[test]
fn failures_have_the_codes_of_libnvvm() {
    let broken = "define i32 @f() {\n  ret i32 %missing\n}";
    assert_eq!(run(nvvmVerifyProgram, &[KERNEL], &[]).0, Status::Success);
    assert_eq!(run(nvvmVerifyProgram, &[broken], &[]).0, Status::InvalidIr);
    assert_eq!(run(nvvmCompileProgram, &[], &[]).0, Status::NoModuleInProgram);
    for option in [c"-arch=sm_80", c"-ftz=2", c"-gen-lto"] {
        let (status, _, log) = run(nvvmCompileProgram, &[KERNEL], &[option]);
        assert!(status == Status::InvalidOption && log.contains(option.to_str().unwrap()), "{log}");
    }
    let (status, ptx, log) = run(nvvmCompileProgram, &[broken], &[]);
    assert!(status == Status::Compilation && ptx.is_empty() && log.contains("kernel.ll:2:"), "{log}");
    assert_eq!(unsafe { CStr::from_ptr(nvvmGetErrorString(status as i32)) }, c"NVVM_ERROR_COMPILATION");
}

#[test]
fn null_pointers_are_refused() {
    let mut program = null_mut();
    unsafe {
        assert_eq!(nvvmCreateProgram(null_mut()), Status::InvalidProgram);
        assert_eq!(nvvmDestroyProgram(&mut program), Status::InvalidProgram);
        assert_eq!(nvvmCompileProgram(program, 0, null()), Status::InvalidProgram);
        assert_eq!(nvvmCreateProgram(&mut program), Status::Success);
        assert_eq!(nvvmAddModuleToProgram(program, null(), 1, null()), Status::InvalidInput);
        assert_eq!(nvvmCompileProgram(program, 1, null()), Status::InvalidInput);
        assert_eq!(nvvmGetProgramLog(program, null_mut()), Status::InvalidInput);
        assert_eq!(nvvmDestroyProgram(&mut program), Status::Success);
    }
}

#[test]
fn threads_compile_at_once_and_zeros_may_end_a_text() {
    let padded = format!("{KERNEL}\0\0");
    let compile = || run(nvvmCompileProgram, &[&padded], &[]);
    let outcomes =
        std::thread::scope(|scope| [(); 8].map(|()| scope.spawn(compile)).map(|thread| thread.join().unwrap()));
    assert!(outcomes.iter().all(|outcome| *outcome == run(nvvmCompileProgram, &[KERNEL], &[])), "{outcomes:?}");
}

//! ptxc behind the C interface of NVIDIA's libNVVM, as `nvvm.h` declares it.
//!
//! # Safety
//!
//! Every function is as safe as its namesake: a pointer is null or valid for what `nvvm.h` says of it, a program comes
//! from [`nvvmCreateProgram`], and one thread at a time uses it.

#![allow(unsafe_code, reason = "this is the C boundary")]
#![allow(clippy::missing_safety_doc, reason = "the one contract is above")]

mod options;
mod program;
mod status;

use std::ffi::{CStr, c_char, c_int};
use std::panic::{AssertUnwindSafe, catch_unwind};

pub use program::Program;
pub use status::Status;

/// Runs `action` on a program. A panic stops here, and goes to the log.
unsafe fn with_program(program: *mut Program, action: impl FnOnce(&mut Program) -> Result<(), Status>) -> Status {
    let Some(program) = (unsafe { program.as_mut() }) else { return Status::InvalidProgram };
    let outcome = catch_unwind(AssertUnwindSafe(|| action(program)));
    let outcome =
        outcome.unwrap_or_else(|_| Err(program.fail(Status::Compilation, "error: ptxc met a fault of its own")));
    outcome.err().unwrap_or(Status::Success)
}

unsafe fn store<T>(place: *mut T, value: T) -> Result<(), Status> {
    unsafe { place.as_mut() }.map(|place| *place = value).ok_or(Status::InvalidInput)
}

/// Copies `text` and a terminating zero.
unsafe fn copy_out(buffer: *mut c_char, text: &str) -> Result<(), Status> {
    if buffer.is_null() {
        return Err(Status::InvalidInput);
    }
    unsafe {
        buffer.copy_from_nonoverlapping(text.as_ptr().cast(), text.len());
        buffer.add(text.len()).write(0);
    }
    Ok(())
}

unsafe fn string(text: *const c_char) -> Option<String> {
    (!text.is_null()).then(|| unsafe { CStr::from_ptr(text) }.to_string_lossy().into())
}

unsafe fn strings(count: c_int, list: *const *const c_char) -> Result<Vec<String>, Status> {
    let item = |index| unsafe { list.as_ref().and_then(|_| string(*list.add(index))) }.ok_or(Status::InvalidInput);
    (0..count.max(0) as usize).map(item).collect()
}

unsafe fn add(program: *mut Program, buffer: *const c_char, size: usize, name: *const c_char, is_lazy: bool) -> Status {
    unsafe {
        with_program(program, |program| {
            if buffer.is_null() || size == 0 {
                return Err(Status::InvalidInput);
            }
            program.add(string(name), std::slice::from_raw_parts(buffer.cast(), size), is_lazy);
            Ok(())
        })
    }
}

/// The name of a status.
#[unsafe(no_mangle)]
pub extern "C" fn nvvmGetErrorString(status: c_int) -> *const c_char {
    status::name(status).as_ptr()
}

/// The version of the interface: 2.0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nvvmVersion(major: *mut c_int, minor: *mut c_int) -> Status {
    unsafe { nvvmIRVersion(major, minor, std::ptr::null_mut(), std::ptr::null_mut()) }
}

/// The versions of NVVM IR and of its debug metadata that front ends should write: 2.0 and 3.2.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nvvmIRVersion(
    major: *mut c_int,
    minor: *mut c_int,
    debug_major: *mut c_int,
    debug_minor: *mut c_int,
) -> Status {
    for (place, number) in [(major, 2), (minor, 0), (debug_major, 3), (debug_minor, 2)] {
        _ = unsafe { store(place, number) };
    }
    Status::Success
}

/// The newest LLVM whose IR is read for an architecture such as `compute_90`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nvvmLLVMVersion(architecture: *const c_char, major: *mut c_int) -> Status {
    let gpu = unsafe { string(architecture) }.and_then(|name| options::gpu(&name));
    gpu.and_then(|_| unsafe { store(major, 22) }.ok()).map_or(Status::InvalidInput, |()| Status::Success)
}

/// Makes an empty program.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nvvmCreateProgram(program: *mut *mut Program) -> Status {
    let Some(program) = (unsafe { program.as_mut() }) else { return Status::InvalidProgram };
    *program = Box::into_raw(Box::default());
    Status::Success
}

/// Frees a program, and sets the handle to null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nvvmDestroyProgram(program: *mut *mut Program) -> Status {
    let Some(program) = unsafe { program.as_mut() }.filter(|program| !program.is_null()) else {
        return Status::InvalidProgram;
    };
    drop(unsafe { Box::from_raw(std::mem::take(program)) });
    Status::Success
}

/// Adds a copy of a module, as text or bitcode.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nvvmAddModuleToProgram(
    program: *mut Program,
    buffer: *const c_char,
    size: usize,
    name: *const c_char,
) -> Status {
    unsafe { add(program, buffer, size, name, false) }
}

/// Adds a copy of a module, of which only what the others reach is compiled.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nvvmLazyAddModuleToProgram(
    program: *mut Program,
    buffer: *const c_char,
    size: usize,
    name: *const c_char,
) -> Status {
    unsafe { add(program, buffer, size, name, true) }
}

/// Checks that the modules are well formed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nvvmVerifyProgram(
    program: *mut Program,
    count: c_int,
    options: *const *const c_char,
) -> Status {
    unsafe { with_program(program, |program| program.verify(&strings(count, options)?)) }
}

/// Links the modules and compiles them to PTX.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nvvmCompileProgram(
    program: *mut Program,
    count: c_int,
    options: *const *const c_char,
) -> Status {
    unsafe { with_program(program, |program| program.compile(&strings(count, options)?)) }
}

/// The size of the PTX, with its terminating zero.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nvvmGetCompiledResultSize(program: *mut Program, size: *mut usize) -> Status {
    unsafe { with_program(program, |program| store(size, program.ptx().len() + 1)) }
}

/// Copies the PTX to a buffer of that size.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nvvmGetCompiledResult(program: *mut Program, buffer: *mut c_char) -> Status {
    unsafe { with_program(program, |program| copy_out(buffer, program.ptx())) }
}

/// The size of the log of the last compile or verification, with its terminating zero.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nvvmGetProgramLogSize(program: *mut Program, size: *mut usize) -> Status {
    unsafe { with_program(program, |program| store(size, program.log().len() + 1)) }
}

/// Copies the log to a buffer of that size.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nvvmGetProgramLog(program: *mut Program, buffer: *mut c_char) -> Status {
    unsafe { with_program(program, |program| copy_out(buffer, program.log())) }
}

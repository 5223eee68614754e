//! The CUDA driver's objects, each freed when it is dropped. All need a current context on this thread.
#![expect(unsafe_code, reason = "the driver is a C library")]

use std::ffi::{CString, c_void};
use std::ptr::null_mut;

use cudarc::driver::{DriverError, result, sys};
use ptxc_tests::device::Shape;

/// Names the step at which the driver failed.
pub fn during<T>(step: &str, outcome: Result<T, DriverError>) -> Result<T, String> {
    outcome.map_err(|error| format!("{step}: {error:?}"))
}

/// The primary context of the first GPU.
pub struct Context {
    device: sys::CUdevice,
    handle: sys::CUcontext,
}

// SAFETY: a context may be made current on any thread.
unsafe impl Send for Context {}

impl Context {
    /// `None` without a driver or a GPU.
    pub fn open() -> Option<Self> {
        // SAFETY: this loads the driver's library, whose initialisers are sound.
        unsafe { sys::is_culib_present() }.then(result::init)?.ok()?;
        let device = result::device::get(0).ok()?;
        // SAFETY: the device comes from the driver.
        Some(Self { device, handle: unsafe { result::primary_ctx::retain(device) }.ok()? })
    }

    /// The GPU, as in `-mcpu`.
    pub fn gpu(&self) -> Result<String, String> {
        use sys::CUdevice_attribute::*;
        // SAFETY: the device comes from the driver.
        let read = |which| during("querying the GPU", unsafe { result::device::get_attribute(self.device, which) });
        let major = read(CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR)?;
        Ok(format!("sm_{major}{}", read(CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR)?))
    }

    pub fn make_current(&self) -> Result<(), String> {
        // SAFETY: the context is retained for as long as `self` lives.
        during("entering the context", unsafe { result::ctx::set_current(self.handle) })
    }
}

impl Drop for Context {
    fn drop(&mut self) {
        // SAFETY: this balances the retain in `open`.
        let _ = unsafe { result::primary_ctx::release(self.device) };
    }
}

/// Global memory.
pub struct Buffer {
    pub address: sys::CUdeviceptr,
    size: usize,
}

impl Buffer {
    pub fn new(bytes: &[u8]) -> Result<Self, String> {
        // SAFETY: the allocation has room for `bytes`, and is written before anything reads it.
        unsafe {
            let buffer =
                Self { address: during("allocating", result::malloc_sync(bytes.len().max(1)))?, size: bytes.len() };
            during("copying to the GPU", result::memcpy_htod_sync(buffer.address, bytes)).map(|()| buffer)
        }
    }

    pub fn read(&self) -> Result<Vec<u8>, String> {
        let mut bytes = vec![0; self.size];
        // SAFETY: both sides have `size` bytes.
        during("copying from the GPU", unsafe { result::memcpy_dtoh_sync(&mut bytes, self.address) }).map(|()| bytes)
    }
}

impl Drop for Buffer {
    fn drop(&mut self) {
        // SAFETY: launches have ended, as `Kernel::launch` waits for them.
        let _ = unsafe { result::free_sync(self.address) };
    }
}

/// A loaded module, and the kernel of it that a test runs.
pub struct Kernel {
    module: sys::CUmodule,
    function: sys::CUfunction,
}

impl Kernel {
    pub fn load(ptx: &str, name: &str) -> Result<Self, String> {
        let terminate = |text| CString::new(text).map_err(|error| error.to_string());
        let (ptx, name) = (terminate(ptx)?, terminate(name)?);
        // SAFETY: the text ends with a zero byte, and the module outlives its function.
        unsafe {
            let module = during("loading the PTX", result::module::load_data(ptx.as_ptr().cast()))?;
            let mut kernel = Self { module, function: null_mut() };
            kernel.function = during("finding the kernel", result::module::get_function(module, name))?;
            Ok(kernel)
        }
    }

    /// Runs `count` launches to their end, and returns their milliseconds on the GPU.
    pub fn launch(&self, shape: Shape, parameters: &[Vec<u8>], count: u32) -> Result<f32, String> {
        let mut pointers: Vec<*mut c_void> = parameters.iter().map(|bytes| bytes.as_ptr().cast_mut().cast()).collect();
        let (grid, block, stream) = (shape.grid.into(), shape.block.into(), result::stream::null());
        let start = Event::record()?;
        for _ in 0..count {
            // SAFETY: the driver only reads the parameters. That they suit the kernel is the test's promise, which the
            // simulator checks for every kernel that it can run.
            let outcome = unsafe {
                result::launch_kernel(self.function, grid, block, shape.dynamic_shared, stream, &mut pointers)
            };
            during("launching", outcome)?;
        }
        let end = Event::record()?;
        during("running the kernel", result::ctx::synchronize())?;
        // SAFETY: both events have been recorded and reached.
        during("timing", unsafe { result::event::elapsed(start.0, end.0) })
    }
}

impl Drop for Kernel {
    fn drop(&mut self) {
        // SAFETY: nothing uses the module any more.
        let _ = unsafe { result::module::unload(self.module) };
    }
}

/// A moment in the default stream.
struct Event(sys::CUevent);

impl Event {
    fn record() -> Result<Self, String> {
        let event = Self(during("timing", result::event::create(sys::CUevent_flags::CU_EVENT_DEFAULT))?);
        // SAFETY: the event has just been made.
        during("timing", unsafe { result::event::record(event.0, result::stream::null()) }).map(|()| event)
    }
}

impl Drop for Event {
    fn drop(&mut self) {
        // SAFETY: the event is destroyed once.
        let _ = unsafe { result::event::destroy(self.0) };
    }
}

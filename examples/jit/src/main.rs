//! Compiles a kernel for the GPU at hand, and runs it. It needs NVIDIA's driver, but no CUDA toolkit.

use cudarc::driver::{CudaContext, LaunchConfig, PushKernelArg};
use cudarc::nvrtc::Ptx;

const SAXPY: &[u8] = include_bytes!("../../saxpy.ll");

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let context = CudaContext::new(0)?;
    let (major, minor) = context.compute_capability()?;
    let output = ptxc::compile(SAXPY, &ptxc::Options::from_flags([format!("-mcpu=sm_{major}{minor}")])?)?;
    let kernel = context.load_module(Ptx::from_src(output.ptx))?.load_function(&output.kernels[0].name)?;

    let stream = context.default_stream();
    let x = stream.clone_htod(&[1.0_f32, 2.0, 3.0, 4.0])?;
    let mut y = stream.clone_htod(&[10.0_f32; 4])?;
    let (n, a) = (4_u32, 0.5_f32);
    // SAFETY: the arguments have the types of the kernel's parameters, and both arrays have `n` elements.
    unsafe { stream.launch_builder(&kernel).arg(&n).arg(&a).arg(&x).arg(&mut y).launch(LaunchConfig::for_num_elems(n)) }?;

    println!("{:?}", stream.clone_dtoh(&y)?);
    Ok(())
}

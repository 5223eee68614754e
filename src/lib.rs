//! A back end for NVIDIA GPUs: LLVM IR in, PTX out.
//!
//! [`compile`] takes a module as text or bitcode, and gives its PTX and what the host needs to launch its kernels.
//!
//! ```
//! let source = r#"
//!     define ptx_kernel void @fill(ptr %cell, float %value) {
//!       store float %value, ptr %cell
//!       ret void
//!     }
//! "#;
//! let options = ptxc::Options::from_flags(["-mcpu=sm_90"])?;
//! let output = ptxc::compile(source.as_bytes(), &options)?;
//!
//! assert!(output.ptx.contains(".target sm_90"));
//! let kernel = &output.kernels[0];
//! assert_eq!(kernel.name, "fill");
//! assert_eq!((kernel.parameters[1].offset, kernel.parameters[1].size), (8, 4));
//! # Ok::<(), ptxc::Error>(())
//! ```
//!
//! There is no global state: any number of threads may compile at once, and share [`Options`] and [`Library`]s.

mod compile;
mod error;
mod flags;
mod libdevice;
mod library;
mod load;
mod mistaken;
mod options;
mod target;
mod threads;
mod trace;

pub use ptxc_intrinsics::{Gpu, PtxVersion};
pub use ptxc_nvptx_target::module::{Constructors, Kernel, KernelParameter};
pub use ptxc_passes::{Contraction, Division, Precision};

pub use compile::{Output, compile, compile_inputs, verify_inputs};
pub use error::{Error, Input, Location};
pub use library::Library;
pub use options::{Emit, Options};

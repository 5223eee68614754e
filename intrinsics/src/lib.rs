//! The GPUs and intrinsics that ptxc knows. The facts are in the `td` folder, and the build script makes them tables.

mod intrinsic;
mod target;

pub use intrinsic::{Effects, Intrinsic, Scalar, Term, ValueType};
pub use tables::{feature, space};
pub use target::{Gpu, PtxVersion, Requirement, Target};

mod tables {
    use crate::intrinsic::{Effects, IntrinsicRow, Scalar, SignatureRow, Term, ValueType};
    use crate::target::{GpuRow, Requirement};

    include!(concat!(env!("OUT_DIR"), "/tables.rs"));
}

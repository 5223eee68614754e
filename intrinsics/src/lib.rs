//! The GPUs and intrinsics that ptxc knows. The facts are in the `td` folder, and the build script makes them tables.

mod intrinsic;
mod requirement;
mod signature;
mod tables;
mod target;

pub use intrinsic::Intrinsic;
pub use requirement::{Gpu, PtxVersion, Requirement};
pub use signature::{Effects, Scalar, Term, ValueType};
pub use tables::{feature, space};
pub use target::Target;

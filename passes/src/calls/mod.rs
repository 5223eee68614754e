//! Functions that a module calls without defining them, and that the compiler knows by name.

mod intrinsics;
mod libdevice;
mod pure_virtuals;
mod reflect;

pub(crate) use intrinsics::resolve_intrinsic_calls;
pub use libdevice::{call_library_functions, is_left_to_libdevice, needs_libdevice};
pub(crate) use pure_virtuals::define_pure_virtuals;
pub(crate) use reflect::reflect;

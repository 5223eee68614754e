//! The PTX module around the function bodies: its header, declarations, variables and aliases.
//!
//! [`prepare`] runs before the passes. After them, a [`Writer`] prints the functions, in any number of [`Part`]s and
//! on any thread, and then puts the module together.

mod aliases;
mod constructors;
mod function;
mod inline_asm;
mod order;
mod printer;
mod variable;
mod writer;

use ptxc_intrinsics::Target;
use ptxc_ir::{Module, Result};

pub use constructors::Constructors;
pub use function::{Kernel, KernelParameter};
pub use writer::{Part, Style, Writer};

/// Rewrites what PTX has no counterpart of: most aliases, the lists of constructors and destructors, and operands of
/// inline assembly that do not fit their registers.
pub fn prepare(module: &mut Module, target: Target, constructors: &Constructors) -> Result<()> {
    aliases::lower(module, target)?;
    constructors::lower(module, constructors);
    inline_asm::conform(module)
}

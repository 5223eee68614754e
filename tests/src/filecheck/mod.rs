//! The part of LLVM's FileCheck that the cases use. Of numeric expressions it has only `@LINE`, and an alternation
//! prefers its first branch to its longest.

mod directive;
mod matcher;
mod options;
mod pattern;
mod posix;

pub use matcher::check;
pub use options::Options;

//! ptxc's SSA form of LLVM IR, with its readers, verifier and printer. It knows nothing of PTX.
//!
//! The IR is smaller than LLVM's, so that each pass has fewer cases to handle:
//!
//! - Every value of a [`Function`] is a [`Node`] in one flat vector, constants and parameters included.
//! - Types are structural, and all but aggregates fit in the 32 bits of a [`Type`].
//! - `getelementptr` is byte arithmetic ([`Op::PtrAdd`]), and constant expressions are ordinary instructions.
//! - Each comparison, atomic operation and generic intrinsic is an [`Op`] of its own.
//! - Initialisers are bytes and relocations.
//!
//! There are no use lists. A pass is a sweep in dominance order that replaces values as it goes: see
//! [`Function::rewrite`].

mod access;
mod bitcode;
mod debug;
mod error;
mod flags;
mod function;
mod global;
mod import;
mod link;
mod module;
mod op;
mod print;
mod read;
mod signature;
mod text;
mod translation;
mod types;
mod verify;

pub use cranelift_entity::EntityRef;

pub use access::{Access, Align, Ordering, Scope};
pub use bitcode::is_bitcode;
pub use debug::{DebugInfo, FileId, Location, LocationId, Origin, Position, SubprogramId};
pub use error::{Error, Result};
pub use flags::Flags;
pub use function::{Block, Builder, Dominators, Function, Node, Predecessors, Rewrite, Value};
pub use global::{
    Address, Attributes, AttributesId, Callable, FunctionFlags, Global, GlobalKind, Initializer, Linkage, Relocation,
    Symbol, Variable,
};
pub use import::ReadOptions;
pub use link::{Library, link};
pub use module::{Annotation, AsmId, Context, InlineAsm, Module};
pub use op::Op;
pub use print::{print_function, print_module};
pub use read::read;
pub use signature::{Parameter, ParameterFlags, Signature, SignatureId};
pub use types::{Aggregate, PointerWidths, Type, TypeTable};
pub use verify::{verify_function, verify_globals};

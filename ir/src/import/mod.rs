//! Turns LLVM's constructs into this crate's smaller IR. The text and bitcode readers decode, and leave the meaning
//! of what they find to this module, so both give the same instructions.

mod address;
mod allocas;
mod attachments;
mod attributes;
mod bodies;
mod body;
mod calls;
mod evaluator;
mod expansions;
mod generic;
mod importer;
mod initializer;
mod instructions;
mod lazy;
mod lines;
mod metadata;
mod named;
mod options;
mod types;

pub use attachments::{Attachment, attach};
pub use attributes::{AttributeSet, function_flag, parameter_flag};
pub use bodies::with_bodies;
pub use body::Body;
pub use calls::{Call, Callee};
pub use evaluator::Evaluator;
pub use importer::{Assembly, Importer, MAX_NESTING};
pub use initializer::Image;
pub use instructions::Predicate;
pub use lazy::LazyModule;
pub use lines::{function_location, location, location_of};
pub use metadata::{MetadataNode, MetadataSource, NodeId, Operand, RawLocation};
pub use named::{NamedMetadata, read_named};
pub use options::ReadOptions;
pub use types::{
    Missing, POWER_FLOAT, X86_FLOAT, array_type, int_type, pointer_type, struct_type, usable, variable_type,
    vector_type,
};

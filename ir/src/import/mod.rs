//! Turns LLVM's constructs into this crate's smaller IR. The text and bitcode readers decode, and leave the meaning
//! of what they find to this module, so both give the same instructions.

mod address;
mod allocas;
mod attributes;
mod bodies;
mod body;
mod calls;
mod expansions;
mod generic;
mod importer;
mod initializer;
mod instructions;
mod lines;
mod metadata;
mod types;

pub use attributes::{AttributeSet, function_flag, parameter_flag};
pub use bodies::with_bodies;
pub use body::Body;
pub use calls::{Call, Callee};
pub use importer::{Assembly, Importer, LazyModule, MAX_NESTING, ReadOptions};
pub use initializer::{Evaluator, Image};
pub use lines::{function_location, location, location_of};
pub use metadata::{
    Attachment, MetadataNode, MetadataSource, NamedMetadata, NodeId, Operand, RawLocation, attach, read_named,
};
pub use types::{
    Missing, POWER_FLOAT, X86_FLOAT, array_type, int_type, pointer_type, struct_type, usable, variable_type,
    vector_type,
};

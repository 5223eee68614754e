//! State spaces: a generic access is slower than one that names its space, and takes a wider address.

mod by_value;
mod calls;
mod casts;
mod globals;
mod infer;
mod prologue;
mod read_only;
mod specialise;
mod stack_atomics;

pub use by_value::{forward_parameter_loads, place_by_value_parameters};
pub use calls::infer_parameter_spaces;
pub use casts::move_offsets_past_casts;
pub use globals::place_generic_globals;
pub use read_only::mark_read_only_loads;
pub use specialise::specialise_pointers;
pub(crate) use stack_atomics::mark_stack_atomics;

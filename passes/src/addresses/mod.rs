//! The arithmetic of addresses, and the width of the accesses through them.

mod alignment;
mod linear;
mod narrow;
mod neighbours;
mod objects;
mod share;
mod vectorise;

pub use narrow::narrow_addresses;
pub use objects::{align_accesses, align_variables};
pub use share::share_address_bases;
pub use vectorise::vectorise_accesses;

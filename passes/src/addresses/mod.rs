//! The arithmetic of addresses, and the width of the accesses through them.

mod alignment;
mod linear;
mod neighbours;
mod share;
mod vectorise;

pub use share::share_address_bases;
pub use vectorise::vectorise_accesses;

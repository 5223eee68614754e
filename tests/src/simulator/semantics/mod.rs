//! What instructions compute, as the PTX manual defines it.

pub mod atomic;
pub mod compare;
pub mod convert;
pub mod float;
pub mod form;
pub mod ieee;
pub mod integer;
pub mod special;
pub mod warp;

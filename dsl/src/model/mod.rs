//! The data of an evaluation: interned names, types and values, and the records made of them.

mod convert;
pub mod operator;
pub mod print;
pub mod record;
pub mod store;
pub mod symbol;
pub mod term;
pub mod trace;
pub mod types;
mod typing;

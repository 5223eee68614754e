//! The TableGen language, as LLVM 22's Programmer's Reference defines it, in pure Rust.
//!
//! [`load`] reads a `.td` file and evaluates it to [`Records`], or fails with [`Diagnostics`] that quote the source.
//!
//! ```
//! let text = r#"
//!     class Register<int number> { string Spelling = "r" # number; }
//!     foreach n = 0...3 in
//!       def R # n : Register<n>;
//! "#;
//! let records = ptxc_dsl::load_str("registers.td", text, &ptxc_dsl::Options::default())?;
//!
//! let spellings: Vec<_> = records.derived_from("Register").filter_map(|def| def.get("Spelling")?.as_str()).collect();
//! assert_eq!(spellings, ["r0", "r1", "r2", "r3"]);
//!
//! // A back end's own errors point into the description, with the loop values that made the record.
//! let error = records.def("R2").unwrap().error("this register is reserved");
//! assert!(records.render(&[error]).contains("with `n` = 2"));
//! # Ok::<(), ptxc_dsl::Diagnostics>(())
//! ```
//!
//! # Stages
//!
//! | module   | job                                                                                  |
//! |----------|--------------------------------------------------------------------------------------|
//! | `syntax` | Preprocesses the files, and parses each statement with a pest grammar.               |
//! | `check`  | Binds names and checks types, turning syntax into terms that may hold variables.     |
//! | `eval`   | Substitutes into terms, folds operators, and expands loops and multiclasses to defs. |
//! | `model`  | Holds the interned names, types and terms, and the records.                          |
//! | `dump`   | Writes llvm-tblgen's JSON and its listing of records.                                |
//!
//! # Limits
//!
//! Past any of these, loading fails with an error. It runs on a thread of its own, whatever the caller's stack.
//!
//! | what                                                  | limit          |
//! |-------------------------------------------------------|----------------|
//! | nesting of values, types, blocks or includes          | 256            |
//! | source text, with each include                        | 16 MiB         |
//! | width of `bits`                                       | 65,536         |
//! | elements of a range; iterations of a nest of loops    | 1,048,576      |
//! | fields, parameters or superclasses of a record        | 16,384         |
//! | nesting of a computed value                           | 1,024          |
//! | size of one value                                     | 32 MiB         |
//! | nested evaluations (three or so for a recursive call) | 10,000         |
//! | a compiled regular expression                         | 1 MiB          |
//! | evaluation steps, of about a nanosecond each          | 2<sup>29</sup> |
//! | memory for all values and records                     | 160 MiB        |
//!
//! # Differences from llvm-tblgen
//!
//! - Two defs of one name are an error even when an anonymous `defm` in a loop makes them; llvm-tblgen drops the second.
//! - There are no warnings.

#![warn(missing_docs)]

mod check;
mod cost;
mod diagnostic;
mod dump;
mod eval;
mod limits;
mod load;
mod model;
mod records;
mod source;
mod syntax;

pub use diagnostic::{Diagnostic, Diagnostics, suggest};
pub use load::{load, load_str};
pub use records::{Dag, Record, Records, Value};
pub use source::{Location, Span};
pub use syntax::preprocess::Options;

//! The TableGen language in pure Rust: parser, evaluator and records.

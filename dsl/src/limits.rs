//! The bounds that turn a runaway description into an error. The crate's front page lists them.

/// How deep values, types, blocks and includes may nest in the source text.
pub(crate) const NESTING: usize = 256;
/// The bytes of source text, counting a file once for each time that it is included.
pub(crate) const SOURCE_BYTES: usize = 16 << 20;
/// What finding a file counts for against [`SOURCE_BYTES`].
pub(crate) const INCLUDE_BYTES: usize = 512;
/// The width of a `bits<n>`.
pub(crate) const BITS: i64 = 1 << 16;
/// The elements of a range, and the iterations of a nest of `foreach` loops.
pub(crate) const ELEMENTS: usize = 1 << 20;
/// The fields, the parameters or the superclasses of one record.
pub(crate) const MEMBERS: usize = 1 << 14;
/// How deep a computed value may nest.
pub(crate) const VALUE_DEPTH: u16 = 1024;
/// Roughly, the bytes that one value takes when it is written out.
pub(crate) const VALUE_BYTES: usize = 32 << 20;
/// How many evaluations may wait for one another. A recursive class takes three or so for each call.
pub(crate) const RECURSION: u32 = 10_000;
/// The bytes of one compiled regular expression.
pub(crate) const REGEX_BYTES: usize = 1 << 20;
/// The evaluation steps of one run, as [`crate::cost`] counts them.
pub(crate) const STEPS: usize = 1 << 29;
/// The pairs of characters that one run compares to find "did you mean".
pub(crate) const SUGGESTION_PAIRS: usize = 1 << 26;
/// The bytes that all values and records take together.
pub(crate) const MEMORY: usize = 160 << 20;
/// The errors that are shown before evaluation stops.
pub(crate) const ERRORS: usize = 50;
/// The bytes that are kept of an error's message, which may quote a computed string.
pub(crate) const MESSAGE_BYTES: usize = 4096;
/// The stack of the evaluating thread, which holds [`RECURSION`] frames of an unoptimised build.
pub(crate) const STACK_BYTES: usize = 128 << 20;

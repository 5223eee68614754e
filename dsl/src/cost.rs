//! What each kind of work counts for against [`limits::STEPS`](crate::limits::STEPS).
//!
//! A step is about a nanosecond of an optimised build, so a runaway is stopped equally soon whatever it repeats.
//! Steps are counted, not timed, so the same input always gets the same answer.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// Comparing or copying one entry of a list: a field, a binding, a class or a bit.
pub(crate) const SCAN: usize = 1;
/// Reading one operand of a term.
pub(crate) const OPERAND: usize = 3;
/// Rewriting or folding one term, without its operands.
pub(crate) const TERM: usize = 20;
/// Expanding one statement, or one turn of a loop.
pub(crate) const STATEMENT: usize = 20;
/// Copying a record, deriving it from a class, or completing it, without its fields.
pub(crate) const RECORD: usize = 100;
/// Copying, comparing or hashing one byte of a string.
pub(crate) const BYTE: usize = 1;
/// Formatting one byte.
pub(crate) const PRINTED_BYTE: usize = 10;
/// Formatting one number, or replacing one match in a string.
pub(crate) const PIECE: usize = 40;
/// Compiling a regular expression, for each of its states.
pub(crate) const REGEX_COMPILE: usize = 200;
/// Matching one byte against one state of a regular expression.
pub(crate) const REGEX_MATCH: usize = 8;

/// Finding or adding one entry in a hash table of this many. Past the processor's caches, it slows as the table grows.
pub(crate) fn look_up(entries: usize) -> usize {
    const CACHED_ENTRIES: usize = 1 << 17;
    const SLOWEST_MISS: usize = 300;
    TERM + (entries.saturating_sub(CACHED_ENTRIES) / 3072).min(SLOWEST_MISS)
}

/// A count of steps that read-only code can add to. It is atomic only so that threads can share the finished records.
#[derive(Default)]
pub(crate) struct Meter(AtomicUsize);

impl Meter {
    pub fn add(&self, steps: usize) {
        self.0.store(self.total().saturating_add(steps), Relaxed);
    }

    pub fn total(&self) -> usize {
        self.0.load(Relaxed)
    }
}

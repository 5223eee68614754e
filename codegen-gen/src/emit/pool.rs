//! Tables that store repeated entries once, and the limits on their lengths.

use std::hash::Hash;
use std::ops::Range;

use proc_macro2::TokenStream;
use ptxc_dsl::{Diagnostic, Record};
use quote::quote;
use rustc_hash::FxHashMap;

use super::tokens::ident;

/// A table in which equal runs of entries are stored once.
pub struct Pool<T> {
    pub entries: Vec<T>,
    starts: FxHashMap<Vec<T>, usize>,
}

impl<T> Default for Pool<T> {
    fn default() -> Self {
        Pool { entries: Vec::new(), starts: FxHashMap::default() }
    }
}

impl<T: Clone + Eq + Hash> Pool<T> {
    pub fn add_run(&mut self, run: &[T]) -> Range<usize> {
        let start = self.starts.get(run).copied().unwrap_or_else(|| {
            self.starts.insert(run.to_vec(), self.entries.len());
            self.entries.extend_from_slice(run);
            self.entries.len() - run.len()
        });
        start..start + run.len()
    }

    pub fn add(&mut self, entry: T) -> usize {
        self.add_run(&[entry]).start
    }
}

/// Strings as offsets into one constant, which needs no relocation when the program starts.
#[derive(Default)]
pub struct Strings {
    pieces: Vec<String>,
    starts: FxHashMap<String, usize>,
    len: usize,
}

impl Strings {
    /// Where `text` starts.
    pub fn add(&mut self, text: &str) -> usize {
        self.starts.get(text).copied().unwrap_or_else(|| {
            self.starts.insert(text.to_owned(), self.len);
            self.pieces.push(text.to_owned());
            self.len += text.len();
            self.len - text.len()
        })
    }

    pub fn define(&self, name: &str) -> TokenStream {
        let (name, pieces) = (ident(name), &self.pieces);
        quote! { pub(crate) static #name: &str = concat!(#(#pieces),*); }
    }
}

/// How many entries a table can have, by the width of the fields that index it.
pub const BYTE_INDEXED: usize = u8::MAX as usize;
pub const SHORT_INDEXED: usize = u16::MAX as usize - 2;

/// Checks what `record` has brought each `(what, count, limit)` to.
pub fn check_room(record: Record, counts: &[(&str, usize, usize)]) -> Result<(), Diagnostic> {
    match counts.iter().find(|(_, count, limit)| count > limit) {
        Some((what, _, limit)) => Err(record.error(format!("the tables have room for only {limit} {what}"))),
        None => Ok(()),
    }
}

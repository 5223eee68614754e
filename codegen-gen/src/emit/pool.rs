//! What both sets of tables are made with: pools that share repeated entries, and literals.

use std::hash::Hash;
use std::ops::Range;

use heck::ToUpperCamelCase;
use proc_macro2::{Ident, Literal, TokenStream};
use ptxc_dsl::{Diagnostic, Record};
use quote::{ToTokens, format_ident, quote};
use rustc_hash::FxHashMap;

use crate::model::Requirement;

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

pub fn ident(name: &str) -> Ident {
    format_ident!("{name}")
}

/// An integer without a type suffix.
pub fn number(value: impl TryInto<i128>) -> Literal {
    Literal::i128_unsuffixed(value.try_into().ok().expect("table entries fit in 127 bits"))
}

pub fn mask(bits: u128) -> Literal {
    format!("{bits:#x}").parse().expect("this is an integer literal")
}

pub fn range(range: &Range<usize>) -> TokenStream {
    let (start, end) = (number(range.start), number(range.end));
    quote!(#start..#end)
}

pub fn requirement(requirement: &Requirement) -> TokenStream {
    let (gpus, ptx) = (mask(requirement.gpus.into()), number(requirement.ptx));
    let dropped = requirement.dropped.map(|(gpu, ptx)| [number(gpu), number(ptx)]).into_iter();
    let dropped = dropped.map(|[gpu, ptx]| quote!(dropped(#gpu, #ptx)));
    quote!(Requirement::new(#gpus, #ptx) #(.#dropped)*)
}

/// `Enum::Name`, for a name in any case.
pub fn unit_variant(of: &str, name: &str) -> TokenStream {
    let is_snake_case = name.starts_with(char::is_lowercase);
    let (of, name) = (ident(of), ident(&if is_snake_case { name.to_upper_camel_case() } else { name.to_owned() }));
    quote!(#of::#name)
}

/// `Enum::Name(field, ...)`.
pub fn variant<T: ToTokens>(of: &str, name: &str, fields: impl IntoIterator<Item = T>) -> TokenStream {
    let (path, fields) = (unit_variant(of, name), fields.into_iter());
    quote!(#path(#(#fields),*))
}

/// A static array.
pub fn table<T: ToTokens>(name: &str, element: TokenStream, rows: impl IntoIterator<Item = T>) -> TokenStream {
    let rows: Vec<T> = rows.into_iter().collect();
    let (name, len) = (ident(name), number(rows.len()));
    quote! { pub(crate) static #name: [#element; #len] = [#(#rows),*]; }
}

pub fn format(items: TokenStream) -> String {
    let file = syn::parse2(items).expect("the generator writes valid Rust");
    format!("// Generated from the .td files. Edit those instead.\n\n{}", prettyplease::unparse(&file))
}

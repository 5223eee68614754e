//! The pieces of Rust that tables are written with: names, literals and arrays.

use std::ops::Range;

use heck::ToUpperCamelCase;
use proc_macro2::{Ident, Literal, TokenStream};
use quote::{ToTokens, format_ident, quote};

use crate::model::Requirement;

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

/// The formatted text of a generated file.
pub fn source_file(items: TokenStream) -> String {
    let file = syn::parse2(items).expect("the generator writes valid Rust");
    format!("// Generated from the .td files. Edit those instead.\n\n{}", prettyplease::unparse(&file))
}

//! The tables of the `nvptx-target` crate.

use heck::{ToShoutySnakeCase, ToUpperCamelCase};
use proc_macro2::TokenStream;
use ptxc_dsl::Diagnostic;
use quote::quote;

use super::rules::{rule_tables, type_constants, type_name};
use super::templates::{Binding, Templates};
use super::tokens::{self, ident, number, table};
use crate::model::Description;

/// The source that `nvptx-target/src/select/tables.rs` includes.
pub fn selector_tables(description: &Description) -> Result<String, Diagnostic> {
    // An intrinsic's number is that of its template, and its slots are its arguments.
    let mut templates = Templates::new(description);
    for intrinsic in &description.intrinsics {
        let ins = intrinsic.instruction().map_or(&[][..], |instruction| &instruction.ins);
        let (mut binding, mut next_slot) = (Binding::default(), 0);
        for operand in ins {
            binding.slots.push(next_slot);
            next_slot += operand.kind.types.len();
        }
        templates.add(intrinsic.record, intrinsic.instruction().map(|instruction| (instruction, &binding)))?;
    }
    let parts = [
        type_constants(description),
        registers(description),
        helpers(description),
        spellings(description),
        rule_tables(description, &mut templates)?,
        templates.into_tables(),
    ];
    Ok(tokens::source_file(parts.into_iter().collect()))
}

fn registers(description: &Description) -> TokenStream {
    let classes = description.register_classes.iter().map(|class| {
        let [prefix, declaration, copy, address_copy] = [class.prefix, class.declaration, class.copy, class.address_copy];
        let requirement = tokens::requirement(&class.requirement);
        quote! {
            RegisterClass {
                prefix: #prefix, declaration: #declaration, copy: #copy, address_copy: #address_copy, requirement: #requirement
            }
        }
    });
    let (classes, count) =
        (table("REGISTER_CLASSES", quote!(RegisterClass), classes), number(description.register_classes.len()));
    let types = description.register_types.iter().map(|&(ty, _)| type_name(ty));
    let indices = description.register_types.iter().map(|&(_, class)| number(class));
    quote! {
        #classes
        pub(crate) const REGISTER_CLASS_COUNT: usize = #count;
        /// The index of the class whose registers hold a type other than a pointer.
        #[inline]
        pub(crate) fn class_index(ty: Type) -> Option<u8> {
            Some(match ty { #(#types => #indices,)* _ => return None })
        }
    }
}

fn helpers(description: &Description) -> TokenStream {
    let methods: Vec<_> = description.helpers.iter().map(|name| ident(name)).collect();
    let variants: Vec<_> = description.helpers.iter().map(|name| ident(&name.to_upper_camel_case())).collect();
    quote! {
        /// A method for each `Helper` and `Property` record. `None` rejects the value.
        pub(crate) trait Helpers {
            #(fn #methods(&self, value: Value) -> Option<i64>;)*
        }

        #[derive(Clone, Copy)]
        #[allow(dead_code, reason = "a helper may be declared before any pattern uses it")]
        pub(crate) enum Helper { #(#variants),* }

        impl Helper {
            #[inline]
            pub(crate) fn call(self, helpers: &impl Helpers, value: Value) -> Option<i64> {
                match self { #(Helper::#variants => helpers.#methods(value),)* }
            }
        }
    }
}

fn spellings(description: &Description) -> TokenStream {
    let names = description.spellings.iter().map(|(name, _)| ident(&name.to_shouty_snake_case()));
    let texts = description.spellings.iter().map(|(_, text)| text);
    quote! {
        /// The text of each `Spelling` record.
        pub(crate) mod spelling { #(pub(crate) const #names: &str = #texts;)* }
    }
}

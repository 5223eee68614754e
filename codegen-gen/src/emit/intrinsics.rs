//! The tables of the `intrinsics` crate: targets, and the names, signatures and effects of intrinsics.

use std::ops::Range;

use heck::ToShoutySnakeCase;
use proc_macro2::TokenStream;
use ptxc_dsl::Diagnostic;
use quote::quote;

use super::pool::{Pool, SHORT_INDEXED, Strings, check_room};
use super::tokens::{self, ident, mask, number, range, table, unit_variant, variant};
use crate::model::{Description, Effects, Intrinsic, Lowering, Node, Scalar, Tree, Type};

/// The source that `intrinsics/src/tables.rs` includes.
pub fn intrinsic_tables(description: &Description) -> Result<String, Diagnostic> {
    let parts = [targets(description), name_hash(&description.intrinsics), intrinsics(&description.intrinsics)?];
    Ok(tokens::source_file(parts.into_iter().collect()))
}

fn targets(description: &Description) -> TokenStream {
    let gpus = description.targets.gpus.iter().map(|gpu| {
        let (name, sm, first_ptx) = (gpu.name, number(gpu.sm), number(gpu.first_ptx));
        quote!(GpuRow { name: #name, sm: #sm, first_ptx: #first_ptx })
    });
    let gpus = table("GPUS", quote!(GpuRow), gpus);
    let versions = table("PTX_VERSIONS", quote!(u16), description.targets.ptx_versions.iter().copied().map(number));
    let spaces = description.spaces.iter().map(|space| {
        let (name, value) = (ident(&space.name.to_shouty_snake_case()), number(space.number));
        quote! { pub const #name: u32 = #value; }
    });
    let features = description.features.iter().map(|(name, requirement)| {
        let (name, value) = (ident(&name.to_shouty_snake_case()), tokens::requirement(requirement));
        quote! { pub const #name: Requirement = #value; }
    });
    quote! {
        #gpus
        #versions
        /// The address spaces of `StateSpaces.td`.
        pub mod space { #(#spaces)* }
        /// What each ability in `Features.td` requires.
        pub mod feature {
            use super::Requirement;
            #(#features)*
        }
    }
}

/// A perfect hash from each name to its first overload.
fn name_hash(intrinsics: &[Intrinsic]) -> TokenStream {
    let firsts: Vec<_> =
        (0..intrinsics.len()).filter(|&i| i == 0 || intrinsics[i - 1].name != intrinsics[i].name).collect();
    let hash = phf_generator::generate_hash(&firsts.iter().map(|&index| intrinsics[index].name).collect::<Vec<_>>());
    let key = number(hash.key);
    let displacements = hash.disps.iter().map(|&(a, b)| [number(a), number(b)]).map(|[a, b]| quote!((#a, #b)));
    let displacements = table("HASH_DISPLACEMENTS", quote!((u32, u32)), displacements);
    let slots = table("HASH_SLOTS", quote!(u16), hash.map.iter().map(|&name| number(firsts[name])));
    quote! {
        pub(crate) const HASH_KEY: u64 = #key;
        #displacements
        #slots
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Signature {
    results: Range<usize>,
    parameters: Range<usize>,
    meaning: Range<usize>,
    effects: Effects,
    result_bits: u8,
}

#[derive(Clone, PartialEq, Eq, Hash)]
enum Term<'a> {
    Argument(usize),
    Constant(i64, Type),
    Operation(&'a str, usize, Option<Type>),
    Refusal(&'a str),
}

fn intrinsics(intrinsics: &[Intrinsic]) -> Result<TokenStream, Diagnostic> {
    let (mut names, mut signatures) = (Strings::default(), Pool::default());
    let (mut types, mut terms) = (Pool::default(), Pool::default());
    let rows = intrinsics.iter().enumerate().map(|(index, intrinsic)| {
        let mut meaning = Vec::new();
        match &intrinsic.lowering {
            Lowering::Instruction(_) => {}
            Lowering::Synonym { meaning: tree, .. } => postfix(tree, true, &mut meaning),
            Lowering::Refused(reason) => meaning.push(Term::Refusal(reason)),
        }
        let signature = signatures.add(Signature {
            results: types.add_run(&intrinsic.results),
            parameters: types.add_run(&intrinsic.parameters),
            meaning: terms.add_run(&meaning),
            effects: intrinsic.effects,
            result_bits: intrinsic.result_bits.unwrap_or(0),
        });
        let [start, len, signature] = [names.add(intrinsic.name), intrinsic.name.len(), signature].map(number);
        let counts = [
            ("intrinsics", index + 1),
            ("types in signatures", types.entries.len()),
            ("nodes in synonyms", terms.entries.len()),
        ];
        check_room(intrinsic.record, &counts.map(|(what, count)| (what, count, SHORT_INDEXED)))?;
        Ok(quote!(IntrinsicRow(#start, #len, #signature)))
    });
    let rows = rows.collect::<Result<Vec<_>, Diagnostic>>()?;
    let parts = [
        table("INTRINSICS", quote!(IntrinsicRow), rows),
        names.define("NAMES"),
        table("SIGNATURES", quote!(SignatureRow), signatures.entries.iter().map(signature)),
        table("TYPES", quote!(ValueType), types.entries.iter().map(value_type)),
        table("TERMS", quote!(Term), terms.entries.iter().map(term)),
    ];
    Ok(parts.into_iter().collect())
}

fn postfix<'a>(tree: &Tree<'a>, is_root: bool, terms: &mut Vec<Term<'a>>) {
    let term = match &tree.node {
        Node::Operand(index) => Term::Argument(*index),
        Node::Constant(value) => Term::Constant(*value, tree.ty),
        Node::Operation(operation, children) => {
            children.iter().for_each(|child| postfix(child, false, terms));
            let is_of_the_call = is_root || tree.ty.scalar == Scalar::Any;
            Term::Operation(operation.ir_name, children.len(), (!is_of_the_call).then_some(tree.ty))
        }
    };
    terms.push(term);
}

fn signature(signature: &Signature) -> TokenStream {
    let [results, parameters, meaning] = [&signature.results, &signature.parameters, &signature.meaning].map(range);
    let (effects, result_bits) = (ident(&format!("{:?}", signature.effects)), number(signature.result_bits));
    quote! {
        SignatureRow {
            results: #results, parameters: #parameters, meaning: #meaning, effects: Effects::#effects, result_bits: #result_bits
        }
    }
}

fn value_type(ty: &Type) -> TokenStream {
    let scalar = match ty.scalar {
        Scalar::Int(bits) => variant("Scalar", "Int", [number(bits)]),
        Scalar::Pointer { spaces, .. } => variant("Scalar", "Pointer", [mask(spaces)]),
        other => unit_variant("Scalar", &format!("{other:?}")),
    };
    let lanes = number(ty.lanes);
    quote!(ValueType { scalar: #scalar, lanes: #lanes })
}

fn term(term: &Term) -> TokenStream {
    match term {
        Term::Argument(index) => variant("Term", "Argument", [number(*index)]),
        Term::Refusal(reason) => variant("Term", "Refusal", [reason]),
        Term::Constant(value, ty) => {
            let (value, ty) = (number(*value), value_type(ty));
            quote!(Term::Constant(#value, #ty))
        }
        Term::Operation(name, operands, result) => {
            let operands = number(*operands);
            let result = result.as_ref().map(value_type).map_or(quote!(None), |ty| quote!(Some(#ty)));
            quote!(Term::Operation { name: #name, operands: #operands, result: #result })
        }
    }
}

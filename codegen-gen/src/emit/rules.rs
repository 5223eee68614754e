//! The matcher's tables: each rule's tests as steps over numbered slots, and an index by operation and type.

use heck::ToShoutySnakeCase;
use proc_macro2::TokenStream;
use ptxc_dsl::Diagnostic;
use quote::quote;

use super::pool::{SHORT_INDEXED, check_room};
use super::templates::{Binding, Templates};
use super::tokens::{ident, mask, number, range, table, unit_variant};
use crate::model::{Description, Guard, Node, Path, Pattern, Rule, Scalar, Test, Type};

pub fn rule_tables<'a>(
    description: &Description<'a>,
    templates: &mut Templates<'_, 'a>,
) -> Result<TokenStream, Diagnostic> {
    let mut steps = Vec::new();
    let rows = description.rules.iter().map(|rule| {
        let pattern = &description.patterns[rule.pattern];
        let start = steps.len();
        let slots = add_steps(rule, pattern, &mut steps);
        let binding = Binding {
            slots: rule.places.iter().map(|place| slot_of(&slots, place)).collect(),
            transforms: (0..rule.places.len()).map(|operand| pattern.transform_of(operand)).collect(),
        };
        let template = number(templates.add(pattern.record, Some((&pattern.instruction, &binding)))?);
        check_room(pattern.record, &[("tests in patterns", steps.len(), SHORT_INDEXED)])?;
        let (steps, flags, operand) = (range(&(start..steps.len())), flags_at(rule, &[]), operand_type(rule));
        let is_general = rule.tests.iter().all(is_general);
        Ok(quote! {
            Rule { flags: #flags, operand: #operand, steps: #steps, template: #template, is_general: #is_general }
        })
    });
    let rows = rows.collect::<Result<Vec<_>, Diagnostic>>()?;
    let parts = [table("RULES", quote!(Rule), rows), table("STEPS", quote!(Step), steps), index(description)];
    Ok(parts.into_iter().collect())
}

/// Whether a test leaves a rule able to select its operation whatever the operands' values are.
fn is_general((path, test): &(Path, Test)) -> bool {
    match test {
        Test::Type(_) | Test::Spaces(_) | Test::Guard(Guard::Lane(_)) => true,
        Test::Guard(Guard::Flag(_)) => path.is_empty(),
        _ => false,
    }
}

/// The flags that the node at `path` must have.
fn flags_at(rule: &Rule, path: &[u8]) -> TokenStream {
    let flags = rule.tests.iter().filter(|(at, _)| at == path).filter_map(|(_, test)| match test {
        Test::Guard(Guard::Flag(name)) => Some(flag(name)),
        _ => None,
    });
    flags.reduce(|all, flag| quote!(#all.union(#flag))).unwrap_or(quote!(Flags::empty()))
}

fn flag(name: &str) -> TokenStream {
    let name = ident(&name.to_shouty_snake_case());
    quote!(Flags::#name)
}

/// The type of the root's first operand, where the index does not settle it.
fn operand_type(rule: &Rule) -> TokenStream {
    let tested = rule.tests.iter().find_map(|test| match test {
        (path, Test::Type(ty)) if path[..] == [0] => Some(type_name(*ty)),
        _ => None,
    });
    tested.map_or(quote!(None), |ty| quote!(Some(#ty)))
}

/// Appends a rule's steps, and returns the path of the value in each slot. The root's operands come first, and the
/// operands of a folded operation take the next free slots.
fn add_steps(rule: &Rule, pattern: &Pattern, steps: &mut Vec<TokenStream>) -> Vec<Path> {
    let Node::Operation(_, operands) = &pattern.tree.node else { unreachable!("a pattern's root is an operation") };
    let mut slots: Vec<Path> = (0..operands.len() as u8).map(|index| vec![index]).collect();
    for (path, test) in &rule.tests {
        let check = match test {
            // The rule's own row has these.
            Test::Guard(Guard::Flag(_)) if path.is_empty() => continue,
            Test::Type(_) if path[..] == [0] => continue,

            Test::Operation(name, count) => {
                let (op, first) = (unit_variant("Op", name), number(slots.len()));
                slots.extend((0..*count).map(|index| [&path[..], &[index]].concat()));
                quote!(Is(#op, #first))
            }
            Test::Type(ty) => call("Type", type_name(*ty)),
            Test::Spaces(spaces) => call("Spaces", mask(*spaces)),
            Test::Guard(Guard::Flag(name)) => call("Flag", flag(name)),
            Test::Guard(Guard::OneUse) => quote!(OneUse),
            Test::Guard(Guard::Lane(lane)) => call("Lane", number(*lane)),
            Test::Guard(Guard::Helper(name)) => call("Helper", unit_variant("Helper", name)),
            Test::Constant(bits) => call("Constant", mask((*bits).into())),
            Test::Range(min, max) => {
                let (min, max) = (number(*min), number(*max));
                quote!(Range(#min, #max))
            }
            Test::Same(other) => call("Same", number(slot_of(&slots, other))),
        };
        let slot = if path.is_empty() { quote!(None) } else { call("Some", number(slot_of(&slots, path))) };
        steps.push(quote!(Step(#slot, Check::#check)));
    }
    slots
}

fn call(name: &str, argument: impl quote::ToTokens) -> TokenStream {
    let name = ident(name);
    quote!(#name(#argument))
}

fn slot_of(slots: &[Path], path: &Path) -> usize {
    slots.iter().position(|slot| slot == path).expect("a node's parent is tested first")
}

/// The constant that [`type_constants`] defines for a type.
pub fn type_name(ty: Type) -> TokenStream {
    let name = ident(&ty.to_string().to_uppercase());
    quote!(#name)
}

/// A constant for each type that the tables mention.
pub fn type_constants(description: &Description) -> TokenStream {
    let tested = description.rules.iter().flat_map(|rule| &rule.tests);
    let tested = tested.filter_map(|(_, test)| if let Test::Type(ty) = test { Some(*ty) } else { None });
    let keys = description.patterns.iter().map(|pattern| pattern.key);
    let types = sorted(tested.chain(keys).chain(description.register_types.iter().map(|&(ty, _)| ty)));
    let constants = types.into_iter().map(|ty| {
        let scalar = match ty.scalar {
            Scalar::Int(bits) => call("int", number(bits)),
            scalar => type_name(Type::scalar(scalar)),
        };
        let (name, lanes) = (type_name(ty), (ty.lanes > 1).then(|| call("vector", number(ty.lanes))).into_iter());
        quote! { const #name: Type = Type::#scalar #(.#lanes)*; }
    });
    constants.collect()
}

fn sorted<T: Ord>(items: impl Iterator<Item = T>) -> Vec<T> {
    items.collect::<std::collections::BTreeSet<_>>().into_iter().collect()
}

/// The rules are in order of operation and type, so the index holds only where each cell starts.
fn index(description: &Description) -> TokenStream {
    let cell = |rule: &Rule| (description.patterns[rule.pattern].root.name, description.patterns[rule.pattern].key);
    let operations = sorted(description.patterns.iter().map(|p| (p.root.name, p.root.is_keyed_by_operand())));
    let types = sorted(description.patterns.iter().map(|pattern| pattern.key));
    let starts = operations.iter().map(|&(name, _)| {
        let starts = types.iter().map(|&ty| description.rules.partition_point(|rule| cell(rule) < (name, ty)));
        let starts = starts.chain([description.rules.partition_point(|rule| cell(rule).0 <= name)]).map(number);
        quote!([#(#starts),*])
    });
    let width = number(types.len() + 1);
    let starts = table("RULE_STARTS", quote!([u16; #width]), starts);
    let rows = operations.iter().enumerate().map(|(row, &(name, is_keyed_by_operand))| {
        let (op, row) = (unit_variant("Op", name), number(row));
        quote!(#op => (#row, #is_keyed_by_operand),)
    });
    let (names, columns) = (types.iter().copied().map(type_name), (0..types.len()).map(number));
    quote! {
        #starts
        /// The rules for an operation with these types of result and first operand, best first.
        #[inline]
        pub(crate) fn rules_for(op: Op, result: Type, operand: Type) -> &'static [Rule] {
            let (row, is_keyed_by_operand) = match op { #(#rows)* _ => return &[] };
            let key = if is_keyed_by_operand { operand } else { result };
            let column = match key { #(#names => #columns,)* _ => return &[] };
            &RULES[RULE_STARTS[row][column].into()..RULE_STARTS[row][column + 1].into()]
        }
    }
}

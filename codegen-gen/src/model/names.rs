//! The records whose names reach Rust: those that become identifiers, and those that stand for the IR's own.

use std::path::Path;

use heck::{ToShoutySnakeCase, ToSnakeCase, ToUpperCamelCase};
use proc_macro2::{TokenStream, TokenTree};
use ptxc_dsl::{Diagnostic, Records};
use rustc_hash::FxHashSet;

use super::fields::{Mistake, Mistakes};
use super::tree::Operation;

/// The operations that `passes/src/calls/intrinsics.rs` expands by itself.
const EXPANDED: [&str; 4] = ["load.invariant", "load.uniform", "reflect", "nothing"];

/// Checks that each record that generated code defines has a name of its own there.
pub(super) fn check_identifiers(mistakes: &mut Mistakes) {
    for class in ["Feature", "StateSpace", "Spelling", "Helper"] {
        let mut taken = FxHashSet::default();
        mistakes.read_all(class, |record| {
            let name = record.name();
            let (in_rust, key) = match class {
                "Helper" => (name.to_snake_case(), name.to_upper_camel_case()),
                _ => (name.to_shouty_snake_case(), name.to_shouty_snake_case()),
            };
            if record.is_anonymous() || syn::parse_str::<syn::Ident>(&in_rust).is_err() {
                Err(Mistake::new(format!("a `{class}` needs a name that can be an identifier in Rust")))
            } else if class == "Helper" && in_rust != name {
                Err(Mistake::new(format!("`{name}` is the name of a method, so spell it `{in_rust}`")))
            } else if !taken.insert(key) {
                Err(Mistake::new(format!("another `{class}` is also `{in_rust}` in Rust")))
            } else {
                Ok(())
            }
        });
    }
}

/// The IR's operations and flags, as the tokens of the files that declare them. Linking the `ir` crate into the
/// generator would build it twice.
pub struct IrNames(Vec<String>);

impl IrNames {
    /// Reads the `src` folder of the `ir` crate.
    pub fn read(folder: &Path) -> Result<IrNames, String> {
        let mut tokens = Vec::new();
        for path in ["op.rs", "flags.rs"].map(|file| folder.join(file)) {
            let text = std::fs::read_to_string(&path).map_err(|error| format!("{}: {error}", path.display()))?;
            flatten(text.parse().map_err(|error| format!("{}: {error}", path.display()))?, &mut tokens);
        }
        Ok(IrNames(tokens))
    }

    /// Checks that the IR has every `Operation` and `Flag`.
    pub fn check(&self, records: &Records) -> Result<(), Vec<Diagnostic>> {
        let mut mistakes = Mistakes::new(records);
        mistakes.read_all("Operation", |record| {
            let Operation { name, ir_name, .. } = Operation::read(record)?;
            let variant = name.to_upper_camel_case();
            let exists = if record.is_a("SynonymOnly") {
                EXPANDED.contains(&ir_name)
            } else {
                name == name.to_snake_case() && self.has(&variant, &format!("{ir_name:?}"))
            };
            let mistake = || Mistake::new(format!("the IR has no operation `{variant}` named `{ir_name}`"));
            exists.then_some(()).ok_or_else(|| mistake().with_help("ir/src/op.rs lists them"))
        });
        mistakes.read_all("Flag", |record| {
            let flag = record.name().to_shouty_snake_case();
            let mistake =
                || Mistake::new(format!("the IR has no flag `{flag}`")).with_help("ir/src/flags.rs lists them");
            self.has("const", &flag).then_some(()).ok_or_else(mistake)
        });
        mistakes.finish()
    }

    fn has(&self, first: &str, second: &str) -> bool {
        self.0.windows(2).any(|pair| pair[0] == first && pair[1] == second)
    }
}

fn flatten(stream: TokenStream, tokens: &mut Vec<String>) {
    for tree in stream {
        match tree {
            TokenTree::Group(group) => flatten(group.stream(), tokens),
            token => tokens.push(token.to_string()),
        }
    }
}

//! Checks that the records which stand for the IR's operations and flags name ones that exist.

use std::path::Path;

use heck::{ToShoutySnakeCase, ToSnakeCase, ToUpperCamelCase};
use proc_macro2::{TokenStream, TokenTree};
use ptxc_dsl::{Diagnostic, Records};

use super::mistake::{Mistake, Mistakes};
use super::tree::Operation;

/// The operations that `passes/src/calls/intrinsics.rs` expands by itself.
const EXPANDED: [&str; 4] = ["load.invariant", "load.uniform", "reflect", "nothing"];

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

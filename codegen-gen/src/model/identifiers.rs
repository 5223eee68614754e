//! The records whose names become identifiers in the generated Rust.

use heck::{ToShoutySnakeCase, ToSnakeCase, ToUpperCamelCase};
use rustc_hash::FxHashSet;

use super::mistake::{Mistake, Mistakes};

/// Checks that each record that generated code defines has a name of its own there.
pub(super) fn check(mistakes: &mut Mistakes) {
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

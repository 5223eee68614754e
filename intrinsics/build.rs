//! Generates the tables of GPUs and intrinsics from `td/Intrinsics.td`.

use std::env;
use std::path::{Path, PathBuf};

fn main() {
    let folder = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").expect("Cargo sets this")).join("td");
    // A packaged crate cannot read `../`, so this is how nvptx-target's description finds these files.
    println!("cargo::metadata=td={}", folder.display());
    ptxc_codegen_gen::build(Path::new("td/Intrinsics.td"), &["td".into()], ptxc_codegen_gen::emit::intrinsic_tables);
}

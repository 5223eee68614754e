//! Generates the tables of GPUs and intrinsics from `td/Intrinsics.td`.

use std::env;
use std::path::{Path, PathBuf};

use ptxc_codegen_gen::{build, emit};

fn main() {
    let folder = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").expect("Cargo sets this")).join("td");
    // A packaged crate cannot read `../`, so this is how nvptx-target's description finds these files.
    println!("cargo::metadata=td={}", folder.display());
    build(Path::new("td/Intrinsics.td"), &["td".into()], None, emit::intrinsic_tables);
}

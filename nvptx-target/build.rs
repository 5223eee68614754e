//! Generates the selector's and the printer's tables from `td/NVPTX.td`.

use std::env;
use std::path::Path;

fn main() {
    let intrinsics = env::var_os("DEP_PTXC_INTRINSICS_TD").expect("ptxc-intrinsics publishes its td folder");
    let include_dirs = ["td".into(), intrinsics.into()];
    ptxc_codegen_gen::build(Path::new("td/NVPTX.td"), &include_dirs, ptxc_codegen_gen::emit::selector_tables);
}

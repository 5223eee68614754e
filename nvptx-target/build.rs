//! Generates the selector's and the printer's tables from `td/NVPTX.td`.

use std::env;
use std::path::Path;

use ptxc_codegen_gen::{build, emit};

fn main() {
    let intrinsics = env::var_os("DEP_PTXC_INTRINSICS_TD").expect("ptxc-intrinsics publishes its td folder");
    let include_dirs = ["td".into(), intrinsics.into()];
    let ir = env::var_os("DEP_PTXC_IR_SRC").expect("ptxc-ir publishes its src folder");
    build(Path::new("td/NVPTX.td"), &include_dirs, Some(Path::new(&ir)), emit::selector_tables);
}

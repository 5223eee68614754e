//! The project's own description, as found from the root of the repository.

use std::path::Path;

use ptxc_dsl::{Options, Records};

/// The file that includes all the others.
const ROOT_FILE: &str = "nvptx-target/td/NVPTX.td";

/// How to load a file that includes the description of the repository at `root`.
pub fn options(root: &Path) -> Options {
    Options { include_dirs: vec![root.join("nvptx-target/td"), root.join("intrinsics/td")], ..Options::default() }
}

/// Evaluates the description of the repository at `root`.
pub fn load(root: &Path) -> Result<Records, String> {
    let file = root.join(ROOT_FILE);
    if !file.is_file() {
        return Err(format!("error: there is no `{}`: run this from the root of ptxc's repository\n", file.display()));
    }
    ptxc_dsl::load(&file, &options(root)).map_err(|mistakes| mistakes.to_string())
}

//! Embeds the cases that state a launch, so that the binary can be copied to another machine.

use std::path::{Path, PathBuf};

#[path = "../src/case_files.rs"]
mod case_files;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let root = Path::new("../cases").canonicalize()?;
    println!("cargo::rerun-if-changed={}", root.display());
    let mut cases = Vec::new();
    for path in case_files::find(&root)? {
        let source = String::from_utf8_lossy(&std::fs::read(&path)?).into_owned();
        if !case_files::directives(&source, &["LAUNCH"]).is_empty() {
            cases.push((path.strip_prefix(&root)?.display().to_string(), source));
        }
    }
    Ok(std::fs::write(PathBuf::from(std::env::var("OUT_DIR")?).join("cases.rs"), format!("&{cases:?}"))?)
}

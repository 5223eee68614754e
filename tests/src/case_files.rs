//! Finds the `.ll` cases, and the directives in their comments.

use std::path::{Path, PathBuf};

/// Every `.ll` file under `folder`, in order. A folder named `Inputs` holds files that cases use, and no cases.
pub fn find(folder: &Path) -> std::io::Result<Vec<PathBuf>> {
    with_extension(folder, "ll")
}

/// Like [`find`], for the files with another extension.
pub fn with_extension(folder: &Path, extension: &str) -> std::io::Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    for entry in std::fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() && !path.ends_with("Inputs") {
            found.extend(with_extension(&path, extension)?);
        } else if path.extension().is_some_and(|own| own == extension) {
            found.push(path);
        }
    }
    found.sort();
    Ok(found)
}

/// The comments `; NAME: text` for each of `names`. A final backslash joins a text to the next of the same name.
pub fn directives<'n>(source: &str, names: &[&'n str]) -> Vec<(&'n str, String)> {
    let mut found: Vec<(&str, String)> = Vec::new();
    for line in source.lines() {
        let comment = line.trim_start().strip_prefix(';').map(|rest| rest.trim_start_matches(';').trim_start());
        let Some((name, text)) = comment.and_then(|comment| comment.split_once(':')) else { continue };
        let Some(&name) = names.iter().find(|&&known| known == name) else { continue };
        match found.last_mut() {
            Some((last, start)) if *last == name && start.ends_with('\\') => {
                start.replace_range(start.len() - 1.., &format!(" {}", text.trim()));
            }
            _ => found.push((name, text.trim().into())),
        }
    }
    found
}

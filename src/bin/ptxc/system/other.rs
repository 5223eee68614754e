//! The portable counterpart of `glibc.rs`.

use std::path::Path;
use std::{fs, io};

pub fn prepare_process() {}

pub fn use_huge_pages() {}

/// Puts `draft` in the place of `path`, in one step.
pub fn replace(draft: &Path, path: &Path) -> io::Result<()> {
    fs::rename(draft, path)
}

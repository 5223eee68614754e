//! Turns ptxc's TableGen description into Rust tables.
//!
//! [`model`] reads the records into typed values and checks them, and [`emit`] writes those as Rust. A build script
//! runs both through [`build`].

pub mod emit;
pub mod model;

use std::path::{Path, PathBuf};
use std::{env, fs, process};

use model::Description;

/// The whole of a build script: writes what `emit` makes of the description at `root` to `tables.rs` in `OUT_DIR`.
///
/// A mistake in the description is printed, and ends the process.
pub fn build(root: &Path, include_dirs: &[PathBuf], emit: fn(&Description) -> String) {
    let options = ptxc_dsl::Options { include_dirs: include_dirs.to_vec(), ..Default::default() };
    let records = ptxc_dsl::load(root, &options).unwrap_or_else(|mistakes| fail(&mistakes.to_string()));
    for file in records.files() {
        println!("cargo::rerun-if-changed={}", file.display());
    }
    let description = Description::read(&records).unwrap_or_else(|mistakes| fail(&records.render(&mistakes)));
    let path = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR")).join("tables.rs");
    fs::write(&path, emit(&description)).unwrap_or_else(|error| fail(&format!("{}: {error}", path.display())));
}

fn fail(message: &str) -> ! {
    eprintln!("{message}");
    process::exit(1)
}

//! Turns ptxc's TableGen description into Rust tables.
//!
//! [`model`] reads the records into typed values and checks them, and [`emit`] writes those as Rust. A build script
//! runs both through [`build`]. The feature `tools` adds what only `ptxc-td` and the tests need.

#[cfg(feature = "tools")]
pub mod coverage;
pub mod emit;
pub mod model;
#[cfg(feature = "tools")]
pub mod project;

use std::path::{Path, PathBuf};
use std::{env, fs, process};

use model::{Description, IrNames};
use ptxc_dsl::{Diagnostic, Records};

/// One of the functions of [`emit`].
pub type Emit = fn(&Description) -> Result<String, Diagnostic>;

/// Checks the records, against the IR too if its names are given, and makes Rust of them. The error shows every mistake.
pub fn generate(records: &Records, ir: Option<&IrNames>, emit: Emit) -> Result<String, String> {
    let generated = || {
        ir.map_or(Ok(()), |ir| ir.check(records))?;
        emit(&Description::read(records)?).map_err(|overflow| vec![overflow])
    };
    generated().map_err(|mistakes| records.render(&mistakes))
}

/// The whole of a build script: writes what `emit` makes of the description at `root` to `tables.rs` in `OUT_DIR`.
/// `ir_sources` is the `src` folder of the `ir` crate.
///
/// A mistake in the description is printed, and ends the process.
pub fn build(root: &Path, include_dirs: &[PathBuf], ir_sources: Option<&Path>, emit: Emit) {
    let options = ptxc_dsl::Options { include_dirs: include_dirs.to_vec(), ..Default::default() };
    let records = ptxc_dsl::load(root, &options).unwrap_or_else(|mistakes| fail(&mistakes.to_string()));
    for file in records.files() {
        println!("cargo::rerun-if-changed={}", file.display());
    }
    let ir = ir_sources.map(|folder| IrNames::read(folder).unwrap_or_else(|message| fail(&message)));
    let source = generate(&records, ir.as_ref(), emit).unwrap_or_else(|mistakes| fail(&mistakes));
    let path = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR")).join("tables.rs");
    fs::write(&path, source).unwrap_or_else(|error| fail(&format!("{}: {error}", path.display())));
}

fn fail(message: &str) -> ! {
    eprintln!("{message}");
    process::exit(1)
}

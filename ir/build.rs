//! Tells nvptx-target's build script where the sources are, so that it can check the description's operations.

fn main() {
    println!("cargo::metadata=src={}/src", std::env::var("CARGO_MANIFEST_DIR").expect("Cargo sets this"));
    println!("cargo::rerun-if-changed=src/op.rs");
    println!("cargo::rerun-if-changed=src/flags.rs");
}

//! Links the `ptxc` command statically, where glibc's static library is installed.
//!
//! Loading shared libraries takes a quarter of the time of a small compile. Rust's own switch, `crt-static`, applies to
//! a whole build and rules out the procedural macros and the shared library in this one. So the command alone is linked
//! against stand-ins for the shared libraries, each a linker script that names the static one.

use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

const STAND_INS: [(&str, &str); 7] = [
    ("c", "GROUP(-l:libc.a -l:libgcc.a -l:libgcc_eh.a)"),
    ("gcc_s", "GROUP(-l:libgcc_eh.a -l:libgcc.a)"),
    ("m", "INPUT(-l:libm.a)"),
    ("dl", "INPUT(-l:libdl.a)"),
    ("pthread", "INPUT(-l:libpthread.a)"),
    ("rt", "INPUT(-l:librt.a)"),
    ("util", "INPUT(-l:libutil.a)"),
];

/// Linux can map the program with huge pages if its code and tables are one segment, and its file was written in one
/// piece. lld 22 does the latter under this flag, whatever the flag's name says.
const HUGE_PAGE_LAYOUT: [&str; 2] = ["--no-rosegment", "--mmap-output-file"];
const COLD_SECTIONS: &str = "src/bin/ptxc/system/glibc/cold.ld";

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-check-cfg=cfg(one_segment)");
    let variable = |name| env::var(name).unwrap_or_default();
    // Flags or a linker of the user's own, as for a sanitiser, may need the usual linking.
    let is_plain = variable("CARGO_ENCODED_RUSTFLAGS").is_empty() && variable("RUSTC_LINKER").is_empty();
    let is_native_glibc = variable("TARGET") == variable("HOST") && variable("TARGET").ends_with("-linux-gnu");
    if !(is_plain && is_native_glibc && ["libc.a", "libm.a", "libgcc_eh.a"].into_iter().all(is_installed)) {
        return;
    }
    let folder = PathBuf::from(variable("OUT_DIR"));
    for (library, script) in STAND_INS {
        fs::write(folder.join(format!("lib{library}.so")), script).expect("OUT_DIR can be written");
    }
    for argument in [&format!("-L{}", folder.display()), "-static", "-no-pie"] {
        println!("cargo::rustc-link-arg-bins={argument}");
    }
    if has_own_lld(&variable("RUSTC"), &variable("TARGET")) {
        println!("cargo::rustc-link-arg-bins=-Wl,{}", HUGE_PAGE_LAYOUT.join(","));
        println!("cargo::rustc-link-arg-bins=-T{}/{COLD_SECTIONS}", variable("CARGO_MANIFEST_DIR"));
        println!("cargo::rerun-if-changed={COLD_SECTIONS}");
        println!("cargo::rustc-cfg=one_segment");
    }
}

/// Rust links with its own lld on one target, if the toolchain came with that.
fn has_own_lld(rustc: &str, target: &str) -> bool {
    target == "x86_64-unknown-linux-gnu" && path_from(rustc, "--print=target-libdir").join("../bin/gcc-ld").exists()
}

/// The linker's driver answers with a whole path if it finds the library.
fn is_installed(library: &str) -> bool {
    path_from("cc", &format!("-print-file-name={library}")).is_absolute()
}

fn path_from(program: &str, question: &str) -> PathBuf {
    let answer = Command::new(program).arg(question).output().map(|answer| answer.stdout).unwrap_or_default();
    String::from_utf8_lossy(&answer).trim().into()
}

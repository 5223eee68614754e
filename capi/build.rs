//! Gives the library libNVVM's own name, so that once it is loaded it answers every request for that one.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "linux") {
        println!("cargo::rustc-link-arg-cdylib=-Wl,-soname,libnvvm.so.4");
    }
}

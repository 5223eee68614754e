//! Compiles a kernel to PTX, for the program to include.

use std::path::PathBuf;
use std::{env, fs};

const KERNEL: &str = "../saxpy.ll";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed={KERNEL}");
    let input = ptxc::Input { name: KERNEL, bytes: &fs::read(KERNEL)? };
    let output = ptxc::compile_inputs(&[input], &ptxc::Options::from_flags(["-mcpu=sm_75"])?)?;
    fs::write(PathBuf::from(env::var("OUT_DIR")?).join("saxpy.ptx"), output.ptx)?;
    Ok(())
}

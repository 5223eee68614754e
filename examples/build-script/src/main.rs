//! Prints the PTX that the build script made. ptxc is not part of this program.

const SAXPY: &str = include_str!(concat!(env!("OUT_DIR"), "/saxpy.ptx"));

fn main() {
    print!("{SAXPY}");
}

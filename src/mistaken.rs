//! Says what a file is that could not be read because it is not LLVM IR at all.

use crate::error::{Error, Input};

pub(crate) fn recognise(input: Input) -> Option<Error> {
    let starts_a_line = |marks: &[&str]| {
        let mut lines = input.bytes.split(|&byte| byte == b'\n').take(200).map(<[u8]>::trim_ascii_start);
        lines.any(|line| marks.iter().any(|mark| line.starts_with(mark.as_bytes())))
    };
    let (kind, help) = match input.bytes {
        _ if input.is_bitcode() => return None,
        [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => {
            return Some(Error::new("the input is in UTF-16").in_file(input.name).with_help("save it as UTF-8"));
        }
        [0x7f, b'E', b'L', b'F', ..] => ("an object file or a cubin", "give ptxc the IR that it was made from"),
        [0x1f, 0x8b, ..]
        | [0x28, 0xb5, 0x2f, 0xfd, ..]
        | [0xfd, b'7', b'z', b'X', b'Z', ..]
        | [b'P', b'K', 3, 4, ..] => ("compressed", "unpack it first"),
        bytes if bytes.starts_with(b"!<arch>\n") => {
            ("an archive", "give ptxc its members, or join them with llvm-link")
        }
        _ if starts_a_line(&[".version ", ".address_size "]) => {
            ("PTX", "ptxc writes PTX; ptxas and the CUDA driver read it")
        }
        _ if starts_a_line(&["#include", "__global__", "__device__", "__kernel", "extern \"C\""])
            || [".cu", ".cl", ".c", ".cpp"].iter().any(|extension| input.name.ends_with(extension)) =>
        {
            ("CUDA, OpenCL or C source", "make IR of it first, as with `clang --cuda-device-only -S -emit-llvm`")
        }
        _ => return None,
    };
    Some(Error::new(format!("the input is {kind}, not LLVM IR")).in_file(input.name).with_help(help))
}

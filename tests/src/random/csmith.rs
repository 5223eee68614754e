//! Random C programs from csmith, whose checksum on the device must be the one on the host. Needs `csmith` and `clang`.

use std::process::Command;

use super::check::{self, Failure, Stage};
use crate::device::{Argument, Device};
use crate::executed::check::LEVELS;
use crate::tools::Scratch;

/// Stands in for csmith's own header, which needs a C library.
const HARNESS: &str = include_str!("csmith.h");

/// A csmith program as IR, with the checksum that it computes natively.
pub struct CsmithProgram {
    pub source: String,
    checksum: u64,
}

impl CsmithProgram {
    /// Makes the program for a seed, or `None` if it doesn't soon finish on the host. The seed picks clang's options.
    pub fn new(seed: u64) -> Result<Option<Self>, String> {
        let scratch = Scratch::new()?;
        let folder = scratch.path();
        std::fs::write(folder.join("csmith.h"), HARNESS).map_err(|error| format!("{}: {error}", folder.display()))?;
        let shell = |command: &str| {
            let output = Command::new("sh").args(["-c", command]).current_dir(folder).output();
            let output = output.map_err(|error| format!("{command}: {error}"))?;
            let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
            if output.status.success() {
                Ok(text(&output.stdout))
            } else {
                Err(format!("{command}: {}", text(&output.stderr)))
            }
        };
        let clang = "clang -w -ffreestanding -fsigned-char -Wno-error=incompatible-pointer-types -I. -I/usr/include/csmith program.c";
        // csmith takes the addresses of packed members, which are misaligned unless clang trusts no pointer.
        let (packing, trust) = if seed % 4 < 2 { ("--no-packed-struct", "") } else { ("", "-fmax-type-align=1") };
        shell(&format!("csmith --seed {seed} {packing} --no-argc --max-funcs 5 -o program.c && {clang} -o native"))?;
        let Ok(printed) = shell("timeout 0.2 ./native") else { return Ok(None) };
        let checksum = printed.trim().parse().map_err(|error| format!("the checksum `{printed}`: {error}"))?;
        // At -O0 clang forbids inlining, so only the last of these leaves the inliner any work.
        let level = ["-O0 -Xclang -disable-O0-optnone", "-O2", "-O2 -Xclang -disable-llvm-passes"][(seed % 3) as usize];
        let source =
            shell(&format!("{clang} --target=nvptx64-nvidia-cuda -march=sm_75 {level} {trust} -S -emit-llvm -o -"))?;
        Ok(Some(Self { source, checksum }))
    }

    /// Compiles the program at each of the [`LEVELS`], and runs it.
    pub fn check(&self, device: &dyn Device) -> Result<(), Failure> {
        for level in LEVELS {
            let ptx = check::compile(&self.source, &["-mcpu=sm_75".into()], level)?;
            let buffers = check::run(device, &ptx, vec![Argument::Buffer(vec![0; 8])], level)?;
            let [actual, expected] = [&buffers[0][..], &self.checksum.to_le_bytes()].map(check::hex);
            if actual != expected {
                let message = format!("the checksum has the bytes {actual} instead of {expected}");
                return Err(Failure { level, stage: Stage::Result, message });
            }
        }
        Ok(())
    }
}

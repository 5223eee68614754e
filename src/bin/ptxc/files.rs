//! Reads the inputs and writes the output.

use std::borrow::Cow;
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use ptxc::{Error, Input};

use crate::system;

/// The path that stands for standard input or output.
pub const STANDARD: &str = "-";

/// From this size of input on, a huge page costs less than the faults for the small ones that it stands for.
const LARGE_INPUT: u64 = 48 << 10;
/// About how many bytes of text one of bitcode stands for.
const BITCODE_DENSITY: u64 = 5;

/// What messages call a file.
pub fn name<'a>(path: &'a Path, standard: &'a str) -> Cow<'a, str> {
    if path == STANDARD { standard.into() } else { path.to_string_lossy() }
}

/// The name and the bytes of an input.
pub fn read(path: &Path) -> Result<(String, Vec<u8>), Error> {
    let name = name(path, "<stdin>").into_owned();
    let mut bytes = Vec::new();
    match if path == STANDARD { read_stream(io::stdin(), &mut bytes) } else { read_file(path, &mut bytes) } {
        Ok(_) => Ok((name, bytes)),
        Err(error) => Err(Error::new(format!("cannot read {name}: {error}"))),
    }
}

/// A stream may never end.
fn read_stream(stream: impl Read, bytes: &mut Vec<u8>) -> io::Result<usize> {
    stream.take(Input::MAX_TOTAL_SIZE + 1).read_to_end(bytes)
}

fn read_file(path: &Path, bytes: &mut Vec<u8>) -> io::Result<usize> {
    let mut file = File::open(path)?;
    let metadata = file.metadata()?;
    if !metadata.is_file() {
        return read_stream(file, bytes);
    } else if metadata.len() >= LARGE_INPUT {
        system::use_huge_pages();
    }
    let size = file.read_to_end(bytes)?;
    if ptxc_ir::is_bitcode(bytes) && size as u64 >= LARGE_INPUT / BITCODE_DENSITY {
        system::use_huge_pages();
    }
    Ok(size)
}

/// Writes over a file where it is, which takes less than half the time of replacing it. If there is no room for the new
/// contents, it keeps its old ones.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if path == STANDARD {
        let mut stdout = io::stdout().lock();
        return stdout.write_all(bytes).and_then(|()| stdout.flush());
    }
    let mut file = match File::options().write(true).open(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            system::defer_interrupts();
            let mut file = File::create(path)?;
            return file.write_all(bytes).inspect_err(|_| _ = fs::canonicalize(path).and_then(fs::remove_file));
        }
        opened => opened?,
    };
    let old = file.metadata()?;
    if !old.is_file() {
        return file.write_all(bytes);
    }
    system::defer_interrupts();
    // A full disk or a limit on file sizes refuses the tail, so that goes first.
    let (head, tail) = bytes.split_at(bytes.len().saturating_sub(1).min(old.len() as usize));
    file.seek(SeekFrom::Start(head.len() as u64)).and_then(|_| file.write_all(tail)).inspect_err(|_| {
        _ = file.set_len(old.len()).and_then(|()| file.set_modified(old.modified()?));
    })?;
    // Half of one module and half of another must not pass for PTX.
    file.rewind().and_then(|()| file.write_all(head)).inspect_err(|_| _ = file.set_len(0))?;
    if old.len() > bytes.len() as u64 { file.set_len(bytes.len() as u64) } else { Ok(()) }
}

/// The one of `inputs` that is the same ordinary file as `output`, by whatever name.
pub fn overwritten<'a>(output: &Path, mut inputs: impl Iterator<Item = &'a PathBuf>) -> Option<&'a PathBuf> {
    let output = identity(Some(output).filter(|&path| path != STANDARD)?)?;
    inputs.find(|&input| {
        identity(if input == STANDARD { "/dev/stdin".as_ref() } else { input }).as_ref() == Some(&output)
    })
}

#[cfg(unix)]
fn identity(path: &Path) -> Option<(u64, u64)> {
    use std::os::unix::fs::MetadataExt;
    fs::metadata(path).ok().filter(fs::Metadata::is_file).map(|file| (file.dev(), file.ino()))
}

#[cfg(not(unix))]
fn identity(path: &Path) -> Option<PathBuf> {
    fs::canonicalize(path).ok().filter(|path| path.is_file())
}

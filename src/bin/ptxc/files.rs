//! Reads the inputs and writes the output.

use std::borrow::Cow;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use ptxc::Error;

use crate::system;

/// The path that stands for standard input or output.
pub const STANDARD: &str = "-";

/// What messages call a file.
pub fn name<'a>(path: &'a Path, standard: &'a str) -> Cow<'a, str> {
    if path == STANDARD { standard.into() } else { path.to_string_lossy() }
}

/// The name and the bytes of an input.
pub fn read(path: &Path) -> Result<(String, Vec<u8>), Error> {
    let name = name(path, "<stdin>").into_owned();
    let mut piped = Vec::new();
    match if path == STANDARD { io::stdin().read_to_end(&mut piped).map(|_| piped) } else { fs::read(path) } {
        Ok(bytes) => Ok((name, bytes)),
        Err(error) => Err(Error::new(format!("cannot read {name}: {error}"))),
    }
}

/// Replaces an ordinary file whole or not at all, also behind a link. A device or a pipe is written to.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if path == STANDARD {
        let mut stdout = io::stdout().lock();
        return stdout.write_all(bytes).and_then(|()| stdout.flush());
    }
    let old = fs::metadata(path).ok();
    // `/dev/stdout` may lead to a file too, which its opener expects to be written in place.
    if old
        .as_ref()
        .map_or(path.is_symlink(), |old| !old.is_file() || path.starts_with("/dev") || path.starts_with("/proc"))
    {
        return fs::write(path, bytes);
    }
    let path = &if path.is_symlink() { fs::canonicalize(path)? } else { path.into() };
    let (mut file, draft) = (0..)
        .map(|attempt| path.with_file_name(format!(".ptxc-{}-{attempt}", std::process::id())))
        .find_map(|draft| match File::create_new(&draft) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => None,
            created => Some(created.map(|file| (file, draft))),
        })
        .expect("the attempts have no end")?;
    let written =
        file.write_all(bytes).and_then(|()| old.map_or(Ok(()), |old| file.set_permissions(old.permissions())));
    drop(file);
    written.and_then(|()| system::replace(&draft, path)).inspect_err(|_| _ = fs::remove_file(&draft))
}

/// Whether two paths lead to one ordinary file.
pub fn are_same(a: &Path, b: &Path) -> bool {
    let size =
        |path: &Path| fs::metadata(path).ok().filter(|file| path != STANDARD && file.is_file()).map(|file| file.len());
    // Resolving a path is a system call for each of its parts, and the sizes nearly always differ.
    size(a).is_some_and(|bytes| size(b) == Some(bytes)) && fs::canonicalize(a).ok() == fs::canonicalize(b).ok()
}

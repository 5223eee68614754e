//! Libraries of IR, such as libdevice.

use std::borrow::Cow;
use std::fmt;
use std::path::Path;
use std::sync::Arc;

use ptxc_ir::{Module, ReadOptions};

use crate::error::{Error, Input};
use crate::options::Options;
use crate::{mistaken, target};

/// The bytes of every library are numbered from here, beyond those of the inputs.
pub(crate) const LIBRARY_OFFSET: usize = 3 << 30;

/// A module that gives other modules only the definitions that they reach, as internal symbols. Open it once: a clone
/// is cheap, and any number of compiles may use it at the same time.
///
/// ```
/// let library = ptxc::Library::new("twice.ll", &b"define i32 @twice(i32 %x) {\n %y = add i32 %x, %x\n ret i32 %y\n}"[..])?;
/// let mut options = ptxc::Options::default();
/// options.libraries.push(library);
///
/// let source = b"declare i32 @twice(i32)\ndefine i32 @f(i32 %x) {\n %y = call i32 @twice(i32 %x)\n ret i32 %y\n}";
/// assert!(!ptxc::compile(source, &options)?.ptx.contains(".extern"));
/// # Ok::<(), ptxc::Error>(())
/// ```
#[derive(Clone)]
pub struct Library(Arc<Opened>);

struct Opened {
    name: String,
    /// What diagnostics quote. It is empty for bitcode, which has no lines.
    text: Vec<u8>,
    definitions: ptxc_ir::Library,
}

impl Library {
    /// Opens text or bitcode. Diagnostics call it `name`.
    pub fn new(name: &str, bytes: impl Into<Cow<'static, [u8]>>) -> Result<Library, Error> {
        let bytes = bytes.into();
        let text = if (Input { name, bytes: &bytes }).is_bitcode() { Vec::new() } else { bytes.to_vec() };
        // A compile with other pointers than these reads the globals again.
        let pointers_for = &|_: Option<&str>| target::pointer_widths(&Options::default(), None);
        let options = ReadOptions { first_offset: LIBRARY_OFFSET, pointers_for, ..ReadOptions::default() };
        let definitions = ptxc_ir::Library::new(bytes, &options).map_err(|error| {
            let input = Input { name, bytes: &text };
            mistaken::recognise(input).unwrap_or_else(|| Error::locate(&error, &[input], LIBRARY_OFFSET))
        })?;
        Ok(Library(Arc::new(Opened { name: name.into(), text, definitions })))
    }

    /// Reads and opens a file.
    pub fn open(path: impl AsRef<Path>) -> Result<Library, Error> {
        let name = path.as_ref().to_string_lossy();
        let bytes = std::fs::read(&path).map_err(|error| Error::new(format!("cannot read {name}: {error}")))?;
        Library::new(&name, bytes)
    }

    pub(crate) fn defines(&self, name: &[u8]) -> bool {
        self.0.definitions.defines(name)
    }

    pub(crate) fn link_into(&self, module: &mut Module) -> Result<(), Error> {
        self.0.definitions.link_into(module).map_err(|error| self.locate(&error))
    }

    pub(crate) fn is_text(&self) -> bool {
        !self.0.text.is_empty()
    }

    pub(crate) fn locate(&self, error: &ptxc_ir::Error) -> Error {
        Error::locate(error, &[Input { name: &self.0.name, bytes: &self.0.text }], LIBRARY_OFFSET)
    }
}

impl fmt::Debug for Library {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("Library").field(&self.0.name).finish()
    }
}

//! Finds the parts of a bitcode file: its module's records and blocks, and its string table.

use std::ops::Range;

use super::codes::{block, module};
use super::fields::{Pool, bytes};
use super::stream::{BlockInfo, Entry, Nested, damaged};
use crate::debug::Position;
use crate::error::{Error, Result};

const MAGIC: &[u8] = b"BC\xc0\xde";
/// That of the header that some platforms put first. It gives the offset and the size of the bitcode proper.
const WRAPPER_MAGIC: &[u8] = b"\xde\xc0\x17\x0b";

/// Whether these bytes start as bitcode does, bare or in its wrapper.
pub fn is_bitcode(bytes: &[u8]) -> bool {
    bytes.starts_with(MAGIC) || bytes.starts_with(WRAPPER_MAGIC)
}

#[derive(Default)]
pub struct Outline<'a> {
    /// From 2 on, each global's record starts with the place of its name in `strings`.
    pub version: u64,
    pub triple: Option<String>,
    pub source_name: Vec<u8>,
    pub module_asm: Vec<u8>,
    pub strings: &'a [u8],
    pub info: BlockInfo,
    /// The code and the fields of each global's record.
    pub globals: Vec<(u64, Range<usize>)>,
    pub fields: Pool,
    /// The bodies, in the order of their functions.
    pub bodies: Vec<Nested<'a>>,
    blocks: Vec<Nested<'a>>,
}

impl<'a> Outline<'a> {
    pub fn new(file: &'a [u8]) -> Result<Outline<'a>> {
        let stream = without_wrapper(file).and_then(|stream| stream.strip_prefix(MAGIC));
        let (mut outline, mut has_module) = (Outline::default(), false);
        for nested in Nested::top_level(stream.ok_or_else(|| damaged("its wrapper leads to no bitcode"))?) {
            let nested = nested?;
            if nested.id == block::MODULE {
                if std::mem::replace(&mut has_module, true) {
                    return Err(Error::new(Position::UNKNOWN, "a bitcode file must hold just one module"));
                }
                outline.add_module(nested)?;
            } else if nested.id == block::STRINGS {
                let mut stream = nested.enter(&outline.info);
                stream.next_record()?;
                outline.strings = stream.blob;
            }
        }
        match outline.version {
            _ if !has_module => Err(damaged("it holds no module")),
            1 | 2 => Ok(outline),
            other => {
                Err(Error::new(Position::UNKNOWN, format!("version {other} of the bitcode format is not supported")))
            }
        }
    }

    fn add_module(&mut self, nested: Nested<'a>) -> Result<()> {
        let none = BlockInfo::default();
        let mut stream = nested.enter(&none);
        while let Some(entry) = stream.next()? {
            let fields = &stream.fields;
            match entry {
                Entry::Block(nested) if nested.id == block::FUNCTION => self.bodies.push(nested),
                Entry::Block(nested) if nested.id == block::INFO => self.info = nested.block_info()?,
                Entry::Block(nested) => self.blocks.push(nested),
                Entry::Record(module::VERSION) => self.version = fields.first().copied().unwrap_or(0),
                Entry::Record(module::TRIPLE) if !fields.is_empty() => {
                    self.triple = Some(String::from_utf8_lossy(&bytes(fields)).into())
                }
                Entry::Record(module::SOURCE_NAME) => self.source_name = bytes(fields),
                Entry::Record(module::ASM) => self.module_asm = bytes(fields),
                Entry::Record(code @ (module::VARIABLE | module::FUNCTION | module::ALIAS | module::OLD_ALIAS)) => {
                    self.globals.push((code, self.fields.keep(fields)));
                }
                Entry::Record(module::IFUNC) => return Err(Error::new(Position::UNKNOWN, "`ifunc` is not supported")),
                Entry::Record(_) => {}
            }
        }
        Ok(())
    }

    /// The module's own blocks with this id.
    pub fn blocks(&self, id: u64) -> impl Iterator<Item = Nested<'a>> {
        self.blocks.iter().copied().filter(move |nested| nested.id == id)
    }

    /// Shows `visit` the code and the fields of each record in the module's own blocks with this id.
    pub fn records(&self, id: u64, mut visit: impl FnMut(u64, &[u64]) -> Result<()>) -> Result<()> {
        for nested in self.blocks(id) {
            let mut stream = nested.enter(&self.info);
            while let Some(code) = stream.next_record()? {
                visit(code, &stream.fields)?;
            }
        }
        Ok(())
    }
}

fn without_wrapper(file: &[u8]) -> Option<&[u8]> {
    if !file.starts_with(WRAPPER_MAGIC) {
        return Some(file);
    }
    let word = |index: usize| file.as_chunks().0.get(index).map(|&word| u32::from_le_bytes(word) as usize);
    file.get(word(2)?..)?.get(..word(3)?)
}

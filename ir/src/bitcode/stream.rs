//! The bitstream container: blocks of records, whose encodings the stream itself defines as abbreviations.

use crate::debug::Position;
use crate::error::{Error, Result};

/// Bounds the abbreviations of a block and the fields of each, as a few bits can invoke them again and again.
const MAX_ABBREVIATION_SIZE: usize = 256;
const CHAR6: &[u8; 64] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._";

// What an entry starts with.
const END_OF_BLOCK: u64 = 0;
const NESTED_BLOCK: u64 = 1;
const DEFINITION: u64 = 2;
const PLAIN_RECORD: u64 = 3;
const FIRST_ABBREVIATION: u64 = 4;

#[cold]
pub fn damaged(what: &str) -> Error {
    Error::new(Position::UNKNOWN, format!("the bitcode is damaged: {what}"))
}

/// Reads bits. Past the end it reads zeros, so that only whole records need checking.
#[derive(Clone, Copy)]
struct Bits<'a> {
    bytes: &'a [u8],
    at: usize,
}

impl<'a> Bits<'a> {
    /// At least the next 57 bits.
    #[inline(always)]
    fn peek(&self) -> u64 {
        let start = self.at / 8;
        let word = self.bytes.get(start..start + 8).and_then(<[u8]>::first_chunk);
        word.map_or_else(|| last_word(self.bytes, start), |&word| u64::from_le_bytes(word)) >> (self.at % 8)
    }

    /// `width` is at most 32.
    #[inline(always)]
    fn fixed(&mut self, width: u8) -> u64 {
        let value = self.peek() & !(u64::MAX << width);
        self.at += usize::from(width);
        value
    }

    /// A number in chunks of `width` bits, the highest of which says that another follows.
    #[inline(always)]
    fn variable(&mut self, width: u8) -> u64 {
        let more = 1 << (width - 1);
        let mut chunk = self.fixed(width);
        let (mut value, mut shift) = (chunk & (more - 1), 0);
        while chunk & more != 0 {
            chunk = self.fixed(width);
            shift = u32::from(width - 1).wrapping_add(shift);
            value |= (chunk & (more - 1)).wrapping_shl(shift);
        }
        value
    }

    /// Fills `fields` with numbers in chunks of six bits, reading nine chunks at a time.
    #[inline(always)]
    fn variables(&mut self, fields: &mut [u64]) {
        let (mut window, mut left) = (0, 0);
        for field in fields {
            let (mut value, mut shift) = (0, 0u32);
            loop {
                if left == 0 {
                    (window, left) = (self.peek(), 9);
                    self.at += 54;
                }
                let chunk = window;
                (window, left) = (window >> 6, left - 1);
                value |= (chunk & 31).wrapping_shl(shift);
                if chunk & 32 == 0 {
                    break;
                }
                shift = shift.wrapping_add(5);
            }
            *field = value;
        }
        self.at -= 6 * left;
    }

    /// Skips `count` numbers in chunks of six bits, by counting the chunks that end one.
    fn skip_variables(&mut self, mut count: usize) {
        const LAST_BITS: u64 = 0o404_040_404_040_404_040;
        while count > 0 {
            let mut ends = !self.peek() & LAST_BITS;
            while count > 1 && ends != 0 {
                (ends, count) = (ends & (ends - 1), count - 1);
            }
            self.at += (ends.trailing_zeros() as usize + 1).min(54);
            count -= usize::from(ends != 0);
        }
    }

    fn align(&mut self) {
        self.at = self.at.next_multiple_of(32);
    }

    /// A count of things that follow, each of at least `bits`.
    #[inline(always)]
    fn count(&mut self, bits: u64) -> Result<usize> {
        let count = self.variable(6);
        let left = (8 * self.bytes.len()).saturating_sub(self.at) as u64;
        if count.saturating_mul(bits) <= left {
            Ok(count as usize)
        } else {
            Err(damaged("a record runs past its block"))
        }
    }

    /// Whole bytes, with padding to 32 bits on both sides.
    fn take(&mut self, length: usize) -> Result<&'a [u8]> {
        self.align();
        let bytes = self.bytes.get(self.at / 8..).and_then(|rest| rest.get(..length));
        self.at = self.at.saturating_add(length.saturating_mul(8)).min(8 * self.bytes.len());
        self.align();
        bytes.ok_or_else(|| damaged("it ends too soon"))
    }
}

#[cold]
fn last_word(bytes: &[u8], start: usize) -> u64 {
    bytes.get(start..).unwrap_or_default().iter().rfold(0, |word, &byte| word << 8 | u64::from(byte))
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Encoding {
    Literal(u64),
    Fixed(u8),
    Variable(u8),
    Char6,
    /// Of the encoding that follows.
    Array,
    Blob,
}

/// The abbreviations that the `BLOCKINFO` block gives to all blocks of an id.
#[derive(Clone, Default)]
pub struct BlockInfo(Vec<(u64, Vec<Box<[Encoding]>>)>);

/// A block that has not been entered. Skipping it costs nothing.
#[derive(Clone, Copy)]
pub struct Nested<'a> {
    pub id: u64,
    width: u8,
    pub bytes: &'a [u8],
}

impl<'a> Nested<'a> {
    /// The blocks at the top of a file, after its magic number.
    pub fn top_level(bytes: &'a [u8]) -> impl Iterator<Item = Result<Nested<'a>>> {
        let mut bits = Bits { bytes, at: 0 };
        // Archives pad their members.
        std::iter::from_fn(move || (bits.fixed(2) == NESTED_BLOCK).then(|| Nested::read(&mut bits)))
    }

    fn read(bits: &mut Bits<'a>) -> Result<Nested<'a>> {
        let (id, width) = (bits.variable(8), bits.variable(4));
        bits.align();
        let length = (bits.fixed(32) as usize).saturating_mul(4);
        if !(2..=32).contains(&width) {
            return Err(damaged("a block has an invalid header"));
        }
        Ok(Nested { id, width: width as u8, bytes: bits.take(length)? })
    }

    pub fn enter<'i>(self, info: &'i BlockInfo) -> Stream<'a, 'i> {
        let shared = info.0.iter().find(|(id, _)| *id == self.id).map_or(&[][..], |(_, shared)| shared);
        let bits = Bits { bytes: self.bytes, at: 0 };
        Stream {
            bits,
            width: self.width,
            shared,
            own: Vec::new(),
            unread_codes: 0,
            fields: Vec::with_capacity(64),
            blob: &[],
        }
    }

    /// Reads this as the `BLOCKINFO` block, in which each record names the block that the next definitions are for.
    pub fn block_info(self) -> Result<BlockInfo> {
        const SET_BLOCK: u64 = 1;
        let (none, mut info) = (BlockInfo::default(), BlockInfo::default());
        let mut stream = self.enter(&none);
        loop {
            let entry = stream.next()?;
            if let Some((_, shared)) = info.0.last_mut() {
                shared.append(&mut stream.own);
            }
            match (entry, stream.fields.first()) {
                (None, _) => return Ok(info),
                (Some(Entry::Record(SET_BLOCK)), Some(&id)) if info.0.len() < MAX_ABBREVIATION_SIZE => {
                    info.0.push((id, Vec::new()))
                }
                _ => {}
            }
        }
    }
}

pub enum Entry<'a> {
    /// Its code. The stream holds its fields.
    Record(u64),
    Block(Nested<'a>),
}

/// Reads the entries of one block.
pub struct Stream<'a, 'i> {
    bits: Bits<'a>,
    width: u8,
    shared: &'i [Box<[Encoding]>],
    own: Vec<Box<[Encoding]>>,
    /// A bit for each code whose records' fields are of no interest, and need not be decoded.
    pub unread_codes: u128,
    /// Those of the last record.
    pub fields: Vec<u64>,
    /// That of the last record that had one.
    pub blob: &'a [u8],
}

impl<'a> Stream<'a, '_> {
    /// The next entry, or `None` at the end of the block.
    #[inline(always)]
    pub fn next(&mut self) -> Result<Option<Entry<'a>>> {
        loop {
            if self.bits.at + usize::from(self.width) > 8 * self.bits.bytes.len() {
                return Err(damaged("a block has no end"));
            }
            return Ok(Some(match self.bits.fixed(self.width) {
                END_OF_BLOCK => return Ok(None),
                NESTED_BLOCK => Entry::Block(Nested::read(&mut self.bits)?),
                DEFINITION => {
                    self.define_abbreviation()?;
                    continue;
                }
                PLAIN_RECORD => Entry::Record(self.plain_record()?),
                id => Entry::Record(self.abbreviated_record((id - FIRST_ABBREVIATION) as usize)?),
            }));
        }
    }

    /// The code of the next record, skipping blocks.
    #[inline(never)]
    pub fn next_record(&mut self) -> Result<Option<u64>> {
        while let Some(entry) = self.next()? {
            if let Entry::Record(code) = entry {
                return Ok(Some(code));
            }
        }
        Ok(None)
    }

    fn plain_record(&mut self) -> Result<u64> {
        let mut bits = self.bits;
        let (code, count) = (bits.variable(6), bits.count(6)?);
        if self.unread_codes.unbounded_shr(code as u32) & 1 == 1 {
            bits.skip_variables(count);
        } else {
            self.fields.resize(count, 0);
            bits.variables(&mut self.fields);
        }
        self.bits = bits;
        Ok(code)
    }

    fn abbreviated_record(&mut self, index: usize) -> Result<u64> {
        let abbreviation = self.shared.get(index).or_else(|| self.own.get(index - self.shared.len()));
        let [first, rest @ ..] = abbreviation.map_or(&[][..], |abbreviation| abbreviation) else {
            return Err(damaged("a record has an unknown abbreviation"));
        };
        let mut bits = self.bits;
        let code = scalar(&mut bits, *first);
        self.fields.clear();
        for &encoding in rest {
            match encoding {
                Encoding::Array => {
                    let (count, element) = (bits.count(1)?, rest[rest.len() - 1]);
                    let start = self.fields.len();
                    self.fields.resize(start + count, 0);
                    array(&mut bits, element, &mut self.fields[start..]);
                    break;
                }
                Encoding::Blob => self.blob = bits.count(8).and_then(|length| bits.take(length))?,
                _ => self.fields.push(scalar(&mut bits, encoding)),
            }
        }
        self.bits = bits;
        Ok(code)
    }

    fn define_abbreviation(&mut self) -> Result<()> {
        let (bits, invalid) = (&mut self.bits, || damaged("an abbreviation is invalid"));
        let count = bits.variable(5);
        if count > MAX_ABBREVIATION_SIZE as u64 || self.own.len() == MAX_ABBREVIATION_SIZE {
            let limit = format!("a block may have {MAX_ABBREVIATION_SIZE} abbreviations, each of as many fields");
            return Err(damaged(&limit));
        }
        let encoding = |_| {
            let kind = if bits.fixed(1) == 1 { None } else { Some(bits.fixed(3)) };
            Some(match kind {
                None => Encoding::Literal(bits.variable(8)),
                Some(kind @ (1 | 2)) => match bits.variable(5) {
                    0 => Encoding::Literal(0),
                    width @ 1..=32 if kind == 1 => Encoding::Fixed(width as u8),
                    width @ 2..=32 => Encoding::Variable(width as u8),
                    _ => return None,
                },
                Some(3) => Encoding::Array,
                Some(4) => Encoding::Char6,
                Some(5) => Encoding::Blob,
                _ => return None,
            })
        };
        let encodings: Box<[Encoding]> = (0..count).map(encoding).collect::<Option<_>>().ok_or_else(invalid)?;
        let scalars = match &*encodings {
            [scalars @ .., Encoding::Array, Encoding::Fixed(_) | Encoding::Variable(_) | Encoding::Char6] => scalars,
            [scalars @ .., Encoding::Blob] => scalars,
            all => all,
        };
        if scalars.is_empty() || scalars.iter().any(|encoding| matches!(encoding, Encoding::Array | Encoding::Blob)) {
            return Err(invalid());
        }
        self.own.push(encodings);
        Ok(())
    }
}

#[inline(always)]
fn scalar(bits: &mut Bits, encoding: Encoding) -> u64 {
    match encoding {
        Encoding::Literal(value) => value,
        Encoding::Fixed(width) => bits.fixed(width),
        Encoding::Variable(width) => bits.variable(width),
        _ => CHAR6[bits.fixed(6) as usize].into(),
    }
}

/// Each encoding gets a loop of its own.
#[inline(always)]
fn array(bits: &mut Bits, element: Encoding, fields: &mut [u64]) {
    match element {
        Encoding::Variable(6) => bits.variables(fields),
        Encoding::Fixed(width) => fields.fill_with(|| bits.fixed(width)),
        Encoding::Char6 => {
            for nine in fields.chunks_mut(9) {
                let window = bits.peek();
                bits.at += 6 * nine.len();
                nine.iter_mut()
                    .enumerate()
                    .for_each(|(index, field)| *field = CHAR6[(window >> (6 * index) & 63) as usize].into());
            }
        }
        _ => fields.fill_with(|| scalar(bits, element)),
    }
}

/// The strings of a metadata block: `count` lengths in a stream of their own, and from `start` on the bytes.
pub fn packed_strings(blob: &[u8], count: u64, start: u64) -> Result<impl Iterator<Item = Option<&[u8]>>> {
    let parts = blob.split_at_checked(start as usize).filter(|_| count <= start.saturating_mul(8) / 6);
    let (lengths, mut text) = parts.ok_or_else(|| damaged("the metadata strings are cut short"))?;
    let mut bits = Bits { bytes: lengths, at: 0 };
    Ok((0..count).map(move |_| text.split_off(..bits.variable(6) as usize)))
}

//! PTX text as it grows. Most pieces are a few bytes, for which `format!` and even `memcpy` cost too much.

use std::fmt;
use std::ops::Range;

use ptxc_intrinsics::space;
use ptxc_ir::Align;

/// Up to eight bytes in one word, the first one lowest.
#[derive(Clone, Copy)]
pub(crate) struct Piece {
    word: u64,
    len: usize,
}

impl Piece {
    pub const fn new(text: &str) -> Piece {
        let mut bytes = [0; 8];
        bytes.split_at_mut(text.len()).0.copy_from_slice(text.as_bytes());
        Piece { word: u64::from_le_bytes(bytes), len: text.len() }
    }

    /// A number of at most four digits. It is cut into pairs and then digits, each in a lane of one word.
    #[inline]
    fn decimal(number: u32) -> Piece {
        let pairs = (number % 100) << 16 | (number / 100);
        let tens = (pairs * 103) >> 10 & 0x000f_000f;
        let digits = (pairs - 10 * tens) << 8 | tens;
        let leading_zeros = (digits | 1 << 24).trailing_zeros() / 8;
        Piece { word: ((digits | each(b'0') as u32) >> (8 * leading_zeros)).into(), len: 4 - leading_zeros as usize }
    }

    /// What `text` has from `range.start` on, up to the end of the range or a `$`.
    #[inline]
    fn before_field(text: &[u8], range: Range<usize>) -> Piece {
        let word = text[range.start..].first_chunk().map_or_else(|| last_word(&text[range.start..]), |&bytes| bytes);
        let word = u64::from_le_bytes(word);
        // A borrow spoils only the bytes after the first zero.
        let zeros = (word ^ each(b'$')).wrapping_sub(each(1)) & !word & each(0x80);
        Piece { word, len: (zeros.trailing_zeros() as usize / 8).min(range.end - range.start) }
    }
}

/// A word with `byte` in all eight places.
const fn each(byte: u8) -> u64 {
    u64::from_le_bytes([byte; 8])
}

#[cold]
fn last_word(rest: &[u8]) -> [u8; 8] {
    std::array::from_fn(|index| rest.get(index).copied().unwrap_or(0))
}

#[derive(Default)]
pub(crate) struct Text(Vec<u8>);

impl Text {
    pub fn with_capacity(bytes: usize) -> Text {
        Text(Vec::with_capacity(bytes))
    }

    pub fn into_string(self) -> String {
        String::from_utf8(self.0).expect("only whole characters are appended")
    }

    pub fn as_bytes(&self) -> &[u8] {
        &self.0
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn truncate(&mut self, len: usize) {
        self.0.truncate(len);
    }

    pub fn insert(&mut self, at: usize, bytes: &[u8]) {
        let end = self.len();
        self.0.extend_from_slice(bytes);
        self.0.copy_within(at..end, at + bytes.len());
        self.0[at..][..bytes.len()].copy_from_slice(bytes);
    }

    /// The texts one after another, in the memory of the longest.
    pub fn join(mut texts: Vec<Text>) -> Text {
        let longest = (0..texts.len()).max_by_key(|&index| texts[index].len()).unwrap_or(0);
        let total: usize = texts.iter().map(Text::len).sum();
        let Text(mut whole) = texts.get_mut(longest).map(std::mem::take).unwrap_or_default();
        let (own, start) = (whole.len(), texts[..longest].iter().map(Text::len).sum());
        whole.reserve_exact(total - own);
        whole.resize(start + own, 0);
        whole.copy_within(..own, start);
        let mut at = 0;
        for Text(before) in &texts[..longest] {
            whole[at..][..before.len()].copy_from_slice(before);
            at += before.len();
        }
        texts[longest..].iter().for_each(|Text(after)| whole.extend_from_slice(after));
        Text(whole)
    }

    /// Appends an ASCII character.
    #[inline]
    pub fn push(&mut self, character: char) {
        self.0.push(character as u8);
    }

    #[inline]
    pub fn push_str(&mut self, text: &str) {
        self.0.extend_from_slice(text.as_bytes());
    }

    #[inline]
    pub fn extend<const N: usize>(&mut self, texts: [&str; N]) {
        texts.into_iter().for_each(|text| self.push_str(text));
    }

    /// Stores a whole word, and takes back what is too much.
    #[inline]
    fn push_piece(&mut self, piece: Piece) {
        let end = self.len() + piece.len;
        self.0.extend_from_slice(&piece.word.to_le_bytes());
        self.0.truncate(end);
    }

    /// Appends a range of `text` up to its first `$`, and returns where it stopped.
    #[inline]
    pub fn push_until_field(&mut self, text: &str, mut range: Range<usize>) -> usize {
        loop {
            let piece = Piece::before_field(text.as_bytes(), range.clone());
            self.push_piece(piece);
            range.start += piece.len;
            if piece.len < 8 {
                return range.start;
            }
        }
    }

    #[inline]
    pub fn push_number(&mut self, number: impl itoa::Integer + TryInto<u32>) {
        self.push_numbered(Piece::new(""), number);
    }

    /// Appends a prefix of at most four bytes, and a number.
    #[inline]
    pub fn push_numbered(&mut self, prefix: Piece, number: impl itoa::Integer + TryInto<u32>) {
        if let Ok(short @ ..10_000) = number.try_into() {
            self.push_short_number(prefix, short);
        } else {
            self.push_long_number(prefix, number);
        }
    }

    #[inline(never)]
    fn push_short_number(&mut self, prefix: Piece, number: u32) {
        let digits = Piece::decimal(number);
        self.push_piece(Piece { word: prefix.word | digits.word << (8 * prefix.len), len: prefix.len + digits.len });
    }

    #[inline(never)]
    fn push_long_number(&mut self, prefix: Piece, number: impl itoa::Integer) {
        self.push_piece(prefix);
        self.push_str(itoa::Buffer::new().format(number));
    }

    /// Appends the low digits of `bits`, in hexadecimal.
    pub fn push_hex(&mut self, prefix: &str, bits: u64, digits: u32) {
        self.push_str(prefix);
        self.0.extend((0..digits).rev().map(|digit| b"0123456789ABCDEF"[(bits >> (4 * digit)) as usize & 15]));
    }

    /// Appends `.align N `.
    pub fn push_align(&mut self, align: Align) {
        self.push_str(".align ");
        self.push_number(align.bytes());
        self.push(' ');
    }

    /// Appends what `write` makes of each item, with `separator` in between.
    #[inline]
    pub fn push_list<T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        separator: &str,
        mut write: impl FnMut(&mut Self, T),
    ) {
        for (index, item) in items.into_iter().enumerate() {
            if index > 0 {
                self.push_str(separator);
            }
            write(self, item);
        }
    }

    /// Appends text from the input, with an octal escape for each byte that `is_plain` refuses or that is not ASCII.
    #[inline]
    pub fn push_escaped(&mut self, mut bytes: &[u8], is_plain: impl Fn(u8) -> bool) {
        while let Some(at) = bytes.iter().position(|&byte| !byte.is_ascii() || !is_plain(byte)) {
            self.0.extend_from_slice(&bytes[..at]);
            self.push('\\');
            self.0.extend([6, 3, 0].map(|shift| b'0' + (bytes[at] >> shift & 7)));
            bytes = &bytes[at + 1..];
        }
        self.0.extend_from_slice(bytes);
    }
}

impl fmt::Write for Text {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.push_str(text);
        Ok(())
    }
}

/// The most that `.align` can state.
pub(crate) const MAX_STATED_ALIGN: Align = Align::fitting(1 << 31);

/// The directive of a state space that variables live in, with a space after it.
pub(crate) fn space_directive(space: u32) -> Option<&'static str> {
    match space {
        space::GLOBAL => Some(".global "),
        space::SHARED => Some(".shared "),
        space::CONST => Some(".const "),
        space::LOCAL => Some(".local "),
        _ => None,
    }
}

#[test]
fn numbers_of_every_length_are_decimal() {
    let powers = (0..19).map(|exponent| 10i64.pow(exponent));
    for number in (0..200_000).chain(powers.flat_map(|power| [power - 1, power, 7 * power + 3, -power])) {
        let mut text = Text::default();
        text.push_number(number);
        assert_eq!(text.into_string(), number.to_string());
    }
}

#[test]
fn a_template_is_copied_up_to_its_field_or_its_end() {
    let pool = "one.long.piece $0, é$1;next";
    for (range, copied) in [(0..24, "one.long.piece "), (17..24, ", é"), (23..24, ";"), (24..28, "next")] {
        let mut text = Text::default();
        assert_eq!(text.push_until_field(pool, range.clone()), range.start + copied.len());
        assert_eq!(text.into_string(), copied);
    }
}

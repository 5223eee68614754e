//! Lists of typed values, such as `i32 1 2 0*6 f32 0.5 nan`, as bytes to give and to expect.

use rustc_apfloat::Float;
use rustc_apfloat::ieee::{BFloat, Double, Half, Single};

/// What memory holds before a kernel writes it, and where a list says `_`.
pub const FILLER: u8 = 0xa5;

/// The most values that one repetition or range may give.
const RUN_LIMIT: i128 = 1 << 24;

/// The type of a value.
#[derive(Clone, Copy)]
struct Kind {
    size: usize,
    /// Reads a decimal number, if this is a float type.
    parse_float: Option<fn(&str) -> Option<u128>>,
    show: fn(u128) -> String,
}

impl Kind {
    fn float<F: Float>() -> Self {
        let parse = |text: &str| text.parse::<F>().ok().map(F::to_bits);
        Self { size: F::BITS / 8, parse_float: Some(parse), show: |bits| F::from_bits(bits).to_string() }
    }

    fn named(name: &str) -> Option<Self> {
        let integer = |size| Self { size, parse_float: None, show: |bits| bits.to_string() };
        Some(match name {
            "i8" | "i16" | "i32" | "i64" | "i128" => integer(name[1..].parse::<usize>().ok()? / 8),
            "f16" => Self::float::<Half>(),
            "bf16" => Self::float::<BFloat>(),
            "f32" => Self::float::<Single>(),
            "f64" => Self::float::<Double>(),
            _ => return None,
        })
    }

    /// Hexadecimal is the bits themselves, for a float too. An integer may be written signed or unsigned.
    fn parse(self, text: &str) -> Option<u128> {
        let spare = 128 - 8 * self.size;
        let bits = match (text.strip_prefix("0x"), self.parse_float) {
            (Some(digits), _) => u128::from_str_radix(digits, 16).ok()?,
            (None, Some(parse)) => parse(text)?,
            (None, None) if text.starts_with('-') => {
                let value = text.parse::<i128>().ok().filter(|value| value << spare >> spare == *value)?;
                (value as u128) << spare >> spare
            }
            (None, None) => text.parse().ok()?,
        };
        (bits << spare >> spare == bits).then_some(bits)
    }

    fn describe(self, bits: u128) -> String {
        format!("{} ({bits:#x})", (self.show)(bits))
    }
}

#[derive(Clone, Copy)]
enum Item {
    Exact(u128),
    /// Any NaN, and the one to give.
    Nan(u128),
    Any,
}

/// A list of values, laid end to end without padding.
#[derive(Clone, Default)]
pub struct Values {
    items: Vec<(Kind, Item)>,
    /// The type in force at the end.
    kind: Option<Kind>,
}

impl Values {
    /// Reads a list whose type, until it names one, is the last of `before`.
    pub fn parse(text: &str, before: &Self) -> Result<Self, String> {
        let mut values = Self { items: Vec::new(), kind: before.kind };
        for word in text.split([' ', '\t', ',']).filter(|word| !word.is_empty()) {
            match Kind::named(word) {
                Some(kind) => values.kind = Some(kind),
                None => values.push(word).ok_or_else(|| format!("`{word}` is not a value of the type before it"))?,
            }
        }
        Ok(values)
    }

    fn push(&mut self, word: &str) -> Option<()> {
        let kind = self.kind?;
        if let Some((first, end)) = word.split_once("..") {
            let (first, end): (i64, i64) = (first.parse().ok()?, end.parse().ok()?);
            let is_modest = (1..=RUN_LIMIT).contains(&(i128::from(end) - i128::from(first)));
            return is_modest.then(|| (first..end).try_for_each(|number| self.push(&number.to_string())))?;
        }
        let (text, count) = word.split_once('*').unwrap_or((word, "1"));
        let item = match text {
            "_" => Item::Any,
            "nan" => Item::Nan(kind.parse(text)?),
            _ => Item::Exact(kind.parse(text)?),
        };
        let count = count.parse().ok().filter(|count| (1..=RUN_LIMIT).contains(count))?;
        self.items.extend(std::iter::repeat_n((kind, item), count as usize));
        Some(())
    }

    pub fn size(&self) -> usize {
        self.items.iter().map(|(kind, _)| kind.size).sum()
    }

    pub fn bytes(&self) -> Vec<u8> {
        let bytes = |&(kind, item): &(Kind, Item)| match item {
            Item::Exact(bits) | Item::Nan(bits) => bits.to_le_bytes().into_iter().take(kind.size),
            Item::Any => [FILLER; 16].into_iter().take(kind.size),
        };
        self.items.iter().flat_map(bytes).collect()
    }

    /// Describes each value that `bytes` doesn't hold.
    pub fn mismatches(&self, mut bytes: &[u8]) -> Vec<String> {
        let mut found = Vec::new();
        for (index, &(kind, item)) in self.items.iter().enumerate() {
            let own = bytes.split_off(..kind.size).unwrap_or_default();
            let actual = own.iter().rev().fold(0, |bits, &byte| bits << 8 | u128::from(byte));
            let expected = match item {
                Item::Exact(bits) if bits != actual => bits,
                Item::Nan(bits) if (kind.show)(actual) != (kind.show)(bits) => bits,
                _ => continue,
            };
            found.push(format!("value {index} is {}, not {}", kind.describe(actual), kind.describe(expected)));
        }
        found
    }
}

//! Integer and floating-point literals, as bits.

use rustc_apfloat::ieee::{BFloat, Double, Half, Quad, Single};
use rustc_apfloat::{Float, FloatConvert};

use super::cursor::{Cursor, is_word_byte};
use crate::error::Result;
use crate::types::Type;

impl Cursor<'_> {
    /// A decimal integer of up to 18 digits, which is nearly every one.
    #[inline(always)]
    pub fn short_integer(&mut self) -> Option<i64> {
        let is_negative = self.peek() == b'-';
        let start = self.at + usize::from(is_negative);
        let (magnitude, end) = self.digits(start);
        if !(1..=18).contains(&(end - start)) || is_word_byte(self.byte(end)) {
            return None;
        }
        self.move_to(end);
        Some(if is_negative { -(magnitude as i64) } else { magnitude as i64 })
    }

    /// Any integer literal, wrapped to the words of `ty`, lowest first.
    pub fn integer(&mut self, ty: Type) -> Result<Vec<u64>> {
        let (digits, radix, is_negative, is_signed) = match self.peek_word() {
            [b'-', digits @ ..] => (digits, 10, true, false),
            [sign @ (b'u' | b's'), b'0', b'x', digits @ ..] => (digits, 16, false, *sign == b's'),
            [b'0', b'x', b'K' | b'M', digits @ ..] => (digits, 16, false, false),
            digits => (digits, 10, false, false),
        };
        let values: Option<Vec<u32>> = digits.iter().map(|&digit| char::from(digit).to_digit(radix)).collect();
        let values = values.filter(|values| !values.is_empty()).ok_or_else(|| self.expected("an integer"))?;
        let mut words = vec![0u64; ty.bits().div_ceil(64) as usize];
        for value in values {
            words.iter_mut().fold(value.into(), |carry, word| {
                let (low, high) = word.carrying_mul(radix.into(), carry);
                *word = low;
                high
            });
        }
        if is_negative {
            words.iter_mut().fold(true, |carry, word| {
                *word = (!*word).wrapping_add(carry.into());
                carry && *word == 0
            });
        }
        // The highest bit that is set in an `s0x` literal is its sign.
        if is_signed && let Some(top) = words.iter().rposition(|&word| word != 0) {
            words[top] |= !(u64::MAX >> words[top].leading_zeros());
            words[top + 1..].fill(u64::MAX);
        }
        // A `ppc_fp128` has its low word first.
        if self.word().starts_with(b"0xM") {
            words.reverse();
        }
        Ok(words)
    }

    /// A floating-point literal, as the bits of a `ty`.
    pub fn float(&mut self, ty: Type) -> Result<u128> {
        let mut end = self.word_end(self.at + 1);
        if self.byte(end) == b'+' {
            end = self.word_end(end + 1);
        } else if self.text[..end.min(self.text.len())].ends_with(b"nan") && self.byte(end) == b'(' {
            end = self.word_end(end + 1) + 1;
        }
        let token = self.text.get(self.at..end).and_then(|token| str::from_utf8(token).ok());
        let bits = token.and_then(|token| match ty {
            Type::F16 => float_bits::<Half>(token, "0xH"),
            Type::BF16 => float_bits::<BFloat>(token, "0xR"),
            Type::F32 => {
                decimal(token).map(|value: f32| value.to_bits().into()).or_else(|| float_bits::<Single>(token, "f0x"))
            }
            Type::F64 => {
                decimal(token).map(|value: f64| value.to_bits().into()).or_else(|| float_bits::<Double>(token, "f0x"))
            }
            _ => float_bits::<Quad>(token, "0xL"),
        });
        let bits = bits.ok_or_else(|| self.expected(&format!("a value of type `{ty}`")))?;
        self.move_to(end);
        Ok(bits)
    }
}

fn decimal<T: std::str::FromStr>(token: &str) -> Option<T> {
    token.contains('.').then(|| token.parse().ok())?
}

/// `own_prefix` leads the bits of this format in hexadecimal.
fn float_bits<F: Float>(token: &str, own_prefix: &str) -> Option<u128>
where
    Double: FloatConvert<F>,
{
    let hex = |digits: &str, bits: usize| u128::from_str_radix(digits, 16).ok().filter(|_| digits.len() <= bits / 4);
    if let Some(digits) = token.strip_prefix("f0x").or(token.strip_prefix(own_prefix)) {
        // `0xL` has the low word first.
        return hex(digits, F::BITS).map(|bits| if token.starts_with("0xL") { bits.rotate_left(64) } else { bits });
    }
    if let Some(digits) = token.strip_prefix("0x").filter(|digits| !digits.contains('.')) {
        return from_double::<F>(Double::from_bits(hex(digits, 64)?));
    }
    let quiet = 1 << (F::PRECISION - 2);
    let payload =
        |text: &str| hex(text.strip_prefix("(0x")?.strip_suffix(')')?, 128).filter(|&payload| payload < quiet);
    let fraction = match token.strip_prefix(['+', '-']).unwrap_or(token) {
        "inf" => 0,
        "qnan" | "nan" => quiet,
        name if let Some(rest) = name.strip_prefix("nan") => quiet | payload(rest)?,
        name if let Some(rest) = name.strip_prefix("snan") => payload(rest).filter(|&payload| payload != 0)?,
        // The conversion takes time by the square of the length.
        number => return decimal(token).filter(|_| number.len() < 1000).map(F::to_bits),
    };
    Some(not_finite::<F>(token.starts_with('-'), fraction))
}

/// LLVM spells the narrower formats as doubles, which must be exact. A NaN keeps its payload, and stays signalling.
fn from_double<F: Float>(double: Double) -> Option<u128>
where
    Double: FloatConvert<F>,
{
    if double.is_nan() {
        let fraction = double.to_bits() << (129 - Double::PRECISION) >> (129 - F::PRECISION);
        return Some(not_finite::<F>(double.is_negative(), fraction)).filter(|_| fraction != 0);
    }
    let mut loses_info = false;
    let converted: F = double.convert(&mut loses_info).value;
    (!loses_info).then(|| converted.to_bits())
}

fn not_finite<F: Float>(is_negative: bool, fraction: u128) -> u128 {
    u128::from(is_negative) << (F::BITS - 1) | F::INFINITY.to_bits() | fraction
}

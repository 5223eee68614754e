//! C's `printf`, on a format and values in a thread's memory.

use std::sync::LazyLock;

use regex::Regex;

use crate::simulator::memory::{Arena, Intent, Memory, Space, decode_word};
use crate::simulator::types::{Class, Type};

static CONVERSION: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"%([-+ #0]*)([0-9]{0,4})(?:\.([0-9]{0,4}))?(hh|h|ll|l|z|)(.)").expect("the pattern is valid")
});

/// Appends to `printed`, and returns the number of values that it took.
pub fn print(printed: &mut String, format: &str, values: &mut Reader) -> Result<u64, String> {
    let (mut done, mut count) = (0, 0);
    for found in CONVERSION.captures_iter(format) {
        let whole = found.get_match();
        *printed += &format[done..whole.start()];
        done = whole.end();
        count += u64::from(&found[5] != "%");
        let precision = found.get(3).map(|digits| digits.as_str().parse().unwrap_or(0));
        let (prefix, digits) = convert(&found[1], precision, &found[4], &found[5], values)?;
        let room = found[2].parse().unwrap_or(0usize).saturating_sub(prefix.len());
        *printed += &match &found[1] {
            flags if flags.contains('-') => format!("{prefix}{digits:<room$}"),
            flags if flags.contains('0') => format!("{prefix}{digits:0>room$}"),
            _ => format!("{}{prefix}{digits}", " ".repeat(room.saturating_sub(digits.len()))),
        };
    }
    *printed += &format[done..];
    Ok(count)
}

/// Reads generic memory, and the values of a variadic call in turn.
pub struct Reader<'a> {
    pub memory: &'a mut Memory,
    pub local: &'a mut Arena,
    /// The address of the next value.
    pub next: u64,
}

impl Reader<'_> {
    fn load(&mut self, address: u64, size: usize) -> Result<u64, String> {
        Ok(decode_word(self.memory.access(self.local, (Space::Generic, address), size, Intent::Read)?))
    }

    fn value(&mut self, bits: u8) -> Result<u64, String> {
        let size = u64::from(bits / 8);
        self.next = self.next.next_multiple_of(size) + size;
        self.load(self.next - size, size as usize)
    }

    pub fn string(&mut self, address: u64) -> Result<String, String> {
        let bytes = (address..).map(|at| self.load(at, 1).map(|byte| byte as u8)).take_while(|byte| byte != &Ok(0));
        Ok(String::from_utf8_lossy(&bytes.collect::<Result<Vec<_>, _>>()?).into_owned())
    }
}

/// One conversion, as its sign or radix prefix and the rest.
fn convert(
    flags: &str,
    precision: Option<usize>,
    length: &str,
    conversion: &str,
    values: &mut Reader,
) -> Result<(&'static str, String), String> {
    let sign =
        |negative: bool| if negative { "-" } else { ["+", " "].into_iter().find(|&s| flags.contains(s)).unwrap_or("") };
    let pointer_bits = values.memory.layout.address_bits;
    let bits = match length {
        "hh" => 8,
        "h" => 16,
        "" => 32,
        "ll" => 64,
        _ => pointer_bits,
    };
    let mut integer = |class| values.value(bits.max(32)).map(|raw| Type::scalar(class, bits).value(raw));
    let (digits, alternate) = (precision.unwrap_or(1), |prefix| if flags.contains('#') { prefix } else { "" });
    Ok(match conversion {
        "%" => ("", "%".into()),
        "d" | "i" => integer(Class::Signed).map(|value| (sign(value < 0), format!("{:0digits$}", value.abs())))?,
        "u" => ("", format!("{:0digits$}", integer(Class::Unsigned)?)),
        "o" => (alternate("0"), format!("{:0digits$o}", integer(Class::Unsigned)?)),
        "x" => (alternate("0x"), format!("{:0digits$x}", integer(Class::Unsigned)?)),
        "X" => (alternate("0X"), format!("{:0digits$X}", integer(Class::Unsigned)?)),
        "c" => ("", char::from(integer(Class::Unsigned)? as u8).into()),
        "p" => ("0x", format!("{:x}", values.value(pointer_bits)?)),
        "s" => {
            let address = values.value(pointer_bits)?;
            ("", values.string(address)?.chars().take(precision.unwrap_or(usize::MAX)).collect())
        }
        "f" | "e" | "g" | "F" | "E" | "G" => {
            let value = f64::from_bits(values.value(64)?);
            let text = float(value.abs(), &conversion.to_lowercase(), precision.unwrap_or(6)).to_lowercase();
            (sign(value.is_sign_negative()), if conversion < "a" { text.to_uppercase() } else { text })
        }
        _ => return Err(format!("printf has no conversion `%{conversion}`")),
    })
}

fn float(value: f64, style: &str, precision: usize) -> String {
    let decimals = if style == "g" { precision.max(1) - 1 } else { precision };
    let scientific = format!("{value:.decimals$e}");
    let Some((fraction, exponent)) = scientific.split_once('e') else { return scientific };
    let exponent: i64 = exponent.parse().expect("Rust prints an integer exponent");
    let trim = |text: &str| {
        if text.contains('.') { text.trim_end_matches('0').trim_end_matches('.') } else { text }.to_owned()
    };
    match style {
        "f" => format!("{value:.decimals$}"),
        "e" => format!("{fraction}e{exponent:+03}"),
        _ if (-4..=decimals as i64).contains(&exponent) => {
            trim(&format!("{value:.*}", (decimals as i64 - exponent) as usize))
        }
        _ => format!("{}e{exponent:+03}", trim(fraction)),
    }
}

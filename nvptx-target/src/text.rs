//! Small pieces of PTX text, written without the cost of `format!`.

use ptxc_intrinsics::space;
use ptxc_ir::Align;

pub(crate) trait Text {
    fn push_number(&mut self, number: impl itoa::Integer);

    /// Appends a byte as a number, faster than [`Self::push_number`] does.
    fn push_byte(&mut self, byte: u8);

    /// Appends `.align N `.
    fn push_align(&mut self, align: Align);

    /// Appends what `write` makes of each item, with `separator` in between.
    fn push_list<T>(&mut self, items: impl IntoIterator<Item = T>, separator: &str, write: impl FnMut(&mut Self, T));

    /// Appends text from the input, with an octal escape for each byte that `is_plain` refuses or that is not ASCII.
    fn push_escaped(&mut self, bytes: &[u8], is_plain: impl Fn(u8) -> bool);
}

impl Text for String {
    #[inline]
    fn push_number(&mut self, number: impl itoa::Integer) {
        self.push_str(itoa::Buffer::new().format(number));
    }

    #[inline]
    fn push_byte(&mut self, byte: u8) {
        let digit = |value: u8| char::from(b'0' + value % 10);
        if byte >= 100 {
            self.push(digit(byte / 100));
        }
        if byte >= 10 {
            self.push(digit(byte / 10));
        }
        self.push(digit(byte));
    }

    fn push_align(&mut self, align: Align) {
        self.push_str(".align ");
        self.push_number(align.bytes());
        self.push(' ');
    }

    #[inline]
    fn push_list<T>(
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

    fn push_escaped(&mut self, bytes: &[u8], is_plain: impl Fn(u8) -> bool) {
        for &byte in bytes {
            if byte.is_ascii() && is_plain(byte) {
                self.push(byte.into());
            } else {
                self.push('\\');
                self.extend([6, 3, 0].map(|shift| char::from(b'0' + (byte >> shift & 7))));
            }
        }
    }
}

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

//! The widths of a target's pointers.

use super::handle::Type;

/// How wide the pointers of each address space are. As in llc, the target decides, not the module's `datalayout`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PointerWidths {
    /// 32 or 64.
    pub default_bits: u32,
    /// A bit for each of the first 128 spaces whose pointers have 32 bits, whatever the default.
    pub short_spaces: u128,
    /// A bit for each space that the target has, if it says. Any other is taken to be space 0.
    pub known_spaces: Option<u128>,
}

impl PointerWidths {
    /// The space that an input means by this number.
    pub(crate) fn space_named(&self, number: u64) -> u64 {
        let is_known = |known: u128| number < u128::BITS.into() && known >> number & 1 != 0;
        if self.known_spaces.is_none_or(is_known) { number } else { 0 }
    }

    /// The type of a pointer into `space`.
    pub const fn pointer(&self, space: u32) -> Type {
        let short = space < u128::BITS && self.short_spaces >> space & 1 != 0;
        Type::pointer(space, if short { 32 } else { self.default_bits })
    }
}

impl Default for PointerWidths {
    fn default() -> Self {
        PointerWidths { default_bits: 64, short_spaces: 0, known_spaces: None }
    }
}

//! The places in the parameter space that values are passed in.

use ptxc_ir::Symbol;

use crate::names::Names;
use crate::text::Text;

/// A longer name of a function is not repeated in those of its parameters.
const MAX_PREFIX: usize = 1024;

/// What an [`Op::Slot`](ptxc_ir::Op::Slot) is the address of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    /// A parameter of the function itself.
    Parameter(u32),
    /// Where the function leaves its result.
    Result,
    /// An argument of the call in progress.
    Argument(u32),
    /// The result of the call in progress.
    Returned,
}

impl Slot {
    /// The form that the leaf's data holds: the variant in the low two bits, and its index above them.
    pub fn pack(self) -> u32 {
        match self {
            Slot::Parameter(index) => index << 2,
            Slot::Result => 1,
            Slot::Argument(index) => index << 2 | 2,
            Slot::Returned => 3,
        }
    }

    pub fn unpack(data: u32) -> Slot {
        match data & 3 {
            0 => Slot::Parameter(data >> 2),
            1 => Slot::Result,
            2 => Slot::Argument(data >> 2),
            _ => Slot::Returned,
        }
    }

    /// Appends the name that the slot has inside `function`.
    pub fn write_name(self, out: &mut Text, names: &Names, function: Symbol) {
        let start = out.len();
        let (stem, index) = match self {
            Slot::Parameter(index) => {
                out.push_str(Some(names.symbol(function)).filter(|name| name.len() <= MAX_PREFIX).unwrap_or_default());
                ("_param_", index)
            }
            Slot::Result => ("func_retval", 0),
            Slot::Argument(index) => ("param", index),
            Slot::Returned => ("retval", 0),
        };
        out.push_str(stem);
        out.push_number(index);
        names.avoid_globals(out, start);
    }
}

//! Decoded PTX: the compact form that threads execute.

use super::memory::{Arena, Intent, Layout, Space};
use super::semantics::form::{Mode, Semantics};
use super::semantics::special::Special;
use super::semantics::warp::Exchange;
use super::types::Type;

/// A cell of a frame: a register, a constant or a temporary. A `.b128` register is two in a row.
pub type Slot = u32;

/// Always zero.
pub const ZERO: Slot = 0;
/// Takes results that nobody wants.
pub const SINK: Slot = 1;
/// The condition code's carry flag.
pub const CARRY: Slot = 2;
/// The local address of the function's variables, and of a device function's parameters.
pub const FRAME: Slot = 3;
/// The local address of the parameters of the calls that the function makes.
pub const OUTGOING: Slot = 4;

/// A function of registers alone.
pub struct Compute {
    pub run: Semantics,
    pub mode: Mode,
    pub result: Slot,
    pub sources: [Slot; 4],
}

/// The memory that an instruction touches, and the registers that it moves, one for each element.
pub struct Access {
    pub space: Space,
    pub base: Slot,
    pub offset: u64,
    /// Addresses wrap at the width of the base register.
    pub address_mask: u64,
    pub element: Type,
    pub registers: Box<[Slot]>,
}

impl Access {
    #[inline]
    pub fn size(&self) -> usize {
        self.element.bytes() * self.registers.len()
    }
}

/// What an atomic instruction makes of memory.
pub enum Update {
    /// Each element becomes a function of itself and its operand.
    Combine { run: Semantics, mode: Mode, operands: Box<[Slot]> },
    /// The whole becomes `new`, if it equals `expected` or there is none.
    Swap { expected: Option<Box<[Slot]>>, new: Box<[Slot]> },
}

/// A parameter, by its offset from a frame's base.
#[derive(Clone, Copy, Debug)]
pub struct Param {
    pub base: Slot,
    pub offset: u64,
    pub size: usize,
}

/// A call of the function whose address is in `callee`.
pub struct Call {
    pub callee: Slot,
    pub arguments: Vec<Param>,
    pub results: Vec<Param>,
}

/// What a barrier computes from its threads' predicates.
#[derive(Clone, Copy)]
pub enum Tally {
    Count,
    All,
    Any,
}

/// A barrier among the threads of a block.
pub struct Barrier {
    pub id: Slot,
    /// Without it, all that haven't exited.
    pub threads: Option<Slot>,
    pub waits: bool,
    /// Whether a whole warp must reach the very same instruction.
    pub aligned: bool,
    pub tally: Tally,
    pub predicate: Slot,
    pub result: Slot,
}

/// An instruction that the lanes of a warp execute together.
pub struct Collective {
    /// The full opcode: only lanes at equal ones meet.
    pub name: String,
    pub run: Exchange,
    pub mode: Mode,
    /// Without it, the lanes that are converged.
    pub members: Option<Slot>,
    pub sources: [Slot; 3],
    pub result: Slot,
    pub predicate: Slot,
}

/// One step of a thread. A PTX instruction decodes to a few.
pub enum Op {
    Compute(Compute),
    /// The same on both lanes of a packed type.
    Packed(Compute),
    Special {
        result: Slot,
        read: Special,
        axis: usize,
    },
    Load(Access, Intent),
    Store(Access),
    Atomic(Box<(Access, Update)>),
    /// Jumps to a label if the predicate has that value.
    Branch {
        predicate: Slot,
        when: u64,
        label: u32,
    },
    Table {
        index: Slot,
        labels: Box<[u32]>,
    },
    Call(Box<Call>),
    Return,
    Exit,
    Trap,
    Alloca {
        result: Slot,
        size: Slot,
        alignment: u64,
    },
    StackSave(Slot),
    StackRestore(Slot),
    Barrier(Box<Barrier>),
    Collective(Box<Collective>),
}

/// A kernel or a device function.
#[derive(Default)]
pub struct Function {
    pub name: String,
    pub is_kernel: bool,
    /// Empty for a function that is only declared.
    pub ops: Vec<Op>,
    /// The line of PTX behind each op.
    pub lines: Vec<u32>,
    /// The op at each label.
    pub labels: Vec<u32>,
    /// Each slot's value on entry: a constant or garbage.
    pub slots: Vec<u64>,
    /// The bits that each slot has.
    pub masks: Vec<u64>,
    pub params: Vec<Param>,
    pub results: Vec<Param>,
    /// A kernel's parameter space.
    pub param_space: Arena,
    pub frame: Arena,
    /// Where in the frame the parameters of calls lie.
    pub outgoing: u64,
    pub max_threads: Option<u64>,
    pub required_block: Option<[u64; 3]>,
}

/// Decoded PTX.
pub struct Module {
    pub(super) layout: Layout,
    pub(super) functions: Vec<Function>,
    /// For each function, the one that defines it: itself, unless it is an alias.
    pub(super) definitions: Vec<usize>,
    pub(super) global: Arena,
    pub(super) constant: Arena,
    pub(super) shared: Arena,
}

/// The distance between the addresses of two functions.
const FUNCTION_STRIDE: u64 = 16;

impl Module {
    pub(super) fn function_address(&self, index: usize) -> u64 {
        self.layout.code_base() + index as u64 * FUNCTION_STRIDE
    }

    pub(super) fn function_at(&self, address: u64) -> Option<&Function> {
        let offset = address.wrapping_sub(self.layout.code_base());
        let definition = self.definitions.get((offset / FUNCTION_STRIDE) as usize)?;
        offset.is_multiple_of(FUNCTION_STRIDE).then(|| &self.functions[*definition])
    }
}

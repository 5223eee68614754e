//! State spaces as separate windows of checked bytes.

use super::types::garbage;

/// A state space.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Space {
    Generic,
    Global,
    Shared,
    Const,
    /// Kernel parameters. Those of calls live in the local space.
    Param,
    Local,
}

// No address is valid in two spaces, so that a missing or surplus `cvta` faults.
pub const SHARED_BASE: u64 = 0x10_0000;
pub const DYNAMIC_SHARED_BASE: u64 = 0x18_0000;
pub const CONST_BASE: u64 = 0x20_0000;
pub const PARAM_BASE: u64 = 0x30_0000;
pub const LOCAL_BASE: u64 = 0x40_0000;
const WINDOW_SIZE: u64 = 0x100_0000;
const WINDOWED: [Space; 4] = [Space::Shared, Space::Const, Space::Param, Space::Local];

/// Unmapped bytes before each object.
const GUARD: u64 = 32;

/// Where things lie among generic addresses.
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub address_bits: u8,
}

impl Layout {
    /// With 64 bits, no generic address survives truncation to 32.
    fn place(self, region: u64) -> u64 {
        if self.address_bits == 64 { (0x7f00 + region) << 32 } else { region << 28 }
    }

    pub fn code_base(self) -> u64 {
        self.place(1)
    }

    pub fn global_base(self) -> u64 {
        self.place(2)
    }

    /// The generic addresses of a space, as their start and number.
    pub fn extent(self, space: Space) -> (u64, u64) {
        match space {
            Space::Generic | Space::Global => (self.global_base(), self.place(14) - self.global_base()),
            _ => (self.window(space), WINDOW_SIZE),
        }
    }

    /// What `cvta` adds. As on a GPU, a global address is its own generic address.
    pub fn window(self, space: Space) -> u64 {
        WINDOWED.iter().position(|&other| other == space).map_or(0, |index| self.place(14) + index as u64 * WINDOW_SIZE)
    }

    /// The space that a generic address falls in, and its address there.
    pub fn resolve(self, address: u64) -> (Space, u64) {
        match WINDOWED.get((address.wrapping_sub(self.place(14)) / WINDOW_SIZE) as usize) {
            Some(&space) => (space, address % WINDOW_SIZE),
            None => (Space::Global, address),
        }
    }
}

/// What an access does to the bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    Read,
    /// A read through the non-coherent cache, of bytes that the launch must never write.
    ReadInvariant,
    Write,
    Update,
}

const UNMAPPED: u8 = 0;
const MAPPED: u8 = 1;
const WRITTEN: u8 = 2;
const INVARIANT: u8 = 3;

/// The objects of one space, with a state for each byte.
#[derive(Clone, Debug, Default)]
pub struct Arena {
    base: u64,
    bytes: Vec<u8>,
    states: Vec<u8>,
    /// The alignment of `base` on which the objects' alignments rest.
    alignment: u64,
}

impl Arena {
    pub fn at(base: u64) -> Self {
        Self { base, ..Self::default() }
    }

    pub fn end(&self) -> u64 {
        self.base + self.bytes.len() as u64
    }

    /// Moves the end, which frees the objects past it or adds unmapped bytes.
    pub fn set_end(&mut self, end: u64) {
        let length = (end - self.base) as usize;
        self.bytes.resize(length, 0);
        self.states.resize(length, UNMAPPED);
    }

    /// Adds an object full of garbage. It has its alignment and no more, so that assuming more faults.
    pub fn place(&mut self, size: usize, alignment: u64) -> u64 {
        self.alignment = self.alignment.max(2 * alignment);
        self.set_end((self.end() + GUARD).next_multiple_of(2 * alignment) + alignment);
        self.extend(size)
    }

    /// Maps `size` bytes of garbage at the very end.
    pub fn extend(&mut self, size: usize) -> u64 {
        let address = self.end();
        self.bytes.extend((address..address + size as u64).map(|at| garbage(at) as u8));
        self.states.resize(self.bytes.len(), MAPPED);
        address
    }

    /// Adds a copy of an arena that is based at zero, and returns where it starts.
    pub fn push(&mut self, frame: &Self) -> u64 {
        let address = self.end().next_multiple_of(frame.alignment.max(1));
        self.set_end(address);
        self.bytes.extend_from_slice(&frame.bytes);
        self.states.extend_from_slice(&frame.states);
        address
    }

    /// Forgets what the last launch wrote and took as invariant.
    pub fn begin_launch(&mut self) {
        self.states.iter_mut().for_each(|state| *state = MAPPED.min(*state));
    }

    #[inline]
    fn range(&self, address: u64, size: usize) -> Result<std::ops::Range<usize>, &'static str> {
        let start = address.wrapping_sub(self.base) as usize;
        let range = start..start.wrapping_add(size);
        match self.states.get(range.clone()) {
            Some(states) if !states.contains(&UNMAPPED) => Ok(range),
            _ => Err("is out of bounds"),
        }
    }

    pub fn get(&self, address: u64, size: usize) -> Result<&[u8], &'static str> {
        Ok(&self.bytes[self.range(address, size)?])
    }

    #[inline]
    pub fn get_mut(&mut self, address: u64, size: usize) -> Result<&mut [u8], &'static str> {
        let range = self.range(address, size)?;
        Ok(&mut self.bytes[range])
    }

    /// Like `get_mut`, and keeps writes and invariant reads apart.
    fn track(&mut self, address: u64, size: usize, intent: Intent) -> Result<&mut [u8], &'static str> {
        let range = self.range(address, size)?;
        let (state, conflict) = match intent {
            Intent::Read => return Ok(&mut self.bytes[range]),
            Intent::ReadInvariant => (INVARIANT, WRITTEN),
            Intent::Write | Intent::Update => (WRITTEN, INVARIANT),
        };
        let states = &mut self.states[range.clone()];
        if states.contains(&conflict) {
            return Err("touches memory that the launch both writes and reads through the non-coherent cache");
        }
        states.fill(state);
        Ok(&mut self.bytes[range])
    }
}

/// The memory that the threads of a block have in common.
pub struct Memory {
    pub layout: Layout,
    pub global: Arena,
    pub constant: Arena,
    pub param: Arena,
    pub shared: Arena,
    pub dynamic_shared: Arena,
}

impl Memory {
    /// The bytes of one access, which must be aligned to its size, by the thread that owns `local`.
    #[inline]
    pub fn access<'a>(
        &'a mut self,
        local: &'a mut Arena,
        (space, address): (Space, u64),
        size: usize,
        intent: Intent,
    ) -> Result<&'a mut [u8], String> {
        let (resolved, at) = if space == Space::Generic { self.layout.resolve(address) } else { (space, address) };
        let bytes = match (resolved, intent) {
            _ if at & (size as u64 - 1) != 0 => Err("is misaligned"),
            (Space::Const | Space::Param, Intent::Write | Intent::Update) => Err("changes read-only memory"),
            (Space::Local, Intent::Update) => Err("is atomic in local memory"),
            (Space::Generic | Space::Global, _) => self.global.track(at, size, intent),
            (_, Intent::ReadInvariant) => Err("is not global"),
            (Space::Local, _) => local.get_mut(at, size),
            (Space::Shared, _) if at >= DYNAMIC_SHARED_BASE => self.dynamic_shared.get_mut(at, size),
            (Space::Shared, _) => self.shared.get_mut(at, size),
            (Space::Const, _) => self.constant.get_mut(at, size),
            (Space::Param, _) => self.param.get_mut(at, size),
        };
        bytes.map_err(|reason| format!("{intent:?} of {size} bytes at {space:?} address {address:#x} {reason}"))
    }
}

/// The little-endian number in at most eight bytes.
#[inline]
pub fn decode_word(bytes: &[u8]) -> u64 {
    let mut word = [0; 8];
    word[..bytes.len()].copy_from_slice(bytes);
    u64::from_le_bytes(word)
}

/// Fills at most eight bytes with the low end of `word`.
#[inline]
pub fn encode_word(bytes: &mut [u8], word: u64) {
    bytes.copy_from_slice(&word.to_le_bytes()[..bytes.len()]);
}

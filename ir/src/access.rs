//! What a memory operation says about its address and its ordering.

/// A power of two of bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Align(u8);

impl Align {
    pub const BYTE: Align = Align(0);

    /// `None` unless `bytes` is a power of two up to 2^32.
    pub const fn new(bytes: u64) -> Option<Align> {
        if bytes.is_power_of_two() && bytes <= 1 << 32 { Some(Align(bytes.trailing_zeros() as u8)) } else { None }
    }

    /// The smallest alignment of at least `bytes`.
    pub const fn fitting(bytes: u64) -> Align {
        Align(bytes.next_power_of_two().trailing_zeros() as u8)
    }

    pub const fn bytes(self) -> u64 {
        1 << self.0
    }

    /// What is known of an address `offset` bytes from one with this alignment.
    pub const fn at(self, offset: u64) -> Align {
        Align((self.bytes() | offset).trailing_zeros() as u8)
    }
}

/// The ordering of an atomic operation. LLVM's `unordered` is read as [`Ordering::Relaxed`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Ordering {
    #[default]
    NotAtomic,
    Relaxed,
    Acquire,
    Release,
    AcquireRelease,
    Sequential,
}

impl Ordering {
    const ALL: [Ordering; 6] =
        [Self::NotAtomic, Self::Relaxed, Self::Acquire, Self::Release, Self::AcquireRelease, Self::Sequential];

    pub const fn acquires(self) -> bool {
        matches!(self, Self::Acquire | Self::AcquireRelease | Self::Sequential)
    }

    pub const fn releases(self) -> bool {
        matches!(self, Self::Release | Self::AcquireRelease | Self::Sequential)
    }

    /// The weakest ordering that implies both.
    pub fn join(self, other: Ordering) -> Ordering {
        match (self, other) {
            (Self::Acquire, Self::Release) | (Self::Release, Self::Acquire) => Self::AcquireRelease,
            _ => Self::ALL[(self as usize).max(other as usize)],
        }
    }
}

/// The threads that an atomic operation synchronises with: LLVM's `syncscope`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Scope {
    #[default]
    System,
    Device,
    Cluster,
    Block,
    Thread,
}

impl Scope {
    const ALL: [Scope; 5] = [Self::System, Self::Device, Self::Cluster, Self::Block, Self::Thread];

    /// The name inside `syncscope("...")`.
    pub const fn name(self) -> &'static str {
        ["", "device", "cluster", "block", "singlethread"][self as usize]
    }

    pub fn named(name: &[u8]) -> Option<Scope> {
        Self::ALL.into_iter().find(|scope| scope.name().as_bytes() == name)
    }
}

/// The payload of a memory operation. Whether it is volatile is in its [`Flags`](crate::Flags).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Access {
    pub align: Align,
    /// The alignment of the source of a copy, whose `align` is that of the destination.
    pub source_align: Align,
    pub ordering: Ordering,
    pub scope: Scope,
}

impl Access {
    /// An access that is not atomic.
    pub fn aligned(align: Align) -> Access {
        Access { align, ..Access::default() }
    }

    /// The same access, `offset` bytes further on.
    pub fn at(self, offset: u64) -> Access {
        Access { align: self.align.at(offset), source_align: self.source_align.at(offset), ..self }
    }

    pub fn is_atomic(self) -> bool {
        self.ordering != Ordering::NotAtomic
    }

    /// The form that [`Node::data`](crate::Node::data) holds.
    pub const fn pack(self) -> u32 {
        u32::from_le_bytes([self.align.0, self.source_align.0, self.ordering as u8, self.scope as u8])
    }

    pub(crate) const fn unpack(data: u32) -> Access {
        let [align, source_align, ordering, scope] = data.to_le_bytes();
        Access {
            align: Align(align),
            source_align: Align(source_align),
            ordering: Ordering::ALL[ordering as usize],
            scope: Scope::ALL[scope as usize],
        }
    }
}

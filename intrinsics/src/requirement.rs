//! What an instruction requires of the GPU and the PTX version. The generated tables are written in these types.

use std::fmt;

/// A version of PTX, as ten times its number: 87 for 8.7.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PtxVersion(pub u16);

impl fmt::Display for PtxVersion {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}.{}", self.0 / 10, self.0 % 10)
    }
}

/// A GPU architecture, such as `sm_90a`. Older ones come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Gpu(pub(crate) u8);

/// The targets that have an instruction or a feature.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Requirement {
    /// A bit for each [`Gpu`].
    pub gpus: u64,
    pub ptx: PtxVersion,
    pub(crate) dropped: Dropped,
}

/// From `gpu` on, the version `ptx` and later ones lack something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Dropped {
    pub gpu: Gpu,
    pub ptx: PtxVersion,
}

pub(crate) const NEVER_DROPPED: Dropped = Dropped { gpu: Gpu(u8::MAX), ptx: PtxVersion(u16::MAX) };

/// What every target meets.
impl Default for Requirement {
    fn default() -> Requirement {
        Requirement::new(u64::MAX, 0)
    }
}

impl Requirement {
    /// For the generated tables, as is [`Self::dropped`].
    pub const fn new(gpus: u64, ptx: u16) -> Requirement {
        Requirement { gpus, ptx: PtxVersion(ptx), dropped: NEVER_DROPPED }
    }

    pub const fn dropped(self, gpu: u8, ptx: u16) -> Requirement {
        Requirement { dropped: Dropped { gpu: Gpu(gpu), ptx: PtxVersion(ptx) }, ..self }
    }

    /// The first version that no longer has it on `gpu`.
    #[inline]
    pub fn dropped_in(self, gpu: Gpu) -> Option<PtxVersion> {
        (gpu >= self.dropped.gpu).then_some(self.dropped.ptx)
    }

    #[inline]
    pub(crate) fn includes(self, gpu: Gpu) -> bool {
        self.gpus >> gpu.0 & 1 != 0
    }

    /// The targets that meet both requirements.
    #[inline]
    pub fn and(self, other: Requirement) -> Requirement {
        let dropped =
            Dropped { gpu: self.dropped.gpu.min(other.dropped.gpu), ptx: self.dropped.ptx.min(other.dropped.ptx) };
        Requirement { gpus: self.gpus & other.gpus, ptx: self.ptx.max(other.ptx), dropped }
    }
}

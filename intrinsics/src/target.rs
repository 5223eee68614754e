//! The GPUs and PTX versions that exist, and the pair of them that a module is compiled for.

use std::fmt;

use crate::requirement::{Dropped, Gpu, NEVER_DROPPED, PtxVersion, Requirement};
use crate::tables::{GPUS, PTX_VERSIONS};

impl PtxVersion {
    /// The versions that exist, oldest first.
    pub fn all() -> impl DoubleEndedIterator<Item = PtxVersion> {
        PTX_VERSIONS.iter().copied().map(PtxVersion)
    }
}

impl Gpu {
    /// The GPUs that exist, oldest first.
    pub fn all() -> impl Iterator<Item = Gpu> {
        (0..GPUS.len() as u8).map(Gpu)
    }

    pub fn named(name: &str) -> Option<Gpu> {
        Gpu::all().find(|gpu| gpu.name() == name)
    }

    pub fn name(self) -> &'static str {
        GPUS[usize::from(self.0)].name
    }

    /// The number in its name: 90 for `sm_90a`.
    pub fn sm(self) -> u32 {
        GPUS[usize::from(self.0)].sm.into()
    }

    /// The oldest PTX that can name it.
    pub fn first_ptx(self) -> PtxVersion {
        PtxVersion(GPUS[usize::from(self.0)].first_ptx)
    }
}

/// For example "sm_80 or later and PTX 7.0".
impl fmt::Display for Requirement {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let names: Vec<_> = Gpu::all().filter(|&gpu| self.includes(gpu)).map(Gpu::name).collect();
        let is_a_run = (self.gpus >> self.gpus.trailing_zeros().min(63)).trailing_ones() as usize == names.len();
        match names[..] {
            [] => return f.write_str("a GPU that does not exist"),
            [first, ..] if is_a_run && self.includes(Gpu(GPUS.len() as u8 - 1)) => write!(f, "{first} or later")?,
            [first, _, .., last] if is_a_run => write!(f, "{first} to {last}")?,
            [only] => f.write_str(only)?,
            _ => write!(f, "one of {}", names.join(", "))?,
        }
        let oldest = Gpu(self.gpus.trailing_zeros() as u8);
        if oldest.first_ptx() < self.ptx {
            write!(f, " and PTX {}", self.ptx)?;
        }
        match self.dropped {
            NEVER_DROPPED => Ok(()),
            Dropped { gpu, ptx } if gpu <= oldest => write!(f, ", with PTX older than {ptx}"),
            Dropped { gpu, ptx } => write!(f, ", with PTX older than {ptx} from {} on", gpu.name()),
        }
    }
}

/// What a module is compiled for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Target {
    pub gpu: Gpu,
    /// `None` for the lowest version that the GPU and the module need.
    pub ptx: Option<PtxVersion>,
}

impl Target {
    /// Whether the requirement can be met, if need be by raising a PTX version that is not fixed.
    #[inline]
    pub fn allows(self, requirement: Requirement) -> bool {
        requirement.includes(self.gpu)
            && self.ptx.is_none_or(|ptx| ptx >= requirement.ptx)
            && requirement.dropped_in(self.gpu).is_none_or(|dropped| self.lowest_ptx() < dropped)
    }

    /// Whether the requirement is met without raising the PTX version. This is the test for what is merely better.
    pub fn has(self, requirement: Requirement) -> bool {
        self.allows(requirement) && self.lowest_ptx() >= requirement.ptx
    }

    /// The version of the output, unless something in it needs more.
    pub fn lowest_ptx(self) -> PtxVersion {
        self.ptx.unwrap_or(self.gpu.first_ptx())
    }
}

/// For example "sm_75 with PTX 6.3".
impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.gpu.name())?;
        self.ptx.map_or(Ok(()), |ptx| write!(f, " with PTX {ptx}"))
    }
}

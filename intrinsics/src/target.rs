//! GPUs and PTX versions, and what an instruction requires of them.

use std::fmt;

use crate::tables::{GPUS, PTX_VERSIONS};

/// A version of PTX, as ten times its number: 87 for 8.7.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PtxVersion(pub u16);

impl PtxVersion {
    /// The versions that exist, oldest first.
    pub fn all() -> impl DoubleEndedIterator<Item = PtxVersion> {
        PTX_VERSIONS.iter().copied().map(PtxVersion)
    }
}

impl fmt::Display for PtxVersion {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}.{}", self.0 / 10, self.0 % 10)
    }
}

/// A GPU architecture, such as `sm_90a`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Gpu(u8);

pub(crate) struct GpuRow {
    pub name: &'static str,
    pub sm: u16,
    pub first_ptx: u16,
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

/// The targets that have an instruction or a feature.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Requirement {
    /// A bit for each [`Gpu`].
    pub gpus: u64,
    pub ptx: PtxVersion,
    /// From this GPU on, this version and later ones lack it.
    dropped: (Gpu, PtxVersion),
}

const NEVER_DROPPED: (Gpu, PtxVersion) = (Gpu(u8::MAX), PtxVersion(u16::MAX));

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
        Requirement { dropped: (Gpu(gpu), PtxVersion(ptx)), ..self }
    }

    /// The first version that no longer has it on `gpu`.
    #[inline]
    pub fn dropped_in(self, gpu: Gpu) -> Option<PtxVersion> {
        (gpu.0 >= self.dropped.0.0).then_some(self.dropped.1)
    }

    fn includes(self, gpu: Gpu) -> bool {
        self.gpus >> gpu.0 & 1 != 0
    }

    /// The targets that meet both requirements.
    #[inline]
    pub fn and(self, other: Requirement) -> Requirement {
        let dropped = (Gpu(self.dropped.0.0.min(other.dropped.0.0)), self.dropped.1.min(other.dropped.1));
        Requirement { gpus: self.gpus & other.gpus, ptx: self.ptx.max(other.ptx), dropped }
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
            (gpu, ptx) if gpu.0 <= oldest.0 => write!(f, ", with PTX older than {ptx}"),
            (gpu, ptx) => write!(f, ", with PTX older than {ptx} from {} on", gpu.name()),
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

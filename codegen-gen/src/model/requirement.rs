//! GPUs and PTX versions, and which of them a record requires.

use ptxc_dsl::Record;

use super::fields::Fields;
use super::mistake::{Mistake, Mistakes, Result};

pub struct Gpu<'a> {
    pub name: &'a str,
    pub sm: u16,
    pub first_ptx: u16,
}

/// The targets that have something.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Requirement {
    /// A bit for each of [`Targets::gpus`].
    pub gpus: u64,
    pub ptx: u16,
    /// From this GPU on, by its index, this PTX version and later ones lack it.
    pub dropped: Option<(u8, u16)>,
}

impl Requirement {
    pub const NEVER: Requirement = Requirement { gpus: 0, ptx: 0, dropped: None };

    pub fn and(self, other: Requirement) -> Requirement {
        let dropped = self.dropped.into_iter().chain(other.dropped).reduce(|a, b| (a.0.min(b.0), a.1.min(b.1)));
        Requirement { gpus: self.gpus & other.gpus, ptx: self.ptx.max(other.ptx), dropped }
    }

    /// The indices of its GPUs, oldest first.
    pub fn gpu_indices(self) -> impl DoubleEndedIterator<Item = usize> {
        (0..u64::BITS as usize).filter(move |index| self.gpus >> index & 1 != 0)
    }

    /// Whether every target that meets this meets `other`.
    pub fn implies(self, other: Requirement) -> bool {
        self.and(other) == self
    }
}

/// The GPUs and PTX versions that exist, oldest first.
pub struct Targets<'a> {
    pub gpus: Vec<Gpu<'a>>,
    pub ptx_versions: Vec<u16>,
}

impl<'a> Targets<'a> {
    pub(super) fn read(mistakes: &mut Mistakes<'a>) -> Targets<'a> {
        let ptx_versions = mistakes.read_all("PtxVersion", |record| record.number("Number"));
        let mut targets = Targets { gpus: Vec::new(), ptx_versions };
        let (mut count, mut previous_sm) = (0, 0);
        targets.gpus = mistakes.read_all("Gpu", |record| {
            count += 1;
            if count > u64::BITS {
                return Err(Mistake::new("there can be at most 64 GPUs"));
            }
            let name = record.name();
            let number = name.strip_prefix("sm_").map(|rest| rest.trim_end_matches(char::is_alphabetic));
            let sm = number.and_then(|number| number.parse().ok());
            let sm = sm.ok_or_else(|| Mistake::new(format!("`{name}` is not named like a GPU, such as `sm_90a`")))?;
            let is_out_of_order = sm < previous_sm;
            previous_sm = sm;
            if is_out_of_order {
                return Err(Mistake::new(format!(
                    "`{name}` comes after a newer GPU, and they are listed oldest first"
                )));
            }
            Ok(Gpu { name, sm, first_ptx: targets.known_ptx(record.number("FirstPTX")?)? })
        });
        targets
    }

    /// What every target meets.
    pub fn always(&self) -> Requirement {
        let ptx = self.ptx_versions.first().copied().unwrap_or(0);
        Requirement { gpus: self.gpus_where(|_| true), ptx, dropped: None }
    }

    /// The oldest GPU that meets a requirement, and each later one that does so with an older version, with that version.
    pub fn oldest(&self, requirement: Requirement) -> Vec<(&Gpu<'a>, u16)> {
        let mut found: Vec<(&Gpu, u16)> = Vec::new();
        for gpu in requirement.gpu_indices().map(|index| &self.gpus[index]) {
            let ptx = gpu.first_ptx.max(requirement.ptx);
            if found.last().is_none_or(|&(_, lowest)| ptx < lowest) {
                found.push((gpu, ptx));
            }
        }
        found
    }

    /// What a record's `Requires`, `RequiresAll` and `Dropped` come to.
    pub(super) fn requirement(&self, record: Record<'a>) -> Result<Requirement> {
        let mut requirement = self.always();
        if record.is_a("Requires") {
            let first = self.known_sm(record.number("MinSM")?)?;
            let last = match record.number("MaxSM")? {
                0 => u16::MAX,
                last => self.known_sm(last)?,
            };
            let listed = record.records("GPUs")?;
            let is_listed = |gpu: &Gpu| listed.is_empty() || listed.iter().any(|record| record.name() == gpu.name);
            requirement.gpus = self.gpus_where(|gpu| (first..=last).contains(&gpu.sm) && is_listed(gpu));
            requirement.ptx = self.known_ptx(record.number("MinPTX")?)?;
        }
        if record.is_a("Dropped") {
            let (sm, ptx) =
                (self.known_sm(record.number("DroppedSM")?)?, self.known_ptx(record.number("DroppedPTX")?)?);
            requirement.gpus &= self.gpus_where(|gpu| gpu.sm < sm || gpu.first_ptx.max(requirement.ptx) < ptx);
            requirement.dropped = Some((self.gpus.partition_point(|gpu| gpu.sm < sm) as u8, ptx));
        }
        if record.is_a("RequiresAll") {
            for part in record.records("Parts")? {
                requirement = requirement.and(self.requirement(part)?);
            }
        }
        Ok(requirement)
    }

    fn gpus_where(&self, test: impl Fn(&Gpu) -> bool) -> u64 {
        self.gpus.iter().enumerate().map(|(index, gpu)| u64::from(test(gpu)) << index).sum()
    }

    fn known_sm(&self, sm: u16) -> Result<u16> {
        match self.gpus.iter().map(|gpu| gpu.sm).min_by_key(|known| known.abs_diff(sm)) {
            Some(nearest) if nearest != sm => Err(Mistake::new(format!("there is no GPU `sm_{sm}`"))
                .with_help(format!("the nearest is `sm_{nearest}`; Gpus.td lists them all"))),
            _ => Ok(sm),
        }
    }

    fn known_ptx(&self, ptx: u16) -> Result<u16> {
        match self.ptx_versions.iter().min_by_key(|known| known.abs_diff(ptx)) {
            Some(&nearest) if nearest != ptx => Err(Mistake::new(format!("there is no PTX version {ptx}")).with_help(
                format!("the nearest is {nearest}, for {}.{}; Gpus.td lists them all", nearest / 10, nearest % 10),
            )),
            _ => Ok(ptx),
        }
    }
}

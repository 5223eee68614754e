//! How the reports put the model into words.

use ptxc_codegen_gen::model::{Description, Effects, Requirement, Targets};
use ptxc_dsl::Record;

/// `Textures.td:55`, with its folder.
pub fn place(description: &Description, record: Record) -> String {
    let location = description.records.location(record.span());
    format!("{}:{}", location.path.display(), location.line)
}

/// Splits `items` by the `def` line that made each, in the order in which those lines first come.
pub fn families<'a, T>(items: impl IntoIterator<Item = T>, record: impl Fn(&T) -> Record<'a>) -> Vec<Vec<T>> {
    let (mut families, mut indices) = (Vec::<Vec<T>>::new(), rustc_hash::FxHashMap::default());
    for item in items {
        let index = *indices.entry(record(&item).span()).or_insert(families.len());
        if index == families.len() {
            families.push(Vec::new());
        }
        families[index].push(item);
    }
    families
}

pub fn effects(effects: Effects) -> &'static str {
    match effects {
        Effects::Pure => "pure",
        Effects::Reads => "reads",
        Effects::Convergent => "convergent",
        Effects::Writes => "any",
    }
}

/// For example "sm_80+, PTX 7.4". The version is left out where the GPU implies it.
pub fn targets(targets: &Targets, requirement: Requirement) -> String {
    let gpus: Vec<_> = requirement.gpu_indices().map(|index| &targets.gpus[index]).collect();
    let (first, last) = (requirement.gpus.trailing_zeros() as usize, requirement.gpus.ilog2() as usize);
    let version = |ptx: u16| format!("{}.{}", ptx / 10, ptx % 10);
    let mut text = match gpus.len() {
        count if count == targets.gpus.len() => "all".into(),
        count if count == targets.gpus.len() - first => format!("{}+", gpus[0].name),
        count @ 3.. if count == last + 1 - first => format!("{} to {}", gpus[0].name, targets.gpus[last].name),
        _ => format!("sm_{}", gpus.iter().map(|gpu| gpu.name.trim_start_matches("sm_")).collect::<Vec<_>>().join("/")),
    };
    if requirement.ptx > gpus[0].first_ptx {
        text += &format!(", PTX {}", version(requirement.ptx));
    }
    if let Some((gpu, ptx)) = requirement.dropped {
        text += &format!(", before PTX {}", version(ptx));
        if usize::from(gpu) > first {
            text += &format!(" from {} on", targets.gpus[usize::from(gpu)].name);
        }
    }
    text
}

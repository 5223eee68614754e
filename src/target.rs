//! The triple, the GPU and the PTX version: from the options, or else from the module, or else by default.

use ptxc_intrinsics::{Gpu, PtxVersion, Target, space};
use ptxc_ir::{Context, PointerWidths, Position};

use crate::error::Error;
use crate::options::Options;

const DEFAULT_TRIPLE: &str = "nvptx64-nvidia-cuda";
const DEFAULT_GPU: &str = "sm_75";

pub(crate) fn gpu_named(name: &str) -> Result<Gpu, Error> {
    Gpu::named(name).ok_or_else(|| Error::new(format!("unknown GPU `{name}`")).with_help("`-mcpu=help` lists them"))
}

/// The version that a feature such as `ptx80` names.
pub(crate) fn ptx_named(feature: &str) -> Option<PtxVersion> {
    let version = PtxVersion(feature.strip_prefix("ptx")?.parse().ok()?);
    PtxVersion::all().find(|&known| known == version)
}

/// The triple that a module which states this one is compiled for.
pub(crate) fn triple(options: &Options, stated: Option<&str>) -> String {
    let triple = options.triple.as_deref().or(stated).filter(|triple| !triple.is_empty()).unwrap_or(DEFAULT_TRIPLE);
    match &options.architecture {
        Some(architecture) => [architecture, &triple[triple.find('-').unwrap_or(triple.len())..]].concat(),
        None => triple.into(),
    }
}

pub(crate) fn pointer_widths(options: &Options, stated: Option<&str>) -> ptxc_ir::Result<PointerWidths> {
    let triple = triple(options, stated);
    let default_bits = match triple.split('-').next() {
        Some("nvptx64") => 64,
        Some("nvptx") => 32,
        _ => {
            let message = format!("the module is for `{triple}`, and ptxc compiles for NVIDIA GPUs only");
            return Err(ptxc_ir::Error::new(Position::UNKNOWN, message)
                .with_help(format!("have the front end target `{DEFAULT_TRIPLE}`")));
        }
    };
    let small_spaces = [space::SHARED, space::SHARED_CLUSTER, space::CONST, space::LOCAL];
    let short = small_spaces.into_iter().filter(|_| options.short_pointers).chain([space::TENSOR]);
    let known = small_spaces.into_iter().chain([space::GLOBAL, space::TENSOR, space::PARAM]);
    let add = |spaces: u128, space: u32| spaces | 1u128 << space;
    Ok(PointerWidths { default_bits, short_spaces: short.fold(0, add), known_spaces: Some(known.fold(0, add)) })
}

/// Where the module's functions disagree, the newest GPU and the newest PTX count.
pub(crate) fn choose(options: &Options, context: &Context) -> Result<Target, Error> {
    let stated = |key| context.attributes.values().filter_map(move |attributes| attributes.get(key));
    let gpu = match options.gpu {
        Some(gpu) => gpu,
        None => {
            let gpus = stated("target-cpu").filter(|name| name.starts_with("sm_")).map(gpu_named);
            let gpus: Vec<Gpu> = gpus.collect::<Result<_, _>>()?;
            gpus.into_iter().max().map_or_else(|| gpu_named(DEFAULT_GPU), Ok)?
        }
    };
    if let Some(ptx) = options.ptx.filter(|&ptx| ptx < gpu.first_ptx()) {
        let (name, first) = (gpu.name(), gpu.first_ptx());
        return Err(Error::new(format!("{name} needs PTX {first} or later, but the version is {ptx}")));
    }
    let ptx = options.ptx.or_else(|| {
        let features = stated("target-features").flat_map(|features| features.split(','));
        let newest = features.filter_map(|feature| ptx_named(feature.strip_prefix('+')?)).max();
        newest.filter(|&ptx| ptx >= gpu.first_ptx())
    });
    Ok(Target { gpu, ptx })
}

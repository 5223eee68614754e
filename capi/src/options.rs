//! libNVVM's options and defaults.

use ptxc::{Contraction, Division, Gpu, Options, PtxVersion};

/// That of CUDA 12.0. Front ends write inline assembly for libNVVM's own version, which is always a recent one.
const LEAST_PTX: PtxVersion = PtxVersion(80);

/// A module with debug metadata always gets its line tables. The others tune NVIDIA's compiler, or allow it a liberty.
const IGNORED: &str = "-g -generate-line-info -Ofast-compile -Werror -aggressive-inline -disable-inlining -fast-math \
    -inline-info -jump-table-density -maxreg -new-nvvm-remat -restrict -split-compile -split-compile-extended -w";

/// The GPU of an architecture such as `compute_90a`.
pub(crate) fn gpu(architecture: &str) -> Option<Gpu> {
    Gpu::named(&format!("sm_{}", architecture.strip_prefix("compute_")?))
}

/// The error is the message for the log.
pub(crate) fn parse(words: &[String]) -> Result<Options, String> {
    let mut options = Options::default();
    options.gpu = gpu("compute_75");
    options.least_ptx = LEAST_PTX;
    options.precision.contraction = Contraction::Always;
    options.find_libdevice = false;
    // NVVM IR gives `atomicrmw` no ordering, whatever it states.
    options.relaxed_atomics = true;
    for word in words {
        apply(&mut options, word).ok_or_else(|| match &**word {
            "-gen-lto" => "error: -gen-lto is an unsupported option: ptxc writes only PTX, so turn LTO off".into(),
            _ => format!("error: {word} is an unsupported option"),
        })?;
    }
    let answers = [
        ("__CUDA_FTZ", options.precision.flush_f32),
        ("__CUDA_PREC_DIV", options.precision.division == Division::Exact),
        ("__CUDA_PREC_SQRT", !options.precision.approximate_sqrt),
    ];
    options.reflect = answers.map(|(name, is_on)| (name.into(), is_on.into())).into();
    Ok(options)
}

fn apply(options: &mut Options, word: &str) -> Option<()> {
    let (name, value) = word.split_once('=').unwrap_or((word, ""));
    let is_on = || ["0", "1"].contains(&value).then_some(value == "1");
    match name {
        "-arch" => options.gpu = Some(gpu(value)?),
        "-opt" => options.optimise = ["0", "1", "2", "3"].contains(&value).then_some(value != "0")?,
        "-ftz" => options.precision.flush_f32 = is_on()?,
        "-prec-div" => options.precision.division = if is_on()? { Division::Exact } else { Division::Full },
        "-prec-sqrt" => options.precision.approximate_sqrt = !is_on()?,
        "-fma" => options.precision.contraction = if is_on()? { Contraction::Always } else { Contraction::Off },
        _ if IGNORED.split(' ').any(|ignored| ignored == name) => {}
        _ => return None,
    }
    Some(())
}

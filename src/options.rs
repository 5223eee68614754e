//! What can be asked of a compile.

use std::num::NonZero;

use ptxc_intrinsics::{Gpu, PtxVersion};
use ptxc_nvptx_target::module::Constructors;
use ptxc_passes::Precision;

use crate::library::Library;

/// The options of a compile. Start from [`Options::default`] and set fields, or use [`Options::from_flags`].
///
/// ```
/// let mut options = ptxc::Options::default();
/// options.gpu = ptxc::Gpu::named("sm_80");
/// options.precision.contraction = ptxc::Contraction::Always;
///
/// assert!(ptxc::compile(b"", &options)?.ptx.contains(".target sm_80"));
/// # Ok::<(), ptxc::Error>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    /// By default, the module's `target-cpu`, or else `sm_75`.
    pub gpu: Option<Gpu>,
    /// By default, the version in the module's `target-features`, or else the lowest that the output needs.
    pub ptx: Option<PtxVersion>,
    /// The lowest version to choose when neither gives one. Inline assembly may need more than ptxc can tell.
    pub least_ptx: PtxVersion,
    /// Takes the place of the module's triple. With neither, it is `nvptx64-nvidia-cuda`.
    pub triple: Option<String>,
    /// Takes the place of the triple's first part: `nvptx` or `nvptx64`.
    pub architecture: Option<String>,
    /// Whether pointers to shared, constant and local memory have 32 bits.
    pub short_pointers: bool,
    /// Whether `byval` parameters of device functions are aligned to at least four bytes.
    pub align_byval: bool,

    /// If false, only what correctness needs is done.
    pub optimise: bool,
    pub precision: Precision,
    /// Whether `atomicrmw` loses its ordering and scope, as in llc 22.
    pub relaxed_atomics: bool,
    /// Answers to `__nvvm_reflect` that override the built-in ones.
    pub reflect: Vec<(String, i64)>,

    /// Each gives the module the definitions that it reaches, in this order.
    pub libraries: Vec<Library>,
    /// Whether, with no libraries, a module that needs libdevice gets it from `CUDA_HOME` or `CUDA_PATH`. If false,
    /// the `__nv_*` functions stay external.
    pub find_libdevice: bool,
    pub constructors: Constructors,

    pub emit: Emit,
    /// Whether each instruction has a comment with the `.td` line that chose it.
    pub explain: bool,
    /// The passes after which the IR goes to [`Output::log`](crate::Output::log).
    pub print_after: Vec<String>,
    /// Whether the time of each pass goes to the log.
    pub time_passes: bool,
    /// The most threads to use. By default, one for each core. A small module uses only the caller's.
    pub threads: Option<NonZero<usize>>,
}

/// What a compile gives.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Emit {
    #[default]
    Ptx,
    /// The optimised module, as text that LLVM reads back.
    LlvmIr,
}

impl Default for Options {
    fn default() -> Options {
        Options {
            gpu: None,
            ptx: None,
            least_ptx: PtxVersion::default(),
            triple: None,
            architecture: None,
            short_pointers: false,
            align_byval: false,
            optimise: true,
            precision: Precision::default(),
            relaxed_atomics: false,
            reflect: Vec::new(),
            libraries: Vec::new(),
            find_libdevice: true,
            constructors: Constructors::default(),
            emit: Emit::default(),
            explain: false,
            print_after: Vec::new(),
            time_passes: false,
            threads: None,
        }
    }
}

//! llc's flags, as a table. A flag has one dash or two, and its value follows `=` or is the next word.

use std::fmt::Write;

use ptxc_intrinsics::Gpu;
use ptxc_passes::{Contraction, Division, pipeline};

use crate::error::Error;
use crate::library::Library;
use crate::options::{Emit, Options};
use crate::target;

use Action::{Switch, Value};

enum Action {
    /// On if it stands alone. It may have `=true`, `=false`, `=1` or `=0`.
    Switch(fn(&mut Options, bool)),
    /// What the help calls the value, and what to do with it.
    Value(&'static str, fn(&mut Options, &str) -> Result<(), Error>),
}

#[rustfmt::skip]
const FLAGS: &[(&str, &str, Action)] = &[
    ("mcpu", "the GPU, such as sm_90; `help` lists them", Value("GPU", set_gpu)),
    ("mattr", "the PTX version, such as +ptx80", Value("FEATURES", set_features)),
    ("mtriple", "the triple, in place of the module's",
        Value("TRIPLE", |options, triple| set(&mut options.triple, Some(triple.into())))),
    ("march", "the triple's first part", Value("nvptx|nvptx64", |options, name| {
        set(&mut options.architecture, Some(choose(name, &[("nvptx", name), ("nvptx64", name)])?.into()))
    })),
    ("O", "-O0 does only what correctness needs; -O1 to -O3 are the default", Value("LEVEL", |options, level| {
        set(&mut options.optimise, choose(level, &[("0", false), ("1", true), ("2", true), ("3", true)])?)
    })),
    ("link", "take what the module reaches from a library, such as libdevice", Value("FILE", |options, path| {
        Library::open(path).map(|library| options.libraries.push(library))
    })),
    ("no-libdevice", "leave __nv_* functions external", Switch(|options, on| options.find_libdevice = !on)),

    ("fp-contract", "when to fuse a multiplication and an addition", Value("fast|on|off", |options, mode| {
        let modes = [("fast", Contraction::Always), ("on", Contraction::Flagged), ("off", Contraction::Off)];
        set(&mut options.precision.contraction, choose(mode, &modes)?)
    })),
    ("nvptx-fma-level", "0 is -fp-contract=off; 1 and 2 are fast", Value("0|1|2", |options, level| {
        let levels = [("0", Contraction::Off), ("1", Contraction::Always), ("2", Contraction::Always)];
        set(&mut options.precision.contraction, choose(level, &levels)?)
    })),
    ("denormal-fp-math-f32", "preserve-sign flushes f32 subnormals to zero", Value("MODE", set_denormals)),
    ("denormal-fp-math", "the same, as PTX flushes no other type", Value("MODE", set_denormals)),
    ("nvptx-prec-divf32", "f32 division: approximate, within 2 ulp, or exact", Value("0|1|2|3", |options, level| {
        let levels = [("0", Division::Approximate), ("1", Division::Full), ("2", Division::Exact), ("3", Division::Exact)];
        set(&mut options.precision.division, choose(level, &levels)?)
    })),
    ("nvptx-prec-sqrtf32", "=0 allows an approximate f32 square root",
        Switch(|options, on| options.precision.approximate_sqrt = !on)),
    ("nvptx-approx-log2f32", "allow an approximate f32 log2",
        Switch(|options, on| options.precision.approximate_log2 = on)),
    ("nvvm-reflect-add", "an answer for __nvvm_reflect", Value("NAME=N", add_answers)),
    ("relaxed-atomics", "drop the ordering and scope of atomicrmw, as llc 22 does",
        Switch(|options, on| options.relaxed_atomics = on)),

    ("nvptx-short-ptr", "32-bit pointers to shared, constant and local memory",
        Switch(|options, on| options.short_pointers = on)),
    ("nvptx-force-min-byval-param-align", "align byval parameters of device functions to at least 4",
        Switch(|options, on| options.align_byval = on)),
    ("nvptx-emit-init-fini-kernel", "=0 leaves out the kernels that run constructors and destructors",
        Switch(|options, on| options.constructors.without_kernels = !on)),
    ("nvptx-lower-global-ctor-dtor-id", "what marks this module's constructors and destructors",
        Value("ID", |options, id| set(&mut options.constructors.module_id, Some(id.into())))),

    ("emit", "what to write", Value("ptx|llvm-ir", |options, kind| {
        set(&mut options.emit, choose(kind, &[("ptx", Emit::Ptx), ("llvm-ir", Emit::LlvmIr)])?)
    })),
    ("explain", "comment each instruction with the .td line that chose it", Switch(|options, on| options.explain = on)),
    ("print-after", "print the IR after these passes", Value("PASS,...", add_passes)),
    ("print-after-all", "print the IR after every pass", Switch(|options, on| {
        options.print_after = pipeline::pass_names().filter(|_| on).map(Into::into).collect();
    })),
    ("time-passes", "print the time of each pass", Switch(|options, on| options.time_passes = on)),
    ("threads", "the most threads to use; 0 is one for each core", Value("N", |options, count| {
        set(&mut options.threads, number::<usize>(count)?.try_into().ok())
    })),
];

/// Switches that tune LLVM's internals, or that only allow it a liberty. They may have a value after `=`.
const IGNORED_SWITCHES: &str = "asm-verbose disable-block-placement disable-branch-fold disable-cgp disable-lsr \
    disable-machine-cse disable-machine-licm disable-machine-sink disable-nvptx-ir-peephole \
    disable-nvptx-load-store-vectorizer disable-nvptx-require-structured-cfg disable-post-ra disable-tail-calls \
    disable-tail-duplicate disable-verify data-sections dwarf-directory enable-approx-func-fp-math enable-misched \
    enable-no-infs-fp-math enable-no-nans-fp-math enable-no-signed-zeros-fp-math enable-no-trapping-fp-math \
    enable-tail-merge enable-unsafe-fp-math fast-isel function-sections global-isel no-trap-after-noreturn \
    nvptx-early-byval-copy nvptx-mad-wide-opt nvptx-no-f16-math nvptx-no-f32x2 nvptx-rsqrt-approx-opt nvptx-sched4reg \
    nvvm-reflect-enable opaque-pointers trap-unreachable verify-machineinstrs";

/// The same, for flags that always have a value.
const IGNORED_VALUES: &str = "code-model debugger-tune dwarf-version frame-pointer \
    nvptx-traverse-address-aliasing-limit relocation-model tail-dup-size x";

/// Flags of NVIDIA's tools, each with its counterpart, which is not the nearest in spelling.
const NVCC_SPELLINGS: [(&str, &str); 4] =
    [("arch", "mcpu"), ("gpu-architecture", "mcpu"), ("output", "o"), ("output-file", "o")];

impl Options {
    /// The options that these flags of the command line stand for. `--link` reads its file at once.
    ///
    /// ```
    /// let options = ptxc::Options::from_flags(["--mcpu", "sm_90a", "-mattr=+ptx80", "-O0"])?;
    /// assert_eq!(options.ptx, Some(ptxc::PtxVersion(80)));
    ///
    /// let error = ptxc::Options::from_flags(["-mcup=sm_90"]).unwrap_err();
    /// assert_eq!(error.help(), Some("did you mean `-mcpu`?"));
    /// # Ok::<(), ptxc::Error>(())
    /// ```
    pub fn from_flags(flags: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Options, Error> {
        let mut options = Options::default();
        let mut words = flags.into_iter();
        while let Some(flag) = words.next() {
            options.apply_flag(flag.as_ref(), || words.next().map(|word| word.as_ref().into()))?;
        }
        Ok(options)
    }

    /// Applies one flag. If it needs a value and has none after `=`, it takes the next word.
    pub fn apply_flag(&mut self, flag: &str, next_word: impl FnOnce() -> Option<String>) -> Result<(), Error> {
        let bare = flag.strip_prefix("--").or(flag.strip_prefix('-'));
        let bare = bare.ok_or_else(|| Error::new(format!("`{flag}` is not a flag")))?;
        let (name, attached) = match bare.split_once('=') {
            Some((name, value)) => (name, Some(value)),
            None if bare.len() == 2 && bare.starts_with('O') => ("O", Some(&bare[1..])),
            None => (bare, None),
        };
        let value = || {
            let value = attached.map(String::from).or_else(next_word);
            value.ok_or_else(|| Error::new(format!("`{flag}` needs a value")))
        };
        let applied = match FLAGS.iter().find(|known| known.0 == name) {
            Some((_, _, Switch(apply))) => is_on(attached).map(|on| apply(self, on)),
            Some((_, _, Value(_, apply))) => apply(self, &value()?),
            None if IGNORED_SWITCHES.split(' ').any(|known| known == name) => Ok(()),
            None if IGNORED_VALUES.split(' ').any(|known| known == name) => value().map(drop),
            None if let Some((_, own)) = NVCC_SPELLINGS.iter().find(|&&(theirs, _)| theirs == name) => {
                return Err(Error::new(format!("unknown flag `-{name}`")).with_help(format!("did you mean `-{own}`?")));
            }
            None => {
                let known = FLAGS.iter().map(|known| known.0).chain(ignored_flags()).map(|name| format!("-{name}"));
                return Err(Error::unknown("flag", &format!("-{name}"), known, "`--help` lists the flags"));
            }
        };
        applied.map_err(|error| error.about_flag(name))
    }

    /// A line for each flag, and a list of those that have no effect.
    pub fn describe_flags() -> String {
        let mut out = String::new();
        for (name, help, action) in FLAGS {
            let usage = match action {
                Switch(_) => format!("-{name}"),
                Value(value, _) => format!("-{name}={value}"),
            };
            _ = writeln!(out, "  {usage:37} {help}");
        }
        out.push_str("\nThese flags of llc are accepted and have no effect:\n");
        for row in ignored_flags().collect::<Vec<_>>().chunks(4) {
            _ = writeln!(out, "  -{}", row.join(" -"));
        }
        out
    }
}

fn ignored_flags() -> impl Iterator<Item = &'static str> {
    IGNORED_SWITCHES.split(' ').chain(IGNORED_VALUES.split(' '))
}

fn set<T>(option: &mut T, value: T) -> Result<(), Error> {
    *option = value;
    Ok(())
}

fn choose<T: Copy>(value: &str, choices: &[(&str, T)]) -> Result<T, Error> {
    choices.iter().find(|choice| choice.0 == value).map(|choice| choice.1).ok_or_else(|| {
        let names: Vec<_> = choices.iter().map(|choice| choice.0).collect();
        Error::new(format!("`{value}` is none of {}", names.join(", ")))
    })
}

fn is_on(value: Option<&str>) -> Result<bool, Error> {
    let choices = [("true", true), ("false", false), ("1", true), ("0", false)];
    value.map_or(Ok(true), |value| choose(&value.to_ascii_lowercase(), &choices))
}

fn number<T: std::str::FromStr>(text: &str) -> Result<T, Error> {
    text.parse().map_err(|_| Error::new(format!("`{text}` is not a number in range")))
}

fn set_gpu(options: &mut Options, name: &str) -> Result<(), Error> {
    set(&mut options.gpu, if name.is_empty() { None } else { Some(target::gpu_named(name)?) })
}

/// Newer PTX includes older, so the highest version counts. A feature that is turned off was not on.
fn set_features(options: &mut Options, features: &str) -> Result<(), Error> {
    for feature in features.split(',').filter(|feature| !feature.is_empty() && !feature.starts_with('-')) {
        let name = feature.trim_start_matches('+');
        if let Some(gpu) = Gpu::named(name) {
            options.gpu.get_or_insert(gpu);
        } else if let Some(version) = target::ptx_named(name) {
            options.ptx = options.ptx.max(Some(version));
        } else {
            return Err(Error::new(format!("unknown feature `{feature}`")).with_help("`-mattr=help` lists them"));
        }
    }
    Ok(())
}

/// The mode of results, and then that of operands. Only the first decides, as in llc.
fn set_denormals(options: &mut Options, modes: &str) -> Result<(), Error> {
    let choices = [("ieee", false), ("preserve-sign", true), ("positive-zero", false), ("dynamic", false)];
    set(&mut options.precision.flush_f32, choose(modes.split(',').next().unwrap_or_default(), &choices)?)
}

fn add_answers(options: &mut Options, answers: &str) -> Result<(), Error> {
    for answer in answers.split(',') {
        let pair = answer.split_once('=').filter(|(name, _)| !name.is_empty());
        let (name, value) = pair.ok_or_else(|| Error::new(format!("`{answer}` is not of the form NAME=N")))?;
        options.reflect.retain(|(known, _)| known != name);
        options.reflect.push((name.into(), number(value)?));
    }
    Ok(())
}

fn add_passes(options: &mut Options, passes: &str) -> Result<(), Error> {
    for pass in passes.split(',') {
        if !pipeline::pass_names().any(|known| known == pass) {
            let all = format!("the passes are {}", pipeline::pass_names().collect::<Vec<_>>().join(", "));
            return Err(Error::unknown("pass", pass, pipeline::pass_names().map(Into::into), &all));
        }
        options.print_after.push(pass.into());
    }
    Ok(())
}

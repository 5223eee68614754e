//! Files and outside programs that the suites use: NVIDIA's assembler and libdevice.

use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Stdio};
use std::sync::atomic::{AtomicU32, Ordering};

/// Whether a test that lacks a tool fails instead of being ignored, as under `tests/run`.
fn tools_are_required() -> bool {
    std::env::var_os("PTXC_TEST_REQUIRE_TOOLS").is_some()
}

/// Whether `program` is in a folder of `PATH`.
pub fn is_on_path(program: &str) -> bool {
    std::env::split_paths(&std::env::var_os("PATH").unwrap_or_default()).any(|folder| folder.join(program).is_file())
}

/// Whether to ignore a test that needs `program`.
pub fn may_skip(program: &str) -> bool {
    !tools_are_required() && !is_on_path(program)
}

/// Whether to ignore a test whose commands or flags are in `text`, because they name a `$LIBDEVICE` that is not set.
pub fn may_skip_for_libdevice(text: &str) -> bool {
    !tools_are_required() && text.contains("LIBDEVICE") && std::env::var_os("LIBDEVICE").is_none()
}

/// The number of a GPU such as `sm_90a`.
pub fn sm_number(gpu: &str) -> Option<u32> {
    gpu.strip_prefix("sm_")?.trim_end_matches(['a', 'f']).parse().ok()
}

/// The newest ptxas that knows `gpu`.
pub fn assembler_for(gpu: &str) -> &'static str {
    match sm_number(gpu) {
        Some(..50) => "ptxas-11",
        Some(..75) => "ptxas-12",
        _ => "ptxas",
    }
}

/// Checks that ptxas accepts `ptx` for `gpu`.
pub fn assemble(ptx: &str, gpu: &str) -> Result<(), String> {
    assemble_with(assembler_for(gpu), ptx, gpu, &[])
}

/// Like [`assemble`], with a chosen ptxas and more flags for it.
pub fn assemble_with(assembler: &str, ptx: &str, gpu: &str, flags: &[&str]) -> Result<(), String> {
    let scratch = Scratch::new()?;
    std::fs::write(scratch.path().join("case.ptx"), ptx).map_err(|error| error.to_string())?;
    run(Command::new(assembler)
        .args(["-arch", gpu, "case.ptx", "-o", "case.cubin"])
        .args(flags)
        .current_dir(scratch.path()))
}

/// Runs a command without input. The error holds what it wrote to standard error.
pub fn run(command: &mut Command) -> Result<(), String> {
    let program = command.get_program().to_string_lossy().into_owned();
    let output =
        command.stdin(Stdio::null()).stdout(Stdio::null()).output().map_err(|error| format!("{program}: {error}"))?;
    if output.status.success() {
        Ok(())
    } else {
        Err(format!("{}\n{}", output.status, String::from_utf8_lossy(&output.stderr)))
    }
}

/// Reads a file, replacing what is not UTF-8.
pub fn read_text(path: &Path) -> Result<String, String> {
    let bytes = std::fs::read(path).map_err(|error| format!("{}: {error}", path.display()))?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// Ends a command-line tool.
pub fn exit_status(outcome: Result<(), String>) -> ExitCode {
    outcome.inspect_err(|message| eprintln!("error: {message}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

/// An empty folder that is removed when this is dropped.
pub struct Scratch(PathBuf);

impl Scratch {
    /// Makes the folder.
    pub fn new() -> Result<Self, String> {
        static COUNT: AtomicU32 = AtomicU32::new(0);
        let name = format!("ptxc-test-{}-{}", std::process::id(), COUNT.fetch_add(1, Ordering::Relaxed));
        let path = std::env::temp_dir().join(name);
        std::fs::create_dir_all(&path).map_err(|error| format!("{}: {error}", path.display()))?;
        Ok(Self(path))
    }

    /// Where it is.
    pub fn path(&self) -> &Path {
        &self.0
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        // A leftover folder is no reason to fail a test.
        let _ = std::fs::remove_dir_all(&self.0);
    }
}

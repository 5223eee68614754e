//! The compiler under test: ptxc, or the llc-compatible command that `PTXC_TEST_COMPILER` names.

use std::io::Write;
use std::process::{Command, Stdio};

/// The shell command that stands in for ptxc, if there is one.
pub fn substitute() -> Option<String> {
    std::env::var("PTXC_TEST_COMPILER").ok().filter(|command| !command.is_empty())
}

/// Compiles LLVM IR to PTX under llc-style `flags`. The error is the compiler's message.
pub fn compile(source: &str, flags: &[&str]) -> Result<String, String> {
    if let Some(command) = substitute() {
        return compile_with(&command, source, flags);
    }
    let in_process = || ptxc::compile(source.as_bytes(), &ptxc::Options::from_flags(flags)?);
    // One input's panic must not end a run of thousands. The panic hook has already printed its message.
    let outcome = std::panic::catch_unwind(in_process).map_err(|_| "ptxc panicked")?;
    outcome.map(|output| output.ptx).map_err(|error| error.to_string())
}

/// Like [`compile`], through an llc-compatible shell command.
pub fn compile_with(command: &str, source: &str, flags: &[&str]) -> Result<String, String> {
    let mut child = Command::new("sh")
        .args(["-c", &format!("exec {command} \"$@\""), "sh"])
        .args(flags)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .map_err(|error| format!("{command}: {error}"))?;
    // A compiler that rejects its flags closes the pipe early, and its message says more than the write error.
    let _ = child.stdin.take().expect("stdin is piped").write_all(source.as_bytes());
    let output = child.wait_with_output().map_err(|error| format!("{command}: {error}"))?;
    if !output.status.success() {
        return Err(format!("{command}: {}\n{}", output.status, String::from_utf8_lossy(&output.stderr)));
    }
    String::from_utf8(output.stdout).map_err(|error| format!("{command}: {error}"))
}

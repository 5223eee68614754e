//! The compiler under test: ptxc, or the llc-compatible command that `PTXC_TEST_COMPILER` names.

use std::io::Write;
use std::process::{Command, Stdio};

/// The shell command that stands in for ptxc, if there is one.
pub fn substitute() -> Option<String> {
    std::env::var("PTXC_TEST_COMPILER").ok().filter(|command| !command.is_empty())
}

/// Compiles LLVM IR to PTX under llc-style `flags`. The error is the compiler's message.
pub fn compile(source: &str, flags: &[&str]) -> Result<String, String> {
    compile_with(&substitute().unwrap_or_else(|| "ptxc".into()), source, flags)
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

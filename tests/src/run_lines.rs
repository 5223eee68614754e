//! The `RUN` and `ASSEMBLE` lines of a case, as tests.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use libtest_mimic::Trial;
use regex::{Captures, Regex};

use crate::tools::{self, Scratch};
use crate::{case_files, compiler};

/// Seconds after which a command counts as hanging.
const PATIENCE: &str = "60";

/// `not` wants a diagnosed error. Status 101 is a Rust panic; 126 and up are failures to start and deaths by signal.
const PRELUDE: &str = r#"not() { "$@"; local rc=$?; [ $rc -ne 0 ] && [ $rc -ne 101 ] && [ $rc -lt 126 ]; }"#;

/// A placeholder, or a whole word, so that `ptxc` is not found within a path or a flag.
static PIECE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"%[sSt]|[A-Za-z0-9_./=-]+").expect("the pattern is valid"));

/// A case on disk, and the folder that holds `ptxc` and `FileCheck`.
#[derive(Clone)]
pub struct Script {
    /// The `.ll` file, by its absolute path.
    pub case: PathBuf,
    /// What goes in front of `PATH`.
    pub binaries: PathBuf,
}

impl Script {
    /// One test for the RUN lines together, and one for each ASSEMBLE line.
    pub fn trials(&self, name: &str, source: &str) -> Vec<Trial> {
        let lines =
            |name| case_files::directives(source, &[name]).into_iter().map(|(_, text)| text).collect::<Vec<_>>();
        let runs = lines("RUN");
        let mut trials = Vec::new();
        if !runs.is_empty() {
            trials.push(self.trial(name.into(), Ok(runs.clone()), false));
        }
        for assembler in lines("ASSEMBLE") {
            let call = runs.first().and_then(|first| compiler_call(first)).ok_or("the first RUN line must call ptxc");
            let commands =
                call.map(|call| vec![format!("{{ {call}; }} > case.ptx && {assembler} case.ptx -o case.cubin")]);
            let is_missing = tools::may_skip(assembler.split(' ').next().unwrap_or_default());
            trials.push(self.trial(format!("{name}: {assembler}"), commands, is_missing));
        }
        trials
    }

    fn trial(&self, name: String, commands: Result<Vec<String>, &'static str>, is_ignored: bool) -> Trial {
        let lacks_libdevice = commands.iter().flatten().any(|command| tools::may_skip_for_libdevice(command));
        let script = self.clone();
        Trial::test(name, move || Ok(script.run(&commands?)?)).with_ignored_flag(is_ignored || lacks_libdevice)
    }

    fn run(&self, commands: &[String]) -> Result<(), String> {
        let scratch = Scratch::new()?;
        let path = format!("{}:{}", self.binaries.display(), std::env::var("PATH").unwrap_or_default());
        commands.iter().try_for_each(|command| {
            let command = self.expand(command, scratch.path());
            let mut shell = Command::new("timeout");
            shell.args(["--verbose", PATIENCE, "bash", "-o", "pipefail", "-c", &format!("{PRELUDE}\n{command}")]);
            tools::run(shell.current_dir(scratch.path()).env("PATH", &path))
                .map_err(|what| format!("{command}\n{what}"))
        })
    }

    fn expand(&self, command: &str, scratch: &Path) -> String {
        let quote = |path: &Path| format!("'{}'", path.to_string_lossy().replace('\'', r"'\''"));
        let replace = |piece: &Captures| match &piece[0] {
            "%s" => quote(&self.case),
            "%S" => quote(self.case.parent().unwrap_or(&self.case)),
            "%t" => quote(&scratch.join("t")),
            "ptxc" => compiler::substitute().unwrap_or_else(|| "ptxc".into()),
            other => other.into(),
        };
        PIECE.replace_all(command, replace).into_owned()
    }
}

/// The pipeline of a RUN line, cut after the stage that calls the compiler.
fn compiler_call(line: &str) -> Option<String> {
    let call = PIECE.find_iter(line).find(|piece| piece.as_str() == "ptxc")?.end();
    let end = line[call..].find(" | ").map_or(line.len(), |bar| call + bar);
    Some(line[..end].replace("2>&1", ""))
}

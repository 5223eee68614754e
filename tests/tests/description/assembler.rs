//! Has ptxas judge the oldest target that a record claims.

use ptxc_codegen_gen::coverage::Target;
use ptxc_tests::tools;

/// The oldest ptxas that knows the GPU and the PTX version.
pub fn oldest_for(target: Target) -> &'static str {
    match target.ptx {
        ..=78 => "ptxas-11",
        79..=88 => "ptxas-12",
        _ => "ptxas",
    }
}

/// ptxas holds each instruction against the `.target` and `.version` of the text, whatever GPU it makes code for.
pub fn assemble(ptx: &str, target: Target) -> Result<(), String> {
    // Only ptxas 11 makes code for anything older than sm_50, and there it crashes on `suq`.
    let gpu = if tools::sm_number(target.gpu) < Some(50) { "sm_50" } else { target.gpu };
    tools::assemble_with(oldest_for(target), ptx, gpu, &["-O0"]).map_err(|log| {
        log.lines().filter(|line| !line.contains("warning")).take(20).map(|line| with_source(line, ptx)).collect()
    })
}

/// A line of ptxas's log, and the line of PTX that it is about.
fn with_source(message: &str, ptx: &str) -> String {
    let number = message.split_once(", line ").and_then(|(_, rest)| rest.split(';').next()?.parse::<usize>().ok());
    let source = number.and_then(|number| ptx.lines().nth(number - 1));
    format!("{message}\n{}", source.map(|line| format!("{line}\n")).unwrap_or_default())
}

//! Executed tests that a `.ll` file states in its comments:
//!
//! ```text
//! ; LAUNCH: scale<<<2, 4>>> -mcpu=sm_80
//! ; VALUE:  f32 0.5
//! ; INPUT:  f32 0..8
//! ; OUTPUT: f32 0 0.5 1 1.5 2 2.5 3 3.5
//! ; INOUT:  i32 0 -> 8
//! ```

use std::sync::Arc;

use super::check::Check;
use super::values::{FILLER, Values};
use crate::case_files;
use crate::device::{Argument, Launch, Shape};

/// How many wrong values a failure lists.
const SHOWN: usize = 16;

/// The launches that the case `name` states.
pub fn checks(name: &str, source: &str) -> Result<Vec<Check>, String> {
    let directives = case_files::directives(source, &["LAUNCH", "VALUE", "INPUT", "OUTPUT", "INOUT"]);
    let source: Arc<str> = source.into();
    let mut checks: Vec<Check> = Vec::new();
    for (number, group) in (1..).zip(directives.chunk_by(|_, (next, _)| *next != "LAUNCH")) {
        let [("LAUNCH", header), lines @ ..] = group else {
            return Err(format!("{} comes before any LAUNCH", group[0].0));
        };
        let (kernel, shape, flags) = parse_header(header)
            .ok_or_else(|| format!("LAUNCH: expected `kernel<<<grid, block>>>`, found `{header}`"))?;
        let (mut arguments, mut expected) = (Vec::new(), Vec::new());
        for (index, (directive, text)) in lines.iter().enumerate() {
            let (argument, after) = parse_argument(directive, text).map_err(|what| format!("{directive}: {what}"))?;
            arguments.push(argument);
            expected.extend(after.map(|values| (index, values)));
        }
        if expected.is_empty() {
            return Err(format!("the launch of `{kernel}` has no buffer to check"));
        }
        checks.push(Check {
            name: format!("{name}: launch {number} ({kernel})"),
            source: source.clone(),
            flags: flags.into(),
            launch: Launch { kernel: kernel.into(), shape, arguments },
            verdict: Arc::new(move |buffers| compare(&expected, buffers)),
        });
    }
    Ok(checks)
}

/// `kernel<<<grid, block[, dynamic shared bytes]>>> flags`, where a size is `8`, `8x4` or `8x4x2`.
fn parse_header(header: &str) -> Option<(&str, Shape, &str)> {
    let (kernel, rest) = header.split_once("<<<")?;
    let (sizes, flags) = rest.split_once(">>>")?;
    let dimensions = |size: &str| {
        let given: Vec<u32> = size.trim().split('x').map(|number| number.parse().ok()).collect::<Option<_>>()?;
        (given.len() <= 3).then(|| std::array::from_fn(|axis| given.get(axis).copied().unwrap_or(1)))
    };
    let (grid, block, dynamic_shared) = match sizes.split(',').map(dimensions).collect::<Option<Vec<[u32; 3]>>>()?[..] {
        [grid, block] => (grid, block, 0),
        [grid, block, [bytes, 1, 1]] => (grid, block, bytes),
        _ => return None,
    };
    Some((kernel.trim(), Shape { grid, block, dynamic_shared }, flags))
}

/// An argument, and for a buffer what it must hold afterwards.
fn parse_argument(directive: &str, text: &str) -> Result<(Argument, Option<Values>), String> {
    let (before, after) =
        if directive == "INOUT" { text.split_once("->").ok_or("expected `->`")? } else { (text, text) };
    let before = Values::parse(before, &Values::default())?;
    let after = Values::parse(after, &before)?;
    Ok(match directive {
        _ if before.size() != after.size() => return Err("the two sides differ in size".into()),
        "VALUE" => (Argument::Value(before.bytes()), None),
        "OUTPUT" => (Argument::Buffer(vec![FILLER; after.size()]), Some(after)),
        _ => (Argument::Buffer(before.bytes()), Some(after)),
    })
}

fn compare(expected: &[(usize, Values)], buffers: &[Vec<u8>]) -> Result<(), String> {
    let mut lines = Vec::new();
    for ((argument, values), buffer) in expected.iter().zip(buffers) {
        lines.extend(
            values.mismatches(buffer).into_iter().take(SHOWN).map(|what| format!("argument {argument}: {what}")),
        );
    }
    if lines.is_empty() { Ok(()) } else { Err(lines.join("\n")) }
}

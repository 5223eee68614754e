//! The corners of each family of instructions.

use crate::harness::{run, run_with};

#[test]
fn instructions_give_the_results_in_the_table() {
    let rows = include_str!("arithmetic.txt").lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    let mut wrong = Vec::new();
    for (body, expected) in rows.map(|row| row.split_once(" => ").unwrap()) {
        let actual = run_with("", body, 1).map_or_else(String::from, |(words, _)| format!("{:08x}", words[0]));
        if actual != expected {
            wrong.push(format!("{body} gives {actual}, not {expected}"));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn inner_scopes_have_their_own_registers_and_labels() {
    let count_to =
        |limit| format!("{{ .reg .pred p; again: add.s32 %r0, %r0, 1; setp.lt.s32 p, %r0, {limit}; @p bra again; }}");
    assert_eq!(
        run(&format!("mov.b32 %r0, 0; {} {} {{ .reg.b32 %r0; mov.b32 %r0, 1; }}", count_to(3), count_to(7)), 1),
        [7]
    );
}

#[test]
fn a_branch_table_is_indexed() {
    let body = "table: .branchtargets b, a; mov.b32 %r0, 1; brx.idx %thread, table; a: add.s32 %r0, %r0, 1; b:";
    assert_eq!(run(body, 2), [1, 2]);
    assert!(run_with("", body, 3).is_err());
}

#[test]
fn printf_formats_as_c_does() {
    let format = "%d|%5.3u|%-4hhx|%#llX|%+08.2f|%g|%e|%c%%\0".bytes().map(|byte| byte.to_string()).collect::<Vec<_>>();
    let declarations = format!(
        ".extern .func (.param .b32 r) vprintf(.param .b64 a, .param .b64 b);
        .global .b8 format[{}] = {{{}}};
        .global .b64 values[7] = {{0x7fffffffb, 0x1ab, 0xabc00000000, 0d3ff8000000000000, 0d3ee4f8b588e368f1, 0, 65}};",
        format.len(),
        format.join(", ")
    );
    let body = "{ .param .b64 a; .param .b64 b; .param .b32 r;
        cvta.global.u64 %rd1, format; st.param.b64 [a], %rd1; cvta.global.u64 %rd1, values; st.param.b64 [b], %rd1;
        call (r), vprintf, (a, b); ld.param.b32 %r0, [r]; }";
    let printed = "-5|  007|ab  |0XABC00000000|+0001.50|1e-05|0.000000e+00|A%";
    assert_eq!(run_with(&declarations, body, 1), Ok((vec![8], printed.into())));
}

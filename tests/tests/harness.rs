//! A case fails when it should.

use libtest_mimic::Arguments;
use ptxc_tests::device::{Argument, Shape};
use ptxc_tests::executed::annotated;
use ptxc_tests::run_lines::Script;
use ptxc_tests::tools::Scratch;

/// Whether the RUN and ASSEMBLE lines of `source` all succeed.
fn passes(source: &str) -> bool {
    let scratch = Scratch::new().unwrap();
    let script = Script { case: scratch.path().join("it's a case.ll"), binaries: scratch.path().into() };
    std::fs::write(&script.case, source).unwrap();
    let arguments =
        Arguments { logfile: Some(scratch.path().join("log").display().to_string()), ..Arguments::default() };
    let conclusion = libtest_mimic::run(&arguments, script.trials("case", source));
    conclusion.num_passed > 0 && !conclusion.has_failed()
}

#[test]
fn every_stage_of_every_run_line_must_succeed() {
    assert!(passes("; RUN: cp %s %t\n;; RUN: cmp %t \\\n; RUN: %S/*.ll"));
    assert!(!passes("; RUN: true\n; RUN: false | true"));
    assert!(!passes("; RUN: true\n; ASSEMBLE: true"));
}

#[test]
fn not_wants_a_diagnosed_error() {
    assert!(passes("; RUN: not false"));
    for command in ["true", "sh -c 'exit 101'", "sh -c 'kill -TERM $$'", "./missing"] {
        assert!(!passes(&format!("; RUN: not {command}")), "{command}");
    }
}

#[test]
fn a_launch_gives_its_arguments_and_judges_each_buffer() {
    let source = "; LAUNCH: k<<<2x3, 4, 8>>>\n; VALUE: i16 -2 f16 1\n; INPUT: i8 1..3\n; OUTPUT: i8 _ 7*2 bf16 nan";
    let check = annotated::checks("case", source).unwrap().remove(0);
    assert_eq!(check.launch.shape, Shape { grid: [2, 3, 1], block: [4, 1, 1], dynamic_shared: 8 });
    let arguments =
        [Argument::Value(vec![0xfe, 0xff, 0, 0x3c]), Argument::Buffer(vec![1, 2]), Argument::Buffer(vec![0xa5; 5])];
    assert_eq!(check.launch.arguments, arguments);
    let accepts = |input: [u8; 2], output: [u8; 5]| (check.verdict)(&[input.into(), output.into()]).is_ok();
    assert!(accepts([1, 2], [9, 7, 7, 0xff, 0xff]));
    assert!(!accepts([1, 3], [9, 7, 7, 0xff, 0xff]));
    assert!(!accepts([1, 2], [9, 7, 6, 0xff, 0xff]));
    assert!(!accepts([1, 2], [9, 7, 7, 0x80, 0x7f]));
}

#[test]
fn a_mistaken_launch_is_an_error() {
    let lines = ["VALUE: i8 1", "INPUT: 1", "INPUT: i8 256", "INPUT: i8 -129", "INPUT: i8 nan", "INOUT: i8 1 -> 1 2"];
    for line in lines {
        assert!(annotated::checks("case", &format!("; LAUNCH: k<<<1, 1>>>\n; {line}")).is_err(), "{line}");
    }
    assert!(annotated::checks("case", "; LAUNCH: k<<<1>>>\n; INPUT: i8 1").is_err());
    assert!(annotated::checks("case", "; INPUT: i8 1").is_err());
}

//! Runaway and damaged input gives an error, and large honest input does not.

use ptxc_dsl::{Options, load_str};

#[track_caller]
fn refuses(text: &str, expected: &str) {
    let errors = load_str("big.td", text, &Options::default()).unwrap_err();
    let first = errors.iter().next().unwrap().message();
    assert!(first.contains(expected), "{first}");
    assert!(errors.to_string().lines().count() < 100);
}

#[track_caller]
fn result_of(text: &str) -> Option<i64> {
    load_str("big.td", text, &Options::default()).unwrap().def("result")?.get("Value")?.as_int()
}

#[test]
fn deep_text() {
    for (start, level) in [
        ("defvar x = ", "(op "),
        ("defvar x = ", "A<"),
        ("deftype T = ", "list<"),
        ("", "if 1 then "),
        ("", "if 0 then def a; else "),
        ("", "let a = {1} in "),
    ] {
        refuses(&(start.to_owned() + &level.repeat(100_000)), "nests more than 256 deep");
    }
    refuses(&("if 1 then ".repeat(1000) + "def a;"), "nests more than 256 deep");
    assert_eq!(result_of(&("if 1 then ".repeat(250) + "def result { int Value = 1; }")), Some(1));
}

#[test]
fn a_syntax_error_deep_inside_is_not_retried() {
    for level in ["(a [ ", "!cond(1 : ", "a[b{", "A<a = "] {
        refuses(&format!("defvar x = {}@", level.repeat(60)), "found `@`");
    }
}

#[test]
fn recursion() {
    refuses("class A<int n> { int V = A<!add(n, 1)>.V; } def a : A<0>;", "recurses more than");
    let sum = "class Sum<int n> { int Value = !if(n, !add(n, Sum<!sub(n, 1)>.Value), 0); }";
    assert_eq!(result_of(&format!("{sum} def result : Sum<1000>;")), Some(500_500));
}

#[test]
fn huge_ranges() {
    refuses("foreach i = 0...99999999999 in def;", "this range has 100000000000 elements");
    refuses("defvar x = !range(-9223372036854775808, 9223372036854775807);", "this range has");
    refuses("foreach i = 0...9999 in foreach j = 0...9999 in def;", "these loops run more than");
    refuses("def a { bits<99999999999> b; }", "the width of `bits`");
}

#[test]
fn huge_values() {
    refuses("defvar x = !listsplat(!listsplat(1, 100000), 100000);", "larger than 32 MiB");
    refuses("def op; defvar x = !foldl((op), !range(99), sum, i, (op sum, sum));", "larger than 32 MiB");
    refuses("def op; defvar x = !foldl((op), !range(9999), sum, i, (op sum));", "nests more than 1024 deep");
}

/// A megabyte of text.
const LONG: &str = r#"defvar long = !interleave(!listsplat("abcdefghij", 100000), "");"#;

#[test]
fn work_inside_one_operator_counts() {
    for body in [r#"!match(long, "(.?){500}z" # i)"#, r#"!lt(!if(i, long, "a"), long)"#] {
        refuses(&format!("{LONG} foreach i = 0...99999 in assert !ge({body}, 0), \"\";"), "steps");
    }
    refuses(r#"defvar x = !match("a", "(a{1000}){1000}");"#, "not a regular expression");
    let fields: String = (0..40).map(|index| format!("string f{index} = long;")).collect();
    refuses(&format!("{LONG} def a {{ {fields} }} defvar x = !repr(a);"), "larger than 32 MiB");
}

#[test]
fn statements_that_make_nothing_count() {
    let ifs = "if wide then {}".repeat(100);
    refuses(&format!("defvar wide = !cast<bits<65536>>(1); foreach i = 0...999999 in {{ {ifs} }}"), "steps");
}

#[test]
fn superclasses_that_double() {
    let level = |n: usize| format!("class L{n} : A{n}; class R{n} : A{n}; class A{} : L{n}, R{n};", n + 1);
    refuses(&format!("class A0; {}", (0..13).map(level).collect::<String>()), "more than 16384 superclasses");
}

#[test]
fn a_refusal_is_short() {
    for statement in ["dump long;", "assert 0, long;"] {
        let text = format!("{LONG} foreach i = 0...99999 in {statement}");
        assert!(load_str("big.td", &text, &Options::default()).unwrap_err().to_string().len() < 300_000);
    }
}

#[test]
fn a_long_fold_over_an_unknown_is_no_deep_value() {
    let scale = "class Scale<int n> { int Value = !foldl(0, !range(5000), sum, i, !add(sum, n)); }";
    assert_eq!(result_of(&format!("{scale} def result : Scale<3>;")), Some(15_000));
}

/// Cuts and splices the example files. `FUZZ_ROUNDS` sets how many it tries, and `FUZZ_SEED` which.
#[test]
fn damaged_files_load_or_give_a_message() {
    let mut paths: Vec<_> = std::fs::read_dir("tests/accept").unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "td"));
    paths.sort();
    let texts: Vec<_> = paths.iter().map(|path| std::fs::read_to_string(path).unwrap()).collect();
    let files: Vec<Vec<_>> =
        texts.iter().map(|text| text.split_inclusive(|c: char| !c.is_alphanumeric()).collect()).collect();

    let setting = |name, default: u64| std::env::var(name).map_or(default, |text| text.parse().expect(name));
    let mut state = setting("FUZZ_SEED", 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let mut random = |bound: usize| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (state >> 33) as usize % bound
    };
    for _ in 0..setting("FUZZ_ROUNDS", 500) {
        let mut pieces = files[random(files.len())].clone();
        for _ in 0..=random(3) {
            let (at, donor) = (random(pieces.len()), &files[random(files.len())]);
            let (same_end, end) = (random(4) > 0, pieces[at].chars().last());
            let mut candidates = donor.iter().cycle().skip(random(donor.len())).take(donor.len());
            pieces[at] = candidates.find(|piece| !same_end || piece.chars().last() == end).unwrap_or(&"");
        }
        let text = pieces.concat();
        let outcome = std::panic::catch_unwind(|| match load_str("damaged.td", &text, &Options::default()) {
            Ok(records) => records.write_json(&mut std::io::sink()).unwrap(),
            Err(errors) => assert!(errors.to_string().contains("error: ")),
        });
        assert!(outcome.is_ok(), "the input was\n{text}");
    }
}

//! Our FileCheck accepts and rejects what LLVM's does.

use ptxc_tests::filecheck::{Options, check};

/// Checks `checks` against an input that it must accept and one that it must reject.
#[track_caller]
fn tells_apart(flags: &str, checks: &str, good: &str, bad: &str) {
    let options = Options::parse(flags.split_whitespace()).unwrap();
    assert_eq!(check(checks, good, &options), Ok(()));
    assert!(check(checks, bad, &options).is_err(), "{bad:?} passes");
}

#[test]
fn matches_are_ordered() {
    tells_apart("", "CHECK: a b\nCHECK: c", "a \t b\nc", "c\na b");
    tells_apart("", "CHECK: a\nCHECK-NEXT: b", "a\nb", "a\n\nb");
    tells_apart("", "CHECK: a\nCHECK-NEXT: b", "a\nb", "a b\nb");
    tells_apart("", "CHECK: a\nCHECK-SAME: b", "a b", "a\nb");
    tells_apart("", "CHECK: a\nCHECK-EMPTY:\nCHECK-NEXT: b", "a\n\nb", "a\n \nb");
    tells_apart("", "CHECK-COUNT-2: a\nCHECK-NOT: a", "a a", "a a a");
    tells_apart("", "CHECK-COUNT-2: a", "a a", "a");
}

#[test]
fn not_covers_the_gap_between_its_neighbours() {
    tells_apart("", "CHECK: a\nCHECK-NOT: x\nCHECK: b", "x a b x", "a x b");
    tells_apart("", "CHECK-NOT: x", "a", "a x");
    for bad in ["x a x b", "a x x b", "a x b x"] {
        tells_apart("--implicit-check-not=x", "CHECK: a x\nCHECK: b", "a x b", bad);
    }
}

#[test]
fn dag_matches_are_disjoint_and_in_any_order() {
    tells_apart("", "CHECK-DAG: a\nCHECK-DAG: b\nCHECK: c", "b a c", "b c a");
    tells_apart("", "CHECK-DAG: a\nCHECK-DAG: a", "a a", "a");
    tells_apart("", "CHECK-DAG: a\nCHECK-NOT: x\nCHECK-DAG: b", "a b x", "a x b");
    tells_apart("", "CHECK-DAG: a\nCHECK-NOT: x\nCHECK-DAG: b", "a b", "b a");
}

#[test]
fn labels_fence_their_sections() {
    tells_apart("", "CHECK-LABEL: f\nCHECK: a\nCHECK-LABEL: g", "f a g", "f g a g");
    tells_apart("", "CHECK-LABEL: f\nCHECK-NOT: a\nCHECK-LABEL: g", "f g a", "f a g");
}

#[test]
fn regexes_are_posix() {
    tells_apart("", "CHECK: a{{[],;]}}", "a]", "a:");
    tells_apart("", r"CHECK: {{[[:space:]][\[]}}", r" \", " a");
    tells_apart("", "CHECK: a{{[^;]*}}b", "a b", "a\nb");
    tells_apart("", "CHECK: {{^(x|y){2}$}}", "z\nxy\n", "xyx");
    tells_apart("", r"CHECK: {{\{}}{{.*}}}", "{a}", "{a");
    tells_apart("", "CHECK{LITERAL}: [[a]]", "[[a]]", "a");
}

#[test]
fn variables_carry_text() {
    tells_apart("", "CHECK: [[R:%(r|p)[0-9]+]] =\nCHECK: [[[R]]]", "%r1 =\n[%r1]", "%r1 =\n[%r2]");
    tells_apart("", "CHECK: add [[R:r[0-9]]], [[R]]", "add r1, r2\nadd r3, r3", "add r1, r2");
    tells_apart("-DN=4.5", "CHECK: [[N]]", "4.5", "4x5");
    tells_apart("", "\nCHECK: line [[@LINE+1]]", "line 3", "line 2");
}

#[test]
fn flags_choose_prefixes_and_strictness() {
    tells_apart("--check-prefix A", "CHECK: x\nA: a\nBA: x\nCOM: A: x", "a", "x");
    tells_apart("-check-prefixes=A,A-B", "A: a\nA-B-NEXT: b", "a\nb", "a b");
    tells_apart("--match-full-lines", "CHECK: a", " a\n", "a b\n");
    tells_apart("--strict-whitespace", "CHECK: a b", "a b", "a  b");
    tells_apart("", "CHECK-NOT: x", " ", "");
}

#[test]
fn a_check_that_could_not_fail_is_an_error() {
    for checks in ["", "CHECK:", "CHECK-NEXT: a", "CHECK-NOT: [[UNSET]]", "CHECK-NOT: {{(}}", "CHECK: [[#N]]"] {
        assert!(check(checks, "a", &Options::parse(["file"]).unwrap()).is_err(), "{checks:?} passes");
    }
    assert!(check("A: a", "a", &Options::parse(["--check-prefixes=A,B"]).unwrap()).is_err());
}

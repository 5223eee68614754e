//! What a GPU might forgive, and the simulator doesn't.

use ptxc_tests::simulator::ErrorKind::{self, Fault, Parse, StepLimit, Trap};

use crate::harness::{run, run_with};

const DECLARATIONS: &str = "
    .shared .align 4 .b8 tile[8];
    .const .b32 table = 7;
    .global .align 4 .b8 pair[8];
    .func takes_word(.param .b32 x) { ret; }
    .func endless() { call endless; }";

/// Checks that `template` runs with `good` in place of its `?`, and fails in the given way with `bad`.
#[track_caller]
fn tells_apart(template: &str, good: &str, bad: &str, kind: ErrorKind, reason: &str) {
    run_with(DECLARATIONS, &template.replace('?', good), 2).unwrap();
    let error = run_with(DECLARATIONS, &template.replace('?', bad), 2).unwrap_err();
    assert!(error.kind == kind && error.message.contains(reason), "{error:?}");
}

#[test]
fn accesses_stay_inside_their_objects() {
    tells_apart("ld.global.b32 %r0, [%rd0+?];", "12", "16", Fault, "out of bounds");
    tells_apart("st.shared.b8 [tile+?], 0;", "0", "-1", Fault, "out of bounds");
    tells_apart(".local .b32 x; .local .b32 y; st.local.b32 [x+?], 0;", "0", "4", Fault, "out of bounds");
    let freed = "stacksave.u64 %rd1; alloca.u64 %rd2, 8; ? st.local.b32 [%rd2], 0;";
    tells_apart(freed, "", "stackrestore.u64 %rd1;", Fault, "out of bounds");
}

#[test]
fn accesses_are_aligned_and_objects_have_no_spare_alignment() {
    tells_apart("ld.global.v2.b32 {%r0, %r1}, [%rd0+?];", "8", "4", Fault, "misaligned");
    tells_apart("ld.global.? %rd1, [pair];", "b32", "b64", Fault, "misaligned");
}

#[test]
fn spaces_are_separate() {
    tells_apart("mov.u64 %rd1, tile; ? ld.b32 %r0, [%rd1];", "cvta.shared.u64 %rd1, %rd1;", "", Fault, "out of bounds");
    tells_apart("cvta.shared.u64 %rd1, tile; ld?.b32 %r0, [%rd1];", "", ".shared", Fault, "out of bounds");
    tells_apart("cvta.const.u64 %rd1, table; ?;", "ld.b32 %r0, [%rd1]", "st.b32 [%rd1], 0", Fault, "read-only");
    tells_apart(".local .b32 x; cvta.local.u64 %rd1, x; red.add.u32 [?], 1;", "%rd0", "%rd1", Fault, "local");
    tells_apart("ld.?.b32 %r0, [tile];", "shared", "global", Parse, "not in the space");
}

#[test]
fn non_coherent_loads_see_no_writes() {
    tells_apart("ld.global.nc.b32 %r0, [%rd0]; st.b8 [%rd0+?], 1;", "4", "3", Fault, "non-coherent");
    tells_apart("st.b8 [%rd0+?], 1; ld.global.nc.b32 %r0, [%rd0];", "4", "3", Fault, "non-coherent");
}

#[test]
fn calls_match_their_callees() {
    tells_apart("{ .param .? x; call takes_word, (x); }", "b32", "b64", Fault, "doesn't match");
    tells_apart("?", "", "call endless;", Fault, "overflows");
}

#[test]
fn unknown_or_ill_typed_instructions_fail_even_if_unreached() {
    tells_apart("exit; ?.b32 %r0, 1, 2;", "xor", "nand", Parse, "unknown");
    tells_apart("add?.s32 %r0, 1, 2;", ".sat", ".rn", Parse, "unknown");
    tells_apart("add.s32 %r0, ?, 2;", "%r1", "%rd1", Parse, "32 bits");
}

#[test]
fn threads_that_cannot_finish_are_reported() {
    tells_apart("?;", "exit", "trap", Trap, "line 14");
    tells_apart("here: bra ?; there:", "there", "here", StepLimit, "still running");
    tells_apart("bar.sync ?;", "0", "%thread", Fault, "deadlock");
    let split = "setp.eq.u32 %p0, %thread, 0; @%p0 ?.sync 0; @!%p0 ?.sync 0;";
    tells_apart(split, "barrier", "bar", Fault, "split");
    tells_apart("vote.sync.any.pred %p0, %p1, ?;", "3", "1", Fault, "member mask");
}

#[test]
fn what_is_unwritten_is_not_zero() {
    for body in ["", ".local .b32 x; ld.local.b32 %r0, [x];", ".shared .b32 x; ld.shared.b32 %r0, [x];"] {
        assert_ne!(run(body, 1), [0]);
    }
}

#[test]
fn only_a_bare_mul_and_add_are_fused() {
    // (1 + 2^-12)^2 has a bit at 2^-24, which rounding the product loses.
    let residue =
        |mul, sub| run(&format!("mov.b32 %r1, 0x3f800800; {mul} %r1, %r1, %r1; {sub} %r0, 0f3f801000, %r1;"), 1);
    assert_eq!(residue("mul.f32", "sub.f32"), [(-2f32.powi(-24)).to_bits()]);
    assert_eq!(residue("mul.rn.f32", "sub.f32"), [0]);
    assert_eq!(residue("mul.f32", "sub.rn.f32"), [0]);
}

#[test]
fn approximations_are_close_but_inexact() {
    for instruction in ["div.?.f32 %r0, 7.0, 7.0;", "rcp.?.f32 %r0, 3.0;", "sqrt.?.f32 %r0, 5.0;"] {
        let [exact, approximate] = ["rn", "approx"].map(|mode| run(&instruction.replace('?', mode), 1)[0]);
        assert_eq!(exact.abs_diff(approximate), 1, "{instruction}");
    }
}

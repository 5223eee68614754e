//! Instructions at which threads meet.

use crate::harness::run;

/// Checks each thread's `%r0` in a block of a warp and a half.
#[track_caller]
fn gives(body: &str, expected: impl Fn(u32) -> u32) {
    assert_eq!(run(body, 48), (0..48).map(expected).collect::<Vec<_>>());
}

#[test]
fn shuffles_stay_in_their_segments() {
    gives("shfl.sync.up.b32 %r0, %thread, 3, 0x1800, -1;", |t| if t % 8 < 3 { t } else { t - 3 });
    gives("shfl.sync.down.b32 %r0|%p0, %thread, 3, 0x181f, -1; @!%p0 mov.b32 %r0, 99;", |t| {
        if t % 8 < 5 { t + 3 } else { 99 }
    });
    gives("shfl.sync.bfly.b32 %r0, %thread, 5, 31, -1;", |t| t ^ 5);
    gives("shfl.sync.idx.b32 %r0, %thread, 6, 0x1c1f, -1;", |t| t / 4 * 4 + 2);
}

#[test]
fn votes_matches_and_reductions_span_a_warp() {
    let by_warp = |first, second| move |thread| if thread < 32 { first } else { second };
    gives("setp.lt.u32 %p0, %thread, 34; vote.sync.ballot.b32 %r0, !%p0, -1;", by_warp(0, 0xfffc));
    gives("setp.lt.u32 %p0, %thread, 34; vote.sync.uni.pred %p0, %p0, -1; selp.b32 %r0, 1, 0, %p0;", by_warp(1, 0));
    gives("shr.u32 %r1, %thread, 2; match.any.sync.b32 %r0, %r1, -1;", |t| 15 << (t % 32 / 4 * 4));
    gives("sub.s32 %r1, 20, %thread; redux.sync.min.s32 %r0, %r1, -1;", by_warp(-11i32 as u32, -27i32 as u32));
    gives("mov.b32 %r0, 0; setp.lt.u32 %p0, %thread, 3; @%p0 activemask.b32 %r0;", |t| if t < 3 { 7 } else { 0 });
}

#[test]
fn barriers_order_memory_and_count() {
    gives("red.add.u32 [%rd0], 1; bar.sync 0; ld.b32 %r0, [%rd0];", |_| 48);
    gives("setp.lt.u32 %p0, %thread, 40; bar.red.popc.u32 %r0, 1, %p0;", |_| 40);
    let hand_over =
        "setp.lt.u32 %p0, %thread, 32; @!%p0 st.b32 [%rd0], 5; @!%p0 bar.arrive 1, 64; @%p0 bar.sync 1, 64;";
    gives(&format!("{hand_over} ld.b32 %r0, [%rd0];"), |_| 5);
}

#[test]
fn a_spin_lock_makes_progress() {
    let body = "spin: atom.acquire.gpu.cas.b32 %r1, [%rd0], 0, 1; setp.ne.u32 %p0, %r1, 0; @%p0 bra spin;
        ld.b32 %r1, [%rd0+4]; bar.warp.sync %r2; add.s32 %r1, %r1, 1; st.b32 [%rd0+4], %r1;
        fence.acq_rel.gpu; atom.exch.b32 %r1, [%rd0], 0; barrier.sync 0; ld.b32 %r0, [%rd0+4];";
    gives(&format!("mov.u32 %r2, %lanemask_eq; {body}"), |_| 48);
}

; A loop that tests a value between two steps of its counter tests the next step instead, even if that has overflowed.
;
; RUN: ptxc -mcpu=sm_80 < %s | FileCheck %s
; LAUNCH: through<<<1, 1>>>
; INOUT: i32 0 -> i32 2
; VALUE: i32 2147483644
; VALUE: i32 2147483647

target triple = "nvptx64-nvidia-cuda"

; CHECK: add.s32 [[END:%r[0-9]+]], {{%r[0-9]+}}, 1;
; CHECK: [[LOOP:\$L__BB[0-9]+]]:
; CHECK: add.s32 [[COUNTER:%r[0-9]+]], [[COUNTER]], 2;
; CHECK: setp.ne.b32 [[MORE:%p[0-9]+]], [[COUNTER]], [[END]];
; CHECK: @[[MORE]] bra [[LOOP]];
define ptx_kernel void @through(ptr %turns, i32 %first, i32 %last) {
entry:
  br label %loop
loop:
  %i = phi i32 [ %first, %entry ], [ %next, %loop ]
  %before = atomicrmw add ptr %turns, i32 1 monotonic
  %odd = add nsw i32 %i, 1
  %next = add nsw i32 %i, 2
  %done = icmp eq i32 %odd, %last
  br i1 %done, label %exit, label %loop
exit:
  ret void
}

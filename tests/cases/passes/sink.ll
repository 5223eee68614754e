; Comparisons and additions of constants are computed in the block that uses them, unless that would cost time or registers.
;
; RUN: ptxc -mcpu=sm_80 < %s | FileCheck %s
; LAUNCH: late<<<1, 1>>>
; INOUT: i32 0*4 -> i32 12 5 5 7
; VALUE: i32 5
; VALUE: i32 7

target triple = "nvptx64-nvidia-cuda"

; CHECK-LABEL: .entry late(
; CHECK-NOT: add.s32
; CHECK: setp.eq.b32 [[SEVEN:%p[0-9]+]], {{%r[0-9]+}}, 7;
; CHECK: bra
; CHECK: bar.sync
; CHECK-NEXT: add.s32 [[SUM:%r[0-9]+]], [[I:%r[0-9]+]], 7;
; CHECK-NEXT: st.volatile.global.b32 {{.*}}, [[SUM]];
; CHECK-NEXT: setp.lt.s32 [[SMALL:%p[0-9]+]], [[I]], 9;
; CHECK-NEXT: selp.b32 {{.*}}, [[SMALL]];
; CHECK-NOT: setp
; CHECK: selp.b32 {{.*}}, [[SEVEN]];
define ptx_kernel void @late(ptr %out, i32 %i, i32 %dead) {
entry:
  %sum = add i32 %i, 7
  %small = icmp slt i32 %i, 9
  %seven = icmp eq i32 %dead, 7
  %last = getelementptr i32, ptr %out, i64 3
  store volatile i32 %dead, ptr %last
  %skips = icmp eq i32 %i, 0
  br i1 %skips, label %exit, label %body
body:
  call void @llvm.nvvm.barrier0()
  store volatile i32 %sum, ptr %out
  %a = select i1 %small, i32 %i, i32 3
  %second = getelementptr i32, ptr %out, i64 1
  store volatile i32 %a, ptr %second
  %b = select i1 %seven, i32 %i, i32 4
  %third = getelementptr i32, ptr %out, i64 2
  store volatile i32 %b, ptr %third
  br label %exit
exit:
  ret void
}

; CHECK-LABEL: .entry outside_the_loop(
; CHECK: add.s32 [[SUM:%r[0-9]+]], {{%r[0-9]+}}, 7;
; CHECK: $L__BB{{[0-9]+}}:
; CHECK-NEXT: st.volatile.global.b32 {{.*}}, [[SUM]];
define ptx_kernel void @outside_the_loop(ptr %out, i32 %i) {
entry:
  %sum = add i32 %i, 7
  br label %loop
loop:
  store volatile i32 %sum, ptr %out
  %again = load volatile i32, ptr %out
  %done = icmp eq i32 %again, 0
  br i1 %done, label %exit, label %loop
exit:
  ret void
}

declare void @llvm.nvvm.barrier0()

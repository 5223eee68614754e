; A phi goes if it joins equal computations, or counts in step with another.
;
; RUN: ptxc -mcpu=sm_80 < %s | FileCheck %s
; ASSEMBLE: ptxas -arch=sm_80

target triple = "nvptx64-nvidia-cuda"

; CHECK-LABEL: .entry copied(
; CHECK: st.global.b32 [{{%[a-z0-9]+}}+4],
define ptx_kernel void @copied(ptr %row, i64 %i, i1 %pick) {
entry:
  br i1 %pick, label %one, label %other
one:
  %a = add i64 %i, 1
  store volatile i64 %a, ptr %row
  br label %join
other:
  %b = add i64 %i, 1
  call void @llvm.nvvm.barrier0()
  br label %join
join:
  %next = phi i64 [ %a, %one ], [ %b, %other ]
  %to = getelementptr i32, ptr %row, i64 %next
  store i32 0, ptr %to
  ret void
}

; The counter that is left is stepped in its own register.
; CHECK-LABEL: .entry twins(
; CHECK-NOT: add
; CHECK: add.s32 [[COUNTER:%r[0-9]+]], [[COUNTER]], 4;
; CHECK-NOT: {{add|mov}}
; CHECK: ret;
define ptx_kernel void @twins(ptr %out, i32 %count) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next_i, %loop ]
  %turns = phi i32 [ 0, %entry ], [ %next_turns, %loop ]
  store volatile i32 %i, ptr %out
  %next_i = add nsw i32 %i, 4
  %next_turns = add i32 %turns, 4
  %done = icmp eq i32 %next_turns, %count
  br i1 %done, label %exit, label %loop
exit:
  ret void
}

; A loop's blocks are together, and a dead end comes last. Each block stores its place in the order.
;
; RUN: ptxc -mcpu=sm_80 < %s | FileCheck %s
; ASSEMBLE: ptxas -arch=sm_80

target triple = "nvptx64-nvidia-cuda"

; CHECK: st.volatile.global.b32 {{.*}}+4]
; CHECK: st.volatile.global.b32 {{.*}}+8]
; CHECK: st.volatile.global.b32 {{.*}}+12]
; CHECK: st.volatile.global.b32 {{.*}}+16]
define ptx_kernel void @poll(ptr %marks) {
entry:
  br label %head
fail:
  %fourth = getelementptr i32, ptr %marks, i64 4
  store volatile i32 0, ptr %fourth
  call void @llvm.trap()
  unreachable
head:
  %first = getelementptr i32, ptr %marks, i64 1
  store volatile i32 0, ptr %first
  %state = load volatile i32, ptr %marks
  %done = icmp eq i32 %state, 0
  br i1 %done, label %exit, label %body
exit:
  %third = getelementptr i32, ptr %marks, i64 3
  store volatile i32 0, ptr %third
  ret void
body:
  %second = getelementptr i32, ptr %marks, i64 2
  store volatile i32 0, ptr %second
  %broken = icmp slt i32 %state, 0
  br i1 %broken, label %fail, label %head
}

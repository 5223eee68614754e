; A stack address that stays in its function makes only the atomics that it can reach test their addresses.
; RUN: ptxc -mcpu=sm_80 < %s | FileCheck %s
; LAUNCH: chosen<<<1, 1>>> -mcpu=sm_80
; INOUT:  i32 10 0 -> 10 1005
; VALUE:  i32 1
; LAUNCH: chosen<<<1, 1>>> -mcpu=sm_80
; INOUT:  i32 10 0 -> 15 1000
; VALUE:  i32 0

target triple = "nvptx64-nvidia-cuda"

; CHECK-LABEL: chosen(
; CHECK: isspacep.local
define ptx_kernel void @chosen(ptr %out, i32 %which) {
  %own = alloca i32
  store i32 1000, ptr %own
  %is_own = icmp ne i32 %which, 0
  %cell = select i1 %is_own, ptr %own, ptr %out
  %before = atomicrmw add ptr %cell, i32 5 monotonic
  %after = load i32, ptr %own
  %second = getelementptr i32, ptr %out, i64 1
  store i32 %after, ptr %second
  ret void
}

; CHECK-LABEL: elsewhere(
; CHECK-NOT: isspacep
define void @elsewhere(ptr %cell) {
  %before = atomicrmw add ptr %cell, i32 5 monotonic
  ret void
}

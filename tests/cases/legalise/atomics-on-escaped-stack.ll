; An atomic operation through a generic pointer works on the stack too, where PTX leaves `atom` undefined.
; RUN: ptxc -mcpu=sm_80 < %s | FileCheck %s
; LAUNCH: k<<<1, 1>>> -mcpu=sm_80
; INOUT:  i32 10 0 0 -> 7 10 1007

target triple = "nvptx64-nvidia-cuda"

; CHECK-LABEL: bump(
; CHECK: isspacep.local
define i32 @bump(ptr %cell) noinline {
  %before = atomicrmw add ptr %cell, i32 5 seq_cst
  %now = load atomic i32, ptr %cell acquire, align 4
  %pair = cmpxchg ptr %cell, i32 %now, i32 6 acq_rel acquire
  %swapped = extractvalue { i32, i1 } %pair, 1
  %next = select i1 %swapped, i32 7, i32 0
  store atomic i32 %next, ptr %cell release, align 4
  ret i32 %before
}

define ptx_kernel void @k(ptr %out) {
  %own = alloca i32
  store i32 1000, ptr %own
  %global = call i32 @bump(ptr %out)
  %local = call i32 @bump(ptr %own)
  %after = load i32, ptr %own
  %sum = add i32 %local, %after
  %second = getelementptr i32, ptr %out, i64 1
  store i32 %global, ptr %second
  %third = getelementptr i32, ptr %out, i64 2
  store i32 %sum, ptr %third
  ret void
}

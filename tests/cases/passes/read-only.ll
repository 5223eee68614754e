; A load goes through the non-coherent cache only if nothing writes its memory while the kernel runs.
;
; RUN: ptxc -mcpu=sm_80 < %s | FileCheck %s
; ASSEMBLE: ptxas -arch=sm_80

target triple = "nvptx64-nvidia-cuda"

@squares = addrspace(1) constant [4 x i32] [i32 0, i32 1, i32 4, i32 9]

; CHECK-LABEL: .entry declared_or_constant(
; CHECK: ld.global.nc.b32
define ptx_kernel void @declared_or_constant(ptr noalias readonly %in, i1 %pick, ptr %out) {
  %either = select i1 %pick, ptr %in, ptr addrspacecast (ptr addrspace(1) @squares to ptr)
  %item = load i32, ptr %either
  store i32 %item, ptr %out
  ret void
}

; CHECK-LABEL: .entry seen_to_be_only_read(
; CHECK: ld.global.nc.b32
define ptx_kernel void @seen_to_be_only_read(ptr noalias %in, ptr %out) {
  %item = load i32, ptr %in
  store i32 %item, ptr %out
  ret void
}

; CHECK-LABEL: .entry written(
; CHECK-NOT: .nc
define ptx_kernel void @written(ptr noalias %in, i64 %index) {
  %item = load i32, ptr %in
  %slot = getelementptr i32, ptr %in, i64 %index
  store i32 %item, ptr %slot
  ret void
}

define ptx_kernel void @escapes(ptr noalias %in, ptr %out, ptr %link) {
  %item = load i32, ptr %in
  store i32 %item, ptr %out
  store ptr %in, ptr %link
  ret void
}

define ptx_kernel void @may_alias(ptr readonly %in, ptr %out) {
  %item = load i32, ptr %in
  store i32 %item, ptr %out
  ret void
}

define ptx_kernel void @one_of_two(ptr noalias readonly %in, i1 %pick, ptr %out) {
  %either = select i1 %pick, ptr %in, ptr %out
  %item = load i32, ptr %either
  store i32 %item, ptr %out
  ret void
}

define ptx_kernel void @volatile(ptr noalias readonly %in, ptr %out) {
  %item = load volatile i32, ptr %in
  store i32 %item, ptr %out
  ret void
}

; What `noalias` promises here ends with the call.
define i32 @device(ptr addrspace(1) noalias readonly %in) {
  %item = load i32, ptr addrspace(1) %in
  ret i32 %item
}

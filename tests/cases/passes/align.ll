; Stack objects and private tables get the alignment of the widest access, and copies make use of it.
;
; RUN: ptxc -mcpu=sm_80 < %s | FileCheck %s
; ASSEMBLE: ptxas -arch=sm_80

target triple = "nvptx64-nvidia-cuda"

; CHECK-DAG: .global .align 16 {{.*}} primes
; CHECK-DAG: .shared .align 4 {{.*}} tile
@primes = private constant [8 x i32] [i32 2, i32 3, i32 5, i32 7, i32 11, i32 13, i32 17, i32 19], align 4
@tile = internal addrspace(3) global [8 x i32] undef, align 4

; CHECK-LABEL: .entry seeded(
; CHECK: ld.global.nc.v4.b32
; CHECK: st.local.v4.b32
define ptx_kernel void @seeded(i32 %i, i32 %j) {
  %state = alloca [8 x i32], align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %state, ptr align 4 @primes, i64 32, i1 false)
  %to = getelementptr i32, ptr %state, i32 %i
  store i32 0, ptr %to
  %from = getelementptr i32, ptr %state, i32 %j
  %item = load i32, ptr %from
  store volatile i32 %item, ptr addrspace(3) @tile
  ret void
}

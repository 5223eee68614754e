; The access at the start of a shared array merges with its neighbours, although the array is also indexed.
;
; RUN: ptxc -mcpu=sm_80 < %s | FileCheck %s

target triple = "nvptx64-nvidia-cuda"

@sums = addrspace(3) global [8 x i32] undef, align 16

; CHECK: ld.shared.v2.b32 {{.*}}, [sums];
define ptx_kernel void @total(ptr %out, i64 %warp, i32 %sum) {
  %own = getelementptr i32, ptr addrspace(3) @sums, i64 %warp
  store i32 %sum, ptr addrspace(3) %own
  call void @llvm.nvvm.barrier0()
  %first = load i32, ptr addrspace(3) @sums, align 16
  %second = load i32, ptr addrspace(3) getelementptr (i8, ptr addrspace(3) @sums, i64 4)
  %both = add i32 %first, %second
  store i32 %both, ptr %out
  ret void
}

declare void @llvm.nvvm.barrier0()

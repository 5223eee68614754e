; A move within shared memory goes in the right direction, also where only one of its addresses has an index.
; LAUNCH: slide<<<1, 1>>>
; VALUE:  i64 3
; VALUE:  i64 5
; INOUT:  i8 0..8 -> 0 1 2 1 2 3 4 5

target triple = "nvptx64-nvidia-cuda"

@stage = internal addrspace(3) global [8 x i8] undef

define ptx_kernel void @slide(i64 %to, i64 %length, ptr %bytes) {
  call void @llvm.memcpy.p3.p0.i64(ptr addrspace(3) @stage, ptr %bytes, i64 8, i1 false)
  %target = getelementptr i8, ptr addrspace(3) @stage, i64 %to
  %source = getelementptr i8, ptr addrspace(3) @stage, i64 1
  call void @llvm.memmove.p3.p3.i64(ptr addrspace(3) %target, ptr addrspace(3) %source, i64 %length, i1 false)
  call void @llvm.memcpy.p0.p3.i64(ptr %bytes, ptr addrspace(3) @stage, i64 8, i1 false)
  ret void
}

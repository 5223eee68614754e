; Copies and fills of a length that is known only at run time reach every byte, and no more, in either direction.
; LAUNCH: move<<<1, 1>>>
; VALUE:  i64 4
; VALUE:  i64 0
; VALUE:  i64 11
; INOUT:  i8 0..16 -> 0..4 0..11 15
; LAUNCH: move<<<1, 1>>>
; VALUE:  i64 0
; VALUE:  i64 4
; VALUE:  i64 11
; INOUT:  i8 0..16 -> 4..15 11..16
; LAUNCH: move<<<1, 1>>>
; VALUE:  i64 0
; VALUE:  i64 4
; VALUE:  i64 0
; INOUT:  i8 0..16 -> 0..16
; LAUNCH: fill<<<1, 1>>>
; VALUE:  i8 200
; VALUE:  i32 35
; INOUT:  i8 1*48 -> 200*35 1*13
; LAUNCH: through_shared<<<1, 1>>>
; INPUT:  i16 0..300
; INOUT:  i16 7*300 -> 0..299 7

target triple = "nvptx64-nvidia-cuda"

@stage = internal addrspace(3) global [600 x i8] undef, align 16

define ptx_kernel void @move(i64 %to, i64 %from, i64 %length, ptr %bytes) {
  %target = getelementptr i8, ptr %bytes, i64 %to
  %source = getelementptr i8, ptr %bytes, i64 %from
  call void @llvm.memmove.p0.p0.i64(ptr align 4 %target, ptr align 4 %source, i64 %length, i1 false)
  ret void
}

define ptx_kernel void @fill(i8 %byte, i32 %length, ptr %bytes) {
  call void @llvm.memset.p0.i32(ptr align 16 %bytes, i8 %byte, i32 %length, i1 false)
  ret void
}

define ptx_kernel void @through_shared(ptr %from, ptr %to) {
  call void @llvm.memcpy.p3.p0.i64(ptr addrspace(3) align 16 @stage, ptr align 4 %from, i64 598, i1 false)
  call void @llvm.memmove.p0.p3.i64(ptr align 2 %to, ptr addrspace(3) align 16 @stage, i64 598, i1 false)
  ret void
}

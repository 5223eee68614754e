; Neighbouring accesses become one, if they are aligned as a whole and nothing between them is in the way.
;
; RUN: ptxc -mcpu=sm_80 < %s | FileCheck %s
; ASSEMBLE: ptxas -arch=sm_80

target triple = "nvptx64-nvidia-cuda"

; CHECK-LABEL: .entry interleaved(
; CHECK: ld.global.v2.b32
; CHECK: st.global.v2.b32
define ptx_kernel void @interleaved(ptr %pair) {
  %second = getelementptr i8, ptr %pair, i64 4
  %count = load i32, ptr %second, align 4
  %more = add i32 %count, 1
  store i32 %more, ptr %second, align 4
  %weight = load float, ptr %pair, align 8
  %less = fneg float %weight
  store float %less, ptr %pair, align 8
  ret void
}

; CHECK-LABEL: .entry aligned_in_the_middle(
; CHECK-DAG: st.global.b32 [{{%[a-z0-9]+}}],
; CHECK-DAG: st.global.v2.b32 [{{%[a-z0-9]+}}+4],
define ptx_kernel void @aligned_in_the_middle(ptr %row, i32 %a) {
  %second = getelementptr i8, ptr %row, i64 4
  %third = getelementptr i8, ptr %row, i64 8
  store i32 %a, ptr %row, align 4
  store i32 %a, ptr %second, align 8
  store i32 %a, ptr %third, align 4
  ret void
}

; CHECK-LABEL: .entry aligned_parameter(
; CHECK: st.global.v2.b64
define ptx_kernel void @aligned_parameter(ptr align 16 %pairs, i64 %index, ptr %link) {
  %first = getelementptr [2 x ptr], ptr %pairs, i64 %index
  %second = getelementptr i8, ptr %first, i64 8
  store ptr %link, ptr %first, align 8
  store i64 %index, ptr %second, align 8
  ret void
}

; CHECK-LABEL: .entry under_aligned(
; CHECK-NOT: .v2
define ptx_kernel void @under_aligned(ptr %pair, i32 %a) {
  %second = getelementptr i8, ptr %pair, i64 4
  store i32 %a, ptr %pair, align 4
  store i32 %a, ptr %second, align 4
  ret void
}

define ptx_kernel void @store_between(ptr %pair, ptr %other) {
  %second = getelementptr i8, ptr %pair, i64 4
  %a = load i32, ptr %pair, align 8
  store i32 %a, ptr %other
  %b = load i32, ptr %second, align 4
  store volatile i32 %b, ptr %other
  ret void
}

define ptx_kernel void @own_byte_read_between(ptr %pair, i32 %a) {
  %byte = getelementptr i8, ptr %pair, i64 1
  %second = getelementptr i8, ptr %pair, i64 4
  store i8 7, ptr %byte
  store i32 %a, ptr %second, align 4
  %wide = load i64, ptr %pair, align 8
  %low = trunc i64 %wide to i32
  store i32 %low, ptr %pair, align 8
  ret void
}

define ptx_kernel void @barrier_between(ptr %pair, i32 %a) {
  %second = getelementptr i8, ptr %pair, i64 4
  store i32 %a, ptr %pair, align 8
  call void @llvm.nvvm.barrier0()
  store i32 %a, ptr %second, align 4
  ret void
}

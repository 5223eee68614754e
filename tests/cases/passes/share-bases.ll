; A constant inside an index becomes the offset of the access, if the index cannot wrap.
;
; RUN: ptxc -mcpu=sm_80 < %s | FileCheck %s
; ASSEMBLE: ptxas -arch=sm_80

target triple = "nvptx64-nvidia-cuda"

; CHECK-LABEL: .entry stencil(
; CHECK: ld.global.b32 {{%[a-z0-9]+}}, {{\[}}[[BASE:%[a-z0-9]+]]+-4];
; CHECK: st.global.b32 {{\[}}[[BASE]]+12],
define ptx_kernel void @stencil(ptr %row, i32 %i) {
  %left = add nsw i32 %i, -1
  %from = getelementptr i32, ptr %row, i32 %left
  %item = load i32, ptr %from
  %right = add nsw i32 %i, 3
  %to = getelementptr i32, ptr %row, i32 %right
  store i32 %item, ptr %to
  ret void
}

; Neither store dominates the other.
; CHECK-LABEL: .entry guarded(
; CHECK: st.global.b32 {{\[}}[[BASE:%[a-z0-9]+]]+512],
; CHECK: st.global.b32 {{\[}}[[BASE]]+1024],
define ptx_kernel void @guarded(ptr %row, i32 %i, i1 %first, i1 %second) {
entry:
  br i1 %first, label %one, label %between
one:
  %a = or disjoint i32 %i, 128
  %wide_a = zext i32 %a to i64
  %to_a = getelementptr i32, ptr %row, i64 %wide_a
  store i32 1, ptr %to_a
  br label %between
between:
  br i1 %second, label %two, label %exit
two:
  %b = add nuw i32 %i, 256
  %wide_b = zext i32 %b to i64
  %to_b = getelementptr i32, ptr %row, i64 %wide_b
  store i32 2, ptr %to_b
  br label %exit
exit:
  ret void
}

; The two rows are one stride apart, so their product is computed once.
; CHECK-LABEL: .entry next_row(
; CHECK: {{mul|mad}}.lo.s32
; CHECK-NOT: .lo.s32
; CHECK: st.global.b32 [{{%[a-z0-9]+}}+4],
define ptx_kernel void @next_row(ptr %matrix, i32 %row, i32 %column, i32 %width) {
  %start = mul nsw i32 %row, %width
  %here = add nsw i32 %start, %column
  %from = getelementptr i32, ptr %matrix, i32 %here
  %item = load i32, ptr %from
  %below = add nsw i32 %row, 1
  %right = add nsw i32 %column, 1
  %next_start = mul nsw i32 %width, %below
  %there = add nsw i32 %right, %next_start
  %to = getelementptr i32, ptr %matrix, i32 %there
  store i32 %item, ptr %to
  ret void
}

; A shared address needs only 32 bits, in which an index may wrap as it likes.
; CHECK-LABEL: .entry small_space(
; CHECK: ld.shared.b32 {{%[a-z0-9]+}}, {{\[}}[[BASE:%r[0-9]+]]];
; CHECK: st.shared.b32 {{\[}}[[BASE]]+8],
define ptx_kernel void @small_space(ptr addrspace(3) %tile, i32 %i) {
  %from = getelementptr i32, ptr addrspace(3) %tile, i32 %i
  %item = load i32, ptr addrspace(3) %from
  %j = add i32 %i, 2
  %to = getelementptr i32, ptr addrspace(3) %tile, i32 %j
  store i32 %item, ptr addrspace(3) %to
  ret void
}

; Were only the destination narrowed, the two would seem to be in different spaces and unable to overlap.
; CHECK-LABEL: .entry overlapping(
; CHECK: setp.{{gt|lt|ge|le}}.u64
define ptx_kernel void @overlapping(ptr addrspace(3) %tile, i32 %i, i32 %bytes) {
  %to = getelementptr i8, ptr addrspace(3) %tile, i32 %i
  call void @llvm.memmove.p3.p3.i32(ptr addrspace(3) %to, ptr addrspace(3) %tile, i32 %bytes, i1 false)
  ret void
}

; CHECK-LABEL: .entry index_by_shifts(
; CHECK-NOT: shr
; CHECK: mul.wide.s32 {{.*}}, 4;
define ptx_kernel void @index_by_shifts(ptr %row, i64 %i) {
  %high = shl i64 %i, 32
  %next = add i64 %high, 4294967296
  %bytes = ashr exact i64 %next, 30
  %to = getelementptr i8, ptr %row, i64 %bytes
  store i32 0, ptr %to
  ret void
}

; CHECK-LABEL: .entry may_wrap(
; CHECK-NOT: +{{[0-9]+}}]
; CHECK: ret;
define ptx_kernel void @may_wrap(ptr %row, i32 %i) {
  %a = add nuw i32 %i, 1
  %signed = getelementptr i32, ptr %row, i32 %a
  store i32 1, ptr %signed
  %b = add nsw i32 %i, 2
  %wide = zext i32 %b to i64
  %unsigned = getelementptr i32, ptr %row, i64 %wide
  store i32 2, ptr %unsigned
  ret void
}

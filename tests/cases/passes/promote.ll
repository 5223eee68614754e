; Stack objects become registers, whole or in pieces, unless their address escapes.
;
; RUN: ptxc --emit=llvm-ir %s -o - | FileCheck %s

target triple = "nvptx64-nvidia-cuda"

@squares = internal addrspace(1) constant [4 x i32] [i32 0, i32 1, i32 4, i32 9]

declare void @look(ptr)

; CHECK-LABEL: @counter(
; CHECK-NOT: alloca
; CHECK:     phi i32 [ %v0,
define i32 @counter(i32 %n) {
  %x = alloca i32
  store i32 %n, ptr %x
  br label %loop
loop:
  %old = load i32, ptr %x
  %new = lshr i32 %old, 1
  store i32 %new, ptr %x
  %again = icmp ugt i32 %new, 9
  br i1 %again, label %loop, label %done
done:
  %result = load i32, ptr %x
  ret i32 %result
}

; CHECK-LABEL: @copied_struct(
; CHECK-NOT: alloca
; CHECK:     ret float %v0
define float @copied_struct(float %x) {
  %a = alloca { i8, float }
  %b = alloca { i8, float }
  call void @llvm.memset.p0.i64(ptr %a, i8 0, i64 8, i1 false)
  %field = getelementptr i8, ptr %a, i64 4
  store float %x, ptr %field
  call void @llvm.memcpy.p0.p0.i64(ptr %b, ptr %a, i64 8, i1 false)
  %copy = getelementptr i8, ptr %b, i64 4
  %value = load float, ptr %copy
  ret float %value
}

; CHECK-LABEL: @union(
; CHECK-NOT: alloca
; CHECK:     [[BITS:%v[0-9]+]] = bitcast double %v0 to i64
; CHECK:     lshr i64 [[BITS]], 32
define i32 @union(double %x) {
  %u = alloca double
  store double %x, ptr %u
  %upper = getelementptr i32, ptr %u, i64 1
  %high = load i32, ptr %upper
  ret i32 %high
}

; CHECK-LABEL: @address_on_the_stack(
; CHECK-NOT: alloca
; CHECK:     ret i32 7
define i32 @address_on_the_stack() {
  %x = alloca i32
  %p = alloca ptr
  store ptr %x, ptr %p
  %address = load ptr, ptr %p
  store i32 7, ptr %address
  %value = load i32, ptr %x
  ret i32 %value
}

; CHECK-LABEL: @reference_to_either(
; CHECK-NOT: alloca
; CHECK:     select i1 %v0, i32 %v1, i32 %v2
define i32 @reference_to_either(i1 %first, i32 %a, i32 %b) {
  %x = alloca i32
  %y = alloca i32
  store i32 %a, ptr %x
  store i32 %b, ptr %y
  %either = select i1 %first, ptr %x, ptr %y
  %value = load i32, ptr %either
  ret i32 %value
}

; CHECK-LABEL: @constant_table(
; CHECK-NOT: alloca
; CHECK:     load i32, ptr addrspace(1)
define i32 @constant_table(i64 %index) {
  %table = alloca [4 x i32]
  call void @llvm.memcpy.p0.p0.i64(ptr %table, ptr addrspacecast (ptr addrspace(1) @squares to ptr), i64 16, i1 false)
  %entry = getelementptr i32, ptr %table, i64 %index
  %value = load i32, ptr %entry
  ret i32 %value
}

; CHECK-LABEL: @staying(
; CHECK-COUNT-2: alloca
define void @staying() {
  %escapes = alloca i32
  %volatile = alloca i32
  call void @look(ptr %escapes)
  store volatile i32 1, ptr %volatile
  ret void
}

; What is inlined and what is not, and that -O0 inlines only `alwaysinline` functions.
;
; RUN: ptxc --emit=llvm-ir %s -o - | FileCheck %s
; RUN: ptxc --emit=llvm-ir -O0 %s -o - | FileCheck %s --check-prefix=O0

target triple = "nvptx64-nvidia-cuda"

define internal i32 @twice(i32 %x) {
  %sum = add i32 %x, %x
  ret i32 %sum
}

define internal i32 @marked(i32 %x) alwaysinline {
  %negative = icmp slt i32 %x, 0
  br i1 %negative, label %zero, label %same
zero:
  ret i32 0
same:
  ret i32 %x
}

define internal i32 @apply(ptr %function, i32 %x) {
  %result = call i32 %function(i32 %x)
  ret i32 %result
}

; CHECK-LABEL: define i32 @folded(
; CHECK:       ret i32 12
; O0-LABEL:    define i32 @folded(
; O0:          call i32 @twice(
; O0-NOT:      @marked
; O0:          call i32 @apply(
define i32 @folded() {
  %a = call i32 @twice(i32 3)
  %b = call i32 @marked(i32 %a)
  %c = call i32 @apply(ptr @twice, i32 %b)
  ret i32 %c
}

define internal void @overwrite(ptr byval(i32) %copy) {
  store i32 9, ptr %copy
  ret void
}

; CHECK-LABEL: define i32 @by_value(
; CHECK:       ret i32 1
define i32 @by_value() {
  %original = alloca i32
  store i32 1, ptr %original
  call void @overwrite(ptr byval(i32) %original)
  %value = load i32, ptr %original
  ret i32 %value
}

define internal void @forbidden(ptr %used, i32 %unused) noinline {
  store i32 0, ptr %used
  ret void
}

define weak void @replaceable() {
  ret void
}

define void @recursive(ptr %p) {
  store volatile i32 0, ptr %p
  call void @recursive(ptr %p)
  ret void
}

define void @growing_frame(i64 %bytes) {
  %buffer = alloca i8, i64 %bytes
  store volatile i8 0, ptr %buffer
  ret void
}

define float @flushing(float %x) "denormal-fp-math-f32"="preserve-sign,preserve-sign" {
  %square = fmul float %x, %x
  ret float %square
}

; CHECK-LABEL: define float @kept(
; CHECK:      call void @forbidden(ptr %v0, i32 undef)
; CHECK-NEXT: call void @replaceable(
; CHECK-NEXT: call void @recursive(
; CHECK-NEXT: call void @growing_frame(
; CHECK-NEXT: call float @flushing(
define float @kept(ptr %p, i64 %n, float %x) {
  call void @forbidden(ptr %p, i32 5)
  call void @replaceable()
  call void @recursive(ptr %p)
  call void @growing_frame(i64 %n)
  %result = call float @flushing(float %x)
  ret float %result
}

; CHECK-LABEL: define i32 @unoptimised(
; CHECK:       call i32 @twice(
define i32 @unoptimised() noinline optnone {
  %result = call i32 @twice(i32 1)
  ret i32 %result
}

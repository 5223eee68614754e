; Algebra, known bits, and what branches tell of their conditions.
;
; RUN: ptxc --print-after=simplify %s -o /dev/null 2>&1 | FileCheck %s

target triple = "nvptx64-nvidia-cuda"

; CHECK-LABEL: @constants_join(
; CHECK:      [[SUM:%v[0-9]+]] = add i32 %v0, -2
; CHECK-NEXT: shl i32 [[SUM]], 3
define i32 @constants_join(i32 %x) {
  %a = add nsw i32 3, %x
  %b = sub i32 %a, 5
  %c = mul i32 %b, 8
  ret i32 %c
}

; CHECK-LABEL: @narrow_division(
; CHECK: udiv i32 %v0, %v1
define i64 @narrow_division(i32 %x, i32 %y) {
  %a = zext i32 %x to i64
  %b = zext i32 %y to i64
  %q = sdiv i64 %a, %b
  ret i64 %q
}

; CHECK-LABEL: @thread_index_is_small(
; CHECK:      [[INDEX:%v[0-9]+]] = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
; CHECK-NEXT: and i32 [[INDEX]], 31
define i32 @thread_index_is_small() {
  %index = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %lane = srem i32 %index, 32
  ret i32 %lane
}

; CHECK-LABEL: @repacked(
; CHECK: ret i32 %v1
define i32 @repacked(i32 %low, i32 %high) {
  %a = zext i32 %low to i64
  %b = zext i32 %high to i64
  %up = shl i64 %b, 32
  %both = or i64 %a, %up
  %down = lshr i64 %both, 32
  %again = trunc i64 %down to i32
  ret i32 %again
}

; Adding +0 turns -0 into +0, and a third is not exact.
; CHECK-LABEL: @floats_stay_exact(
; CHECK:      [[A:%v[0-9]+]] = fadd float %v0, 0.0
; CHECK-NEXT: [[B:%v[0-9]+]] = fdiv float [[A]], 3.0
; CHECK-NEXT: [[C:%v[0-9]+]] = fmul float [[B]], 2.5
; CHECK-NEXT: ret float [[C]]
define float @floats_stay_exact(float %x) {
  %a = fadd float %x, 0.0
  %b = fdiv float %a, 3.0
  %c = fdiv float %b, 4.0
  %d = fadd float %c, -0.0
  %e = fmul float %d, 1.0
  ret float %e
}

; CHECK-LABEL: @implied(
; CHECK:     icmp ult i32 %v0, 10
; CHECK-NOT: icmp
; CHECK:     ret i32 1
; CHECK-NOT: ret i32 2
define i32 @implied(i32 %x) {
  %small = icmp ult i32 %x, 10
  br i1 %small, label %inside, label %outside
inside:
  %large = icmp ugt i32 %x, 20
  br i1 %large, label %never, label %always
always:
  ret i32 1
never:
  ret i32 2
outside:
  ret i32 3
}

; An unsigned order says nothing of the signed one.
; CHECK-LABEL: @not_implied(
; CHECK: icmp slt i32 %v0, %v1
define i1 @not_implied(i32 %x, i32 %y) {
  %below = icmp ult i32 %x, %y
  br i1 %below, label %inside, label %outside
inside:
  %less = icmp slt i32 %x, %y
  ret i1 %less
outside:
  ret i1 false
}

; CHECK-LABEL: @merged_promises(
; CHECK:      [[SUM:%v[0-9]+]] = add i32 %v0, %v1
; CHECK-NEXT: mul i32 [[SUM]], [[SUM]]
define i32 @merged_promises(i32 %x, i32 %y) {
  %a = add nsw i32 %x, %y
  %b = add i32 %y, %x
  %c = mul i32 %a, %b
  ret i32 %c
}

; The second sum may be negative, though the first may not.
; CHECK-LABEL: @promise_is_not_borrowed(
; CHECK: icmp slt i32 {{%v[0-9]+}}, 0
define i1 @promise_is_not_borrowed(i32 %x, ptr %out) {
  %half = lshr i32 %x, 1
  %a = add nsw i32 %half, 7
  store i32 %a, ptr %out
  %b = add i32 %half, 7
  %negative = icmp slt i32 %b, 0
  ret i1 %negative
}

; The block that comes first in this loop is reached only from the other, once the branch has folded.
; CHECK-LABEL: @loop_with_two_entries(
; CHECK-DAG: store volatile i32 1,
; CHECK-DAG: store volatile i32 2,
define void @loop_with_two_entries(ptr %out) {
  br i1 false, label %first, label %second
first:
  store volatile i32 1, ptr %out
  br label %second
second:
  store volatile i32 2, ptr %out
  br label %first
}

; CHECK-LABEL: @condition_in_a_byte(
; CHECK-NOT: i8
; CHECK:     select i1 {{.*}}, i1 false, i1 %v1
define i1 @condition_in_a_byte(i32 %x, i1 %other) {
  %is_zero = icmp eq i32 %x, 0
  %is_not_zero = icmp ne i32 %x, 0
  %first = select i1 %is_zero, i8 1, i8 0
  %second = zext i1 %other to i8
  %byte = select i1 %is_not_zero, i8 %first, i8 %second
  %condition = trunc i8 %byte to i1
  ret i1 %condition
}

; CHECK-LABEL: @field_is_not_null(
; CHECK: ret i1 true
define i1 @field_is_not_null() {
  %object = alloca [4 x i32]
  %field = getelementptr i8, ptr %object, i64 8
  %address = ptrtoint ptr %field to i64
  %test = icmp ne i64 %address, 0
  ret i1 %test
}

; CHECK-LABEL: @index_before_a_positive_one(
; CHECK-NOT: icmp slt
; CHECK:     ret i1 false
define i1 @index_before_a_positive_one(i64 %x) {
  %is_positive = icmp sgt i64 %x, 0
  br i1 %is_positive, label %inside, label %outside
inside:
  %before = sub nsw i64 %x, 1
  %wraps = icmp slt i64 %before, 0
  ret i1 %wraps
outside:
  call void @llvm.trap()
  unreachable
}

; CHECK-LABEL: @round_down(
; CHECK: and i32 %v0, -4
define i32 @round_down(i32 %x) {
  %rest = and i32 %x, 3
  %multiple = sub i32 %x, %rest
  ret i32 %multiple
}

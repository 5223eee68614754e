; Small conditionals become selects, and a branch that its way in decides is skipped. Nothing convergent is copied.
;
; RUN: ptxc --print-after=control-flow %s -o /dev/null 2>&1 | FileCheck %s

target triple = "nvptx64-nvidia-cuda"

declare void @effect(i32)

; CHECK-LABEL: @diamond(
; CHECK-NOT: br
; CHECK:     select i1 %v0
define i32 @diamond(i1 %c, i32 %x) {
  br i1 %c, label %up, label %down
up:
  %more = add i32 %x, 1
  br label %join
down:
  %less = lshr i32 %x, 1
  br label %join
join:
  %result = phi i32 [ %more, %up ], [ %less, %down ]
  ret i32 %result
}

; CHECK-LABEL: @guarded(
; CHECK: br i1 %v0
; CHECK: udiv
define i32 @guarded(i1 %c, i32 %x, i32 %y) {
entry:
  br i1 %c, label %divide, label %join
divide:
  %quotient = udiv i32 %x, %y
  br label %join
join:
  %result = phi i32 [ %quotient, %divide ], [ 0, %entry ]
  ret i32 %result
}

; CHECK-LABEL: @short_circuit(
; CHECK:      [[BOTH:%v[0-9]+]] = select i1 %v0, i1 {{%v[0-9]+}}, i1 false
; CHECK-NEXT: br i1 [[BOTH]]
define void @short_circuit(i1 %c, i32 %x) {
  br i1 %c, label %second, label %done
second:
  %positive = icmp sgt i32 %x, 0
  br i1 %positive, label %both, label %done
both:
  call void @effect(i32 1)
  br label %done
done:
  ret void
}

; CHECK-LABEL: @threaded(
; CHECK:      call void @effect(i32 1)
; CHECK-NEXT: store i32 3
define void @threaded(i1 %c, ptr %cell) {
  br i1 %c, label %a, label %b
a:
  call void @effect(i32 1)
  br label %test
b:
  call void @effect(i32 2)
  br label %test
test:
  %flag = phi i8 [ 1, %a ], [ 0, %b ]
  %is_set = icmp ne i8 %flag, 0
  br i1 %is_set, label %set, label %done
set:
  store i32 3, ptr %cell
  br label %done
done:
  ret void
}

; CHECK-LABEL: @not_through_a_barrier(
; CHECK:     phi i1
; CHECK:     @llvm.nvvm.barrier0()
; CHECK-NOT: @llvm.nvvm.barrier0()
define void @not_through_a_barrier(i1 %c) {
  br i1 %c, label %a, label %b
a:
  call void @effect(i32 1)
  br label %test
b:
  call void @effect(i32 2)
  br label %test
test:
  %flag = phi i1 [ true, %a ], [ false, %b ]
  call void @llvm.nvvm.barrier0()
  br i1 %flag, label %set, label %done
set:
  call void @effect(i32 3)
  br label %done
done:
  ret void
}

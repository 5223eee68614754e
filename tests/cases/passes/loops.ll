; Loops with a constant count are unrolled if they are short or keep an array on the stack. The rest are rotated.
;
; RUN: ptxc --print-after=rotate %s -o /dev/null 2>&1 | FileCheck %s

target triple = "nvptx64-nvidia-cuda"

; CHECK-LABEL: @stack_array(
; CHECK-NOT: alloca
; CHECK-NOT: br
; CHECK:     mul i32 %v0, 3
define i32 @stack_array(i32 %x) {
entry:
  %array = alloca [4 x i32]
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %element = getelementptr i32, ptr %array, i32 %i
  %product = mul i32 %x, %i
  store i32 %product, ptr %element
  %next = add i32 %i, 1
  %again = icmp ult i32 %next, 4
  br i1 %again, label %loop, label %done
done:
  %last = getelementptr i32, ptr %array, i32 3
  %value = load i32, ptr %last
  ret i32 %value
}

; CHECK-LABEL: @forbidden(
; CHECK:     store volatile
; CHECK-NOT: store volatile
; CHECK:     br i1 {{.*}} !llvm.loop
define void @forbidden(ptr %out) {
entry:
  br label %test
test:
  %i = phi i32 [ 0, %entry ], [ %next, %body ]
  %again = icmp ult i32 %i, 4
  br i1 %again, label %body, label %done
body:
  store volatile i32 %i, ptr %out
  %next = add i32 %i, 1
  br label %test, !llvm.loop !0
done:
  ret void
}

; CHECK-LABEL: @requested(
; CHECK-NOT: br
; CHECK:     store volatile i32 499,
define void @requested(ptr %out) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  store volatile i32 %i, ptr %out
  %next = add i32 %i, 1
  %again = icmp ult i32 %next, 500
  br i1 %again, label %loop, label %done, !llvm.loop !2
done:
  ret void
}

; CHECK-LABEL: @rotated(
; CHECK:      icmp sgt i32 %v1, 0
; CHECK:      [[BODY:b[0-9]+]]:
; CHECK-NEXT: phi i32
; CHECK-NEXT: @llvm.nvvm.barrier0()
; CHECK-NEXT: add
; CHECK-NEXT: icmp slt
; CHECK-NEXT: br i1 {{%v[0-9]+}}, label %[[BODY]],
define void @rotated(ptr %out, i32 %n) {
entry:
  br label %test
test:
  %i = phi i32 [ 0, %entry ], [ %next, %body ]
  %again = icmp slt i32 %i, %n
  br i1 %again, label %body, label %done
body:
  call void @llvm.nvvm.barrier0()
  %next = add i32 %i, 1
  br label %test
done:
  ret void
}

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.disable"}
!2 = distinct !{!2, !3}
!3 = !{!"llvm.loop.unroll.enable"}

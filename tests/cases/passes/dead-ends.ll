; Checks that fail with the same call share it. Another argument is another call.
;
; RUN: ptxc --print-after=dead-ends %s -o /dev/null 2>&1 | FileCheck %s --implicit-check-not="call void"

target triple = "nvptx64-nvidia-cuda"

declare void @fail(i32)

; CHECK-DAG: call void @fail(i32 1)
; CHECK-DAG: call void @fail(i32 2)
define void @checks(i1 %a, i1 %b, i1 %c, ptr %out) {
  br i1 %a, label %fails_a, label %test_b
test_b:
  store volatile i32 1, ptr %out
  br i1 %b, label %fails_b, label %test_c
test_c:
  store volatile i32 2, ptr %out
  br i1 %c, label %fails_c, label %done
done:
  ret void
fails_a:
  call void @fail(i32 1)
  unreachable
fails_b:
  call void @fail(i32 2)
  unreachable
fails_c:
  call void @fail(i32 1)
  unreachable
}

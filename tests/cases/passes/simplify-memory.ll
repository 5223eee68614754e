; A load takes its value from an earlier access, and a store goes if another overwrites it, where nothing comes between.
;
; RUN: ptxc --print-after=simplify %s -o /dev/null 2>&1 | FileCheck %s

target triple = "nvptx64-nvidia-cuda"

@first = external addrspace(3) global [0 x i32]
@second = external addrspace(3) global [0 x i32]

; CHECK-LABEL: @past_other_places(
; CHECK-NOT: load
; CHECK:     ret i32 1
define i32 @past_other_places(ptr addrspace(1) %p, ptr addrspace(3) %shared, ptr addrspace(1) noalias %own) {
  store i32 1, ptr addrspace(1) %p
  %next = getelementptr i32, ptr addrspace(1) %p, i64 1
  store i32 2, ptr addrspace(1) %next
  store i32 3, ptr addrspace(3) %shared
  store i32 4, ptr addrspace(1) %own
  %value = load i32, ptr addrspace(1) %p
  ret i32 %value
}

; CHECK-LABEL: @overlap(
; CHECK: load i32
define i32 @overlap(ptr %p) {
  store i32 1, ptr %p
  %last = getelementptr i8, ptr %p, i64 3
  store i8 2, ptr %last
  %value = load i32, ptr %p
  ret i32 %value
}

; CHECK-LABEL: @dynamic_shared_arrays_are_one(
; CHECK: load i32
define i32 @dynamic_shared_arrays_are_one() {
  store i32 1, ptr addrspace(3) @first
  store i32 2, ptr addrspace(3) @second
  %value = load i32, ptr addrspace(3) @first
  ret i32 %value
}

; CHECK-LABEL: @barrier(
; CHECK: store i32 1
; CHECK: load i32
; CHECK: store i32 2
define i32 @barrier(ptr noalias %p) {
  store i32 1, ptr %p
  call void @llvm.nvvm.barrier0()
  %value = load i32, ptr %p
  store i32 2, ptr %p
  ret i32 %value
}

; CHECK-LABEL: @written_later_in_the_loop(
; CHECK: load i32, ptr %v0
define void @written_later_in_the_loop(ptr %p, ptr %q) {
  store i32 1, ptr %p
  br label %loop
loop:
  %value = load i32, ptr %p
  %again = icmp ne i32 %value, 0
  br i1 %again, label %body, label %done
body:
  store i32 0, ptr %q
  br label %loop
done:
  ret void
}

; CHECK-LABEL: @dead_store(
; CHECK-NOT:  store i32 1
; CHECK:      store i32 2
; CHECK-NEXT: load i32, ptr %v1
; CHECK-NEXT: store i32 3
; CHECK-NEXT: store volatile i32 4
; CHECK-NEXT: store volatile i32 5
define i32 @dead_store(ptr %p, ptr %q) {
  store i32 1, ptr %p
  store i32 2, ptr %p
  %value = load i32, ptr %q
  store i32 3, ptr %p
  store volatile i32 4, ptr %p
  store volatile i32 5, ptr %p
  ret i32 %value
}

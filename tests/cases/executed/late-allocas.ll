; A stack object of constant size outside the entry block has a place in the frame, so it needs no dynamic stack.
; One that is made in a loop, and whose address outlives the trip, is a new object each time.
; RUN: ptxc -O0 < %s | FileCheck %s
; ASSEMBLE: ptxas -arch=sm_75
; RUN: sed '/^define ptx_kernel void @list/,$d' %s | ptxc -mcpu=sm_35 | FileCheck %s --check-prefix=OLD

; LAUNCH: scratch<<<1, 1>>>
; VALUE:  i32 4
; OUTPUT: i32 3 7
; LAUNCH: list<<<1, 1>>>
; OUTPUT: i32 2 1

define void @set(ptr %cell) noinline {
  store i32 7, ptr %cell
  ret void
}

; OLD: .entry scratch(
; CHECK-LABEL: .entry scratch(
; CHECK-NOT: alloca.
define ptx_kernel void @scratch(i32 %count, ptr %out) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %pair = alloca [2 x i32]
  %second = getelementptr i32, ptr %pair, i32 1
  store volatile i32 %i, ptr %second
  %seen = load volatile i32, ptr %second
  store i32 %seen, ptr %out
  %next = add i32 %i, 1
  %done = icmp eq i32 %next, %count
  br i1 %done, label %after, label %loop
after:
  %cell = alloca i32
  call void @set(ptr %cell)
  %set = load i32, ptr %cell
  %place = getelementptr i32, ptr %out, i32 1
  store i32 %set, ptr %place
  ret void
}

; CHECK-LABEL: .entry list(
define ptx_kernel void @list(ptr %out) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %previous = phi ptr [ null, %entry ], [ %node, %loop ]
  %node = alloca i32
  store i32 %i, ptr %node
  %next = add i32 %i, 1
  %done = icmp eq i32 %next, 3
  br i1 %done, label %after, label %loop
after:
  %last = load i32, ptr %node
  %before = load i32, ptr %previous
  store i32 %last, ptr %out
  %place = getelementptr i32, ptr %out, i32 1
  store i32 %before, ptr %place
  ret void
}

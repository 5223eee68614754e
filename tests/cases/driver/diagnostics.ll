; An error has its file, line, column, function and snippet, and a file of another kind is recognised.
; RUN: echo '@fine = global i32 0' > first.ll && not ptxc first.ll %s -o - 2>&1 | FileCheck %s
; RUN: ptxc first.ll -o first.ptx && not ptxc first.ptx 2>&1 | grep 'the input is PTX'
; RUN: echo '__global__ void k() {}' | not ptxc 2>&1 | grep 'the input is CUDA'

define ptx_kernel void @inner() noinline {
  ret void
}

; CHECK: error: `inner` is a kernel
; CHECK-NEXT: diagnostics.ll:16:3
; CHECK: 16 | call void @inner()
; CHECK: in function `outer`
; CHECK: help:
define void @outer() {
  call void @inner()
  ret void
}

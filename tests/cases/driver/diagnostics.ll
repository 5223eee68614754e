; An error has its file, line, column, function and snippet, and a file of another kind is recognised.
; RUN: echo '@fine = global i32 0' > first.ll && not ptxc first.ll %s -o - 2>&1 | FileCheck %s
; RUN: ptxc first.ll -o first.ptx && not ptxc first.ptx 2>&1 | grep 'the input is PTX'
; RUN: echo '__global__ void k() {}' > k.h && not ptxc first.ll --link k.h 2>&1 | grep 'the input is CUDA'
; RUN: printf '\xff\xfe;\0' | not ptxc 2>&1 | grep UTF-16 && printf '\x7fELF' | not ptxc 2>&1 | grep 'object file' && printf '\x1f\x8b' | not ptxc 2>&1 | grep compressed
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

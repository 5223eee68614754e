; An aggregate with more leaves than any GPU has registers is an error, not an exhaustion of memory.
; RUN: not ptxc < %s 2>&1 | FileCheck %s

target triple = "nvptx64-nvidia-cuda"

; CHECK: `[100000000 x i32]` into registers makes the function too large
define i32 @last(ptr %from) {
  %all = load [100000000 x i32], ptr %from
  %last = extractvalue [100000000 x i32] %all, 99999999
  ret i32 %last
}

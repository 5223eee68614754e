; An internal variable that is only read is a constant. One that is written, escapes or is exported is not.
;
; RUN: ptxc --print-after=constant-globals %s -o /dev/null 2>&1 | FileCheck %s

target triple = "nvptx64-nvidia-cuda"

; CHECK: @read = internal addrspace(1) constant
; CHECK: @written = internal addrspace(1) global
; CHECK: @escaping = internal addrspace(1) global
; CHECK: @exported = addrspace(1) global
@read = internal addrspace(1) global [2 x i32] [i32 1, i32 2]
@written = internal addrspace(1) global [2 x i32] [i32 1, i32 2]
@escaping = internal addrspace(1) global i32 1
@exported = addrspace(1) global i32 1

define ptr addrspace(1) @f(i64 %index) {
  %from = getelementptr i32, ptr addrspace(1) @read, i64 %index
  %value = load i32, ptr addrspace(1) %from
  %to = getelementptr i32, ptr addrspace(1) @written, i64 %index
  store i32 %value, ptr addrspace(1) %to
  ret ptr addrspace(1) @escaping
}

; Only CUDA promises that a kernel's generic pointers are to global memory.
;
; RUN: ptxc -mcpu=sm_80 < %s | FileCheck %s
; ASSEMBLE: ptxas -arch=sm_80

target triple = "nvptx64-nvidia-nvcl"

; CHECK-NOT: cvta
; CHECK: st.b32
define ptx_kernel void @mark(ptr %out) {
  store i32 1, ptr %out
  ret void
}

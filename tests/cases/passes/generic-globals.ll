; A variable of the generic space lies in global memory. Code and initialisers still see its generic address.
;
; RUN: ptxc -mcpu=sm_80 < %s | FileCheck %s
; RUN: ptxc -mcpu=sm_80 -O0 < %s | FileCheck %s
; ASSEMBLE: ptxas -arch=sm_80

target triple = "nvptx64-nvidia-cuda"

; CHECK: .global {{.*}} count
@count = global i32 0
; CHECK: .global {{.*}} link{{.*}}generic(count)
@link = global ptr @count

; CHECK-LABEL: .entry publish(
; CHECK-DAG: cvta.global.u64
; CHECK-DAG: st.global.b32 [count],
define ptx_kernel void @publish(ptr %out) {
  store i32 1, ptr @count
  store ptr @count, ptr %out
  ret void
}

; A linkonce_odr function goes once all its calls are inlined. One whose address is taken, or that had no call, stays.
; RUN: ptxc -mcpu=sm_80 < %s | FileCheck %s --implicit-check-not=inlined

target triple = "nvptx64-nvidia-cuda"

@table = addrspace(1) global ptr @listed

define linkonce_odr i32 @inlined(i32 %x) {
  %y = add i32 %x, 1
  ret i32 %y
}

; CHECK-DAG: .weak .func {{.*}} listed(
define linkonce_odr i32 @listed(i32 %x) {
  %y = add i32 %x, 2
  ret i32 %y
}

; CHECK-DAG: .weak .func {{.*}} uncalled(
define linkonce_odr i32 @uncalled(i32 %x) {
  ret i32 %x
}

define ptx_kernel void @k(ptr %out, i32 %x) {
  %a = call i32 @inlined(i32 %x)
  %b = call i32 @listed(i32 %a)
  store i32 %b, ptr %out
  ret void
}

; An answer of __nvvm_reflect removes its dead branch at every level: through the stack, arithmetic, a phi and a wrapper.
;
; RUN: ptxc -mcpu=sm_52 --emit=llvm-ir %s -o - | FileCheck %s --implicit-check-not=nanosleep --implicit-check-not=reflect --implicit-check-not=CUDA_ARCH
; RUN: ptxc -mcpu=sm_52 --emit=llvm-ir -O0 %s -o - | FileCheck %s --implicit-check-not=nanosleep --implicit-check-not=reflect --implicit-check-not=CUDA_ARCH
; RUN: sed 's/(ptr %name)/(ptr %unknown)/' %s | not ptxc 2>&1 | FileCheck %s --check-prefix=UNKNOWN

target triple = "nvptx64-nvidia-cuda"

@arch = private constant [12 x i8] c"__CUDA_ARCH\00"

declare i32 @__nvvm_reflect(ptr)

define internal i32 @architecture(ptr %unknown) alwaysinline {
  %slot = alloca ptr
  store ptr @arch, ptr %slot
  %name = load ptr, ptr %slot
  %answer = call i32 @__nvvm_reflect(ptr %name)
  ret i32 %answer
}

define internal void @sleep() noinline {
  call void @llvm.nvvm.nanosleep(i32 1)
  ret void
}

; CHECK-LABEL: @k(
; CHECK:       store i32 52,
; UNKNOWN:     is not a constant string
define ptx_kernel void @k(ptr %out) {
entry:
  %slot = alloca i32
  %answer = call i32 @architecture(ptr %out)
  store i32 %answer, ptr %slot
  %loaded = load i32, ptr %slot
  %sm = udiv i32 %loaded, 10
  %is_old = icmp ult i32 %sm, 50
  br i1 %is_old, label %test, label %newer
newer:
  %is_new = icmp uge i32 %sm, 70
  br label %test
test:
  %can_sleep = phi i1 [ true, %entry ], [ %is_new, %newer ]
  br i1 %can_sleep, label %sleep, label %done
sleep:
  call void @sleep()
  br label %done
done:
  store i32 %sm, ptr %out
  ret void
}

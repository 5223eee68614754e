; A change of sign keeps all the other bits, and `canonicalize` flushes where the function does.
; RUN: ptxc -mcpu=sm_80 < %s | FileCheck %s --implicit-check-not=neg.f --implicit-check-not=abs.f
; ASSEMBLE: ptxas -arch=sm_80
; LAUNCH: flushing<<<1, 1>>>
; VALUE:  f32 0x80000005
; OUTPUT: f32 0x00000005 0x00000005 0x80000000

target triple = "nvptx64-nvidia-cuda"

; CHECK-LABEL: flushing(
; CHECK: neg.f32
; CHECK: abs.f32
define ptx_kernel void @flushing(float %x, ptr %results) "denormal-fp-math-f32"="preserve-sign,preserve-sign" {
  %negated = fneg float %x
  %size = call float @llvm.fabs.f32(float %x)
  %canonical = call float @llvm.canonicalize.f32(float %x)
  %second = getelementptr float, ptr %results, i64 1
  %third = getelementptr float, ptr %results, i64 2
  store float %negated, ptr %results
  store float %size, ptr %second
  store float %canonical, ptr %third
  ret void
}

; The GPU's neg and abs would turn a NaN into the canonical one.
; CHECK-LABEL: with_sign_set(
; CHECK: and.b32 [[SIZE:%r[0-9]+]], {{.*}}, 2147483647;
; CHECK: xor.b32 {{.*}}, [[SIZE]], -2147483648;
define i32 @with_sign_set(float %x) {
  %size = call float @llvm.fabs.f32(float %x)
  %negated = fneg float %size
  %bits = bitcast float %negated to i32
  ret i32 %bits
}

; CHECK-LABEL: pair_flipped(
; CHECK: 0x80008000;
define i32 @pair_flipped(<2 x half> %x) {
  %negated = fneg <2 x half> %x
  %bits = bitcast <2 x half> %negated to i32
  ret i32 %bits
}

; Two forms that ptxas gets wrong, which only a GPU shows.
;
; RUN: ptxc -O0 -mcpu=sm_75 < %s | FileCheck %s
; LAUNCH: low_byte_of_half<<<1, 1>>>
; OUTPUT: i8 0x40
; VALUE: f32 25
; LAUNCH: select_of_predicates<<<1, 1>>>
; OUTPUT: i8 1 1
; VALUE: i32 0
; VALUE: i32 1

target triple = "nvptx64-nvidia-cuda"

; Straight from the register of the half, ptxas up to 13.0 would store 25.
; CHECK-LABEL: .entry low_byte_of_half(
; CHECK: cvt.rn.f16.f32 [[HALF:%rs[0-9]+]],
; CHECK: cvt.u16.u16 [[BYTE:%rs[0-9]+]], [[HALF]];
; CHECK: st.global.b8 {{.*}}, [[BYTE]];
define ptx_kernel void @low_byte_of_half(ptr %out, float %x) {
  %half = fptrunc float %x to half
  %bits = bitcast half %half to i16
  %byte = trunc i16 %bits to i8
  store i8 %byte, ptr %out
  ret void
}

; With the select as `b ^ ((false ^ b) & a)`, ptxas would turn the `or` into an `and`.
; CHECK-LABEL: .entry select_of_predicates(
; CHECK-NOT: xor.pred
define ptx_kernel void @select_of_predicates(ptr %out, i32 %x, i32 %y) {
  %a = icmp ne i32 %x, 0
  %b = icmp ne i32 %y, 0
  %either = or i1 %a, %b
  %only_b = select i1 %a, i1 false, i1 %b
  %first = zext i1 %either to i8
  store i8 %first, ptr %out
  %second = zext i1 %only_b to i8
  %next = getelementptr i8, ptr %out, i32 1
  store i8 %second, ptr %next
  ret void
}

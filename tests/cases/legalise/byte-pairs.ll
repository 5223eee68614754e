; Two pairs of bytes make a word without being taken apart.
;
; RUN: ptxc -mcpu=sm_89 < %s | FileCheck %s --implicit-check-not=prmt
; LAUNCH: join<<<1, 1>>>
; VALUE:  i16 0x8201
; VALUE:  i16 0x04f3
; OUTPUT: i8 0x01 0x82 0xf3 0x04

; CHECK: mov.b32 {{.*}}, {%rs{{[0-9]+}}, %rs{{[0-9]+}}};
define ptx_kernel void @join(i16 %a, i16 %b, ptr %out) {
  %low = bitcast i16 %a to <2 x i8>
  %high = bitcast i16 %b to <2 x i8>
  %word = shufflevector <2 x i8> %low, <2 x i8> %high, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  store <4 x i8> %word, ptr %out
  ret void
}

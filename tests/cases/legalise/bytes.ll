; Bytes from two registers take one permutation, and a signed byte is extended by its load.
; RUN: ptxc -mcpu=sm_80 < %s | FileCheck %s
; ASSEMBLE: ptxas -arch=sm_80

target triple = "nvptx64-nvidia-cuda"

; CHECK-LABEL: interleave(
; CHECK:       prmt.b32 {{.*}}, 0x5140;
; CHECK-NOT:   prmt
; CHECK:       ret;
define <4 x i8> @interleave(<4 x i8> %a, <4 x i8> %b) {
  %mixed = shufflevector <4 x i8> %a, <4 x i8> %b, <4 x i32> <i32 0, i32 4, i32 1, i32 5>
  ret <4 x i8> %mixed
}

; CHECK-LABEL: signed(
; CHECK:       ld.global.s8
define i32 @signed(ptr addrspace(1) %from) {
  %byte = load i8, ptr addrspace(1) %from
  %word = sext i8 %byte to i32
  ret i32 %word
}

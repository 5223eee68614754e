; The options on precision choose the instructions, and the default is exact.
; RUN: ptxc < %s | FileCheck %s --check-prefixes=CHECK,EXACT
; RUN: ptxc -nvptx-prec-divf32=0 -nvptx-prec-sqrtf32=0 -fp-contract=fast < %s | FileCheck %s --check-prefixes=CHECK,FAST
; RUN: ptxc -nvptx-prec-divf32=1 -fp-contract=off < %s | FileCheck %s --check-prefixes=CHECK,APART

target triple = "nvptx64-nvidia-cuda"

; CHECK-LABEL: root_of_ratio(
; EXACT: div.rn.f32
; EXACT: sqrt.rn.f32
; FAST:  div.approx.f32
; FAST:  sqrt.approx.f32
; APART: div.full.f32
define float @root_of_ratio(float %a, float %b) {
  %ratio = fdiv float %a, %b
  %root = call float @llvm.sqrt.f32(float %ratio)
  ret float %root
}

; CHECK-LABEL: may_fuse(
; EXACT: fma.rn.f32
; FAST:  fma.rn.f32
; APART: mul.rn.f32
; APART: add.rn.f32
define float @may_fuse(float %a, float %b, float %c) {
  %result = call float @llvm.fmuladd.f32(float %a, float %b, float %c)
  ret float %result
}

; CHECK-LABEL: unmarked(
; EXACT: mul.rn.f32
; FAST:  fma.rn.f32
define float @unmarked(float %a, float %b, float %c) {
  %product = fmul float %a, %b
  %sum = fadd float %product, %c
  ret float %sum
}

; "unsafe-fp-math" holds for a function's own arithmetic, wherever that is inlined, and for no other.
; RUN: ptxc < %s | FileCheck %s --implicit-check-not=call

target triple = "nvptx64-nvidia-cuda"

define internal float @exact(float %a, float %b) {
  %quotient = fdiv float %a, %b
  ret float %quotient
}

define internal float @loose(float %a, float %b) "unsafe-fp-math"="true" {
  %quotient = fdiv float %a, %b
  ret float %quotient
}

; CHECK-LABEL: exact_inside_loose(
; CHECK: div.rn.f32
define float @exact_inside_loose(float %a, float %b) "unsafe-fp-math"="true" {
  %quotient = call float @exact(float %a, float %b)
  ret float %quotient
}

; CHECK-LABEL: loose_inside_exact(
; CHECK: div.approx.f32
define float @loose_inside_exact(float %a, float %b) {
  %quotient = call float @loose(float %a, float %b)
  ret float %quotient
}

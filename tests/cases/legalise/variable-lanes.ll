; A lane is read and written at an index that is known only at run time, without local memory.
; RUN: ptxc < %s | FileCheck %s
; CHECK-NOT: .local
; LAUNCH: move<<<1, 1>>>
; VALUE:  i32 4
; VALUE:  i32 1
; INOUT:  f32 10..15 -> 10 14 12 13 14
; INOUT:  i8 0..8 -> 0 4 2 3 4 5 6 7
; INOUT:  i16 20..26 -> 20 24 22 23 24 25

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @move(i32 %from, i32 %to, ptr %floats, ptr %bytes, ptr %shorts) {
  %f = load <5 x float>, ptr %floats
  %f.lane = extractelement <5 x float> %f, i32 %from
  %f.new = insertelement <5 x float> %f, float %f.lane, i32 %to
  store <5 x float> %f.new, ptr %floats
  %b = load <8 x i8>, ptr %bytes
  %b.lane = extractelement <8 x i8> %b, i32 %from
  %b.new = insertelement <8 x i8> %b, i8 %b.lane, i32 %to
  store <8 x i8> %b.new, ptr %bytes
  %s = load <6 x i16>, ptr %shorts
  %s.lane = extractelement <6 x i16> %s, i32 %from
  %s.new = insertelement <6 x i16> %s, i16 %s.lane, i32 %to
  store <6 x i16> %s.new, ptr %shorts
  ret void
}

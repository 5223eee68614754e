; RUN: ptxc < %S/../../../examples/surface.ll | FileCheck %s
; ASSEMBLE: ptxas -arch=sm_75

; CHECK: .global .surfref image;
; CHECK: suld.b.2d.b32.zero {{.*}}, [image, [[AT:.*]]];
; CHECK: sust.b.2d.b32.zero [image, [[AT]]],

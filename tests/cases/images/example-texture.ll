; RUN: ptxc < %S/../../../examples/texture.ll | FileCheck %s
; ASSEMBLE: ptxas -arch=sm_75

; CHECK: txq.width.b32
; CHECK: tex.2d.v4.f32.s32 {{.*}}];
; CHECK: tex.2d.v4.f32.s32 {{.*}}], {{.%r[0-9]+, %r[0-9]+.}};

; The whole text of a fetch for each geometry, with the order and the padding of its operands.
; RUN: ptxc -mcpu=sm_80 < %s | FileCheck %s
; ASSEMBLE: ptxas -arch=sm_80

%texel = type {float, float, float, float}
%sparse = type {float, float, float, float, i1}

; CHECK-LABEL: .entry fetch(
; CHECK: ld.volatile.global.b64 [[IMAGE:%[a-z]+[0-9]+]],
; CHECK: ld.volatile.global.b32 [[SAMPLE:%[a-z]+[0-9]+]],
; CHECK: ld.volatile.global.b32 [[LAYER:%[a-z]+[0-9]+]],
; CHECK: ld.volatile.global.b32 [[X:%[a-z]+[0-9]+]],
; CHECK: ld.volatile.global.b32 [[Y:%[a-z]+[0-9]+]],
; CHECK: ld.volatile.global.b32 [[Z:%[a-z]+[0-9]+]],
; CHECK: ld.volatile.global.b32 [[I:%[a-z]+[0-9]+]],
; CHECK: ld.volatile.global.b32 [[J:%[a-z]+[0-9]+]],
; CHECK: ld.volatile.global.b32 [[K:%[a-z]+[0-9]+]],
; CHECK: ld.volatile.global.b32 [[LOD:%[a-z]+[0-9]+]],
; CHECK: ld.volatile.global.b32 [[DEPTH:%[a-z]+[0-9]+]],
; CHECK: ld.volatile.global.b32 [[DX0:%[a-z]+[0-9]+]],
; CHECK: ld.volatile.global.b32 [[DX1:%[a-z]+[0-9]+]],
; CHECK: ld.volatile.global.b32 [[DX2:%[a-z]+[0-9]+]],
; CHECK: ld.volatile.global.b32 [[DY0:%[a-z]+[0-9]+]],
; CHECK: ld.volatile.global.b32 [[DY1:%[a-z]+[0-9]+]],
; CHECK: ld.volatile.global.b32 [[DY2:%[a-z]+[0-9]+]],
; CHECK: ld.volatile.global.b32 [[O0:%[a-z]+[0-9]+]],
; CHECK: ld.volatile.global.b32 [[O1:%[a-z]+[0-9]+]],
; CHECK: ld.volatile.global.b32 [[O2:%[a-z]+[0-9]+]],
define ptx_kernel void @fetch(ptr addrspace(1) %data) {
  %image = load volatile i64, ptr addrspace(1) %data
  %sample = load volatile i32, ptr addrspace(1) %data
  %layer = load volatile i32, ptr addrspace(1) %data
  %x = load volatile float, ptr addrspace(1) %data
  %y = load volatile float, ptr addrspace(1) %data
  %z = load volatile float, ptr addrspace(1) %data
  %i = load volatile i32, ptr addrspace(1) %data
  %j = load volatile i32, ptr addrspace(1) %data
  %k = load volatile i32, ptr addrspace(1) %data
  %lod = load volatile float, ptr addrspace(1) %data
  %depth = load volatile float, ptr addrspace(1) %data
  %dx0 = load volatile float, ptr addrspace(1) %data
  %dx1 = load volatile float, ptr addrspace(1) %data
  %dx2 = load volatile float, ptr addrspace(1) %data
  %dy0 = load volatile float, ptr addrspace(1) %data
  %dy1 = load volatile float, ptr addrspace(1) %data
  %dy2 = load volatile float, ptr addrspace(1) %data
  %o0 = load volatile i32, ptr addrspace(1) %data
  %o1 = load volatile i32, ptr addrspace(1) %data
  %o2 = load volatile i32, ptr addrspace(1) %data

; CHECK: tex.grad.1d.v4.f32.f32 {{.%r[0-9, %r]+.}}, {{.}}[[IMAGE]], {[[X]]}], {[[DX0]]}, {[[DY0]]}, {[[O0]]}, [[DEPTH]];
  %r1 = call %texel @ptxc.tex.grad.1d.v4.f32.f32.offset.depth(
      i64 %image, float %x, float %dx0, float %dy0, i32 %o0, float %depth)
  %v1 = extractvalue %texel %r1, 0
  store volatile float %v1, ptr addrspace(1) %data

; CHECK: tex.grad.a1d.v4.f32.f32 {{.%r[0-9, %r]+.}}, {{.}}[[IMAGE]], {[[LAYER]], [[X]]}], {[[DX0]]}, {[[DY0]]}, {[[O0]]}, [[DEPTH]];
  %r2 = call %texel @ptxc.tex.grad.a1d.v4.f32.f32.offset.depth(
      i64 %image, i32 %layer, float %x, float %dx0, float %dy0, i32 %o0, float %depth)
  %v2 = extractvalue %texel %r2, 0
  store volatile float %v2, ptr addrspace(1) %data

; CHECK: tex.grad.2d.v4.f32.f32 {{.%r[0-9, %r]+.}}, {{.}}[[IMAGE]], {[[X]], [[Y]]}], {[[DX0]], [[DX1]]}, {[[DY0]], [[DY1]]}, {[[O0]], [[O1]]}, [[DEPTH]];
  %r3 = call %texel @ptxc.tex.grad.2d.v4.f32.f32.offset.depth(
      i64 %image, float %x, float %y, float %dx0, float %dx1, float %dy0, float %dy1, i32 %o0, i32 %o1, float %depth)
  %v3 = extractvalue %texel %r3, 0
  store volatile float %v3, ptr addrspace(1) %data

; CHECK: tex.grad.a2d.v4.f32.f32 {{.%r[0-9, %r]+.}}, {{.}}[[IMAGE]], {[[LAYER]], [[X]], [[Y]], [[Y]]}], {[[DX0]], [[DX1]]}, {[[DY0]], [[DY1]]}, {[[O0]], [[O1]]}, [[DEPTH]];
  %r4 = call %texel @ptxc.tex.grad.a2d.v4.f32.f32.offset.depth(
      i64 %image, i32 %layer, float %x, float %y, float %dx0, float %dx1, float %dy0, float %dy1, i32 %o0, i32 %o1, float %depth)
  %v4 = extractvalue %texel %r4, 0
  store volatile float %v4, ptr addrspace(1) %data

; CHECK: tex.grad.3d.v4.f32.f32 {{.%r[0-9, %r]+.}}, {{.}}[[IMAGE]], {[[X]], [[Y]], [[Z]], [[Z]]}], {[[DX0]], [[DX1]], [[DX2]], [[DX2]]}, {[[DY0]], [[DY1]], [[DY2]], [[DY2]]}, {[[O0]], [[O1]], [[O2]], [[O2]]};
  %r5 = call %texel @ptxc.tex.grad.3d.v4.f32.f32.offset(
      i64 %image, float %x, float %y, float %z, float %dx0, float %dx1, float %dx2, float %dy0, float %dy1, float %dy2, i32 %o0, i32 %o1, i32 %o2)
  %v5 = extractvalue %texel %r5, 0
  store volatile float %v5, ptr addrspace(1) %data

; CHECK: tex.grad.cube.v4.f32.f32 {{.%r[0-9, %r]+.}}, {{.}}[[IMAGE]], {[[X]], [[Y]], [[Z]], [[Z]]}], {[[DX0]], [[DX1]], [[DX2]], [[DX2]]}, {[[DY0]], [[DY1]], [[DY2]], [[DY2]]}, [[DEPTH]];
  %r6 = call %texel @ptxc.tex.grad.cube.v4.f32.f32.depth(
      i64 %image, float %x, float %y, float %z, float %dx0, float %dx1, float %dx2, float %dy0, float %dy1, float %dy2, float %depth)
  %v6 = extractvalue %texel %r6, 0
  store volatile float %v6, ptr addrspace(1) %data

; CHECK: tex.grad.acube.v4.f32.f32 {{.%r[0-9, %r]+.}}, {{.}}[[IMAGE]], {[[LAYER]], [[X]], [[Y]], [[Z]]}], {[[DX0]], [[DX1]], [[DX2]], [[DX2]]}, {[[DY0]], [[DY1]], [[DY2]], [[DY2]]}, [[DEPTH]];
  %r7 = call %texel @ptxc.tex.grad.acube.v4.f32.f32.depth(
      i64 %image, i32 %layer, float %x, float %y, float %z, float %dx0, float %dx1, float %dx2, float %dy0, float %dy1, float %dy2, float %depth)
  %v7 = extractvalue %texel %r7, 0
  store volatile float %v7, ptr addrspace(1) %data

; CHECK: tex.2dms.v4.f32.s32 {{.%r[0-9, %r]+.}}, {{.}}[[IMAGE]], {[[SAMPLE]], [[I]], [[J]], [[J]]}], {[[O0]], [[O1]]};
  %r8 = call %texel @ptxc.tex.2dms.v4.f32.s32.offset(i64 %image, i32 %sample, i32 %i, i32 %j, i32 %o0, i32 %o1)
  %v8 = extractvalue %texel %r8, 0
  store volatile float %v8, ptr addrspace(1) %data

; CHECK: tex.a2dms.v4.f32.s32 {{.%r[0-9, %r]+.}}, {{.}}[[IMAGE]], {[[SAMPLE]], [[LAYER]], [[I]], [[J]]}], {[[O0]], [[O1]]};
  %r9 = call %texel @ptxc.tex.a2dms.v4.f32.s32.offset(
      i64 %image, i32 %sample, i32 %layer, i32 %i, i32 %j, i32 %o0, i32 %o1)
  %v9 = extractvalue %texel %r9, 0
  store volatile float %v9, ptr addrspace(1) %data

; CHECK: tex.level.a2d.v4.f32.f32 {{.%r[0-9, %r]+.}}, {{.}}[[IMAGE]], {[[LAYER]], [[X]], [[Y]], [[Y]]}], [[LOD]];
  %r10 = call %texel @llvm.nvvm.tex.unified.2d.array.level.v4f32.f32(
      i64 %image, i32 %layer, float %x, float %y, float %lod)
  %v10 = extractvalue %texel %r10, 0
  store volatile float %v10, ptr addrspace(1) %data

; CHECK: tex.3d.v4.f32.s32 {{.%r[0-9, %r]+.}}, {{.}}[[IMAGE]], {[[I]], [[J]], [[K]], [[K]]}];
  %r11 = call %texel @llvm.nvvm.tex.unified.3d.v4f32.s32(i64 %image, i32 %i, i32 %j, i32 %k)
  %v11 = extractvalue %texel %r11, 0
  store volatile float %v11, ptr addrspace(1) %data

; CHECK: tld4.r.2d.v4.f32.f32 {{.%r[0-9, %r]+.}}|%p{{[0-9]+}}, {{.}}[[IMAGE]], {[[X]], [[Y]]}], {[[O0]], [[O1]]}, [[DEPTH]];
  %r12 = call %sparse @ptxc.tld4.r.2d.v4.f32.f32.offset.depth.resident(
      i64 %image, float %x, float %y, i32 %o0, i32 %o1, float %depth)
  %v12 = extractvalue %sparse %r12, 0
  store volatile float %v12, ptr addrspace(1) %data

; CHECK: tld4.g.a2d.v4.f32.f32 {{.%r[0-9, %r]+.}}|%p{{[0-9]+}}, {{.}}[[IMAGE]], {[[LAYER]], [[X]], [[Y]], [[Y]]}], {[[O0]], [[O1]]}, [[DEPTH]];
  %r13 = call %sparse @ptxc.tld4.g.a2d.v4.f32.f32.offset.depth.resident(
      i64 %image, i32 %layer, float %x, float %y, i32 %o0, i32 %o1, float %depth)
  %v13 = extractvalue %sparse %r13, 0
  store volatile float %v13, ptr addrspace(1) %data

; CHECK: tld4.b.cube.v4.f32.f32 {{.%r[0-9, %r]+.}}|%p{{[0-9]+}}, {{.}}[[IMAGE]], {[[X]], [[Y]], [[Z]], [[Z]]}], [[DEPTH]];
  %r14 = call %sparse @ptxc.tld4.b.cube.v4.f32.f32.depth.resident(
      i64 %image, float %x, float %y, float %z, float %depth)
  %v14 = extractvalue %sparse %r14, 0
  store volatile float %v14, ptr addrspace(1) %data

; CHECK: tld4.a.acube.v4.f32.f32 {{.%r[0-9, %r]+.}}|%p{{[0-9]+}}, {{.}}[[IMAGE]], {[[LAYER]], [[X]], [[Y]], [[Z]]}], [[DEPTH]];
  %r15 = call %sparse @ptxc.tld4.a.acube.v4.f32.f32.depth.resident(
      i64 %image, i32 %layer, float %x, float %y, float %z, float %depth)
  %v15 = extractvalue %sparse %r15, 0
  store volatile float %v15, ptr addrspace(1) %data
  ret void
}

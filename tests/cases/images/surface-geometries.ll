; The whole text of a surface access for each geometry, with the order and the padding of its operands.
; RUN: ptxc -mcpu=sm_80 < %s | FileCheck %s
; ASSEMBLE: ptxas -arch=sm_80

; CHECK-LABEL: .entry access(
; CHECK: ld.volatile.global.b64 [[IMAGE:%[a-z]+[0-9]+]],
; CHECK: ld.volatile.global.b32 [[LAYER:%[a-z]+[0-9]+]],
; CHECK: ld.volatile.global.b32 [[I:%[a-z]+[0-9]+]],
; CHECK: ld.volatile.global.b32 [[J:%[a-z]+[0-9]+]],
; CHECK: ld.volatile.global.b32 [[K:%[a-z]+[0-9]+]],
; CHECK: ld.volatile.global.b32 [[A:%[a-z]+[0-9]+]],
; CHECK: ld.volatile.global.b32 [[B:%[a-z]+[0-9]+]],
define ptx_kernel void @access(ptr addrspace(1) %data) {
  %image = load volatile i64, ptr addrspace(1) %data
  %layer = load volatile i32, ptr addrspace(1) %data
  %i = load volatile i32, ptr addrspace(1) %data
  %j = load volatile i32, ptr addrspace(1) %data
  %k = load volatile i32, ptr addrspace(1) %data
  %a = load volatile i32, ptr addrspace(1) %data
  %b = load volatile i32, ptr addrspace(1) %data

; CHECK: suld.b.1d.v2.b32.clamp {{.%r[0-9, %r]+.}}, {{.}}[[IMAGE]], {[[I]]}];
  %r1 = call {i32, i32} @llvm.nvvm.suld.1d.v2i32.clamp(i64 %image, i32 %i)
  %v1 = extractvalue {i32, i32} %r1, 0
  store volatile i32 %v1, ptr addrspace(1) %data

; CHECK: sust.p.1d.cg.v2.b32.zero {{.}}[[IMAGE]], {[[I]]}], {[[A]], [[B]]};
  call void @ptxc.sust.p.1d.cg.v2.b32.zero(i64 %image, i32 %i, i32 %a, i32 %b)

; CHECK: sured.b.min.1d.s32.trap {{.}}[[IMAGE]], {[[I]]}], [[A]];
  call void @ptxc.sured.b.min.1d.s32.trap(i64 %image, i32 %i, i32 %a)

; CHECK: suld.b.a1d.v2.b32.clamp {{.%r[0-9, %r]+.}}, {{.}}[[IMAGE]], {[[LAYER]], [[I]]}];
  %r4 = call {i32, i32} @llvm.nvvm.suld.1d.array.v2i32.clamp(i64 %image, i32 %layer, i32 %i)
  %v4 = extractvalue {i32, i32} %r4, 0
  store volatile i32 %v4, ptr addrspace(1) %data

; CHECK: sust.p.a1d.cg.v2.b32.zero {{.}}[[IMAGE]], {[[LAYER]], [[I]]}], {[[A]], [[B]]};
  call void @ptxc.sust.p.a1d.cg.v2.b32.zero(i64 %image, i32 %layer, i32 %i, i32 %a, i32 %b)

; CHECK: suld.b.2d.v2.b32.clamp {{.%r[0-9, %r]+.}}, {{.}}[[IMAGE]], {[[I]], [[J]]}];
  %r6 = call {i32, i32} @llvm.nvvm.suld.2d.v2i32.clamp(i64 %image, i32 %i, i32 %j)
  %v6 = extractvalue {i32, i32} %r6, 0
  store volatile i32 %v6, ptr addrspace(1) %data

; CHECK: sust.p.2d.cg.v2.b32.zero {{.}}[[IMAGE]], {[[I]], [[J]]}], {[[A]], [[B]]};
  call void @ptxc.sust.p.2d.cg.v2.b32.zero(i64 %image, i32 %i, i32 %j, i32 %a, i32 %b)

; CHECK: sured.b.min.2d.s32.trap {{.}}[[IMAGE]], {[[I]], [[J]]}], [[A]];
  call void @ptxc.sured.b.min.2d.s32.trap(i64 %image, i32 %i, i32 %j, i32 %a)

; CHECK: suld.b.a2d.v2.b32.clamp {{.%r[0-9, %r]+.}}, {{.}}[[IMAGE]], {[[LAYER]], [[I]], [[J]], [[J]]}];
  %r9 = call {i32, i32} @llvm.nvvm.suld.2d.array.v2i32.clamp(i64 %image, i32 %layer, i32 %i, i32 %j)
  %v9 = extractvalue {i32, i32} %r9, 0
  store volatile i32 %v9, ptr addrspace(1) %data

; CHECK: sust.p.a2d.cg.v2.b32.zero {{.}}[[IMAGE]], {[[LAYER]], [[I]], [[J]], [[J]]}], {[[A]], [[B]]};
  call void @ptxc.sust.p.a2d.cg.v2.b32.zero(i64 %image, i32 %layer, i32 %i, i32 %j, i32 %a, i32 %b)

; CHECK: suld.b.3d.v2.b32.clamp {{.%r[0-9, %r]+.}}, {{.}}[[IMAGE]], {[[I]], [[J]], [[K]], [[K]]}];
  %r11 = call {i32, i32} @llvm.nvvm.suld.3d.v2i32.clamp(i64 %image, i32 %i, i32 %j, i32 %k)
  %v11 = extractvalue {i32, i32} %r11, 0
  store volatile i32 %v11, ptr addrspace(1) %data

; CHECK: sust.p.3d.cg.v2.b32.zero {{.}}[[IMAGE]], {[[I]], [[J]], [[K]], [[K]]}], {[[A]], [[B]]};
  call void @ptxc.sust.p.3d.cg.v2.b32.zero(i64 %image, i32 %i, i32 %j, i32 %k, i32 %a, i32 %b)

; CHECK: sured.b.min.3d.s32.trap {{.}}[[IMAGE]], {[[I]], [[J]], [[K]], [[K]]}], [[A]];
  call void @ptxc.sured.b.min.3d.s32.trap(i64 %image, i32 %i, i32 %j, i32 %k, i32 %a)
  ret void
}

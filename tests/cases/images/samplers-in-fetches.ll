; Under OpenCL a fetch takes a sampler, by name or in a register. A sampler's initial value is its state.
; RUN: ptxc -mtriple=nvptx-nvidia-nvcl -mcpu=sm_60 < %s | FileCheck %s
; RUN: ptxc -mtriple=nvptx64-nvidia-nvcl -mcpu=sm_60 < %s | FileCheck %s
; ASSEMBLE: ptxas-11 -arch=sm_60

; CHECK-DAG: .samplerref edge = { addr_mode_0 = clamp_to_edge, addr_mode_1 = clamp_to_edge, addr_mode_2 = clamp_to_edge, filter_mode = nearest };
; CHECK-DAG: .samplerref border = { addr_mode_0 = clamp_to_border, addr_mode_1 = clamp_to_border, addr_mode_2 = clamp_to_border, filter_mode = linear };
@image = addrspace(1) global i64 0
@edge = addrspace(1) global i64 10
@border = addrspace(1) global i64 25

%texel = type {float, float, float, float}

; CHECK: tex.1d.v4.f32.f32 {{.*}}, [image, edge, {{.%r[0-9]+.}}];
; CHECK: tex.1d.v4.f32.f32 {{.*}}, [image, %rd{{[0-9]+}}, {{.%r[0-9]+.}}];
define ptx_kernel void @sample(ptr addrspace(1) %out, float %x) {
  %image = call i64 @llvm.nvvm.texsurf.handle.internal.p1(ptr addrspace(1) @image)
  %edge = call i64 @llvm.nvvm.texsurf.handle.internal.p1(ptr addrspace(1) @edge)
  %first = call %texel @llvm.nvvm.tex.1d.v4f32.f32(i64 %image, i64 %edge, float %x)
  %red = extractvalue %texel %first, 0
  %is_dark = fcmp olt float %red, 0.5
  %which = select i1 %is_dark, ptr addrspace(1) @edge, ptr addrspace(1) @border
  %sampler = call i64 @llvm.nvvm.texsurf.handle.internal.p1(ptr addrspace(1) %which)
  %second = call %texel @llvm.nvvm.tex.1d.v4f32.f32(i64 %image, i64 %sampler, float %x)
  store %texel %second, ptr addrspace(1) %out
  ret void
}

!nvvm.annotations = !{!0, !1, !2}
!0 = !{ptr addrspace(1) @image, !"texture", i32 1}
!1 = !{ptr addrspace(1) @edge, !"sampler", i32 1}
!2 = !{ptr addrspace(1) @border, !"sampler", i32 1}

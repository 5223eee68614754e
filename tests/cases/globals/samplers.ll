; Textures, surfaces and samplers are opaque, and a sampler's number is its state. Only OpenCL has samplers.
; RUN: ptxc -mtriple=nvptx64-nvidia-nvcl -mcpu=sm_80 < %s | FileCheck %s
; RUN: not ptxc -mcpu=sm_80 < %s 2>&1 | FileCheck %s --check-prefix=CUDA
; ASSEMBLE: ptxas -arch=sm_80

; CHECK: .target sm_80, texmode_independent
; CHECK: .visible .global .texref image;
; CHECK: .visible .global .surfref canvas;
; CHECK: .samplerref smooth = { addr_mode_0 = mirror, addr_mode_1 = mirror, addr_mode_2 = mirror, filter_mode = linear, force_unnormalized_coords = 1 };
; CUDA: `smooth` is a sampler
@image = addrspace(1) global i64 0
@canvas = addrspace(1) global i64 0
@smooth = addrspace(1) global i64 20

!nvvm.annotations = !{!0, !1, !2}
!0 = !{ptr addrspace(1) @image, !"texture", i32 1}
!1 = !{ptr addrspace(1) @canvas, !"surface", i32 1}
!2 = !{ptr addrspace(1) @smooth, !"sampler", i32 1}

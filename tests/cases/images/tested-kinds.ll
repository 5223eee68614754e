; OpenCL's `get_image_width` asks what its image is, so one of its two queries has a handle of the wrong kind.
;
; RUN: ptxc -mcpu=sm_80 < %s | FileCheck %s
; RUN: ptxc -mcpu=sm_80 -O0 < %s | FileCheck %s
; RUN: ptxc -mcpu=sm_52 -mtriple=nvptx-nvidia-nvcl < %s | FileCheck %s
; ASSEMBLE: ptxas -arch=sm_80

target triple = "nvptx64-nvidia-nvcl"

@image = addrspace(1) global i64 0

define internal i32 @width(i64 %handle) alwaysinline {
  %is_texture = call i1 @llvm.nvvm.istypep.texture(i64 %handle)
  br i1 %is_texture, label %texture, label %surface
texture:
  %of_texture = call i32 @llvm.nvvm.txq.width(i64 %handle)
  ret i32 %of_texture
surface:
  %of_surface = call i32 @llvm.nvvm.suq.width(i64 %handle)
  ret i32 %of_surface
}

; CHECK-LABEL: .entry read_only(
; CHECK-DAG: txq.width.b32 {{.*}}, [read_only_param_0];
; CHECK-DAG: suq.width.b32 {{.*}}, [%rd{{[0-9]+}}];
define ptx_kernel void @read_only(i64 %image, ptr addrspace(1) %out) {
  %width = call i32 @width(i64 %image)
  store i32 %width, ptr addrspace(1) %out
  ret void
}

; CHECK-LABEL: .entry write_only(
; CHECK-DAG: txq.width.b32 {{.*}}, [%rd{{[0-9]+}}];
; CHECK-DAG: suq.width.b32 {{.*}}, [write_only_param_0];
define ptx_kernel void @write_only(i64 %image, ptr addrspace(1) %out) {
  %width = call i32 @width(i64 %image)
  store i32 %width, ptr addrspace(1) %out
  ret void
}

; CHECK-LABEL: .entry variable(
; CHECK-DAG: txq.width.b32 {{.*}}, [%rd{{[0-9]+}}];
; CHECK-DAG: suq.width.b32 {{.*}}, [image];
define ptx_kernel void @variable(ptr addrspace(1) %out) {
  %handle = call i64 @llvm.nvvm.texsurf.handle.internal.p1(ptr addrspace(1) @image)
  %width = call i32 @width(i64 %handle)
  store i32 %width, ptr addrspace(1) %out
  ret void
}

!nvvm.annotations = !{!0, !1, !2}
!0 = !{ptr @read_only, !"rdoimage", i32 0}
!1 = !{ptr @write_only, !"wroimage", i32 0}
!2 = !{ptr addrspace(1) @image, !"surface", i32 1}

; Inlining puts wrong operands on paths that never run. They go in registers, which ptxas does not check.
;
; RUN: ptxc -mcpu=sm_80 < %s | FileCheck %s
; ASSEMBLE: ptxas -arch=sm_80

@image = addrspace(1) global i64 0

define internal void @wait(i1 %is_needed, i32 %barrier, i32 %threads) {
  br i1 %is_needed, label %wait, label %end
wait:
  call void @llvm.nvvm.barrier.cta.sync.aligned.count(i32 %barrier, i32 %threads)
  br label %end
end:
  ret void
}

; CHECK-LABEL: .entry numbers(
; CHECK: bar.sync 1, 64;
; CHECK: bar.sync %r{{[0-9]+}}, %r{{[0-9]+}};
define ptx_kernel void @numbers(i1 %first, i1 %second) {
  call void @wait(i1 %first, i32 1, i32 64)
  call void @wait(i1 %second, i32 -1, i32 48)
  ret void
}

define internal void @copy(i1 %is_needed, ptr addrspace(3) %to, ptr addrspace(1) %from, i32 %number) {
  br i1 %is_needed, label %copy, label %end
copy:
  call void @llvm.nvvm.mbarrier.init.shared(ptr addrspace(3) %to, i32 %number)
  call i64 @llvm.nvvm.mbarrier.arrive.noComplete.shared(ptr addrspace(3) %to, i32 %number)
  call i1 @llvm.nvvm.mbarrier.test.wait.parity.scope.cta.space.cta(ptr addrspace(3) %to, i32 %number)
  call void @llvm.nvvm.cp.async.ca.shared.global.4.s(ptr addrspace(3) %to, ptr addrspace(1) %from, i32 %number)
  br label %end
end:
  ret void
}

; CHECK-LABEL: .entry copies(
; CHECK: mbarrier.init.{{.*}}], %r{{[0-9]+}};
; CHECK: mbarrier.arrive.{{.*}}], %r{{[0-9]+}};
; CHECK: mbarrier.test_wait.{{.*}}], %r{{[0-9]+}};
; CHECK: cp.async.{{.*}}], 4, %r{{[0-9]+}};
define ptx_kernel void @copies(i1 %is_needed, ptr addrspace(3) %to, ptr addrspace(1) %from) {
  call void @copy(i1 %is_needed, ptr addrspace(3) %to, ptr addrspace(1) %from, i32 -1)
  ret void
}

define internal i32 @width(i1 %is_texture, i64 %handle) {
  br i1 %is_texture, label %texture, label %surface
texture:
  %of_texture = call i32 @llvm.nvvm.txq.width(i64 %handle)
  ret i32 %of_texture
surface:
  %of_surface = call i32 @llvm.nvvm.suq.width(i64 %handle)
  ret i32 %of_surface
}

; CHECK-LABEL: .entry handles(
; CHECK-DAG: txq.width.b32 {{.*}}, [image];
; CHECK-DAG: suq.width.b32 {{.*}}, [%rd{{[0-9]+}}];
define ptx_kernel void @handles(i1 %is_texture, ptr addrspace(1) %out) {
  %handle = call i64 @llvm.nvvm.texsurf.handle.internal.p1(ptr addrspace(1) @image)
  %width = call i32 @width(i1 %is_texture, i64 %handle)
  store i32 %width, ptr addrspace(1) %out
  ret void
}

!nvvm.annotations = !{!0}
!0 = !{ptr addrspace(1) @image, !"texture", i32 1}

; Handles, and the pointers that they are made from, pass through phi, select, calls and memory, even as 32-bit pointers.
; RUN: ptxc -mcpu=sm_60 -march=nvptx < %s | FileCheck %s
; RUN: ptxc -mcpu=sm_60 -march=nvptx -O0 < %s | FileCheck %s
; ASSEMBLE: ptxas-11 -arch=sm_60

@day = addrspace(1) global i64 0
@night = addrspace(1) global i64 0

; CHECK-LABEL: of_handle(
; CHECK: txq.width.b32 {{.*}}, [%rd{{[0-9]+}}];
define i32 @of_handle(i64 %handle) noinline {
  %width = call i32 @llvm.nvvm.txq.width(i64 %handle)
  ret i32 %width
}

; CHECK-LABEL: of_pointer(
; CHECK: txq.height.b32 {{.*}}, [%rd{{[0-9]+}}];
define i32 @of_pointer(ptr addrspace(1) %texture) noinline {
  %handle = call i64 @llvm.nvvm.texsurf.handle.internal.p1(ptr addrspace(1) %texture)
  %height = call i32 @llvm.nvvm.txq.height(i64 %handle)
  ret i32 %height
}

; CHECK-LABEL: .entry travel(
; CHECK-DAG: mov.u64 %rd{{[0-9]+}}, day;
; CHECK-DAG: mov.u64 %rd{{[0-9]+}}, night;
define ptx_kernel void @travel(ptr addrspace(1) %out, i32 %hour) {
entry:
  %light = icmp ult i32 %hour, 18
  %chosen = select i1 %light, ptr addrspace(1) @day, ptr addrspace(1) @night
  br label %loop

loop:
  %texture = phi ptr addrspace(1) [ %chosen, %entry ], [ @night, %loop ]
  store volatile ptr addrspace(1) %texture, ptr addrspace(1) %out
  %stored = load volatile ptr addrspace(1), ptr addrspace(1) %out
  %handle = call i64 @llvm.nvvm.texsurf.handle.internal.p1(ptr addrspace(1) %stored)
  store volatile i64 %handle, ptr addrspace(1) %out
  %loaded = load volatile i64, ptr addrspace(1) %out
  %width = call i32 @of_handle(i64 %loaded)
  %height = call i32 @of_pointer(ptr addrspace(1) %texture)
  %again = icmp ult i32 %width, %height
  br i1 %again, label %loop, label %done

done:
  ret void
}

!nvvm.annotations = !{!0, !1}
!0 = !{ptr addrspace(1) @day, !"texture", i32 1}
!1 = !{ptr addrspace(1) @night, !"texture", i32 1}

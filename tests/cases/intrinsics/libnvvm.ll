; Names that only libNVVM has, with the operands in its order.
; RUN: ptxc -mcpu=sm_90 < %s | FileCheck %s
; ASSEMBLE: ptxas -arch=sm_90

; CHECK: shf.l.wrap.b32 [[STRIDE:%r[0-9]+]], %r{{[0-9]+}}, 2, 3;
; CHECK: barrier.cluster.arrive.relaxed;
; CHECK: barrier.cluster.wait;
; CHECK: wmma.store.d.sync.aligned.col.m16n16k16.global.f16 [%rd{{[0-9]+}}], {{.*}}, [[STRIDE]];
define void @f(i32 addrspace(1)* %p, i32 %a) {
  %stride = call i32 @llvm.nvvm.shf.l.wrap(i32 %a, i32 2, i32 3)
  call void @llvm.nvvm.cluster.barrier(i32 16)
  call void @llvm.nvvm.cluster.barrier(i32 1)
  call void @llvm.nvvm.hmma.m16n16k16.st.c.f16.p1i32(i32 addrspace(1)* %p, i32 %stride, i32 1, i32 %a, i32 %a, i32 %a, i32 %a)
  ret void
}

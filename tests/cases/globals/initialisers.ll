; Each kind of initialiser, and each linkage.
; RUN: ptxc -mcpu=sm_80 < %s | FileCheck %s
; ASSEMBLE: ptxas -c -arch=sm_80

; CHECK: .version 7.1
; CHECK: .visible .global .align 4 .f32 real = 0f3F800000;
@real = addrspace(1) global float 1.0
; CHECK: .weak .const .align 2 .b16 small = 15360;
@small = linkonce_odr addrspace(4) constant half 1.0
; CHECK: .common .global .align 8 .u64 tentative;
@tentative = common addrspace(1) global i64 0
; The padding belongs to the variable, as front ends access three lanes as four. llc leaves it out.
; CHECK: .visible .global .align 16 .b8 lanes[16] = {1, 0, 0, 0, 2};
@lanes = global <3 x i32> <i32 1, i32 2, i32 0>
; CHECK: .visible .global .align 4 .b8 empty[1];
@empty = addrspace(1) global [0 x i32] zeroinitializer
; CHECK: .extern .shared .align 16 .b8 dynamic[];
@dynamic = external addrspace(3) global [0 x i8], align 16
; CHECK: .visible .global .attribute(.managed) .align 4 .u32 managed = 3;
@managed = addrspace(1) global i32 3
; CHECK: .u64 table[4] = {generic(real)+-4, 7, kernel};
@table = addrspace(1) global { ptr, i64, ptr, ptr } {
  ptr getelementptr (i8, ptr addrspacecast (ptr addrspace(1) @real to ptr), i64 -4), i64 7, ptr @kernel, ptr null }
; CHECK: .u8 packed[9] = {1, 0xFF(real), 0xFF00(real), {{.*}} 0xFF00000000000000(real)};
@packed = addrspace(1) global <{ i8, ptr addrspace(1) }> <{ i8 1, ptr addrspace(1) @real }>
; CHECK: {{^}}.global .align 4 .u32 kept = 1;
; CHECK-NOT: llvm
@kept = internal addrspace(1) global i32 1
@llvm.used = appending global [1 x ptr] [ptr addrspacecast (ptr addrspace(1) @kept to ptr)], section "llvm.metadata"

define ptx_kernel void @kernel() {
  store volatile i8 0, ptr addrspace(3) @dynamic
  ret void
}

!nvvm.annotations = !{!0}
!0 = !{ptr addrspace(1) @managed, !"managed", i32 1}

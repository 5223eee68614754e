; Valid names stay. The others are respelled without meeting any name that exists or that ptxc makes up.
; RUN: ptxc -mcpu=sm_80 < %s | FileCheck %s
; ASSEMBLE: ptxas -arch=sm_80

; CHECK: .u32 a_$_b$1 = 1;
; CHECK: .u32 a_$_b = 2;
; CHECK: .u32 __unnamed_1 = 3;
; CHECK: .u32 _$WARP_SZ = 4;
; CHECK: .u32 _$$L__BB1 = 5;
; CHECK: .u32 _$25_r1 = 6;
; CHECK: .u32 param0 = 7;
; CHECK: .u32 marked = 8;
; CHECK: .u32 take$1 = 9;
@a.b = addrspace(1) global i32 1
@"a_$_b" = addrspace(1) global i32 2
@0 = addrspace(1) global i32 3
@WARP_SZ = addrspace(1) global i32 4
@"$L__BB1" = addrspace(1) global i32 5
@"%r1" = addrspace(1) global i32 6
@param0 = addrspace(1) global i32 7
@"\01marked" = addrspace(1) global i32 8
@"\01take" = addrspace(1) global i32 9

define weak void @take(ptr addrspace(1) %address) {
  ret void
}

; CHECK-LABEL: .entry give(
; CHECK: call.uni take, ($L__param0);
define ptx_kernel void @give() {
  call void @take(ptr addrspace(1) @param0)
  ret void
}

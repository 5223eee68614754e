; What ptxas would refuse if it were written as llc writes it.
; RUN: ptxc < %s | FileCheck %s
; ASSEMBLE: ptxas -c -arch=sm_75
; RUN: echo '@g = global i8 0, align 4294967296' | not ptxc 2>&1 | grep 'is aligned to more than PTX can state'
; RUN: echo 'define void @f(ptr addrspace(4) %p) { store i8 0, ptr addrspace(4) %p  ret void }' | not ptxc 2>&1 \
; RUN:   | grep '`store` of i8 through a ptr addrspace(4)'
; RUN: echo 'define void @f(ptr addrspace(101) %p) { store i8 0, ptr addrspace(101) %p  ret void }' | not ptxc 2>&1 \
; RUN:   | grep 'the parameter space cannot be written'
; RUN: echo 'define void @f(ptr addrspace(101) %p) { atomicrmw add ptr addrspace(101) %p, i32 1 monotonic  ret void }' \
; RUN:   | not ptxc 2>&1 | grep 'the parameter space cannot be written'
; RUN: echo 'define void @f(ptr byval([4294967296 x i8]) %p) { ret void }' | not ptxc 2>&1 | grep 'larger than PTX can state'
; RUN: echo 'define void @f() { %a = alloca i8, align 4294967296  ret void }' | not ptxc 2>&1 | grep 'at most 2^31'

; CHECK: .extern .func optional
declare extern_weak void @optional()

; CHECK: nvvm_$_counter = 1;
@nvvm.counter = global i32 1

define i32 @use() {
  call void @optional()
  %count = load i32, ptr @nvvm.counter
  ret i32 %count
}

; CHECK: .align 2147483648 aligned_param_0
define ptx_kernel void @aligned(ptr addrspace(1) align 4294967296 %cell) {
  ret void
}
